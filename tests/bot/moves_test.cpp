#include <set>
#include <tuple>

#include <gmock/gmock.h>

#include "bot/engines.hpp"
#include "bot/move.hpp"
#include "bot/path.hpp"
#include "bot/placement_count.hpp"
#include "support/random_rules.hpp"

namespace topout::testing {
namespace {

using game::Action;

// Whether hold came first, the spin, and the cells.
using Result = std::tuple<bool, int, std::array<std::pair<int, int>, 4>>;

Result result_of(const game::Rules& rules, const bot::Move& move) {
  Result result{move.hold, static_cast<int>(move.spin), {}};
  std::ranges::transform(bot::cells_of(rules, move.piece), std::get<2>(result).begin(),
                         [](game::Point cell) { return std::pair(cell.x, cell.y); });
  return result;
}

// Tries every action in every state of the real engine, and lets the piece fall from each.
std::set<Result> results_by_trial(const game::Engine& start) {
  std::set<Result> results;
  std::set<std::tuple<bool, int, int, int, game::Spin>> seen;
  std::vector<game::Engine> open;
  const auto visit = [&](const game::Engine& engine) {
    const game::EngineState& state = engine.state();
    if (!state.piece || state.piece->origin.y > bot::ceiling + 4) return;
    const game::Piece piece = *state.piece;
    const bool held = state.hold_used && !start.state().hold_used;
    if (!seen.emplace(held, piece.origin.x, piece.origin.y, piece.orientation, state.timers.spin).second) return;
    const int fall = engine.drop_distance();
    results.insert(
        result_of(start.rules(), {held, piece.moved({0, -fall}), fall == 0 ? state.timers.spin : game::Spin::none}));
    open.push_back(engine);
  };
  for (visit(start); !open.empty();) {
    const game::Engine from = open.back();
    open.pop_back();
    for (std::size_t action = 0; action < game::action_count; ++action) {
      game::Engine engine = from;
      if (!engine.apply(static_cast<Action>(action))) visit(engine);
    }
  }
  return results;
}

// A stack full of caves, and a piece that has been moved about a little.
game::Engine ragged_engine(const game::Rules& rules, game::Random& random) {
  std::vector<std::string> rows(static_cast<std::size_t>(random.below(rules.visible_rows)));
  const int density = 20 + random.below(40);
  for (std::string& row : rows) {
    for (int x = 0; x < rules.width; ++x) row += random.chance(density) ? 'G' : '.';
    row[random.below(row.size())] = '.';
  }
  game::Engine engine = engine_with(rules, rows, "");
  for (int dealt = 0; dealt < 8; ++dealt) {
    const auto kind = random.chance(25) ? game::Kind::T : static_cast<game::Kind>(random.below(game::kind_count));
    engine.deal({kind, rules.random_orientation ? random.below<std::uint8_t>(4) : std::uint8_t{0}});
  }
  for (int left = random.chance(50) ? random.below(6) : 0; left > 0; --left) {
    engine.apply(static_cast<Action>(random.below(game::action_count)));
  }
  return engine;
}

void expect_actions_make(const bot::Move& move, game::Engine engine) {
  game::Board expected = engine.state().board;
  expected.place(game::shape_set(engine.rules().shapes).of(move.piece), move.piece.origin, move.piece.kind);
  expected.clear_full_rows();
  const int locked_before = engine.state().totals.pieces;

  const auto actions = bot::actions_for(engine, move);
  ASSERT_TRUE(actions);
  EXPECT_EQ(lock_by(engine, *actions).spin, move.spin);
  EXPECT_EQ(engine.state().board.rows(), expected.rows());
  EXPECT_EQ(engine.state().totals.pieces, locked_before + 1);
}

// Gives how many of the moves were spins.
int expect_moves_are_right(const game::Engine& engine) {
  SCOPED_TRACE(::testing::PrintToString(engine.state().board.rows()));
  std::vector<Result> results;
  int spins = 0;
  for (const bot::Move& move : bot::reachable_moves(engine)) {
    results.push_back(result_of(engine.rules(), move));
    spins += move.spin == game::Spin::none ? 0 : 1;
    expect_actions_make(move, engine);
  }
  std::ranges::sort(results);
  EXPECT_THAT(results, ::testing::ElementsAreArray(results_by_trial(engine)));
  return spins;
}

TEST(Moves, CountsAgreeWithThoseOfPublicGenerators) {
  const PlacementCounter counter;
  EXPECT_EQ(counter.count("I"), 17);
  EXPECT_EQ(counter.count("IO"), 153);
  EXPECT_EQ(counter.count("IOL"), 5'266);
  EXPECT_EQ(counter.count("IOLJ"), 188'374);
  EXPECT_EQ(counter.count("T"), 34);
  EXPECT_EQ(counter.count("TT"), 1'182);
  EXPECT_EQ(counter.count("TTT"), 42'348);
}

TEST(Moves, InEachPresetTheyAreThoseOfTheEngineAndTheirActionsMakeThem) {
  int spins = 0;
  for (const std::uint32_t seed : seeds(6)) {
    for (const game::Rules& rules : game::presets()) {
      SCOPED_TRACE(rules.preset + " " + std::to_string(seed));
      game::Random random = random_from(seed);
      spins += expect_moves_are_right(ragged_engine(rules, random));
    }
  }
  EXPECT_GT(spins, 0);
}

TEST(Moves, UnderHouseRulesTheyAreThoseOfTheEngineAndTheirActionsMakeThem) {
  for (const std::uint32_t seed : seeds(40)) {
    SCOPED_TRACE(seed);
    game::Random random = random_from(seed);
    const game::Rules rules = random_rules(random, 50);
    expect_moves_are_right(ragged_engine(rules, random));
  }
}

TEST(Moves, ATripleIsReachedByTheDeepKick) {
  const game::Rules rules;
  game::Engine engine =
      engine_with(rules, {"GG........", "G.........", "G.GGGGGGGG", "G..GGGGGGG", "G.GGGGGGGG"}, "TI");
  const bot::Move triple{false, {game::Kind::T, {1, 1}, 1}, game::Spin::full};
  EXPECT_THAT(bot::reachable_moves(engine), ::testing::Contains(triple));
  EXPECT_EQ(lock_by(engine, bot::actions_for(engine, triple).value()).attack, 6);
}

TEST(Moves, APathTurnsThenShiftsInTheFewestActions) {
  const game::Rules rules;
  EXPECT_THAT(bot::actions_for(engine_with(rules, {}, "JL"), {true, {game::Kind::L, {9, 1}, 3}}).value(),
              ::testing::ElementsAre(Action::hold, Action::ccw, Action::right_wall, Action::drop));
}

TEST(Moves, ThereIsNoPathForAMoveThatCannotBeMade) {
  const game::Rules rules;
  game::Engine engine = engine_with(rules, {"GGGGGGGGG.", "G..GGGGGG.", "G..GGGGGG."}, "OOO");
  const game::Piece on_top{game::Kind::O, {4, 3}};
  EXPECT_TRUE(bot::actions_for(engine, {false, on_top}));
  EXPECT_FALSE(bot::actions_for(engine, {false, {game::Kind::O, {1, 0}}})) << "sealed in";
  EXPECT_FALSE(bot::actions_for(engine, {false, on_top.moved(game::upward)})) << "in the air";
  EXPECT_FALSE(bot::actions_for(engine, {false, on_top.moved({-50, 90})})) << "outside the field";
  EXPECT_FALSE(bot::actions_for(engine, {false, {game::Kind::T, {4, 3}}})) << "another piece";
  EXPECT_FALSE(bot::actions_for(engine, {false, on_top, game::Spin::mini})) << "no spin";
  engine.apply(Action::hold);
  EXPECT_FALSE(bot::actions_for(engine, {true, on_top})) << "held already";
}

}  // namespace
}  // namespace topout::testing
