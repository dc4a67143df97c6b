#include "console/profile/config.hpp"

#include <map>
#include <regex>

#include <gmock/gmock.h>

#include "console/profile/config_text.hpp"
#include "console/profile/folders.hpp"
#include "support/temporary_file.hpp"

namespace topout::console {
namespace {

wire::Checked<Config> config_from(std::string_view text) { return load_config(testing::TemporaryFile(text).path()); }

constexpr std::string_view every_kind_of_setting = R"(name = " ada "
patterns = true
show_ping = true
[handling]
arr_ms = 0
[keys]
left = "a"
hold = ["Shift", '"']
quit = []
)";

TEST(Config, ChangesOnlyWhatItNames) {
  Config expected{.name = "ada", .patterns = true, .show_ping = true, .handling = {.arr_ms = 0}};
  expected.keymap.bind(game::Action::left, {{U'a'}});
  expected.keymap.bind(game::Action::hold, {{key::shift}, {U'"'}});
  expected.keymap.bind(Shortcut::quit, {});
  EXPECT_EQ(*config_from(every_kind_of_setting), expected);
}

TEST(Config, IsReadBackAsItIsShown) {
  const Config config = *config_from(every_kind_of_setting);
  EXPECT_EQ(*config_from(text_of(config)), config);
}

TEST(Config, NoFileAndTheStarterBothMeanTheDefaults) {
  EXPECT_EQ(*load_config(std::nullopt), Config{});
  EXPECT_EQ(*load_config("/nowhere/config.toml"), Config{});
  EXPECT_EQ(*config_from(starter_config()), Config{});
  const std::string uncommented = std::regex_replace(starter_config(), std::regex("# (\\w+ = )"), "$1");
  EXPECT_EQ(*config_from(uncommented), Config{.name = "player"});
}

TEST(Config, AMistakeIsNamedWithItsLine) {
  const std::map<std::string, std::string> mistakes{
      {"\nname = ada", "line 2: "},
      {"\nname = ' '", "line 2: name cannot be used"},
      {"\npatterns = 'yes'", "line 2: patterns must be true or false"},
      {"\n[key]", "line 2: key is not a known key. The keys are: name, patterns, show_ping, handling, keys"},
      {"\nkeys = 3", "line 2: keys must be a table"},
      {"[handling]\ndas_ms = -1", "line 2: handling.das_ms must be a whole number from 0 to 1000"},
      {"[keys]\nrotate = 'x'", "line 2: keys.rotate is nothing that a key can do. There are: left, "},
      {"[keys]\nhold = 1", "line 2: keys.hold must be a key in quotes"},
      {"[keys]\nhold = ['c', 'Shfit']", R"(line 2: keys.hold has "Shfit", which is no key)"},
      {"[keys]\nchat = 'V'\nhold = 'v'", "line 3: keys.hold has V, which clashes with keys.chat"},
      {"[keys]\nfloor = 'Shift+Down'\nhold = 'Shift'", "line 3: keys.hold has Shift, which clashes with keys.floor"},
      {"[keys]\ndrop = 'Enter'", "line 2: keys.drop leaves no key to get ready with"},
  };
  for (const auto& [text, message] : mistakes) {
    EXPECT_THAT(config_from(text).error().message(), ::testing::HasSubstr(message));
  }
}

TEST(Folders, FollowTheConventionOrAreNowhere) {
  std::map<std::string, std::string> variables{{"XDG_STATE_HOME", "relative"}};
  const auto environment = [&](const char* name) { return variables[name]; };
  EXPECT_EQ(config_path(environment), std::nullopt);
  EXPECT_EQ(seat_folder(environment), std::nullopt);
  variables["HOME"] = "/home/ada";
  EXPECT_EQ(config_path(environment), "/home/ada/.config/topout/config.toml");
  EXPECT_EQ(seat_folder(environment), "/home/ada/.local/state/topout/seats");
  variables["XDG_CONFIG_HOME"] = "/etc/ada";
  EXPECT_EQ(config_path(environment), "/etc/ada/topout/config.toml");
}

}  // namespace
}  // namespace topout::console
