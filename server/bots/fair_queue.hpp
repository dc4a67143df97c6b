#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>

#include "room/errands.hpp"

namespace topout::bots {

using CpuTime = std::chrono::nanoseconds;

// One room's claim on the bots' time. Its questions go when it does.
struct Share {
  std::function<void(room::BotAnswer)> answer;
  std::deque<room::BotQuestion> waiting;
  CpuTime used{};
  bool in_line = false;  // Or being served.
};

// Serves the room that has had the least time, so that strong bots in one room never hold up weak ones in another.
class FairQueue {
 public:
  struct Turn {
    std::shared_ptr<Share> share;
    room::BotQuestion question;
  };

  // A bot's newer question takes the place of its older, so a room never has more waiting than it has bots.
  void ask(const std::shared_ptr<Share>& share, room::BotQuestion question) {
    const auto older = std::ranges::find(share->waiting, question.bot, &room::BotQuestion::bot);
    if (older != share->waiting.end()) {
      *older = std::move(question);
    } else {
      share->waiting.push_back(std::move(question));
    }
    if (!share->in_line) line_up(share);
  }

  bool empty() const { return line_.empty(); }

  // Nothing if the room whose turn it was has gone. Each turn must be ended.
  std::optional<Turn> begin_turn() {
    const auto first = line_.extract(line_.begin());
    const std::shared_ptr<Share> share = first.mapped().lock();
    if (!share) return std::nullopt;
    least_used_ = first.key();
    Turn turn{share, std::move(share->waiting.front())};
    share->waiting.pop_front();
    return turn;
  }

  void end_turn(const Turn& turn, CpuTime took) {
    turn.share->used += took;
    turn.share->in_line = false;
    if (!turn.share->waiting.empty()) line_up(turn.share);
  }

 private:
  // A room that was idle has saved nothing up.
  void line_up(const std::shared_ptr<Share>& share) {
    share->used = std::max(share->used, least_used_);
    share->in_line = true;
    line_.emplace(share->used, share);
  }

  std::multimap<CpuTime, std::weak_ptr<Share>> line_;
  CpuTime least_used_{};
};

}  // namespace topout::bots
