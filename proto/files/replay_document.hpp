#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "files/replay.hpp"
#include "wire/enum_names.hpp"
#include "wire/limits.hpp"
#include "wire/settings.hpp"

// A replay file's JSON, field by field. A field that is added later, here or to the rules, must be optional and default
// to how the game went without it.
namespace topout::files {

inline constexpr std::string_view replay_format = "topout-replay";
inline constexpr game::Tick max_allowance = 60 * game::ticks_per_second;

// Every rule is written out, so a preset may change, or go, without changing a replay.
struct RulesInFull : wire::HouseRules {
  static constexpr auto fields() {
    return std::tuple_cat(std::tuple{wire::field("preset", &RulesInFull::preset, wire::name_length)},
                          wire::HouseRules::fields());
  }
};

struct PlayerInFile : ReplayPlayer {
  int send_percent = 100;
  int receive_percent = 100;
  game::Tick allowance = 0;

  static constexpr auto fields() {
    using P = PlayerInFile;
    return std::tuple{
        wire::field("name", &P::name, wire::name_length),
        wire::field("bot", &P::bot),
        wire::field("team", &P::team, {0, wire::max_teams}),
        wire::field("send_percent", &P::send_percent, wire::handicap_range),
        wire::field("receive_percent", &P::receive_percent, wire::handicap_range),
        wire::field("allowance", &P::allowance, {0, max_allowance}),
    };
  }
};

struct FinishInFile : game::Finish {
  static constexpr auto fields() {
    using F = FinishInFile;
    return std::tuple{
        wire::field("place", &F::place, {1, game::max_players}),
        wire::field("ticks", &F::ticks, wire::count_range),
        wire::field("ending", &F::ending),
        wire::field("pieces", &F::pieces, wire::count_range),
        wire::field("lines", &F::lines, wire::count_range),
        wire::field("attack", &F::attack),
        wire::field("score", &F::score),
        wire::field("best_combo", &F::best_combo, wire::count_range),
        wire::field("knockouts", &F::knockouts, wire::count_range),
    };
  }
};

struct ResultInFile {
  game::Tick ticks = 0;
  std::vector<int> winners;
  std::vector<FinishInFile> players;

  static constexpr auto fields() {
    return std::tuple{
        wire::field("ticks", &ResultInFile::ticks, wire::count_range),
        wire::field("winners", &ResultInFile::winners, {0, game::max_players - 1, 0, game::max_players}),
        wire::field("players", &ResultInFile::players, wire::per_player),
    };
  }
};

struct ReplayDocument {
  std::string format{replay_format};
  int version = replay_version;
  std::string room;
  std::int64_t finished_at = 0;
  std::vector<PlayerInFile> players;
  ResultInFile result;
  RulesInFull rules;
  game::Targeting targeting = game::Targeting::even;
  int goal_lines = 0;
  int max_pps = 0;
  // The long lists are text, which is several times smaller and quicker to read: see replay_lists.hpp.
  std::string pieces;
  std::string holes;
  std::string targets;
  std::string attacks;
  std::string log;

  static constexpr auto fields() {
    using D = ReplayDocument;
    constexpr std::int64_t year_10000 = 253'402'300'800;
    return std::tuple{
        wire::field("format", &D::format),
        wire::field("version", &D::version, {1, replay_version}),
        wire::field("room", &D::room, {1, wire::max_room_name_length}),
        wire::field("finished_at", &D::finished_at, {0, year_10000 - 1}),
        wire::field("players", &D::players, {.min_items = 1, .max_items = game::max_players}),
        wire::field("result", &D::result),
        wire::field("rules", &D::rules),
        wire::field("targeting", &D::targeting),
        wire::field("goal_lines", &D::goal_lines, wire::count_range),
        wire::field("max_pps", &D::max_pps, wire::max_pps_range),
        wire::field("pieces", &D::pieces),
        wire::field("holes", &D::holes),
        wire::field("targets", &D::targets),
        wire::field("attacks", &D::attacks),
        wire::field("log", &D::log),
    };
  }
};

}  // namespace topout::files
