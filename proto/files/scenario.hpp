#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/engine.hpp"
#include "wire/checked.hpp"
#include "wire/house_rules.hpp"

// The lines that `topout sim` reads and prints.
namespace topout::files {

struct Wait {
  game::Tick ticks = 0;
};

struct QueueGarbage {
  int rows = 0;
  int hole = 0;
};

using Step = std::variant<game::Action, Wait, QueueGarbage>;

struct Scenario {
  wire::HouseRules rules;
  game::Board board;
  std::vector<game::Deal> queue;
  std::vector<Step> play;
};

wire::Checked<Scenario> decode_scenario(std::string_view line);

std::string encode_outcome(const game::Engine& engine, const std::vector<game::Lock>& locks);
std::string encode_mistake(const std::string& message);

}  // namespace topout::files
