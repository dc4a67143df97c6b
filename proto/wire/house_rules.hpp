#pragma once

#include <string_view>
#include <vector>

#include "game/rules.hpp"
#include "wire/checked.hpp"
#include "wire/fields.hpp"
#include "wire/patch.hpp"

namespace topout::wire {

// A rule set as people give it: the name of a preset, or an object with a `preset` and the parts that differ.
struct HouseRules : game::Rules {
  static constexpr auto fields() {
    using R = HouseRules;
    constexpr Bounds attack{0, 40};
    constexpr Bounds attack_curve{0, 40, 1, 32};
    constexpr Bounds score{0, 100'000};
    constexpr Bounds percent{0, 100};
    return std::tuple{
        field("width", &R::width, {4, game::max_width}),
        field("height", &R::height, {4, game::max_height}),
        field("visible_rows", &R::visible_rows, {4, game::max_height}),
        field("also_ends_on", &R::also_ends_on),
        field("shapes", &R::shapes),
        field("dealing", &R::dealing),
        field("random_orientation", &R::random_orientation),
        field("previews", &R::previews, {0, game::max_previews}),
        field("ghost", &R::ghost),
        field("actions", &R::actions),
        field("down", &R::down),
        field("kicks", &R::kicks),
        field("spins", &R::spins),
        field("row_ms", &R::row_ms, {1, 60'000, 1, 32}),
        field("speed_step_seconds", &R::speed_step_seconds, {1, 3600}),
        field("solo_speed_step_lines", &R::solo_speed_step_lines, {0, 1000}),
        field("lock_delay_ticks", &R::lock_delay_ticks, {0, 600}),
        field("lock_resets", &R::lock_resets, {0, 100}),
        field("clear_pause_ticks", &R::clear_pause_ticks, {0, 300}),
        field("clear_attack", &R::clear_attack, attack),
        field("spin_attack", &R::spin_attack, attack),
        field("chain_attack", &R::chain_attack, attack),
        field("combo_attack", &R::combo_attack, attack_curve),
        field("combo_percent", &R::combo_percent, percent),
        field("combo_minimum", &R::combo_minimum, attack_curve),
        field("garbage_clear_attack", &R::garbage_clear_attack, attack),
        field("all_clear_attack", &R::all_clear_attack, attack),
        field("all_clear_is_difficult", &R::all_clear_is_difficult),
        field("chain_break_from", &R::chain_break_from, {0, 100}),
        // At least the time that a notice needs to reach the victim.
        field("garbage_delay_ticks", &R::garbage_delay_ticks, {15, 1200}),
        field("garbage_cap", &R::garbage_cap, {1, game::max_height}),
        field("hole_change_percent", &R::hole_change_percent, percent),
        field("row_hole_change_percent", &R::row_hole_change_percent, percent),
        field("clear_score", &R::clear_score, score),
        field("mini_score", &R::mini_score, score),
        field("spin_score", &R::spin_score, score),
        field("all_clear_score", &R::all_clear_score, score),
        field("chain_score_percent", &R::chain_score_percent, {100, 1000}),
        field("combo_score", &R::combo_score, score),
        field("score_by_level", &R::score_by_level),
        field("down_score", &R::down_score, score),
        field("drop_score", &R::drop_score, score),
        field("stars", &R::stars),
        field("red_ending", &R::red_ending),
        field("precise_clock", &R::precise_clock),
        field("space_turns", &R::space_turns),
        field("auto_repeat", &R::auto_repeat),
        field("down_repeat_ms", &R::down_repeat_ms, {0, 1000}),
    };
  }

  // The fields that differ from the preset's.
  FieldMask overrides() const;

  bool operator==(const HouseRules&) const = default;
};

std::vector<std::string_view> preset_names();

// Lays overrides over a preset. If only one of the two heights is given, the other follows where it must.
Checked<HouseRules> override_rules(const game::Rules& preset, const Patch<HouseRules>& overrides);

}  // namespace topout::wire
