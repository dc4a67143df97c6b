#include "console/terminal/key_sequence.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace topout::console {
namespace {

// code : shifted code : code on a US keyboard ; modifiers + 1 : stroke ; text
constexpr std::size_t code_field = 0;
constexpr std::size_t modifier_field = 1;
constexpr std::size_t text_field = 2;

constexpr unsigned shift_bit = 1;
constexpr unsigned ctrl_bit = 4;
constexpr unsigned command_bits = 2 | 8 | 16 | 32;  // Alt, Super, Hyper and Meta.

template <std::size_t Size>
Key pick(const std::array<Key, Size>& keys, std::size_t index) {
  return index < Size ? keys[index] : key::none;
}

Key character_of(unsigned code) { return code < key::first_special ? code : key::none; }

// Kitty numbers the keys that have no character in Unicode's private use area.
Key key_of(unsigned code) {
  using namespace key;
  constexpr unsigned first_private = 57344;
  constexpr unsigned last_private = 63743;
  constexpr unsigned first_on_keypad = 57399;
  constexpr unsigned first_modifier = 57441;
  constexpr std::array keypad{U'0', U'1', U'2',    U'3',      U'4', U'5',  U'6', U'7', U'8', U'9',
                              U'.', U'/', U'*',    U'-',      U'+', enter, U'=', U',', left, right,
                              up,   down, page_up, page_down, home, end,   none, del};
  constexpr std::array modifiers{shift, ctrl, alt, none, none, none, shift, ctrl, alt};

  if (code < first_private || code > last_private) return character_of(code);
  return code >= first_modifier ? pick(modifiers, code - first_modifier) : pick(keypad, code - first_on_keypad);
}

bool is_letter(Key key) { return key >= U'a' && key <= U'z'; }

}  // namespace

KeySequence::KeySequence(std::string_view parameters, char final) : fields_(1), final_(final) {
  for (;;) {
    const std::size_t length = std::min(parameters.find_first_of(":;"), parameters.size());
    std::from_chars(parameters.begin(), parameters.begin() + length, fields_.back().emplace_back());
    if (length == parameters.size()) break;
    if (parameters[length] == ';') fields_.emplace_back();
    parameters.remove_prefix(length + 1);
  }
}

unsigned KeySequence::number(std::size_t field, std::size_t index) const {
  return field < fields_.size() && index < fields_[field].size() ? fields_[field][index] : 0;
}

std::vector<KeyEvent> KeySequence::keys(bool releases_follow) const {
  constexpr std::array strokes{Stroke::press, Stroke::press, Stroke::repeat, Stroke::release};
  const Stroke stroke = strokes[std::min<std::size_t>(number(modifier_field, 1), strokes.size() - 1)];
  const unsigned modifiers = std::max(number(modifier_field), 1U) - 1;
  const Key engraved = engraving();
  const Key position = number(code_field, 2) == 0 ? engraved : key_of(number(code_field, 2));

  KeyEvent event{.key = typed(engraved, position, modifiers), .shift = (modifiers & shift_bit) != 0};
  if (releases_follow && engraved != key::none) {
    event.stroke = stroke;
    event.engraving = engraved;
    event.position = position;
  } else if (event.key == key::none || stroke == Stroke::release) {
    return {};
  }
  std::vector<KeyEvent> keys{event};
  // An input method gives a whole word at once.
  for (std::size_t index = 1; number(text_field, index) != 0; ++index) {
    keys.push_back({character_of(number(text_field, index))});
  }
  return keys;
}

Key KeySequence::engraving() const {
  using namespace key;
  constexpr std::string_view finals = "ABCDHFM";
  constexpr std::array by_final{up, down, right, left, home, end, enter};
  constexpr std::array by_number{none, home, none, del, end, page_up, page_down, home, end};

  if (final_ == 'u') return key_of(number(code_field));
  return final_ == '~' ? pick(by_number, number(code_field)) : pick(by_final, finals.find(final_));
}

Key KeySequence::typed(Key engraving, Key position, unsigned modifiers) const {
  if (engraving == key::shift || engraving == key::ctrl || engraving == key::alt) return key::none;
  if (final_ != 'u') return engraving;
  if ((modifiers & ctrl_bit) != 0) {
    const Key letter = is_letter(engraving) ? engraving : position;  // Ctrl-C must work in Cyrillic too.
    if (is_letter(letter)) return letter - U'a' + 1;
  }
  if (number(text_field) != 0) return character_of(number(text_field));
  if ((modifiers & (ctrl_bit | command_bits)) != 0) return key::none;
  return number(code_field, 1) == 0 ? engraving : key_of(number(code_field, 1));
}

}  // namespace topout::console
