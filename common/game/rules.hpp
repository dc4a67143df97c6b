#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/types.hpp"

namespace topout::game {

enum class Shapes : std::uint8_t { guideline, pivot, box };
enum class Dealing : std::uint8_t { bag, uniform };
enum class Kicks : std::uint8_t { none, srs, srs_plus };
enum class Spins : std::uint8_t { none, t, all };
enum class DownAction : std::uint8_t { moves, locks_when_blocked, adds_gravity_step };
enum class ExtraEnding : std::uint8_t { nothing, lock_out, gate_filled };

// A table whose last entry holds from there on.
using Curve = std::vector<int>;

// Everything that differs between rule sets. The defaults are `modern`; docs/rules.md explains each field.
struct Rules {
  std::string preset = "modern";

  int width = 10;
  int height = 40;
  int visible_rows = 20;
  ExtraEnding also_ends_on = ExtraEnding::lock_out;

  Shapes shapes = Shapes::guideline;
  Dealing dealing = Dealing::bag;
  bool random_orientation = false;
  int previews = 5;
  bool ghost = true;

  ActionSet actions = ActionSet::all();
  DownAction down = DownAction::moves;
  Kicks kicks = Kicks::srs;
  Spins spins = Spins::t;

  Curve row_ms = {1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1};
  int speed_step_seconds = 30;
  int solo_speed_step_lines = 10;  // 0: by time, as in versus.
  int lock_delay_ticks = 30;       // 0: a piece locks when a gravity step is blocked.
  int lock_resets = 15;
  int clear_pause_ticks = 0;

  std::array<int, 4> clear_attack = {0, 1, 2, 4};  // From one row up.
  std::array<int, 3> spin_attack = {2, 4, 6};
  int chain_attack = 1;
  Curve combo_attack = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  int combo_percent = 0;
  Curve combo_minimum = {0};
  int garbage_clear_attack = 0;
  int all_clear_attack = 10;
  bool all_clear_is_difficult = false;
  int chain_break_from = 0;  // 0: breaking a chain sends nothing.

  int garbage_delay_ticks = 30;
  int garbage_cap = 8;
  int hole_change_percent = 100;
  int row_hole_change_percent = 0;

  std::array<int, 4> clear_score = {100, 300, 500, 800};  // From one row up.
  std::array<int, 3> mini_score = {100, 200, 400};        // From no rows up.
  std::array<int, 4> spin_score = {400, 800, 1200, 1600};
  std::array<int, 4> all_clear_score = {800, 1200, 1800, 2000};
  int chain_score_percent = 150;
  int combo_score = 50;
  bool score_by_level = true;
  int down_score = 1;
  int drop_score = 2;

  // What the clients add.
  bool stars = false;
  bool red_ending = false;
  bool precise_clock = false;
  bool space_turns = false;
  bool auto_repeat = true;
  int down_repeat_ms = 0;  // 0: as the player has set it.

  bool operator==(const Rules&) const = default;
};

// The built-in rule sets, the default first.
std::span<const Rules> presets();
const Rules* find_preset(std::string_view name);

inline int value_at(const Curve& curve, int index) {
  return curve[std::min(static_cast<std::size_t>(index), curve.size() - 1)];
}

}  // namespace topout::game
