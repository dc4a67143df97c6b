#include "console/screens/wording.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::console {
namespace {

// The first second counts as a whole one, or a quick first piece would read as dozens a second.
double per_second(std::int64_t count, core::Millis time) {
  return static_cast<double>(count) / std::max(std::chrono::duration<double>(time).count(), 1.0);
}

std::string waiting_text(const core::RoomState& state, std::string_view ready_key) {
  const auto& players = state.room().players;
  const wire::PlayerView* own = state.own_player();
  if (own && !own->ready) {
    return fmt::format("Press {} {}", ready_key, state.room().settings.solo() ? "to start" : "when you are ready");
  }
  if (players.empty()) return "Nobody is playing yet";
  if (players.size() == 1 && !state.room().settings.solo()) {
    return state.is_host() ? "Waiting for another player, or type /bot" : "Waiting for another player";
  }
  const auto unready = std::ranges::count(players, false, &wire::PlayerView::ready);
  if (unready != 1) return "Waiting for " + wire::counted(unready, "player");
  return "Waiting for " + std::ranges::find(players, false, &wire::PlayerView::ready)->name;
}

}  // namespace

std::string clock_text(core::Millis time, bool precise) {
  const auto seconds = time.count() / 1000;
  if (precise) return fmt::format("{:02}:{:02}:{:03}", seconds / 60, seconds % 60, time.count() % 1000);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string date_text(std::int64_t unix_seconds) {
  const std::chrono::sys_seconds time{std::chrono::seconds{unix_seconds}};
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date{midnight};
  const std::chrono::hh_mm_ss of_day{time - midnight};
  return fmt::format("{}-{:02}-{:02} {:02}:{:02} UTC", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), of_day.hours().count(),
                     of_day.minutes().count());
}

std::string pieces_a_second(int pieces, core::Millis time) { return fmt::format("{:.2f}", per_second(pieces, time)); }

std::string attack_a_minute(std::int64_t attack, core::Millis time) {
  return fmt::format("{:.1f}", 60 * per_second(attack, time));
}

std::string rules_text(const wire::RulesView& rules) { return rules.house ? rules.name + " (house)" : rules.name; }

std::string wins_text(int wins, int first_to) {
  constexpr int max_marks = 5;
  if (first_to == 1 && wins == 0) return {};
  if (first_to == 1 || first_to > max_marks) return fmt::format("★{}", wins);
  std::string marks;
  for (int round = 0; round < first_to; ++round) marks += round < wins ? "★" : "☆";
  return marks;
}

std::string ending_text(const wire::EndingView& ending, const core::RoomState& state) {
  if (!ending.by || state.boards().size() <= 2) return ending.text;  // In a duel it goes without saying.
  return fmt::format("{}, by {}", ending.text, state.owner_of(*ending.by).name);
}

std::string status_text(const core::RoomState& state, core::Time now, std::string_view ready_key) {
  const auto wait = state.until_next_phase(now);
  if (!wait) return waiting_text(state, ready_key);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
  if (!state.between_matches()) return fmt::format("Next round in {} s", seconds);
  return fmt::format("{}. Starting in {} s", waiting_text(state, ready_key), seconds);
}

}  // namespace topout::console
