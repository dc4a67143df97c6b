#pragma once

#include "game/engine.hpp"
#include "wire/board_view.hpp"
#include "wire/patch.hpp"

// From the game's own types to what is shown of them.
namespace topout::wire {

// Sets every field that the engine alone decides. The view must be new, or last drawn from an earlier state of the
// same game, since the rows are drawn again only after a lock.
void draw_engine(const game::Engine& engine, Editor<BoardView>& view);

std::optional<PieceView> piece_of(const game::Engine& engine);
ClearView view_of(const game::Lock& lock, std::optional<Seat> to);
EndingView view_of(const game::End& end, std::optional<Seat> by);

}  // namespace topout::wire
