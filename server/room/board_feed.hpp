#pragma once

#include <string>
#include <vector>

#include "room/match.hpp"
#include "room/members.hpp"

namespace topout::room {

// Turns a round into `state` messages. Each carries the present values of the fields that have changed since they were
// last broadcast, so it is right for every member, whenever they joined.
class BoardFeed {
 public:
  // Broadcasts the first state of the match's new round.
  void begin(const Match& match, const Members& members);
  void clear();

  // The owner of the board is answered by the next `publish`, even if nothing has changed. The answer to a
  // predicted input can wait.
  void acknowledge(game::Slot slot, std::int64_t seq, bool was_predicted);

  void publish(const Match& match, const Members& members, Time now);
  // Holds nothing back, and gives the clock even if no board has changed.
  void publish_all(const Match& match, const Members& members, Time now);

  std::string complete_state(game::Tick tick) const;
  Time next_wake() const { return digest_at_; }

 private:
  struct Shown {
    wire::BoardView view;
    std::uint64_t revision = 0;
    wire::FieldMask unanswered = 0;
    wire::FieldMask unsent = 0;
    bool answer_is_urgent = false;
    bool owner_waits = false;  // For the change that is being published.
    Budget live_budget;
  };

  wire::FieldMask redraw(const Match& match, game::Slot slot);
  void route_changes(const Match& match, game::Slot slot, bool digest, Time now);
  void send_changes(const Match& match, const Members& members, Time now, bool with_clock);

  std::vector<Shown> boards_;
  std::vector<wire::BoardChange> outgoing_;  // Kept for its capacity.
  Time digest_at_ = no_time;
};

}  // namespace topout::room
