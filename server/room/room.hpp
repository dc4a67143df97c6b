#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "room/board_feed.hpp"
#include "room/bots.hpp"
#include "room/engine_feed.hpp"
#include "room/limits.hpp"
#include "room/match.hpp"
#include "room/members.hpp"
#include "room/room_feed.hpp"
#include "room/rulings.hpp"
#include "room/start_gate.hpp"

namespace topout::room {

struct RoomSetup {
  std::string name;
  std::optional<wire::Settings> fixed_settings;  // Makes the room permanent, with no host.
  std::optional<std::string> link;
  std::function<game::Seed()> entropy;
  Limits limits;
  Errands errands;
  std::shared_ptr<Gallery> gallery;
  bool is_demo = false;  // Its bots play on with nobody there.
};

struct Census {
  int players = 0;
  int spectators = 0;
  std::int64_t inputs = 0;       // Since the room opened.
  std::int64_t thin_inputs = 0;  // Those that were not predicted.
};

// Takes events, each with the time, and sends messages to peers. It knows no socket and no clock.
class Room {
 public:
  explicit Room(RoomSetup setup);

  void open(Time now);
  void connect(Peer& peer, Time now);
  void receive(Peer& peer, std::string_view text, Time now);
  void disconnect(Peer& peer, Time now);
  void hear(const BotAnswer& answer, Time now);
  void hear(const Receipt& receipt, Time now);
  void wake(Time now);
  void shut_down();

  // When to call `wake` if nothing else happens first.
  Time next_wake() const;
  bool abandoned() const { return !permanent() && members_.size() == 0 && visitors_.empty(); }

  // Nothing if the room is unlisted or has nobody in it. It changes only when `revision` does.
  std::optional<wire::RoomSummary> summary() const;
  std::uint64_t revision() const { return room_feed_.revision(); }

  Census census() const { return {members_.player_count(), members_.spectator_count(), inputs_, thin_inputs_}; }
  const Match* match() const { return match_ ? &*match_ : nullptr; }

 private:
  using Refusal = std::optional<wire::Error>;

  // A peer that has not joined yet.
  struct Visitor {
    Time deadline;
    Budget join_budget;
  };

  // room.cpp: the passing of time, and what follows from each event.
  void catch_up(Time now);
  void expire_visitors();
  void expire_holds();
  void settle();
  void review_start();
  void begin_round();
  void drop_match();
  void publish_room();
  void refresh_view();
  wire::RoomView view() const;
  void greet(const Member& member);
  Refusal dispatch(Peer& peer, std::string_view text);
  bool permanent() const { return setup_.fixed_settings.has_value(); }
  bool match_under_way() const { return match_ && !match_->over(); }
  bool is_in_match(const Member& member) const { return match_under_way() && member.player && member.player->slot; }
  Refusal spend(Budget& budget, const Rate& rate, std::string_view what, std::int64_t cost = 1) const;

  // room_results.cpp: storing a round, and making its result known.
  void review_round();
  void announce_result();

  // room_bots.cpp: the built-in bots' seats.
  void review_bots();
  void clear_the_way();
  void cut_bots_short();
  void withdraw_bots();
  int seated_besides_bots() const { return members_.player_count() - bots_.count(); }

  // room_joining.cpp: coming, going and changing roles.
  Refusal join(Peer& peer, const wire::Join& join);
  Refusal check_password(Peer& peer, const std::optional<std::string>& given) const;
  wire::Settings settings_to_build_on();
  Refusal resume(Peer& peer, const wire::Join& join);
  static Refusal handle(Member& member, const wire::Join& join);
  Refusal handle(Member& member, const wire::Leave& leave);
  Refusal handle(Member& member, const wire::Become& become);
  Refusal check_free_seat() const;
  void seat(Member& member);
  void unseat(Member& member);
  void remove(Member& member);
  void expel(Member& member, wire::Error why);
  static void dismiss(Peer& peer, wire::Error why);

  // room_playing.cpp: what any member may do.
  Refusal handle(Member& member, const wire::Ready& ready);
  Refusal handle(Member& member, const wire::Input& input);
  Refusal handle(Member& member, const wire::Ping& ping);
  Refusal handle(Member& member, const wire::Say& say);
  Refusal handle(Member& member, const wire::Pause& pause);
  Refusal handle(Member& member, const wire::Restart& restart);

  // room_hosting.cpp: settings, and the host's powers.
  Refusal handle(Member& member, const wire::Configure& configure);
  Refusal handle(Member& member, const wire::Assign& assign);
  Refusal handle(Member& member, const wire::Mute& mute);
  Refusal handle(Member& member, const wire::Kick& kick);
  Refusal check_host(const Member& member) const;
  Refusal check_settings(const wire::Settings& settings) const;
  void adopt(wire::Settings settings, const Member* chooser);
  void start_afresh(bool deal_teams);
  int smallest_team() const;
  void review_host();

  RoomSetup setup_;
  wire::Settings settings_;
  Time now_;
  std::unordered_map<Peer*, Visitor> visitors_;
  std::deque<std::pair<Time, Peer*>> join_deadlines_;  // Soonest first; some are of peers that have joined or gone.
  Members members_{*setup_.gallery};
  Member* host_ = nullptr;
  Rulings rulings_;
  Budget chat_budget_;
  std::int64_t inputs_ = 0;
  std::int64_t thin_inputs_ = 0;
  Time next_hold_expiry_ = no_time;
  Time result_due_at_ = no_time;  // Set while a result waits for the store.
  Bots bots_;
  bool bots_gave_way_ = false;
  StartGate gate_;
  std::optional<Match> match_;
  int rounds_begun_ = 0;
  RoomFeed room_feed_;
  BoardFeed board_feed_;
  EngineFeed engine_feed_;
};

}  // namespace topout::room
