// The quick run: every seed and finding, and the same changes to the seeds each time. With no coverage to guide it, it
// needs no build of its own, and so links the libraries that the other tests have compiled.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "fuzz/mutator.hpp"
#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "support/seeds.hpp"

namespace topout::fuzz {
namespace {

constexpr int most_changes = 3;

void run_seeded(const Target& target) {
  // Written beforehand, since a sanitizer leaves no time afterwards.
  const std::filesystem::path kept = std::filesystem::absolute(std::string(target.name) + ".input");
  std::cout << target.name << ": an input that fails is left in " << kept.string() << '\n' << std::flush;
  const auto feed = [&](const std::string& input) {
    std::ofstream(kept, std::ios::binary) << input;
    return target.feed(input);
  };

  const std::vector<std::string> seeds = seeds_of(target);
  for (const std::string& seed : seeds) require(feed(seed), "A seed must get all the way through", target.name);
  for (const std::string& finding : findings_of(target)) feed(finding);

  const Mutator mutator(target);
  game::Random random = testing::random_from(0);
  const auto inputs = testing::seeds(target.quick_inputs);
  int through = 0;
  for (const std::uint32_t number : inputs) {
    std::string input = seeds.at(number % seeds.size());
    for (int left = 1 + random.below(most_changes); left > 0; --left) input = mutator.mutate(input, random);
    through += feed(input) ? 1 : 0;
  }
  std::cout << "  " << through << " of " << inputs.size() << " inputs got all the way through\n";
  std::filesystem::remove(kept);
}

}  // namespace
}  // namespace topout::fuzz

int main() {  // NOLINT(bugprone-exception-escape): that is how a broken promise fails the run.
  for (const topout::fuzz::Target& target : topout::fuzz::targets) topout::fuzz::run_seeded(target);
}
