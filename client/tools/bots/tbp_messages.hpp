#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wire/checked.hpp"
#include "wire/enum_names.hpp"
#include "wire/fields.hpp"

// The Tetris Bot Protocol (github.com/tetris-bot-protocol/tbp-spec), with its randomizer extension.
namespace topout::tools::tbp {

using wire::field;
using wire::optional_field;

inline constexpr int columns = 10;
inline constexpr int rows = 40;

enum class Orientation : std::uint8_t { north, east, south, west };
enum class Cell : std::uint8_t { I, O, T, J, L, S, Z, G };
enum class Randomizer : std::uint8_t { seven_bag, uniform };

struct Location {
  game::Kind kind = game::Kind::I;
  Orientation orientation = Orientation::north;
  int x = 0;
  int y = 0;

  static constexpr auto fields() {
    constexpr wire::Bounds coordinate{-1000, 1000};
    return std::tuple{field("type", &Location::kind), field("orientation", &Location::orientation),
                      field("x", &Location::x, coordinate), field("y", &Location::y, coordinate)};
  }
};

struct Move {
  Location location;
  std::optional<std::string> spin;  // Any word will do, as we judge spins ourselves.

  static constexpr auto fields() {
    return std::tuple{field("location", &Move::location), optional_field("spin", &Move::spin)};
  }
};

// To the bot

struct Rules {
  static constexpr std::string_view type = "rules";
  Randomizer randomizer = Randomizer::seven_bag;

  static constexpr auto fields() { return std::tuple{field("randomizer", &Rules::randomizer)}; }
};

// As it is at the end of the queue.
struct RandomizerState {
  Randomizer kind = Randomizer::seven_bag;
  std::optional<std::vector<game::Kind>> bag;

  static constexpr auto fields() {
    return std::tuple{field("type", &RandomizerState::kind), optional_field("bag_state", &RandomizerState::bag)};
  }
};

struct Start {
  static constexpr std::string_view type = "start";
  std::optional<game::Kind> hold;
  std::vector<game::Kind> queue;
  int combo = 0;
  bool back_to_back = false;
  std::array<std::array<std::optional<Cell>, columns>, rows> board{};  // From the floor up.
  RandomizerState randomizer;

  static constexpr auto fields() {
    return std::tuple{field("hold", &Start::hold),   field("queue", &Start::queue),
                      field("combo", &Start::combo), field("back_to_back", &Start::back_to_back),
                      field("board", &Start::board), field("randomizer", &Start::randomizer)};
  }
};

struct Play {
  static constexpr std::string_view type = "play";
  Move move;

  static constexpr auto fields() { return std::tuple{field("move", &Play::move)}; }
};

struct NewPiece {
  static constexpr std::string_view type = "new_piece";
  game::Kind piece = game::Kind::I;

  static constexpr auto fields() { return std::tuple{field("piece", &NewPiece::piece)}; }
};

struct Bare {
  static constexpr auto fields() { return std::tuple{}; }
};
struct Suggest : Bare {
  static constexpr std::string_view type = "suggest";
};
struct Stop : Bare {
  static constexpr std::string_view type = "stop";
};
struct Quit : Bare {
  static constexpr std::string_view type = "quit";
};

using FrontendMessage = std::variant<Rules, Start, Play, NewPiece, Suggest, Stop, Quit>;

// From the bot

struct Info {
  static constexpr std::string_view type = "info";
  std::optional<std::string> name;

  static constexpr auto fields() { return std::tuple{optional_field("name", &Info::name)}; }
};

struct Ready : Bare {
  static constexpr std::string_view type = "ready";
};

struct Error {
  static constexpr std::string_view type = "error";
  std::optional<std::string> reason;

  static constexpr auto fields() { return std::tuple{optional_field("reason", &Error::reason)}; }
};

struct Suggestion {
  static constexpr std::string_view type = "suggestion";
  std::vector<Move> moves;  // Best first.

  static constexpr auto fields() { return std::tuple{field("moves", &Suggestion::moves, {.max_items = 10'000})}; }
};

struct Unknown {};

using BotMessage = std::variant<Unknown, Info, Ready, Error, Suggestion>;

std::string encode(const FrontendMessage& message);
wire::Checked<BotMessage> decode(std::string_view line);

}  // namespace topout::tools::tbp

namespace topout::wire {

template <>
inline constexpr auto names<tools::tbp::Orientation> = spelled("north", "east", "south", "west");
template <>
inline constexpr auto names<tools::tbp::Cell> = spelled("I", "O", "T", "J", "L", "S", "Z", "G");
template <>
inline constexpr auto names<tools::tbp::Randomizer> = spelled("seven_bag", "uniform");

}  // namespace topout::wire
