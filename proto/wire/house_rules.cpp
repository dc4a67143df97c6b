#include "wire/house_rules.hpp"

#include <fmt/core.h>

namespace topout::wire {

FieldMask HouseRules::overrides() const { return differing_fields(*this, HouseRules{*game::find_preset(preset)}); }

std::vector<std::string_view> preset_names() {
  std::vector<std::string_view> all;
  for (const game::Rules& rules : game::presets()) all.emplace_back(rules.preset);
  return all;
}

Checked<HouseRules> override_rules(const game::Rules& preset, const Patch<HouseRules>& overrides) {
  HouseRules rules{preset};
  overrides.apply_to(rules);

  // With no other ending, the game can end only if the stack can reach into the spawn rows.
  const int hidden_rows = rules.also_ends_on == game::ExtraEnding::nothing ? 2 : 0;
  if (rules.height >= rules.visible_rows + hidden_rows) return rules;

  constexpr int fewest_rows = 4;
  if (!overrides.has(&HouseRules::height) && rules.visible_rows + hidden_rows <= game::max_height) {
    rules.height = rules.visible_rows + hidden_rows;
    return rules;
  }
  if (!overrides.has(&HouseRules::visible_rows) && rules.height - hidden_rows >= fewest_rows) {
    rules.visible_rows = rules.height - hidden_rows;
    return rules;
  }
  const std::string_view reason = hidden_rows > 0 ? ", or the game could never end" : "";
  if (const int most_rows = (overrides.has(&HouseRules::height) ? rules.height : game::max_height) - hidden_rows;
      most_rows >= fewest_rows) {
    return std::unexpected(
        Mistake{"visible_rows", fmt::format("must be from {} to {} at this height{}", fewest_rows, most_rows, reason)});
  }
  return std::unexpected(
      Mistake{"height", fmt::format("must be from {} to {}{}", fewest_rows + hidden_rows, game::max_height, reason)});
}

}  // namespace topout::wire
