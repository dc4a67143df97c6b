#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>

#include "bot/level.hpp"
#include "bot/move.hpp"
#include "tools/bots/tbp_channel.hpp"

namespace topout::tools {

// A level of the built-in bot, or an outside one.
using Recipe = std::variant<int, tbp::Program>;

struct Timing {
  std::optional<int> pps;  // In place of the bot's own pace.
  std::chrono::milliseconds think{100};
  std::chrono::milliseconds timeout{5000};
};

// Whatever chooses a bot's moves. One thread at a time may use it. If an outside bot fails, a call throws
// std::runtime_error with a sentence for its author; if it is told to stop, Interrupted.
class Mind {
 public:
  Mind() = default;
  Mind(const Mind&) = delete;
  Mind& operator=(const Mind&) = delete;
  virtual ~Mind() = default;

  // Fit to be a player's name.
  virtual std::string name() const = 0;
  // Comes before the first round under these rules. It may take a while.
  virtual void prepare(const game::Rules& /*rules*/) {}
  // The engine has a piece in play. With no move, that piece is dropped where it is.
  virtual std::optional<bot::Move> choose(const game::Engine& engine, std::uint64_t seed) = 0;
  // Comes after each round, and at any time when there is none.
  virtual void rest() {}
  // How many places it has asked for that no keys could reach.
  virtual std::int64_t out_of_reach() const { return 0; }
};

// An outside bot is started, and has said who it is.
std::unique_ptr<Mind> make_mind(const Recipe& recipe, const Timing& timing, const std::stop_token& stop);

// An outside bot keeps up with the highest level.
bot::Pace pace_for(const Recipe& recipe, const Timing& timing);

}  // namespace topout::tools
