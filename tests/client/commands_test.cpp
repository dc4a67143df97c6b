#include "console/input/commands.hpp"

#include <gmock/gmock.h>

#include "stage.hpp"

namespace topout::console {
namespace {

using testing::HasSubstr;

std::string outcome_of(std::string_view line) {
  const Stage stage;
  const auto message = message_for_line(line, stage.session.state());
  return message ? wire::encode(*message) : message.error().message();
}

template <class Value>
std::string setting(Value wire::Settings::* member, const std::type_identity_t<Value>& value) {
  return wire::encode(wire::Configure{wire::Patch<wire::Settings>().set(member, value)});
}

TEST(Commands, TextWithoutASlashIsChat) { EXPECT_EQ(outcome_of(" gg "), wire::encode(wire::Say{"gg"})); }

TEST(Commands, ChangeOneSettingEach) {
  using wire::Settings;
  EXPECT_EQ(outcome_of("/first-to 3"), setting(&Settings::first_to, 3));
  EXPECT_EQ(outcome_of("/targeting attackers"), setting(&Settings::targeting, game::Targeting::attackers));
  EXPECT_EQ(outcome_of("/chat off"), setting(&Settings::chat, false));
  EXPECT_EQ(outcome_of("/rules space"), setting(&Settings::rules, {*game::find_preset("space")}));
  EXPECT_EQ(outcome_of("/password"), setting(&Settings::password, ""));
}

TEST(Commands, AddABotOrNameThemAll) {
  using wire::Settings;
  EXPECT_EQ(outcome_of("/bot"), setting(&Settings::bots, {wire::default_bot_level}));
  EXPECT_EQ(outcome_of("/bot 7"), setting(&Settings::bots, {7}));
  EXPECT_EQ(outcome_of("/bots 2, 5 5"), setting(&Settings::bots, {2, 5, 5}));
  EXPECT_EQ(outcome_of("/bots"), setting(&Settings::bots, {}));
  EXPECT_THAT(outcome_of("/bot 11"), HasSubstr("from 1 to 10"));
  EXPECT_THAT(outcome_of("/bots 1 1 1 1 1 1 1 1"), HasSubstr("up to 7"));
}

TEST(Commands, TakeANameWithSpacesOrElseMeanOurselves) {
  EXPECT_EQ(outcome_of("/team 2 ada 2"), wire::encode(wire::Assign{.name = "ada 2", .team = 2}));
  EXPECT_EQ(outcome_of("/handicap 50/150"), wire::encode(wire::Assign{"ada", std::nullopt, 50, 150}));
  EXPECT_EQ(outcome_of("/handicap 50/150%"), outcome_of("/handicap 50/150"));
  EXPECT_EQ(outcome_of("/handicap 50 bob"), wire::encode(wire::Assign{"bob", std::nullopt, 50, 100}));
  EXPECT_EQ(outcome_of("/unmute bob"), wire::encode(wire::Mute{"bob", false}));
  EXPECT_EQ(outcome_of("/kick bob"), wire::encode(wire::Kick{"bob"}));
  EXPECT_EQ(outcome_of("/name eve"), wire::encode(wire::Become{wire::Role::player, "eve"}));
}

TEST(Commands, SayWhatIsWrong) {
  EXPECT_EQ(outcome_of("/seats 101"), "seats must be a number from 1 to 100");
  EXPECT_EQ(outcome_of("/mode fast"), "mode must be one of marathon, sprint");
  EXPECT_EQ(outcome_of("/listed maybe"), "listed must be on or off");
  EXPECT_EQ(outcome_of("/kick"), "Type it as /kick NAME");
  EXPECT_THAT(outcome_of("/team bob 2"), HasSubstr("The team comes first"));
  EXPECT_THAT(outcome_of("/handicap 50/x"), HasSubstr("The percentages come first"));
  EXPECT_THAT(outcome_of("/dance"), HasSubstr("no command /dance"));
}

}  // namespace
}  // namespace topout::console
