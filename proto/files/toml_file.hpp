#pragma once

#include <map>
#include <string>

#include "wire/checked.hpp"
#include "wire/reader.hpp"

namespace topout::files {

// A TOML file, read through the same declarations as the protocol. Every mistake names the file and the line.
class TomlFile {
 public:
  static wire::Checked<TomlFile> load(const std::string& path);

  const wire::Json& content() const { return content_; }

  // Reads a part of the content, which is at `key`. An unknown key is a mistake.
  template <class T>
  wire::Checked<T> read(const wire::Json& part, const std::string& key = "") const {
    wire::Checked<T> value = wire::Reader::read_as<T>(part, wire::Strict::everywhere);
    if (value) return value;
    const std::string& inner = value.error().key;
    return std::unexpected(
        locate({key.empty() || inner.empty() ? key + inner : key + "." + inner, value.error().problem}));
  }

  wire::Mistake locate(const wire::Mistake& mistake) const;

  using Lines = std::map<std::string, unsigned>;

 private:
  TomlFile(std::string path, wire::Json content, Lines lines)
      : path_(std::move(path)), content_(std::move(content)), lines_(std::move(lines)) {}

  std::string path_;
  wire::Json content_;
  Lines lines_;  // By key, as mistakes spell it.
};

}  // namespace topout::files
