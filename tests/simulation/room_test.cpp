// A crowd that does things at random to a real room, on a made-up clock.
#include <iostream>
#include <list>

#include <gmock/gmock.h>

#include "files/replay_check.hpp"
#include "support/ledger.hpp"
#include "support/random_rules.hpp"
#include "support/room_driver.hpp"
#include "support/stacker.hpp"
#include "support/viewer.hpp"

namespace topout::room {
namespace {

using namespace std::chrono_literals;
using testing::Viewer;

class Crowd {
 public:
  explicit Crowd(std::uint32_t seed) : driver_(seed), random_(testing::random_from(seed)) {
    driver_.on_store = [](const FinishedRound& round) {
      if (round.replay) EXPECT_EQ(files::verify(*round.replay), std::nullopt);
    };
    watcher_.checks_schema = false;
    join(watcher_, {.role = wire::Role::spectator, .password = std::string(password)});
  }

  void act() {
    std::erase_if(people_, [](const Viewer& each) { return each.closed; });
    if (people_.empty() || (people_.size() < 12 && random_.chance(4))) {
      arrive();
    } else {
      act_as(*std::next(people_.begin(), random_.below(std::ssize(people_))));
    }
    driver_.runs_errands = random_.chance(70);
    driver_.pass(Ticks{random_.below(random_.chance(2) ? 600 : 30)});
    if (const Match* match = driver_.room.match()) ASSERT_EQ(testing::rows_unaccounted_for(match->round()), 0);
  }

  // Everybody who watches sees the same, whenever they came.
  void expect_one_view() {
    std::erase_if(people_, [](const Viewer& each) { return each.closed; });
    Viewer& newcomer = people_.emplace_back();
    newcomer.checks_schema = false;
    join(newcomer, {.role = wire::Role::spectator, .password = std::string(password)});
    driver_.pass(Ticks{5});
    for (const Viewer& each : people_) {
      ASSERT_EQ(timeless(each.room), timeless(watcher_.room));
      if (each.me.seat) ASSERT_EQ(each.player(each.me.name).seat, each.me.seat);
    }
    const bool is_shown_live = watcher_.room.phase != wire::Phase::playing || watcher_.boards.size() <= 8;
    if (is_shown_live) ASSERT_EQ(without_acks(newcomer.boards), without_acks(watcher_.boards));
  }

  // Left alone, a match ends, and then the next can start. With everyone gone, nothing is left.
  void expect_not_stuck() {
    driver_.runs_errands = true;
    dismiss_bots();
    for (int hour = 0; hour < 1000 && (hour == 0 || watcher_.room.round > 0) && !watcher_.room.paused; ++hour)
      driver_.pass(1h);
    EXPECT_TRUE(watcher_.room.round == 0 || watcher_.room.paused);
    for (Viewer& each : people_) {
      if (!each.closed) send(each, wire::Ready{});
    }
    EXPECT_EQ(watcher_.room.round > 0, std::ssize(watcher_.room.players) >= (watcher_.room.settings.solo() ? 1 : 2));

    for (Viewer& each : people_) driver_.room.disconnect(each, driver_.now);
    driver_.pass(40s);
    EXPECT_EQ(watcher_.room.phase, wire::Phase::waiting);
    EXPECT_EQ(watcher_.room.round, 0);
    EXPECT_EQ(watcher_.countdowns, std::ssize(watcher_.results));
    driver_.room.disconnect(watcher_, driver_.now);
    driver_.pass(20s);
    EXPECT_TRUE(driver_.room.abandoned());
    EXPECT_EQ(driver_.room.next_wake(), no_time);
  }

  const std::vector<wire::Result>& results() const { return watcher_.results; }

 private:
  static constexpr std::string_view password = "sesame";

  // Bots could play each other for ever. A host can kick them, and a newcomer is the host if there is none.
  void dismiss_bots() {
    driver_.pass(40s);
    if (!watcher_.room.host) {
      people_.emplace_back().checks_schema = false;
      join(people_.back(), {.name = "host", .password = std::string(password)});
    }
    driver_.pass(Ticks{5});
    for (const wire::PlayerView& player : std::vector(watcher_.room.players)) {
      for (Viewer& each : people_) {
        if (player.bot && !each.closed) send(each, wire::Kick{player.name});
      }
    }
  }

  static wire::RoomView timeless(wire::RoomView view) {
    view.starts_in_ms.reset();
    return view;
  }
  static std::map<wire::Seat, wire::BoardView> without_acks(std::map<wire::Seat, wire::BoardView> boards) {
    for (auto& [seat, board] : boards) board.ack = 0;
    return boards;
  }

  void send(Viewer& from, const wire::ClientMessage& message) {
    driver_.room.receive(from, wire::encode(message), driver_.now);
  }

  void join(Viewer& viewer, const wire::Join& request) {
    driver_.room.connect(viewer, driver_.now);
    send(viewer, request);
    if (viewer.me.name.empty()) drop(viewer);
  }

  void drop(Viewer& viewer) {
    driver_.room.disconnect(viewer, driver_.now);
    viewer.closed = true;
  }

  void arrive() {
    wire::Join request{.role = random_role(),
                       .name = "p",
                       .settings = random_settings(),
                       .predict = random_.chance(30),
                       .hold = random_.chance(30)};
    if (random_.chance(80)) request.password = password;
    if (!tokens_.empty() && random_.chance(25)) request.resume = tokens_.back();
    Viewer& viewer = people_.emplace_back();
    viewer.checks_schema = false;
    join(viewer, request);
  }

  void act_as(Viewer& person) {
    const int choice = random_.below(200);
    const std::string other = watcher_.room.players.empty() ? "p" : testing::pick(watcher_.room.players, random_).name;
    if (choice < 2) return send(person, wire::Leave{});
    if (choice < 5) {
      if (person.me.resume) tokens_.push_back(*person.me.resume);
      return drop(person);
    }
    if (choice < 13) return send(person, wire::Become{random_role()});
    if (choice < 19) return send(person, wire::Configure{random_settings()});
    if (choice < 25) return send(person, wire::Assign{other, random_.below(3), random_.below(401), random_.below(401)});
    if (choice < 27) return send(person, wire::Kick{other});
    if (choice < 30) return send(person, wire::Pause{random_.chance(50)});
    if (choice < 32) return send(person, wire::Restart{});
    if (person.room.round == 0) return send(person, wire::Ready{random_.chance(95)});
    play(person);
  }

  void play(Viewer& person) {
    const auto& roster = person.room.roster;
    const auto entry = std::ranges::find(roster, person.me.seat, &wire::RosterEntry::seat);
    if (entry == roster.end()) return;
    const game::Engine& engine =
        driver_.room.match()->round().contenders()[static_cast<game::Slot>(entry - roster.begin())].engine;
    if (random_.chance(25))
      return send(person,
                  wire::Input{++seq_, std::vector(64, random_.chance(70) ? game::Action::drop : game::Action::down)});
    for (int piece = 0; piece < 3 && !engine.over(); ++piece)
      send(person, wire::Input{++seq_, testing::tidy_move(engine)});
  }

  wire::Role random_role() { return random_.chance(80) ? wire::Role::player : wire::Role::spectator; }

  wire::Patch<wire::Settings> random_settings() {
    using wire::Settings;
    wire::Patch<Settings> settings;
    wire::HouseRules rules = testing::random_rules(random_, random_.chance(70) ? 0 : 20);
    if (random_.chance(60)) rules.width = 4;
    return settings.set(&Settings::rules, rules)
        .set(&Settings::seats, random_.chance(10) ? 1 : 2 + random_.below(11))
        .set(&Settings::first_to, 1 + random_.below(5) / 3)
        .set(&Settings::teams, 2 * random_.below(2))
        .set(&Settings::targeting, static_cast<game::Targeting>(random_.below(3)))
        .set(&Settings::max_pps, random_.chance(10) ? 1 + random_.below(5) : 0)
        .set(&Settings::bots, std::vector(random_.chance(15) ? 1 + random_.below(2U) : 0U, 1))
        .set(&Settings::password, std::string(random_.chance(20) ? password : ""));
  }

  testing::RoomDriver driver_;
  game::Random random_;
  Viewer watcher_;
  std::list<Viewer> people_;
  std::vector<std::string> tokens_;
  std::int64_t seq_ = 0;
};

TEST(RoomSimulation, GarbageIsConservedEveryRoundEndsOnceAndNoRoomGetsStuck) {
  std::int64_t matches = 0;
  std::int64_t attack = 0;
  for (const std::uint32_t seed : testing::seeds(4)) {
    SCOPED_TRACE(::testing::Message() << "seed " << seed);
    Crowd crowd(seed);
    for (int step = 1; step <= 800; ++step) {
      crowd.act();
      if (step % 100 == 0) crowd.expect_one_view();
      if (HasFailure()) return;
    }
    crowd.expect_not_stuck();
    for (const wire::Result& result : crowd.results()) {
      matches += result.final ? 1 : 0;
      for (const wire::Standing& standing : result.standings) {
        attack += standing.attack;
        const bool gave_up = standing.ending && standing.ending->reason == game::Ending::forfeit;
        EXPECT_FALSE(gave_up && std::ranges::contains(result.winners, standing.seat));
      }
    }
  }
  std::cout << matches << " matches, " << attack << " rows of attack\n";
  EXPECT_GE(matches, 5 * std::ssize(testing::seeds(4)));
  EXPECT_GT(attack, matches);
}

}  // namespace
}  // namespace topout::room
