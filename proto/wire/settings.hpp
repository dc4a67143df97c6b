#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/engine.hpp"
#include "wire/enum_names.hpp"
#include "wire/fields.hpp"
#include "wire/house_rules.hpp"

namespace topout::wire {

inline constexpr int max_teams = 8;
inline constexpr int sprint_lines = 40;
inline constexpr Bounds max_pps_range{0, 30};
inline constexpr Bounds bot_levels{1, 10, 0, 7};
inline constexpr int default_bot_level = 3;
inline constexpr Bounds password_length{0, 128};

enum class SoloMode : std::uint8_t { marathon, sprint };
template <>
inline constexpr auto names<SoloMode> = spelled("marathon", "sprint");

struct Settings {
  HouseRules rules;
  int seats = 8;
  int first_to = 1;
  SoloMode mode = SoloMode::marathon;
  int teams = 0;  // Players are dealt into this many teams.
  game::Targeting targeting = game::Targeting::even;
  int max_pps = 0;        // Pieces a second, for everyone. 0: no cap.
  std::vector<int> bots;  // The level of each built-in bot.
  bool listed = true;
  bool chat = true;
  std::optional<std::string> password;  // The server never sends it. Empty unlocks.

  bool solo() const { return seats == 1; }
  int goal_lines() const { return mode == SoloMode::sprint ? sprint_lines : 0; }
  game::Mode engine_mode() const { return {solo(), goal_lines(), max_pps}; }

  static constexpr auto fields() {
    return std::tuple{
        field("rules", &Settings::rules),
        field("seats", &Settings::seats, {1, game::max_players}),
        field("first_to", &Settings::first_to, {1, 99}),
        field("mode", &Settings::mode),
        field("teams", &Settings::teams, {0, max_teams}),
        field("targeting", &Settings::targeting),
        field("max_pps", &Settings::max_pps, max_pps_range),
        field("bots", &Settings::bots, bot_levels),
        field("listed", &Settings::listed),
        field("chat", &Settings::chat),
        optional_field("password", &Settings::password, password_length),
    };
  }
  bool operator==(const Settings&) const = default;
};

// An empty password unlocks. A room that stops being solo stops being a sprint, and one that starts loses its bots.
Settings settings_with(Settings settings, const Patch<Settings>& changes);

// What is wrong with settings that are each within their bounds, if anything.
std::optional<Mistake> contradiction_in(const Settings& settings);

}  // namespace topout::wire
