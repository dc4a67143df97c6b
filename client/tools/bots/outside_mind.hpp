#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "tools/bots/mind.hpp"
#include "tools/bots/tbp_channel.hpp"
#include "tools/bots/tbp_position.hpp"

namespace topout::tools {

// The bridge to a Tetris Bot Protocol bot. It keeps the position that the bot believes in. While the real one follows
// from that by the bot's own move, the bot is told to `play` and keeps its search. Anything else, such as garbage, has
// no message, and the bot is started again from the truth.
class OutsideMind : public Mind {
 public:
  OutsideMind(const tbp::Program& program, const Timing& timing, const std::stop_token& stop);

  std::string name() const override { return name_; }
  void prepare(const game::Rules& rules) override;
  std::optional<bot::Move> choose(const game::Engine& engine, std::uint64_t seed) override;
  void rest() override;
  std::int64_t out_of_reach() const override { return out_of_reach_; }

 private:
  void stop();
  void tell(const tbp::Position& actual, const tbp::RandomizerState& randomizer);
  std::vector<tbp::Move> ask_for_moves();

  Timing timing_;
  tbp::Channel channel_;
  std::string name_;
  std::optional<tbp::Randomizer> randomizer_;  // As the bot was last told.
  tbp::PieceCounter counter_;
  std::optional<tbp::Position> believed_;  // While the bot is calculating.
  std::optional<tbp::Move> taken_;         // Of its suggestions for that position.
  std::int64_t out_of_reach_ = 0;
};

}  // namespace topout::tools
