#pragma once

namespace topout::console {

// A character, or one of the keys below.
using Key = char32_t;

namespace key {

inline constexpr Key ctrl_c = 0x03;
inline constexpr Key tab = 0x09;
inline constexpr Key ctrl_l = 0x0c;
inline constexpr Key enter = 0x0d;
inline constexpr Key ctrl_u = 0x15;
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

}  // namespace key

struct KeyPress {
  Key key = 0;
  bool shift = false;   // Only known for keys with no character.
  bool pasted = false;  // Pasted text is for the chat line, and must not play.

  bool operator==(const KeyPress&) const = default;
};

}  // namespace topout::console
