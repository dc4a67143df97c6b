// libFuzzer's hooks: fuzz TARGET [FLAG...] [CORPUS...], or fuzz TARGET FILE to run one input again.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include "fuzz/mutator.hpp"
#include "fuzz/targets.hpp"
#include "support/seeds.hpp"

namespace {

using topout::fuzz::Target;

struct Choice {
  Target target;
  topout::fuzz::Mutator mutator{target};
  std::string dictionary_flag = "-dict=" + dictionary_of(target).string();
};

std::optional<Choice>& choice() {
  static std::optional<Choice> chosen;
  return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const auto& targets = topout::fuzz::targets;
  const auto* named = std::ranges::find(targets, std::string_view(*argc > 1 ? (*argv)[1] : ""), &Target::name);
  if (named == targets.end()) {
    std::cerr << "The first argument must name a target:\n";
    for (const Target& target : targets) std::cerr << "  " << target.name << '\n';
    std::_Exit(2);
  }
  (*argv)[1] = choice().emplace(Choice{*named}).dictionary_flag.data();
  return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  choice().value().target.feed({data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size, unsigned seed) {
  topout::game::Random random = topout::testing::random_from(seed);
  if (random.chance(35)) return LLVMFuzzerMutate(data, size, max_size);
  return choice().value().mutator.mutate({data, size}, random).copy(data, max_size);
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
