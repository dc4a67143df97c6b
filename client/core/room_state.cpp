#include "core/room_state.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace topout::core {
namespace {

template <class Entry>
const Entry* find_seat(const std::vector<Entry>& entries, std::optional<wire::Seat> seat) {
  const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.seat == seat; });
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace

void RoomState::apply(const wire::Welcome& welcome) {
  me_ = welcome;
  boards_.clear();
  reported_own_.reset();
}

void RoomState::apply(const wire::RoomUpdate& update, Time now) {
  set_clock(round_time(now), now);  // The update may stop or start it.
  const bool was_counting_down = room_.phase == wire::Phase::countdown;
  update.apply_to(room_);
  if (update.has(&wire::RoomView::starts_in_ms)) starts_in_heard_at_ = now;
  if (room_.phase == wire::Phase::countdown && !was_counting_down) {
    boards_.clear();
    reported_own_.reset();
    set_clock({}, now);
  }
}

void RoomState::apply(const wire::State& state, Time now) {
  set_clock(duration_of(state.tick), now);
  patch_boards(state);
}

void RoomState::patch_boards(const wire::State& state) {
  for (const auto& patch : state.boards) {
    patch.apply_to(reported_own_ && patch.values.seat == me_.seat ? *reported_own_ : boards_[patch.values.seat]);
  }
}

void RoomState::show_prediction(wire::BoardView predicted) {
  wire::BoardView shown_before = std::exchange(boards_[*me_.seat], std::move(predicted));
  if (!reported_own_) reported_own_ = std::move(shown_before);
}

void RoomState::withdraw_prediction() {
  if (reported_own_) boards_[*me_.seat] = *std::exchange(reported_own_, std::nullopt);
}

void RoomState::apply(const wire::Result& result) { room_.result = result; }

const wire::PlayerView* RoomState::player(std::optional<wire::Seat> seat) const {
  return find_seat(room_.players, seat);
}

const wire::BoardView* RoomState::board(std::optional<wire::Seat> seat) const {
  const auto found = seat ? boards_.find(*seat) : boards_.end();
  return found == boards_.end() ? nullptr : &found->second;
}

wire::RosterEntry RoomState::owner_of(wire::Seat board) const {
  const auto* entry = find_seat(room_.roster, board);
  return entry ? *entry : wire::RosterEntry{.seat = board, .name = "?"};
}

bool RoomState::can_act() const { return clock_runs() && own_board() != nullptr && !own_board()->over; }

Millis RoomState::round_time(Time now) const {
  return clock_runs() ? clock_reading_ + (now - clock_read_at_) : clock_reading_;
}

Millis RoomState::play_time(const wire::BoardView& board, Time now) const {
  return board.ending ? duration_of(board.ending->tick) : round_time(now);
}

std::optional<Millis> RoomState::until_next_phase(Time now) const {
  if (!room_.starts_in_ms) return std::nullopt;
  return std::max(Millis{*room_.starts_in_ms} - (now - starts_in_heard_at_), Millis{});
}

void RoomState::set_clock(Millis reading, Time now) {
  clock_reading_ = reading;
  clock_read_at_ = now;
}

}  // namespace topout::core
