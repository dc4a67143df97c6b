#pragma once

#include <cstdint>

namespace topout::console {

// A character, or one of the keys below.
using Key = char32_t;

namespace key {

inline constexpr Key none = 0;
inline constexpr Key ctrl_c = 0x03;
inline constexpr Key tab = 0x09;
inline constexpr Key ctrl_l = 0x0c;
inline constexpr Key enter = 0x0d;
inline constexpr Key ctrl_u = 0x15;
inline constexpr Key ctrl_z = 0x1a;
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;

// Keys with no character are numbered from the end of Unicode.
inline constexpr Key first_special = 0x110000;
inline constexpr Key up = first_special;
inline constexpr Key down = first_special + 1;
inline constexpr Key left = first_special + 2;
inline constexpr Key right = first_special + 3;
inline constexpr Key home = first_special + 4;
inline constexpr Key end = first_special + 5;
inline constexpr Key page_up = first_special + 6;
inline constexpr Key page_down = first_special + 7;
inline constexpr Key del = first_special + 8;
inline constexpr Key shift = first_special + 9;
inline constexpr Key ctrl = first_special + 10;
inline constexpr Key alt = first_special + 11;
// No key, but it comes in order among them: no release will be reported for those that are down.
inline constexpr Key focus_lost = first_special + 12;

}  // namespace key

enum class Stroke : std::uint8_t {
  tap,  // All that most terminals tell: a press or a repeat, with no release to follow.
  press,
  repeat,
  release,
};

struct KeyEvent {
  Key key = key::none;  // What it types, which for a modifier alone is nothing.
  bool shift = false;
  bool pasted = false;  // Pasted text is for the chat line, and must not play.
  Stroke stroke = Stroke::tap;
  // Only the kitty keyboard protocol tells these two.
  Key engraving = key::none;  // The key in the person's layout, without modifiers.
  Key position = key::none;   // The key that a US keyboard has in its place.

  bool operator==(const KeyEvent&) const = default;
};

// Letters mean the same with Shift or Caps Lock.
constexpr Key without_case(Key key) { return key >= U'A' && key <= U'Z' ? key - U'A' + U'a' : key; }

}  // namespace topout::console
