#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "wire/checked.hpp"

// The rules for text that people type: names, chat and room names.
namespace topout::wire {

// False for controls, line breaks and the characters that override the direction of text.
bool is_printable(char32_t character);

// Terminal cells: 0, 1 or 2 for a character.
int display_width(char32_t character);
int display_width(std::string_view text);

// A byte that is not UTF-8 becomes U+FFFD.
std::u32string characters_of(std::string_view text);
std::string utf8_of(std::u32string_view characters);

// The text with each character that is not printable replaced by U+FFFD.
std::string printable(std::string_view text);

// Without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);

// "1 row", "2 rows"
std::string counted(std::int64_t count, std::string_view noun);

// These give the text normalised and trimmed.
Checked<std::string> clean_name(std::string_view name);
Checked<std::string> clean_chat(std::string_view text);

// Equal for names that differ only in case or in width.
std::string name_key(std::string_view name);

// Gives the name in lower case.
Checked<std::string> clean_room_name(std::string_view name);

}  // namespace topout::wire
