#include <algorithm>

#include "game/rules.hpp"

namespace topout::game {
namespace {

Rules league() {
  Rules rules;
  rules.preset = "league";
  rules.kicks = Kicks::srs_plus;
  rules.spins = Spins::all;
  rules.combo_attack = {0};
  rules.combo_percent = 25;
  rules.combo_minimum = {0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3};
  rules.garbage_clear_attack = 1;
  rules.all_clear_attack = 5;
  rules.all_clear_is_difficult = true;
  rules.chain_break_from = 4;
  rules.garbage_delay_ticks = 20;
  return rules;
}

// What the two old games have in common: four keys, and nothing rewarded but rows.
Rules plain(std::string name) {
  Rules rules;
  rules.preset = std::move(name);
  rules.height = 24;
  rules.dealing = Dealing::uniform;
  rules.ghost = false;
  rules.actions = {Action::left, Action::right, Action::cw, Action::down};
  rules.kicks = Kicks::none;
  rules.spins = Spins::none;
  rules.solo_speed_step_lines = 0;
  rules.lock_delay_ticks = 0;
  rules.chain_attack = 0;
  rules.combo_attack = {0};
  rules.all_clear_attack = 0;
  rules.all_clear_score = {};
  rules.chain_score_percent = 100;
  rules.combo_score = 0;
  rules.score_by_level = false;
  rules.down_score = 0;
  rules.drop_score = 0;
  return rules;
}

Rules classic() {
  Rules rules = plain("classic");
  rules.also_ends_on = ExtraEnding::nothing;
  rules.shapes = Shapes::pivot;
  rules.random_orientation = true;
  rules.previews = 0;
  rules.down = DownAction::adds_gravity_step;
  rules.row_ms = {150};
  rules.clear_score = {1, 2, 3, 4};
  rules.red_ending = true;
  rules.auto_repeat = false;
  rules.down_repeat_ms = 60;
  return rules;
}

Rules space() {
  Rules rules = plain("space");
  rules.width = 14;
  rules.visible_rows = 24;
  rules.also_ends_on = ExtraEnding::gate_filled;
  rules.shapes = Shapes::box;
  rules.previews = 1;
  rules.down = DownAction::locks_when_blocked;
  rules.row_ms = {1000, 900, 800, 700, 600, 500, 400, 300, 200, 100};
  rules.speed_step_seconds = 60;
  rules.clear_pause_ticks = 30;
  rules.clear_score = {100, 200, 300, 1000};
  rules.stars = true;
  rules.precise_clock = true;
  rules.space_turns = true;
  return rules;
}

}  // namespace

std::span<const Rules> presets() {
  static const std::array all = {Rules{}, league(), classic(), space()};
  return all;
}

const Rules* find_preset(std::string_view name) {
  const auto found = std::ranges::find(presets(), name, &Rules::preset);
  return found == presets().end() ? nullptr : &*found;
}

}  // namespace topout::game
