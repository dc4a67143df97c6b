#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

// Picks values out of the server's compact JSON. Parsing it would cost us more than writing it costs the server.
namespace topout::bench {

// What follows the first `key`, or nothing.
inline std::string_view after(std::string_view text, std::string_view key) {
  const std::size_t start = text.find(key);
  return start == std::string_view::npos ? std::string_view{} : text.substr(start + key.size());
}

inline std::string_view before(std::string_view text, std::string_view end) { return text.substr(0, text.find(end)); }

inline std::optional<int> number_after(std::string_view text, std::string_view key) {
  const std::string_view digits = after(text, key);
  int number = 0;
  if (std::from_chars(digits.begin(), digits.end(), number).ec != std::errc{}) return std::nullopt;
  return number;
}

inline std::string_view type_of(std::string_view message) { return before(after(message, R"("type":")"), "\""); }

// Calls `visit` with the seat and the text of each board in a `state`.
void for_each_board(std::string_view state, const auto& visit) {
  constexpr std::string_view opening = R"({"seat":)";
  for (std::string_view rest = after(state, opening); !rest.empty(); rest = after(rest, opening)) {
    visit(*number_after(rest, ""), before(rest, opening));
  }
}

}  // namespace topout::bench
