#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/targets.hpp"
#include "game/random.hpp"

namespace topout::fuzz {

std::filesystem::path dictionary_of(const Target& target);
std::vector<std::string> seeds_of(const Target& target);
// The inputs that once failed.
std::vector<std::string> findings_of(const Target& target);

// Changes text by numbers, words and lines. Most changes to single bytes get no further than a syntax error.
class Mutator {
 public:
  explicit Mutator(const Target& target);

  std::string mutate(std::string text, game::Random& random) const;

 private:
  std::vector<std::string> words_;
};

}  // namespace topout::fuzz
