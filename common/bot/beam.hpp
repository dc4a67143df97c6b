#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bot/outlook.hpp"
#include "bot/position.hpp"
#include "bot/terms.hpp"

namespace topout::bot {

// The end of a line of play.
struct Line {
  Position position;
  int first_move = 0;  // As numbered by whoever began the search.
  int lead = 0;        // For each row of attack, the pieces played since: sooner is better.
  int value = 0;       // The attack made on the way, that which the position promises, and the lead.
  int serial = 0;      // Settles ties, so that no choice depends on how a library sorts.
};

// A beam search: plays every placement of the next piece, or of the spare one, on each line, and keeps the best few.
class Beam {
 public:
  // The outlook and the weights must outlive this.
  Beam(const Outlook& outlook, const Weights& weights) : outlook_(outlook), weights_(weights) {}

  // Begins with the best `width` of these, numbered in order. There must be one at least.
  void begin(std::span<const Position> positions, int width);

  // Gives false, and leaves the lines as they were, if no piece is in sight or every line is lost.
  bool deepen(int width);

  // The best first.
  std::span<const Line> lines() const { return lines_; }
  bool is_unanimous() const;

 private:
  void open_ply(int width);
  void play(const Line& line, game::Kind kind, std::optional<game::Kind> spare);
  void offer(Line& line);
  void keep_best();
  void close_ply();

  const Outlook& outlook_;
  const Weights& weights_;
  std::vector<Line> lines_;

  // The ply being built.
  std::size_t width_ = 0;
  std::vector<Line> offered_;
  std::vector<std::uint64_t> seen_;  // Two orders of the same moves make one line. A full slot is overwritten.
  int value_to_beat_ = 0;
  int serial_ = 0;
};

}  // namespace topout::bot
