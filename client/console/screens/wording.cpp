#include "console/screens/wording.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::console {
namespace {

// The first second counts as a whole one, or a quick first piece would read as dozens a second.
double per_second(std::int64_t count, core::Millis time) {
  return static_cast<double>(count) / std::max(std::chrono::duration<double>(time).count(), 1.0);
}

std::string waiting_text(const core::RoomState& state) {
  const auto& players = state.room().players;
  const wire::PlayerView* own = state.own_player();
  if (own && !own->ready)
    return state.room().settings.solo() ? "Press Enter to start" : "Press Enter when you are ready";
  if (players.empty()) return "Nobody is playing yet";
  if (players.size() == 1 && !state.room().settings.solo()) return "Waiting for another player";
  const auto unready = std::ranges::count(players, false, &wire::PlayerView::ready);
  if (unready != 1) return "Waiting for " + counted(unready, "player");
  return "Waiting for " + std::ranges::find(players, false, &wire::PlayerView::ready)->name;
}

}  // namespace

std::string clock_text(core::Millis time, bool precise) {
  const auto seconds = time.count() / 1000;
  if (precise) return fmt::format("{:02}:{:02}:{:03}", seconds / 60, seconds % 60, time.count() % 1000);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string pieces_a_second(int pieces, core::Millis time) { return fmt::format("{:.2f}", per_second(pieces, time)); }

std::string attack_a_minute(std::int64_t attack, core::Millis time) {
  return fmt::format("{:.1f}", 60 * per_second(attack, time));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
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

std::string status_text(const core::RoomState& state, core::Time now) {
  const auto wait = state.until_next_phase(now);
  if (!wait) return waiting_text(state);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
  if (!state.between_matches()) return fmt::format("Next round in {} s", seconds);
  return fmt::format("{}. Starting in {} s", waiting_text(state), seconds);
}

std::string key_name(KeyPress press, bool unicode) {
  constexpr std::array words{"Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDn", "Del"};
  constexpr std::array arrows{"↑", "↓", "←", "→"};
  if (press.key == U' ') return "Space";
  if (press.key < key::first_special) {
    return wire::utf8_of(std::u32string{press.key >= U'a' && press.key <= U'z' ? press.key - U'a' + U'A' : press.key});
  }
  const std::size_t index = press.key - key::first_special;
  return fmt::format("{}{}", press.shift ? "Shift+" : "",
                     unicode && index < arrows.size() ? arrows[index] : words[index]);
}

}  // namespace topout::console
