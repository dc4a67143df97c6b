#include "core/spotlight.hpp"

#include <algorithm>
#include <tuple>

namespace topout::core {
namespace {

template <class Rank>
Boards sorted_boards(const RoomState& state, Rank rank) {
  Boards boards;
  for (const auto& [seat, board] : state.boards()) boards.push_back(&board);
  std::ranges::sort(boards, {}, [&](const wire::BoardView* board) {
    return std::tuple{board != state.own_board(), rank(*board), board->seat};
  });
  return boards;
}

}  // namespace

Boards in_fixed_order(const RoomState& state) {
  const int own_team = state.own_board() ? state.owner_of(*state.me().seat).team : 0;
  return sorted_boards(state, [&](const wire::BoardView& board) {
    const int team = state.owner_of(board.seat).team;
    return std::tuple{team != own_team, team};
  });
}

Boards by_interest(const RoomState& state) {
  const auto* own = state.own_board();
  return sorted_boards(state, [&](const wire::BoardView& board) {
    const bool is_target = own != nullptr && own->target == board.seat;
    const game::Tick lasted = board.ending ? board.ending->tick : game::never;
    return std::tuple{board.over, !is_target, -lasted, -board.knockouts, -board.attack};
  });
}

}  // namespace topout::core
