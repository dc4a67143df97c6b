#include "files/text_file.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::files {
namespace {

wire::Mistake about(const std::string& path, std::string_view problem) {
  return {"", fmt::format("{}: {}", wire::printable(path), problem)};
}

}  // namespace

wire::Checked<std::ifstream> open_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) return std::unexpected(about(path, std::generic_category().message(errno)));
  if (std::filesystem::is_directory(path)) return std::unexpected(about(path, "This is a folder, not a file"));
  return file;
}

wire::Checked<std::string> read_text_file(const std::string& path) {
  wire::Checked<std::ifstream> file = open_file(path);
  if (!file) return std::unexpected(file.error());
  std::string text(max_text_file_bytes + 1, '\0');
  text.resize(static_cast<std::size_t>(file->read(text.data(), std::ssize(text)).gcount()));
  if (text.size() > max_text_file_bytes) return std::unexpected(about(path, "This file is over the limit of 1 MiB"));
  if (has_zero_byte(text)) return std::unexpected(about(path, not_utf8_problem));
  return text;
}

}  // namespace topout::files
