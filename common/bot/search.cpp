#include "bot/search.hpp"

#include <algorithm>
#include <vector>

#include "bot/beam.hpp"
#include "bot/outlook.hpp"
#include "game/random.hpp"

namespace topout::bot {
namespace {

// A slot built for a T that is not yet in sight is only a hole.
constexpr int plies_to_build_for_spins = 3;

// Everyone is dealt the same pieces, so two bots that always made the best move would cancel each other for ever.
constexpr int pieces_in_the_opening = 7;
constexpr int percent_overlooked_in_the_opening = 35;

void vary_the_opening(std::vector<Move>& moves, const game::EngineState& state, game::Random& random) {
  if (state.totals.pieces >= pieces_in_the_opening || state.board.has_garbage()) return;
  std::vector<Move> noticed;
  for (const Move& move : moves) {
    if (!random.chance(percent_overlooked_in_the_opening)) noticed.push_back(move);
  }
  if (!noticed.empty()) moves = std::move(noticed);
}

Outlook outlook_of(const game::Engine& engine) {
  const game::EngineState& state = engine.state();
  Queue queue;
  queue.push(state.piece->kind);
  for (const game::Deal& deal : state.next) {
    if (std::ssize(queue) <= engine.rules().previews) queue.push(deal.kind);
  }
  return {engine.rules(), queue, state.totals.pieces + (state.hold ? 1 : 0)};
}

// The position after each move. With `uses_hold`, each has a spare piece.
std::vector<Position> positions_after(std::span<const Move> moves, const game::Engine& engine, const Outlook& outlook,
                                      bool uses_hold) {
  const game::EngineState& state = engine.state();
  Position before{.stack = Stack(state.board, engine.rules().width),
                  .streaks = state.streaks,
                  .played = 1,
                  .garbage_rows = height_of(state.board.garbage_rows()),
                  .incoming = engine.incoming()};
  if (uses_hold) before.spare = state.hold ? *state.hold : outlook.queue()[static_cast<std::size_t>(before.played++)];
  std::vector<Position> positions;
  positions.reserve(moves.size());
  for (const Move& move : moves) {
    Position& after = positions.emplace_back(before);
    if (move.hold) after.spare = state.piece->kind;
    outlook.lock(after, move.piece, move.spin);
  }
  return positions;
}

// The same move one column off, where there is room for that.
Move slipped(const Move& meant, std::span<const Move> moves, int side) {
  std::optional<Move> highest;
  for (const Move& move : moves) {
    const bool is_beside = move.hold == meant.hold && move.piece.orientation == meant.piece.orientation &&
                           move.piece.origin.x == meant.piece.origin.x + side;
    if (is_beside && (!highest || move.piece.origin.y > highest->piece.origin.y)) highest = move;
  }
  return highest.value_or(meant);
}

}  // namespace

std::optional<Move> choose(const game::Engine& engine, int level, std::uint64_t seed) {
  const game::Rules& rules = engine.rules();
  const Skill skill = skill_of(level);
  const bool builds_for_spins =
      rules.spins != game::Spins::none && std::min(skill.plies, rules.previews + 1) >= plies_to_build_for_spins;
  return choose(engine, skill, builds_for_spins ? attacking_weights : steady_weights, seed);
}

std::optional<Move> choose(const game::Engine& engine, const Skill& skill, const Weights& weights, std::uint64_t seed) {
  if (!engine.state().piece) return std::nullopt;
  const Outlook outlook = outlook_of(engine);
  // A first hold with no preview would bring a piece that nobody has seen.
  const bool uses_hold = skill.holds && engine.rules().actions.contains(game::Action::hold) &&
                         (engine.state().hold || outlook.queue().size() > 1);
  std::vector<Move> moves = reachable_moves(engine);
  if (!uses_hold) std::erase_if(moves, [](const Move& move) { return move.hold; });
  if (moves.empty()) return std::nullopt;
  game::Random random({static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32)},
                      static_cast<std::uint32_t>(engine.state().totals.pieces));
  if (skill.slip_percent == 0) vary_the_opening(moves, engine.state(), random);

  Beam beam(outlook, weights);
  beam.begin(positions_after(moves, engine, outlook, uses_hold), skill.width);
  for (int ply = 2; ply <= skill.plies && !beam.is_unanimous(); ++ply) {
    if (!beam.deepen(ply == skill.plies ? 1 : skill.width)) break;
  }
  const Move& best = moves[static_cast<std::size_t>(beam.lines().front().first_move)];
  return random.chance(skill.slip_percent) ? slipped(best, moves, random.chance(50) ? -1 : 1) : best;
}

}  // namespace topout::bot
