#include "fitting.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "bot/beam.hpp"
#include "bot/features.hpp"
#include "game/dealer.hpp"
#include "least_squares.hpp"

namespace topout::tuning {
namespace {

constexpr std::size_t weight_count = std::tuple_size_v<bot::Weights>;
constexpr int group_size = 4;
constexpr int rank_bits = 7;  // A group is drawn from a search's best 128 lines, mostly from near the top.
constexpr double ridge = 15;
constexpr double memory = 0.7;  // What a generation's samples count for in the next.

struct Sample {
  std::vector<double> features = std::vector<double>(weight_count);
  double outcome = 0;
};

class Fitter {
 public:
  Fitter(const Drill& drill, const bot::Weights& start)
      : drill_(drill), weights_(start), random_({drill.seed}, 0), dealer_(drill.rules, game::Random({drill.seed}, 1)) {}

  bot::Weights run() {
    for (int generation = 0; generation < drill_.generations; ++generation) {
      equations_.fade(memory);
      for (int group = 0; group < drill_.groups; ++group) study_group();
      const std::vector<double> guess(weights_.begin(), weights_.end());
      std::ranges::transform(equations_.solve(guess, ridge), weights_.begin(), [&](double weight) {
        return static_cast<std::int16_t>(std::lround(weight * drill_.patience_percent / 100));
      });
    }
    return weights_;
  }

 private:
  void study_group() {
    if (group_.empty()) begin_game();
    const bot::Outlook outlook = deal();
    const int garbage = random_.chance(drill_.garbage_percent) ? 1 + random_.below(1 + random_.below(14)) : 0;
    const int hole = random_.below(drill_.rules.width);

    std::vector<Sample> samples;
    std::vector<bot::Position> next_group;
    for (bot::Position& position : group_) {
      position.played = position.attack = 0;
      Sample& sample = samples.emplace_back();
      bot::Features(outlook, position, [&](std::size_t index, int times) {
        sample.features[index] += times;
      }).measure();

      reveal_garbage(position, hole);
      position.incoming += garbage;
      bot::Beam beam(outlook, weights_);
      beam.begin({&position, 1}, 1);
      for (int ply = 1; ply <= drill_.skill.plies; ++ply)
        beam.deepen(ply < drill_.skill.plies ? drill_.skill.width : 1 << rank_bits);
      const bot::Line& best = beam.lines().front();
      const bool lost = best.position.lost || best.position.played < drill_.skill.plies;
      sample.outcome = lost ? sample_value(sample) - drill_.cost_of_losing * bot::value_of_a_row : best.value;
      sample.outcome -= drill_.cost_of_height * position.stack.height();
      if (!lost && samples.size() == 1) next_group = draw_group(beam.lines());
    }
    learn_from(samples);
    group_ = std::move(next_group);
  }

  double sample_value(const Sample& sample) const {
    return std::inner_product(weights_.begin(), weights_.end(), sample.features.begin(), 0.0);
  }

  void begin_game() {
    bot::Position& empty = group_.emplace_back(bot::Position{bot::Stack(drill_.rules.width)});
    if (drill_.skill.holds) empty.spare = dealer_.at(dealt_++).kind;
  }

  bot::Outlook deal() {
    const auto dealt_before = static_cast<int>(dealt_);
    bot::Queue queue;
    for (int ply = 0; ply < drill_.skill.plies; ++ply) queue.push(dealer_.at(dealt_++).kind);
    return {drill_.rules, queue, dealt_before};
  }

  static void reveal_garbage(bot::Position& position, int hole) {
    std::vector<bot::RowSet> columns;
    for (const bot::RowSet column : position.stack.columns()) {
      columns.push_back(column << position.risen | (std::ssize(columns) == hole ? 0 : bot::rows_below(position.risen)));
    }
    position.stack = bot::Stack(columns);
    position.garbage_rows += std::exchange(position.risen, 0);
  }

  // The game goes on from the best line.
  std::vector<bot::Position> draw_group(std::span<const bot::Line> lines) {
    std::vector<bot::Position> group{lines.front().position};
    for (int member = 1; member < group_size; ++member) {
      const std::size_t rank = 1 + random_.below(std::size_t{2} << random_.below(rank_bits));
      if (rank < lines.size() && !lines[rank].position.lost) group.push_back(lines[rank].position);
    }
    return group;
  }

  void learn_from(std::vector<Sample>& samples) {
    Sample sum;
    for (const Sample& sample : samples) {
      std::ranges::transform(sum.features, sample.features, sum.features.begin(), std::plus{});
      sum.outcome += sample.outcome;
    }
    const auto count = static_cast<double>(samples.size());
    for (Sample& sample : samples) {
      for (std::size_t i = 0; i < weight_count; ++i) sample.features[i] -= sum.features[i] / count;
      equations_.add(sample.features, sample.outcome - sum.outcome / count);
    }
  }

  const Drill& drill_;
  bot::Weights weights_;
  game::Random random_;
  game::Dealer dealer_;
  std::size_t dealt_ = 0;
  std::vector<bot::Position> group_;
  LeastSquares equations_{weight_count};
};

}  // namespace

bot::Weights fit(const Drill& drill, const bot::Weights& start) { return Fitter(drill, start).run(); }

}  // namespace topout::tuning
