#include "console/terminal/key_parser.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <optional>
#include <utility>

#include "wire/text.hpp"

namespace topout::console {
namespace {

constexpr std::size_t max_sequence_bytes = 64;
constexpr int paste_begins = 200;
constexpr int paste_ends = 201;

// ESC [ number ; modifiers final
struct Sequence {
  int number = 0;
  int modifiers = 1;  // One more than a mask, in which Shift is 1.
  char final = 0;
};

Sequence sequence_of(std::string_view parameters, char final) {
  Sequence sequence{.final = final};
  const char* const next = std::from_chars(parameters.begin(), parameters.end(), sequence.number).ptr;
  if (next != parameters.end()) std::from_chars(next + 1, parameters.end(), sequence.modifiers);
  return sequence;
}

std::optional<Key> key_of(const Sequence& sequence) {
  constexpr std::string_view finals = "ABCDHFM";
  constexpr std::array by_final{key::up, key::down, key::right, key::left, key::home, key::end, key::enter};
  constexpr std::array<std::optional<Key>, 9> by_number{std::nullopt, key::home,      std::nullopt, key::del, key::end,
                                                        key::page_up, key::page_down, key::home,    key::end};

  if (const auto index = finals.find(sequence.final); index != std::string_view::npos) return by_final[index];
  if (sequence.final != '~' || sequence.number < 0 || sequence.number >= std::ssize(by_number)) return std::nullopt;
  return by_number[sequence.number];
}

}  // namespace

std::vector<KeyPress> KeyParser::feed(std::string_view bytes, core::Time now) {
  if (bytes.empty()) {
    if (pending_ != "\x1b" || pasting_ || now - last_byte_at_ < escape_delay) return {};
    pending_.clear();
    return {{key::escape}};
  }
  last_byte_at_ = now;
  pending_ += bytes;

  std::vector<KeyPress> keys;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const std::size_t used = rest.front() == key::escape ? read_escape(rest, keys) : read_character(rest, keys);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  pending_ = rest.size() > max_sequence_bytes ? std::string() : std::string(rest);
  return keys;
}

std::size_t KeyParser::read_escape(std::string_view bytes, std::vector<KeyPress>& keys) {
  if (bytes.size() < 2) return 0;
  if (bytes[1] != '[' && bytes[1] != 'O') {
    keys.push_back({.key = key::escape, .pasted = pasting_});
    return 1;
  }
  // The Linux console's function keys have a second bracket.
  const std::size_t start = bytes.substr(1).starts_with("[[") ? 3 : 2;
  const std::string_view body = bytes.substr(start);
  const auto* final = std::ranges::find_if(body, [](char each) { return each < ' ' || each > '?'; });
  if (final == body.end()) return 0;
  const std::string_view parameters(body.begin(), final);
  if (*final < ' ') return start + parameters.size();  // Cut short by another key.

  const Sequence sequence = sequence_of(parameters, *final);
  if (sequence.final == '~' && (sequence.number == paste_begins || sequence.number == paste_ends)) {
    pasting_ = sequence.number == paste_begins;
  } else if (const auto key = key_of(sequence); key && start == 2) {
    keys.push_back({.key = *key, .shift = sequence.modifiers % 2 == 0, .pasted = pasting_});
  }
  return start + parameters.size() + 1;
}

std::size_t KeyParser::read_character(std::string_view bytes, std::vector<KeyPress>& keys) const {
  const auto leading_ones = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)); };
  const std::size_t length = std::max(leading_ones(bytes.front()), 1);
  for (std::size_t index = 1; index < length; ++index) {
    if (index == bytes.size()) return 0;
    if (leading_ones(bytes[index]) != 1) return index;  // Not UTF-8.
  }
  Key key = wire::characters_of(bytes.substr(0, length)).front();
  if (key == U'\n') key = key::enter;
  if (key == U'\b') key = key::backspace;
  keys.push_back({.key = key, .pasted = pasting_});
  return length;
}

}  // namespace topout::console
