#include "room/board_feed.hpp"

#include "room/limits.hpp"
#include "wire/round_view.hpp"

namespace topout::room {
namespace {

using wire::BoardView;

constexpr wire::FieldMask ack_field = wire::Patch<BoardView>::bit_of(&BoardView::ack);

}  // namespace

void BoardFeed::begin(const Match& match, const Members& members) {
  clear();
  for (game::Slot slot = 0; slot < match.roster().size(); ++slot) {
    const Member* owner = match.owner(slot);
    boards_.push_back({{.seat = match.roster()[slot].seat, .ack = owner ? owner->last_seq.value_or(0) : 0}});
    redraw(match, slot);
  }
  members.broadcast(complete_state(0));
}

void BoardFeed::clear() {
  boards_.clear();
  digest_at_ = no_time;
}

void BoardFeed::acknowledge(game::Slot slot, std::int64_t seq, bool was_predicted) {
  boards_[slot].view.ack = seq;
  boards_[slot].unanswered = ack_field;
  boards_[slot].answer_is_urgent = !was_predicted;
}

void BoardFeed::publish(const Match& match, const Members& members, Time now) {
  send_changes(match, members, now, false);
}

void BoardFeed::publish_all(const Match& match, const Members& members, Time now) {
  digest_at_ = now;
  send_changes(match, members, now, true);
}

void BoardFeed::send_changes(const Match& match, const Members& members, Time now, bool with_clock) {
  const bool digest = now >= digest_at_;
  if (digest) digest_at_ = no_time;
  outgoing_.clear();
  for (game::Slot slot = 0; slot < boards_.size(); ++slot) route_changes(match, slot, digest, now);
  if (outgoing_.empty() && !with_clock) return;
  members.broadcast(wire::encode_state(match.round().clock(), outgoing_), [&](const Member& member) {
    return with_clock || (member.player->slot && boards_[*member.player->slot].owner_waits);
  });
}

// A board's changes go to everyone now, or else to its owner now and to the rest in a digest.
void BoardFeed::route_changes(const Match& match, game::Slot slot, bool digest, Time now) {
  Shown& board = boards_[slot];
  const bool after_input = board.unanswered != 0;
  const wire::FieldMask fresh = redraw(match, slot) | std::exchange(board.unanswered, 0);
  const Member* owner = fresh != 0 ? match.owner(slot) : nullptr;
  // A player who does not predict sees their own board only when it arrives.
  board.owner_waits = std::exchange(board.answer_is_urgent, false) || (owner != nullptr && !owner->predicts);
  if (fresh == 0 && !digest) return;
  board.unsent |= fresh;
  const bool visible = (board.unsent & ~ack_field) != 0;
  const bool few = boards_.size() <= most_boards_shown_live;
  if (visible && (digest || (few && (!after_input || board.live_budget.spend(live_update_rate, now))))) {
    outgoing_.push_back({&board.view, std::exchange(board.unsent, 0)});
  } else if (fresh != 0) {
    const std::array own = {wire::BoardChange{&board.view, fresh}};
    if (owner) owner->send(wire::encode_state(match.round().clock(), own), board.owner_waits);
    if (visible) digest_at_ = std::min(digest_at_, now + digest_interval(boards_.size()));
  }
}

wire::FieldMask BoardFeed::redraw(const Match& match, game::Slot slot) {
  const game::Contender& contender = match.round().contenders()[slot];
  if (std::exchange(boards_[slot].revision, contender.revision) == contender.revision) return 0;
  wire::Editor view(boards_[slot].view);
  wire::draw_contender(contender, match.roster(), view);
  return view.changed();
}

std::string BoardFeed::complete_state(game::Tick tick) const {
  std::vector<wire::BoardChange> all;
  all.reserve(boards_.size());
  for (const Shown& board : boards_) all.push_back({&board.view, wire::all_fields});
  return wire::encode_state(tick, all);
}

}  // namespace topout::room
