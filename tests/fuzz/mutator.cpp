#include "fuzz/mutator.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

#include "fuzz/script.hpp"

namespace topout::fuzz {
namespace {

const std::filesystem::path& fuzz_folder() {
  static const std::filesystem::path folder = TOPOUT_FUZZ_DIR;
  return folder;
}

std::string content_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  require(file.is_open(), "There must be a file", path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> contents_of(const std::filesystem::path& folder) {
  std::vector<std::string> contents;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) contents.push_back(content_of(entry.path()));
  std::ranges::sort(contents);
  return contents;
}

// A line of a libFuzzer dictionary. Ours use no escape but \xNN.
std::string word_on(std::string_view line) {
  std::string word(line.substr(1, line.size() - 2));
  for (std::size_t at = 0; (at = word.find("\\x", at)) != std::string::npos; ++at) {
    word.replace(at, 4, 1, static_cast<char>(std::stoi(word.substr(at + 2, 2), nullptr, 16)));
  }
  return word;
}

std::string edge_number(game::Random& random) {
  constexpr std::array<std::int64_t, 10> edges{0,       16,          40,      100,       100'000,
                                               1 << 16, 100'000'000, 1 << 30, 1LL << 31, 1LL << 53};
  if (random.chance(50)) return std::to_string(random.below(random.chance(50) ? 8 : 300));
  const std::int64_t number = edges.at(random.below(edges.size())) + random.below(3) - 1;
  return std::to_string(random.chance(10) ? -number : number);
}

// Replaces the first run of these characters at or after `at`.
void replace_run(std::string& text, std::size_t at, std::string_view characters, std::string_view replacement) {
  const std::size_t inside = text.find_first_of(characters, at);
  if (inside == std::string::npos) return;
  const std::size_t start = text.find_last_not_of(characters, inside) + 1;
  text.replace(start, text.find_first_not_of(characters, inside) - start, replacement);
}

// Copies, moves or removes the part between two separators.
void shuffle_part(std::string& text, std::size_t at, char separator, game::Random& random) {
  const std::size_t start = text.rfind(separator, at) + 1;
  const std::size_t end = text.find(separator, start);
  if (end == std::string::npos) return;
  const std::string part = text.substr(start, end + 1 - start);
  if (random.chance(60)) text.erase(start, part.size());
  if (random.chance(70)) text.insert(text.rfind(separator, random.below(text.size() + 1)) + 1, part);
}

}  // namespace

std::filesystem::path dictionary_of(const Target& target) {
  return fuzz_folder() / "dictionaries" / (std::string(target.dictionary) + ".dict");
}

std::vector<std::string> seeds_of(const Target& target) { return contents_of(fuzz_folder() / "seeds" / target.name); }

std::vector<std::string> findings_of(const Target& target) {
  const std::filesystem::path folder = fuzz_folder() / "findings" / target.name;
  return std::filesystem::exists(folder) ? contents_of(folder) : std::vector<std::string>{};
}

Mutator::Mutator(const Target& target) {
  const std::string dictionary = content_of(dictionary_of(target));
  std::ranges::transform(lines_of(dictionary), std::back_inserter(words_), word_on);
}

std::string Mutator::mutate(std::string text, game::Random& random) const {
  const std::size_t at = random.below(text.size() + 1);
  const std::string& word = words_.at(random.below(words_.size()));
  switch (random.below(8)) {
    case 0:
      text.insert(at, word);
      break;
    case 1:
      text.replace(at, random.below(3U), random.below(2U), static_cast<char>(random.below(256)));
      break;
    case 2:
      replace_run(text, at, "abcdefghijklmnopqrstuvwxyz_", word);
      break;
    case 3:
      shuffle_part(text, at, ',', random);
      break;
    case 4:
      shuffle_part(text, at, '\n', random);
      break;
    default:
      replace_run(text, at, "0123456789", edge_number(random));
  }
  return text;
}

}  // namespace topout::fuzz
