#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "tools/bots/child.hpp"
#include "tools/bots/tbp_messages.hpp"

namespace topout::tools::tbp {

struct Program {
  std::string label;  // The command as the person typed it.
  std::vector<std::string> words;
};

// Messages to and from a bot's process. If the bot dies, stays silent, floods or writes rubbish, a wait throws
// std::runtime_error with a sentence for its author. If `stop` is requested, it throws Interrupted.
class Channel {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::size_t max_kib_per_wait = 256;

  Channel(const Program& program, std::chrono::milliseconds patience, std::stop_token stop);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel() { send(Quit{}); }  // NOLINT(bugprone-exception-escape): the variant always has a value.

  void send(const FrontendMessage& message) { child_.write(encode(message) + '\n'); }

  // Skips messages of other types.
  template <class Message>
  Message await() {
    for (Wait wait{Clock::now() + patience_}; std::optional<BotMessage> message = receive(wait);) {
      if (auto* wanted = std::get_if<Message>(&*message)) return std::move(*wanted);
    }
    fail_for_want_of(Message::type);
  }
  // Skips every message.
  void idle(std::chrono::milliseconds time);

  [[noreturn]] void fail(std::string_view problem) const;

 private:
  struct Wait {
    Clock::time_point deadline;
    std::size_t bytes_taken = 0;
    bool is_over = false;
  };

  std::optional<BotMessage> receive(Wait& wait);
  std::optional<std::string> take_line(Wait& wait);
  [[noreturn]] void fail_for_want_of(std::string_view type) const;

  std::string label_;
  std::chrono::milliseconds patience_;
  std::stop_token stop_;
  Child child_;
  std::string unread_;
};

}  // namespace topout::tools::tbp
