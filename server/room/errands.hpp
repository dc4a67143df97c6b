#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bot/driver.hpp"
#include "files/replay.hpp"
#include "wire/history.hpp"

// The slow work that a room has done elsewhere. Each errand is a copy of all that it needs, since the room may be gone
// before it is done, and its answer comes back as an event.
namespace topout::room {

struct BotQuestion {
  std::uint64_t bot = 0;
  bot::Ticket ticket = 0;
  int level = 0;
  std::uint64_t seed = 0;
  game::Rules rules;
  game::Mode mode;
  game::EngineState state;
};

struct BotAnswer {
  std::uint64_t bot = 0;
  bot::Ticket ticket = 0;
  std::optional<bot::Move> move;
};

BotAnswer think(const BotQuestion& question);

struct FinishedRound {
  int id = 0;
  wire::RoundSummary summary;           // The store gives it its id and its time.
  std::optional<files::Replay> replay;  // Nothing if the round was too long to record.
  bool listed = false;
  std::vector<std::string> addresses;  // Of its players, other than built-in bots.
};

struct Receipt {
  int round = 0;
  std::optional<std::string> replay;  // Its id, once it is safely stored.
  std::string problem;                // Otherwise why not: "the server's store is full".
};

// Neither call may re-enter the room. Without `store`, rounds are not kept.
struct Errands {
  std::function<void(BotQuestion)> think;
  std::function<void(FinishedRound)> store;
};

}  // namespace topout::room
