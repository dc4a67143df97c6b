#include "tools/bots/outside_mind.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::tools {
namespace {

// A bot that searches in the background suggests nothing until it has begun, and is asked again.
constexpr std::chrono::milliseconds asking_interval{5};
// With a stack this high, a bot that has no move has given up, and is not broken.
constexpr std::size_t hopeless_height = 17;
constexpr std::chrono::milliseconds time_to_give_up{200};

struct Match {
  bot::Move move;
  bool is_exact = false;
};

// Placements are compared by their cells, since a bot may name any orientation that covers them. Its label for the
// spin is ignored: of the ways there, the one with the best spin is taken.
Match nearest_to(const tbp::Location& location, const std::vector<bot::Move>& reachable, const game::Rules& rules) {
  const game::Cells wanted = bot::cells_of(rules, tbp::piece_at(location));
  const auto error_of = [&](const bot::Move& move) {
    const game::Cells cells = bot::cells_of(rules, move.piece);
    int distance = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      distance += std::abs(cells[index].x - wanted[index].x) + std::abs(cells[index].y - wanted[index].y);
    }
    return std::pair(move.piece.kind != location.kind, distance);
  };
  const bot::Move best = std::ranges::min(reachable, {}, [&](const bot::Move& move) {
    return std::tuple(error_of(move), move.hold, -static_cast<int>(move.spin));
  });
  return {best, error_of(best) == std::pair(false, 0)};
}

// A bot finds its move in its search by its own words for it, so they go back unchanged if the protocol has them.
tbp::Move as_played(tbp::Move move) {
  if (!wire::named<game::Spin>(move.spin.value_or(""))) move.spin = wire::name_of(game::Spin::none);
  return move;
}

std::string complaint_about(const std::vector<tbp::Move>& moves, const tbp::Position& position) {
  if (moves.empty()) return "suggested no move, however often it was asked";
  const tbp::Location& first = moves.front().location;
  return fmt::format("suggested nothing legal. Its first choice, {} facing {} at x {}, y {}, {}", letter_of(first.kind),
                     wire::name_of(first.orientation), first.x, first.y, *tbp::fault_in(first, position));
}

}  // namespace

OutsideMind::OutsideMind(const tbp::Program& program, const Timing& timing, const std::stop_token& stop)
    : timing_(timing), channel_(program, timing.timeout, stop) {
  const auto name = wire::clean_name(channel_.await<tbp::Info>().name.value_or(""));
  name_ = name ? *name : "outside bot";
}

void OutsideMind::prepare(const game::Rules& rules) {
  if (const auto obstacle = tbp::obstacle_in(rules)) {
    throw std::runtime_error(
        fmt::format("An outside bot cannot play these rules: the Tetris Bot Protocol has no way to describe {}. "
                    "Use modern or league, or a built-in bot",
                    *obstacle));
  }
  const tbp::Randomizer randomizer = tbp::randomizer_of(rules);
  if (std::exchange(randomizer_, randomizer) == randomizer) return;
  stop();
  channel_.send(tbp::Rules{randomizer});
  channel_.await<tbp::Ready>();
}

std::optional<bot::Move> OutsideMind::choose(const game::Engine& engine, std::uint64_t /*seed*/) {
  tell(tbp::position_of(engine), counter_.count(engine));
  const std::vector<tbp::Move> moves = ask_for_moves();
  if (moves.empty()) return std::nullopt;

  const std::vector<bot::Move> reachable = bot::reachable_moves(engine);
  for (const tbp::Move& move : moves) {
    if (const Match match = nearest_to(move.location, reachable, engine.rules()); match.is_exact) {
      taken_ = as_played(move);
      return match.move;
    }
  }
  // The bot cannot know of fast gravity, nor of our kicks. It slips, as a person would.
  ++out_of_reach_;
  return nearest_to(moves.front().location, reachable, engine.rules()).move;
}

void OutsideMind::rest() {
  stop();
  counter_ = {};
  channel_.idle({});
}

void OutsideMind::stop() {
  if (std::exchange(believed_, std::nullopt)) channel_.send(tbp::Stop{});
  taken_.reset();
}

void OutsideMind::tell(const tbp::Position& actual, const tbp::RandomizerState& randomizer) {
  if (believed_ == actual) {
    taken_.reset();
    return;
  }
  const auto pieces = taken_ ? tbp::new_pieces(tbp::after(*believed_, *taken_), actual) : std::nullopt;
  if (pieces) {
    // Some bots cannot play a move that would empty their queue, so the pieces go first.
    for (const game::Kind piece : *pieces) channel_.send(tbp::NewPiece{piece});
    channel_.send(tbp::Play{*std::exchange(taken_, std::nullopt)});
  } else {
    stop();
    channel_.send(tbp::start_at(actual, randomizer));
  }
  believed_ = actual;
  channel_.idle(timing_.think);
}

// Gives the suggestions that have no fault, or none if the bot has given up.
std::vector<tbp::Move> OutsideMind::ask_for_moves() {
  const bool is_hopeless = believed_->board.rows().size() >= hopeless_height;
  const auto deadline = tbp::Channel::Clock::now() + (is_hopeless ? time_to_give_up : timing_.timeout);
  for (;; channel_.idle(asking_interval)) {
    channel_.send(tbp::Suggest{});
    const std::vector<tbp::Move> suggested = channel_.await<tbp::Suggestion>().moves;
    if (suggested.empty() && tbp::Channel::Clock::now() < deadline) continue;
    std::vector<tbp::Move> legal = suggested;
    std::erase_if(legal, [&](const tbp::Move& move) { return tbp::fault_in(move.location, *believed_).has_value(); });
    if (legal.empty() && !is_hopeless) channel_.fail(complaint_about(suggested, *believed_));
    return legal;
  }
}

}  // namespace topout::tools
