#include "game/dealer.hpp"

#include <set>

#include <gmock/gmock.h>

#include "support/seeds.hpp"

namespace topout::game {
namespace {

std::string dealt_letters(const Rules& rules, std::uint32_t seed, std::size_t count) {
  Dealer dealer(rules, testing::random_from(seed));
  std::string letters;
  while (letters.size() < count) letters += letter_of(dealer.at(letters.size()).kind);
  return letters;
}

TEST(Dealer, EachBagHoldsEveryKindOnce) {
  const std::string letters = dealt_letters({}, 1, 700);
  std::set<std::string> orders;
  for (std::size_t start = 0; start < letters.size(); start += 7) {
    EXPECT_TRUE(std::ranges::is_permutation(letters.substr(start, 7), kind_letters));
    orders.insert(letters.substr(start, 7));
  }
  EXPECT_GT(orders.size(), 90);
}

TEST(Dealer, UniformDealingRepeatsKindsAndTurnsThem) {
  const Rules& classic = *find_preset("classic");
  const std::string letters = dealt_letters(classic, 1, 7000);
  for (const char letter : kind_letters)
    EXPECT_NEAR(static_cast<double>(std::ranges::count(letters, letter)), 1000, 120);
  EXPECT_THAT(letters, ::testing::HasSubstr("III"));

  Dealer dealer(classic, testing::random_from(1));
  std::set<int> orientations;
  for (std::size_t index = 0; index < 50; ++index) orientations.insert(dealer.at(index).orientation);
  EXPECT_THAT(orientations, ::testing::ElementsAre(0, 1, 2, 3));
}

TEST(Dealer, TheSeedDecidesTheOrder) {
  EXPECT_EQ(dealt_letters({}, 5, 70), dealt_letters({}, 5, 70));
  EXPECT_NE(dealt_letters({}, 5, 70), dealt_letters({}, 6, 70));
}

}  // namespace
}  // namespace topout::game
