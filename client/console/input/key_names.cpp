#include "console/input/key_names.hpp"

#include <algorithm>
#include <array>

#include "wire/text.hpp"

namespace topout::console {
namespace {

struct NamedKey {
  Key key;
  std::string_view name;
  std::string_view alias = {};
  std::string_view arrow = {};
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {key::left, "Left", "ArrowLeft", "←"},
    {key::right, "Right", "ArrowRight", "→"},
    {key::up, "Up", "ArrowUp", "↑"},
    {key::down, "Down", "ArrowDown", "↓"},
    {key::home, "Home"},
    {key::end, "End"},
    {key::page_up, "PgUp", "PageUp"},
    {key::page_down, "PgDn", "PageDown"},
    {key::del, "Del", "Delete"},
    {U' ', "Space"},
    {key::enter, "Enter", "Return"},
    {key::tab, "Tab"},
    {key::escape, "Esc", "Escape"},
    {key::backspace, "Backspace"},
    {key::shift, "Shift"},
    {key::ctrl, "Ctrl", "Control"},
    {key::alt, "Alt"},
});

constexpr std::string_view shift_prefix = "Shift+";

bool is_same_name(std::string_view one, std::string_view other) {
  return !one.empty() && std::ranges::equal(one, other, {}, without_case, without_case);
}

std::optional<Key> key_named(std::string_view name) {
  for (const NamedKey& each : named_keys) {
    if (is_same_name(name, each.name) || is_same_name(name, each.alias) || is_same_name(name, each.arrow)) {
      return each.key;
    }
  }
  const std::u32string characters = wire::characters_of(name);
  if (characters.size() != 1 || !wire::is_printable(characters.front())) return std::nullopt;
  return without_case(characters.front());
}

}  // namespace

std::string name_of(Chord chord, bool arrows) {
  const auto* named = std::ranges::find(named_keys, chord.key, &NamedKey::key);
  if (named == named_keys.end()) {
    const Key capital = chord.key >= U'a' && chord.key <= U'z' ? chord.key - U'a' + U'A' : chord.key;
    return wire::utf8_of({&capital, 1});
  }
  return std::string(chord.shift ? shift_prefix : "")
      .append(arrows && !named->arrow.empty() ? named->arrow : named->name);
}

std::optional<Chord> chord_named(std::string_view name) {
  const bool shift = is_same_name(name.substr(0, shift_prefix.size()), shift_prefix);
  const auto key = key_named(name.substr(shift ? shift_prefix.size() : 0));
  if (!key || (shift && (*key < key::up || *key > key::del))) return std::nullopt;
  return Chord{*key, shift};
}

std::string key_name_help() {
  std::string help = "A key is one character, or";
  for (const NamedKey& each : named_keys) help.append(" ").append(each.name).append(",");
  return help + " or Shift+Left and so on up to Shift+Del";
}

}  // namespace topout::console
