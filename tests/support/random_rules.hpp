#pragma once

#include "support/seeds.hpp"
#include "wire/type_shapes.hpp"

namespace topout::testing {

// Any value that the declaration of a field allows, and most often one at either end.
template <class T>
void randomise(T& value, const wire::Bounds& bounds, game::Random& random) {
  const auto within = [&](auto low, auto high) {
    return std::array{low, high, low + random.below(high - low + 1)}[random.below(3U)];
  };
  if constexpr (std::is_same_v<T, bool>) {
    value = random.chance(50);
  } else if constexpr (wire::Integer<T>) {
    value = static_cast<T>(within(bounds.min, bounds.max));
  } else if constexpr (wire::Enum<T>) {
    value = static_cast<T>(random.below(wire::names<T>.size()));
  } else if constexpr (wire::List<T>) {
    if constexpr (!wire::is_array<T>) value.resize(within(bounds.min_items, bounds.max_items));
    for (auto& item : value) randomise(item, bounds, random);
  } else {
    value = {};
    do {
      value.insert(static_cast<game::Action>(random.below(game::action_count)));
    } while (random.chance(90));
  }
}

// House rules that the server accepts. Each field has `percent` chance of differing from a preset.
inline wire::HouseRules random_rules(game::Random& random, int percent) {
  for (;;) {
    wire::Patch<wire::HouseRules> overrides;
    wire::for_each_field<wire::HouseRules>([&](const auto& field, wire::FieldMask bit) {
      if (!random.chance(percent)) return;
      randomise(overrides.values.*field.member, field.bounds, random);
      overrides.present |= bit;
    });
    if (const auto rules = wire::override_rules(pick(game::presets(), random), overrides)) return *rules;
  }
}

}  // namespace topout::testing
