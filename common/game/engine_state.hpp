#pragma once

#include <cstdint>
#include <optional>

#include "game/board.hpp"
#include "game/fixed_queue.hpp"
#include "game/rewards.hpp"
#include "game/types.hpp"

namespace topout::game {

// Garbage rows that share a hole.
struct Packet {
  int rows = 0;
  int hole = 0;
  Tick due = 0;

  bool operator==(const Packet&) const = default;
};

// Everything that belongs to the piece in play, and starts again at a spawn.
struct PieceTimers {
  int fall = 0;
  int rest_ticks = 0;
  int resets = 0;
  int lowest_row = 0;
  Spin spin = Spin::none;

  bool operator==(const PieceTimers&) const = default;
};

struct Totals {
  int pieces = 0;
  int lines = 0;
  int best_combo = 0;
  std::int64_t attack = 0;
  std::int64_t score = 0;

  bool operator==(const Totals&) const = default;
};

struct End {
  Ending reason = Ending::block_out;
  Tick tick = 0;

  bool operator==(const End&) const = default;
};

// All that an engine knows. Two engines with equal rules and states play on identically.
struct EngineState {
  Board board;
  FixedQueue<Packet, 64> garbage;  // Large and mostly unused, so it does not come between the fields below.
  Tick tick = 0;
  std::optional<Piece> piece;
  PieceTimers timers;
  std::optional<Kind> hold;
  bool hold_used = false;
  FixedQueue<Deal, 16> next;
  int pause_ticks = 0;
  Tick last_spawn = 0;  // After a lock. Kept only under a cap on pieces a second.
  RowSet gap = 0;       // The rows whose clearing began the pause.
  Streaks streaks;
  Totals totals;
  std::optional<End> end;

  bool operator==(const EngineState&) const = default;
};

}  // namespace topout::game
