#include "core/chat_log.hpp"

#include <utility>

namespace topout::core {

void ChatLog::add(ChatLine line) {
  if (lines_.size() == max_lines) lines_.pop_front();
  lines_.push_back(std::move(line));
}

const ChatLine* ChatLog::fresh_line(Time now) const {
  return !lines_.empty() && now - lines_.back().at < fresh_for ? &lines_.back() : nullptr;
}

}  // namespace topout::core
