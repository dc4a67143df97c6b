#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/engine.hpp"
#include "tools/bots/tbp_messages.hpp"

// Our game in the protocol's terms.
namespace topout::tools::tbp {

// What is out of the ordinary in these rules, such that a bot would misjudge them. The protocol cannot tell it.
std::optional<std::string> obstacle_in(const game::Rules& rules);

Randomizer randomizer_of(const game::Rules& rules);

// All that a bot is told of a game.
struct Position {
  game::Board board{columns, rows};
  std::optional<game::Kind> hold;
  std::vector<game::Kind> queue;  // The piece in play, then the previews.
  int combo = 0;
  bool back_to_back = false;

  bool operator==(const Position&) const = default;
};

// The engine needs a piece in play.
Position position_of(const game::Engine& engine);
Start start_at(const Position& position, RandomizerState randomizer);

// The protocol's centre of an I or an O is not our origin.
game::Piece piece_at(const Location& location);
// Why no keys in any game could put a piece there, if that is so.
std::optional<std::string> fault_in(const Location& location, const Position& position);

// What a bot believes once it is told to play a move that has no fault.
Position after(Position position, const Move& move);
// The pieces that turn one position into the other, if they differ in nothing else.
std::optional<std::vector<game::Kind>> new_pieces(const Position& believed, const Position& actual);

// Counts the pieces that have been shown in a round, as a person could.
class PieceCounter {
 public:
  // Gives the randomizer's state at the end of the previews. A piece that we never saw counts as still in the bag.
  RandomizerState count(const game::Engine& engine);

 private:
  std::map<int, game::Kind> bag_;  // By place in the order of dealing.
};

}  // namespace topout::tools::tbp
