#include "console/profile/config_text.hpp"

#include <vector>

#include <fmt/format.h>

#include "console/screens/widgets.hpp"
#include "wire/json.hpp"

namespace topout::console {
namespace {

constexpr int comment_width = 96;

// A JSON string is a TOML string too.
std::string in_quotes(const std::string& text) { return wire::Json(text).dump(); }

std::string list_of(const std::vector<Chord>& keys) {
  std::vector<std::string> names;
  names.reserve(keys.size());
  for (const Chord chord : keys) names.push_back(in_quotes(name_of(chord)));
  return names.size() == 1 ? names.front() : fmt::format("[{}]", fmt::join(names, ", "));
}

std::string comment(std::string_view text) {
  return fmt::format("# {}\n", fmt::join(wrapped(text, comment_width), "\n# "));
}

std::string file_for(const Config& config, std::string_view prefix) {
  const auto line = [&](std::string_view key, const auto& value, std::string_view meaning) {
    return fmt::format("{:40} # {}\n", fmt::format("{}{} = {}", prefix, key, value), meaning);
  };
  std::string text;
  if (config.name) text += line("name", in_quotes(*config.name), "what the others call you; otherwise your login");
  text += line("patterns", config.patterns, "a pattern on each colour of block, for colour blindness");
  text += line("show_ping", config.show_ping, "ping and misses, at the foot of the screen");

  text += "\n[handling]\n" + comment("How held keys repeat, in a terminal that reports their release.");
  text += line("das_ms", config.handling.das_ms, "how long Left or Right is held before it repeats");
  text += line("arr_ms", config.handling.arr_ms, "the time between repeats; 0 goes to the wall");
  text += line("soft_drop_factor", config.handling.soft_drop_factor,
               "Down is this many times gravity; 0 goes to the floor");

  text += "\n[keys]\n" + comment(key_name_help() + ". A key that you give here loses its default meaning.");
  for (const Binding& binding : config.keymap.bindings())
    text += line(binding.name, list_of(binding.keys), binding.meaning);
  return text;
}

}  // namespace

std::string text_of(const Config& config) { return file_for(config, ""); }

std::string starter_config() {
  return comment("Topout's console client. To change a setting, take the # from the start of its line.") + "\n" +
         file_for({.name = "player"}, "# ");
}

}  // namespace topout::console
