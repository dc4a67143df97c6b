#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "wire/board_view.hpp"
#include "wire/limits.hpp"
#include "wire/settings.hpp"

// A room, as its members see it.
namespace topout::wire {

enum class Phase : std::uint8_t { waiting, countdown, playing };
template <>
inline constexpr auto names<Phase> = spelled("waiting", "countdown", "playing");

// An object with a value for each piece's letter.
template <class T>
struct ByKind {
  game::PerKind<T> values{};

  const T& operator[](game::Kind kind) const { return values[game::index_of(kind)]; }
  bool operator==(const ByKind&) const = default;
};

// What a client needs to know of the rules in order to draw.
struct RulesView {
  using Offsets = std::array<std::array<int, 2>, 4>;

  std::string name;
  bool house = false;  // Some part differs from the preset.
  int width = 10;
  int visible_rows = 20;
  int spawn_rows = 2;  // How far above the visible rows a new piece can reach.
  int previews = 0;
  bool ghost = false;
  game::ActionSet actions;
  ByKind<std::array<Offsets, 4>> shapes;
  ByKind<game::Color> colors;
  bool stars = false;
  bool red_ending = false;
  bool precise_clock = false;
  bool space_turns = false;
  bool auto_repeat = true;
  int down_repeat_ms = 0;

  static constexpr auto fields() {
    using R = RulesView;
    return std::tuple{
        field("name", &R::name, name_length),
        field("house", &R::house),
        field("width", &R::width, {4, game::max_width}),
        field("visible_rows", &R::visible_rows, {4, game::max_height}),
        field("spawn_rows", &R::spawn_rows, {0, 4}),
        field("previews", &R::previews, {0, game::max_previews}),
        field("ghost", &R::ghost),
        field("actions", &R::actions),
        field("shapes", &R::shapes, {-4, 4}),
        field("colors", &R::colors),
        field("stars", &R::stars),
        field("red_ending", &R::red_ending),
        field("precise_clock", &R::precise_clock),
        field("space_turns", &R::space_turns),
        field("auto_repeat", &R::auto_repeat),
        field("down_repeat_ms", &R::down_repeat_ms, {0, 1000}),
    };
  }
  bool operator==(const RulesView&) const = default;
};

RulesView view_of(const HouseRules& rules);

struct PlayerView {
  Seat seat = 0;
  std::string name;
  bool ready = false;
  bool connected = true;
  int wins = 0;
  int team = 0;  // 0: no team.
  int send_percent = 100;
  int receive_percent = 100;
  bool muted = false;
  bool bot = false;

  static constexpr auto fields() {
    using P = PlayerView;
    return std::tuple{
        field("seat", &P::seat, seat_range),
        field("name", &P::name, name_length),
        field("ready", &P::ready),
        field("connected", &P::connected),
        field("wins", &P::wins, count_range),
        field("team", &P::team, {0, max_teams}),
        field("send_percent", &P::send_percent, handicap_range),
        field("receive_percent", &P::receive_percent, handicap_range),
        field("muted", &P::muted),
        field("bot", &P::bot),
    };
  }
  bool operator==(const PlayerView&) const = default;
};

// Whose board is whose. It outlasts a player who leaves, as the board does.
struct RosterEntry {
  Seat seat = 0;
  std::string name;
  int team = 0;
  bool bot = false;

  static constexpr auto fields() {
    return std::tuple{
        field("seat", &RosterEntry::seat, seat_range),
        field("name", &RosterEntry::name, name_length),
        field("team", &RosterEntry::team, {0, max_teams}),
        field("bot", &RosterEntry::bot),
    };
  }
  bool operator==(const RosterEntry&) const = default;
};

struct Standing {
  Seat seat = 0;
  std::string name;
  int team = 0;
  int place = 1;
  game::Tick ticks = 0;  // How long the player lasted.
  int pieces = 0;
  int lines = 0;
  std::int64_t attack = 0;
  std::int64_t score = 0;
  int best_combo = 0;
  int knockouts = 0;
  std::optional<EndingView> ending;

  static constexpr auto fields() {
    using S = Standing;
    return std::tuple{
        field("seat", &S::seat, seat_range),
        field("name", &S::name, name_length),
        field("team", &S::team, {0, max_teams}),
        field("place", &S::place, {1, game::max_players}),
        field("ticks", &S::ticks, count_range),
        field("pieces", &S::pieces, count_range),
        field("lines", &S::lines, count_range),
        field("attack", &S::attack),
        field("score", &S::score),
        field("best_combo", &S::best_combo, count_range),
        field("knockouts", &S::knockouts, count_range),
        field("ending", &S::ending),
    };
  }
  bool operator==(const Standing&) const = default;
};

struct Result {
  static constexpr std::string_view type = "result";
  std::vector<Seat> winners;
  bool final = false;
  std::optional<std::string> replay;
  std::string headline;             // "ada wins the match"
  std::vector<Standing> standings;  // Best first.

  static constexpr auto fields() {
    return std::tuple{
        field("winners", &Result::winners, seat_range),     field("final", &Result::final),
        field("replay", &Result::replay, name_length),      field("headline", &Result::headline, sentence_length),
        field("standings", &Result::standings, per_player),
    };
  }
  bool operator==(const Result&) const = default;
};

struct RoomView {
  std::string name;
  Phase phase = Phase::waiting;
  int round = 0;  // Of the match under way; 0 between matches.
  bool paused = false;
  std::optional<int> starts_in_ms;  // Until the next phase, from when this was sent.
  std::vector<PlayerView> players;
  std::vector<RosterEntry> roster;
  std::optional<Seat> host;
  int spectators = 0;
  Settings settings;
  bool locked = false;
  bool permanent = false;
  RulesView rules;
  std::optional<Result> result;  // The last round's, until the next countdown.

  static constexpr auto fields() {
    using R = RoomView;
    return std::tuple{
        field("name", &R::name, {1, max_room_name_length}),
        field("phase", &R::phase),
        field("round", &R::round, count_range),
        field("paused", &R::paused),
        field("starts_in_ms", &R::starts_in_ms, count_range),
        field("players", &R::players, per_player),
        field("roster", &R::roster, per_player),
        field("host", &R::host, seat_range),
        field("spectators", &R::spectators, count_range),
        field("settings", &R::settings),
        field("locked", &R::locked),
        field("permanent", &R::permanent),
        field("rules", &R::rules),
        field("result", &R::result),
    };
  }
  bool operator==(const RoomView&) const = default;
};

}  // namespace topout::wire
