#pragma once

#include <cstdlib>
#include <ranges>
#include <string>

#include "game/random.hpp"

namespace topout::testing {

// The seeds of a property test: `quick` of them, times TOPOUT_SEEDS for a long run.
inline auto seeds(std::uint32_t quick) {
  const char* factor = std::getenv("TOPOUT_SEEDS");  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
  return std::views::iota(std::uint32_t{0}, quick * static_cast<std::uint32_t>(factor ? std::stoul(factor) : 1));
}

inline game::Random random_from(std::uint32_t seed) { return {game::Seed{seed}, 0}; }

template <class Items>
auto pick(const Items& items, game::Random& random) {
  return items[random.below(items.size())];
}

}  // namespace topout::testing
