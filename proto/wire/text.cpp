#include "wire/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include <fmt/core.h>
#include <utf8proc.h>

#include "wire/limits.hpp"

namespace topout::wire {
namespace {

constexpr int max_marks_on_a_character = 8;  // More than any script needs.
constexpr char32_t replacement_character = U'\uFFFD';

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool is_blank(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_ZS || std::u32string_view(U"\t\r\n").contains(character);
}

// Marks take no cell, but each is drawn above or below the last, and so over other lines.
bool piles_up_marks(std::u32string_view characters) {
  const auto is_a = [](char32_t character, utf8proc_category_t category) { return category_of(character) == category; };
  int marks = 0;
  for (const char32_t character : characters) {
    if (is_a(character, UTF8PROC_CATEGORY_MN) || is_a(character, UTF8PROC_CATEGORY_ME)) {
      if (++marks > max_marks_on_a_character) return true;
    } else if (display_width(character) > 0) {
      marks = 0;
    }
  }
  return false;
}

// Gives an empty text for one that is not UTF-8.
std::string normalised(std::string_view text, int options = 0) {
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(bytes_of(text), std::ssize(text), &result,
                                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  return size < 0 ? std::string() : std::string(result, result + size);
}

Checked<std::string> clean_text(std::string_view text, std::string_view what, std::size_t most_characters) {
  std::u32string characters = characters_of(normalised(text));
  characters.erase(std::ranges::find_if_not(characters.rbegin(), characters.rend(), is_blank).base(), characters.end());
  characters.erase(characters.begin(), std::ranges::find_if_not(characters, is_blank));
  if (!std::ranges::all_of(characters, is_printable)) {
    return std::unexpected(Mistake{"", fmt::format("{} cannot hold control or text-direction characters", what)});
  }
  if (characters.size() > most_characters) {
    return std::unexpected(Mistake{"", fmt::format("{} can have {} characters at most", what, most_characters)});
  }
  if (piles_up_marks(characters)) {
    return std::unexpected(
        Mistake{"", fmt::format("{} can have {} marks on one character at most", what, max_marks_on_a_character)});
  }
  std::string clean = utf8_of(characters);
  if (display_width(name_key(clean)) == 0)
    return std::unexpected(Mistake{"", fmt::format("{} needs a visible character", what)});
  return clean;
}

}  // namespace

bool is_printable(char32_t character) {
  const bool overrides_direction =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  constexpr std::array unprintable = {UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_CS, UTF8PROC_CATEGORY_ZL,
                                      UTF8PROC_CATEGORY_ZP};
  return !overrides_direction && !std::ranges::contains(unprintable, category_of(character));
}

int display_width(char32_t character) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)); }

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t character : characters_of(text)) width += display_width(character);
  return width;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    characters += size > 0 ? static_cast<char32_t>(character) : replacement_character;
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  }
  return characters;
}

std::string utf8_of(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

std::string printable(std::string_view text) {
  std::u32string characters = characters_of(text);
  std::ranges::replace_if(characters, [](char32_t each) { return !is_printable(each); }, replacement_character);
  return utf8_of(characters);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Checked<std::string> clean_name(std::string_view name) {
  Checked<std::string> clean = clean_text(name, "A name", name_length.max);
  if (clean && display_width(*clean) > max_name_width) {
    return std::unexpected(Mistake{"", fmt::format("A name can be {} characters wide at most", max_name_width)});
  }
  return clean;
}

Checked<std::string> clean_chat(std::string_view text) { return clean_text(text, "A chat line", max_chat_length); }

std::string name_key(std::string_view name) {
  return normalised(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

Checked<std::string> clean_room_name(std::string_view name) {
  std::string lower(name);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  if (lower.empty() || lower.size() > max_room_name_length ||
      lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    return std::unexpected(
        Mistake{"", fmt::format("A room's name is 1-{} of a-z, 0-9, - and _", max_room_name_length)});
  }
  return lower;
}

}  // namespace topout::wire
