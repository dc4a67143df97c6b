#pragma once

#include "wire/fields.hpp"

namespace topout::core {

// How held keys repeat. The defaults suit a newcomer.
struct Handling {
  int das_ms = 170;           // How long a direction is held before it repeats.
  int arr_ms = 40;            // The time between repeats; 0 goes to the wall.
  int soft_drop_factor = 20;  // How many times faster than gravity a held Down is; 0 goes to the floor.

  static constexpr auto fields() {
    return std::tuple{wire::optional_field("das_ms", &Handling::das_ms, {0, 1000}),
                      wire::optional_field("arr_ms", &Handling::arr_ms, {0, 500}),
                      wire::optional_field("soft_drop_factor", &Handling::soft_drop_factor, {0, 100})};
  }
  bool operator==(const Handling&) const = default;
};

}  // namespace topout::core
