#pragma once

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "wire/checked.hpp"
#include "wire/text.hpp"

// What the targets share.
namespace topout::fuzz {

inline void require(bool holds, std::string_view promise, std::string_view evidence = "") {
  if (!holds) throw std::logic_error(std::string(promise) + ": " + wire::printable(evidence));
}

inline void require_printable(std::string_view text) {
  require(wire::printable(text) == text, "What people are shown must be printable UTF-8", text);
}

template <class T>
bool is_accepted(const wire::Checked<T>& checked) {
  if (!checked) require_printable(checked.error().message());
  return static_cast<bool>(checked);
}

// Without the empty ones.
inline std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find('\n'), text.size());
    if (length > 0) lines.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return lines;
}

// The number that the text starts with, or 0.
inline int number_in(std::string_view text, int most) {
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return std::clamp(number, 0, most);
}

}  // namespace topout::fuzz
