#pragma once

#include <cstddef>
#include <fstream>
#include <string>

#include "wire/checked.hpp"

namespace topout::files {

// A mistake names the file and says why it cannot be read.
wire::Checked<std::ifstream> open_file(const std::string& path);

// The whole of a file that people write by hand.
inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;
wire::Checked<std::string> read_text_file(const std::string& path);

// UTF-16 is what some Windows programs save by default, and parsers say nothing helpful about it.
inline constexpr std::string_view not_utf8_problem = "This is UTF-16 or binary. Save it as UTF-8 text";
inline bool has_zero_byte(std::string_view text) { return text.contains('\0'); }

}  // namespace topout::files
