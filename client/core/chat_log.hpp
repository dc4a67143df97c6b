#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "core/time.hpp"

namespace topout::core {

struct ChatLine {
  enum class Kind : std::uint8_t { chat, notice, error };

  Kind kind = Kind::chat;
  std::string speaker;  // Only in chat.
  std::string text;
  Time at;
};

// The latest chat, notices and errors, oldest first.
class ChatLog {
 public:
  static constexpr std::size_t max_lines = 100;
  static constexpr Millis fresh_for{5000};

  void add(ChatLine line);

  const std::deque<ChatLine>& lines() const { return lines_; }
  // The last line, while it is new enough to put before a busy player.
  const ChatLine* fresh_line(Time now) const;

 private:
  std::deque<ChatLine> lines_;
};

}  // namespace topout::core
