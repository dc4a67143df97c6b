#include "console/terminal/key_parser.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

#include "console/terminal/key_sequence.hpp"
#include "wire/text.hpp"

namespace topout::console {
namespace {

constexpr std::size_t max_sequence_bytes = 2048;  // An input method's sentence comes as one.
constexpr unsigned paste_begins = 200;
constexpr unsigned paste_ends = 201;
constexpr unsigned release_flags = 2 | 8;  // Of the kitty keyboard protocol: strokes, and for every key.

}  // namespace

std::vector<KeyEvent> KeyParser::feed(std::string_view bytes, core::Time now) {
  if (bytes.empty()) {
    if (pending_ != "\x1b" || pasting_ || now - last_byte_at_ < escape_delay) return {};
    pending_.clear();
    return {{key::escape}};
  }
  last_byte_at_ = now;
  pending_ += bytes;

  std::vector<KeyEvent> keys;
  std::string_view rest = pending_;
  while (!rest.empty()) {
    const std::size_t used = rest.front() == key::escape ? read_escape(rest, keys) : read_character(rest, keys);
    if (used == 0) break;
    rest.remove_prefix(used);
  }
  pending_ = rest.size() > max_sequence_bytes ? std::string() : std::string(rest);
  return keys;
}

std::size_t KeyParser::read_escape(std::string_view bytes, std::vector<KeyEvent>& keys) {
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

  if (start == 2) interpret(parameters, *final, keys);
  return start + parameters.size() + 1;
}

void KeyParser::interpret(std::string_view parameters, char final, std::vector<KeyEvent>& keys) {
  const bool is_answer = parameters.starts_with('?');
  const KeySequence sequence(parameters.substr(is_answer ? 1 : 0), final);
  const unsigned number = sequence.number(0);
  if (final == '~' && (number == paste_begins || number == paste_ends)) {
    pasting_ = number == paste_begins;
  } else if (pasting_) {
    return;
  } else if (is_answer) {
    if (final == 'u') hears_releases_ = (number & release_flags) == release_flags;
  } else if (final == 'O') {
    keys.push_back({key::focus_lost});
  } else {
    keys.append_range(sequence.keys(hears_releases_));
  }
}

std::size_t KeyParser::read_character(std::string_view bytes, std::vector<KeyEvent>& keys) const {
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
