#include "tools/bots/tbp_channel.hpp"

#include <algorithm>
#include <stdexcept>
#include <system_error>

#include <fmt/core.h>

#include "tools/bots/interruption.hpp"

namespace topout::tools::tbp {
namespace {

// How long a request to stop can go unnoticed.
constexpr std::chrono::milliseconds longest_read{20};

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 120;
  return fmt::format("{}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

Child started(const Program& program) {
  try {
    return Child(program.words);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("Cannot start the bot `{}`: {}", program.label, error.what()));
  }
}

}  // namespace

Channel::Channel(const Program& program, std::chrono::milliseconds patience, std::stop_token stop)
    : label_(program.label), patience_(patience), stop_(std::move(stop)), child_(started(program)) {}

void Channel::idle(std::chrono::milliseconds time) {
  for (Wait wait{Clock::now() + time}; receive(wait);) continue;
}

std::optional<BotMessage> Channel::receive(Wait& wait) {
  while (const std::optional<std::string> line = take_line(wait)) {
    if (line->find_first_not_of(" \t\r") == std::string::npos) continue;
    wire::Checked<BotMessage> message = decode(*line);
    if (!message) {
      const wire::Mistake& mistake = message.error();
      if (mistake.key.empty())
        fail("wrote a line that is no message (logs belong on standard error): " + excerpt(*line));
      fail(fmt::format("wrote a message in which {}. It was: {}", mistake.message(), excerpt(*line)));
    }
    if (const auto* error = std::get_if<Error>(&*message)) {
      fail("says that it cannot play: " + excerpt(error->reason.value_or("it gave no reason")));
    }
    return std::move(*message);
  }
  return std::nullopt;
}

// There is always one read after the deadline, so that the bot is not blamed for a stall of ours.
std::optional<std::string> Channel::take_line(Wait& wait) {
  for (std::size_t searched = 0;;) {
    const std::size_t end = unread_.find('\n', searched);
    if (wait.bytes_taken + std::min(end, unread_.size()) > max_kib_per_wait * 1024) {
      fail(fmt::format("floods its output: it wrote over {} KiB for one answer", max_kib_per_wait));
    }
    if (end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      wait.bytes_taken += end + 1;
      return line;
    }
    if (stop_.stop_requested()) throw Interrupted{};
    if (wait.is_over) return std::nullopt;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(wait.deadline - Clock::now());
    wait.is_over = left.count() <= 0;
    const std::optional<std::string> bytes = child_.read(std::clamp(left, {}, longest_read));
    if (!bytes) fail(child_.fate());
    searched = unread_.size();
    unread_ += *bytes;
  }
}

void Channel::fail_for_want_of(std::string_view type) const {
  fail(fmt::format("sent no `{}` within {:g} s. {}", type, std::chrono::duration<double>(patience_).count(),
                   unread_.empty() ? "Does it flush its output after each line? --timeout allows longer"
                                   : "Its last message has no line break after it"));
}

void Channel::fail(std::string_view problem) const {
  throw std::runtime_error(fmt::format("The bot `{}` {}", label_, problem));
}

}  // namespace topout::tools::tbp
