#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <utility>

namespace topout::game {

using Seed = std::array<std::uint32_t, 8>;

// The standard fixes the generator's output but not its distributions or its shuffle, so those are our own.
class Random {
 public:
  // Streams of one seed are independent.
  Random(const Seed& seed, std::uint32_t stream) : generator_(seeded(seed, stream)) {}

  // For bounds as small as ours, the bias of a remainder is below one in 2^56.
  template <class Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>(generator_() % static_cast<std::uint64_t>(bound));
  }

  bool chance(int percent) { return below(100) < percent; }

  template <class T, std::size_t Size>
  void shuffle(std::array<T, Size>& items) {
    for (std::size_t left = Size; left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  static std::mt19937_64 seeded(const Seed& seed, std::uint32_t stream) {
    std::seed_seq words{seed[0], seed[1], seed[2], seed[3], seed[4], seed[5], seed[6], seed[7], stream};
    return std::mt19937_64(words);
  }

  std::mt19937_64 generator_;
};

}  // namespace topout::game
