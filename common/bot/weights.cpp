// Printed by tests/bench/bot_tuner.cpp.

#include "bot/terms.hpp"

namespace topout::bot {

// clang-format off
const Weights attacking_weights = {
  // height
   -21,
  // headroom, less incoming rows
   -51,  -29,  -72,    4,    3,   22,   44,   31,   46,   41,   44,   35,   23,    8,   -7,  -30,  -42,  -69,
  // headroom where pieces appear, less incoming rows
   -70,  -46,  -40,  -73,  -24,  -10,   19,   46,   89,  111,
  // rows of garbage incoming or risen
     9,
  // spare piece: I O T J L S Z
    62,  -67,  110,   -9,  -10,  -40,  -45,
  // difficult clears in a row
   -23,   23,
  // clears in a row
   -62,  -45,    7,   22,   41,   37,
  // pieces that an all clear needs
    -5,   27,  -10,  -35,   -9,  -10,  -14,  -11,   -4,
  // flat T-slot: cells missing, by rows from one
    28, -108,  -95,  -42,  -34,  -49,  -41, -111,
   222,  118,   44,  -29,  -17,  -37,  -41, -104,
  // deep T-slot: cells missing, by rows from one
     0,    0,    0,    0,    0,    0,   -1,    1,
     9,    0,    0,    0,    0,   -1,    0,    0,
     0,    0,   -1,    1,    0,    0,    0,    1,
  // wait for a T, by slots; without a spare T, then with one
   -12,   14,   37,   35,   30,   63,   44,   75,
    81,   78,   19,   19,  -38,  -70,  -62, -132,
   -27,  -17,  -11,  -39,   -8,  -49,  -15, -125,
   -68,  -76,  -69,  -61,  -50,  -10,  -15,   50,
    22,   -1,   21,   50,   65,   77,   48,  131,
     4,    1,    4,   -3,    1,  -12,    0,    1,
  // cells
     8,
  // holes
    16,
  // upright runs of holes
  -102,
  // rows with holes
   -16,
  // the same, for the first few
    18,   23,   38,   68,
  // changes between filled and empty along those rows
   -19,
  // cells on each column's top hole
    -9,
  // rows on the highest hole
    57,   19,   -1,   22,   22,   14,   15,
  // holes open to a side: by one column, by two
     7,   28,
  // notch for a deep T-slot: how far the wall behind it rises
    27,   -9,  -25,  -10,
  // steps in height, but for the well's
   -20,
  // a column's two neighbours, the lower by the higher: the well, -3 to +4, a wall
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
   -54,  -24,    0,    0,    0,    0,    0,    0,    0,    0,
   -69,  -23,   -7,    0,    0,    0,    0,    0,    0,    0,
   -16,  -12,   -5,   -2,    0,    0,    0,    0,    0,    0,
     5,  -14,   -8,   -2,   -2,    0,    0,    0,    0,    0,
    18,   10,   12,    9,    4,   15,    0,    0,    0,    0,
    24,    9,   11,   16,    6,   -8,    7,    0,    0,    0,
    29,  -16,   25,   27,   19,   -6,  -51,  -28,    0,    0,
    44,   23,   16,   32,   30,    7,  -19,   -8,  -17,    0,
    10,   50,   36,   30,   19,   -3,  -21,  -58,  -71,    0,
  // excess of one colour of a chequerboard
    -1,   -1,   11,   10,  -18,
  // the well's distance from a wall, by its depth
    44,   42,   32,   29,   34,
    10,    0,   -2,   -3,    4,
   -46,  -32,  -41,  -38,  -33,
  // the step beyond the well's low side, and its high side (-1 to +2), by their difference
    11,   -2,   -7,   14,   17,   12,   64,   36,    5,   42,   87,   80,   25,   43,   75,   42,
   -52,  -29,  -18,  -15,   14,   -5,   18,   10,    5,   -9,  -19,  -16,   -6,  -11,  -11,   -8,
    11,  -50,  -11,  -12,  -14,  -28,  -13,   12,   23,  -23,    8,   -6,   10,  -17,  -13,   -9,
   -13,   -2,   -8,   -3,  -21,  -48,  -24,   -8,   -6,  -24,  -24,    0,   -9,  -42,  -20,  -17,
  // rows that are full but for the well
   -28,    2,    6,   -4,   55,   35,  -17,  -33,  -16,
  // wait for an I, in twos: under four rows ready, then four; without a spare I, then with one
     1,   21,   37,   37,
    44,  -29,  -58, -114,
   -74,  -31,  -28,   14,
    30,   39,   50,   63,
};

const Weights steady_weights = {
  // height
   -44,
  // headroom, less incoming rows
    38,   49,   47,   42,   38,   32,   23,   13,   16,    5,   -4,  -12,  -23,  -34,  -43,  -51,  -60,  -79,
  // headroom where pieces appear, less incoming rows
   -46,  -14,   -9,    9,   13,   15,   13,    5,    4,    7,
  // rows of garbage incoming or risen
  -132,
  // spare piece: I O T J L S Z
     0,    0,    0,    0,    0,    0,    0,
  // difficult clears in a row
   -10,   10,
  // clears in a row
   -25,  -22,    4,   -5,    7,   43,
  // pieces that an all clear needs
   -42,  -31,  -43,  -32,  -27,  -28,  -23,  -16,  -18,
  // flat T-slot: cells missing, by rows from one
    64,  -32,  -18,  -38,  -24,  -29,   -7,    0,
    67,  -46,  -63,  -78,  -85, -102,  -84,  -52,
  // deep T-slot: cells missing, by rows from one
    -5,   -1,    0,   18,    3,    0,    3,    0,
    68,  -48,  -22,   -6,   -9,  -12,  -20,   -5,
    58,  -20,   -8,  -28,  -67,  -23,    5,  -52,
  // wait for a T, by slots; without a spare T, then with one
    -6,   23,   53,   91,  116,    0,    0,    0,
    68,   30,   17,   12,   13,    0,    0,    0,
   -62,  -53,  -70, -102, -128,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
  // cells
     0,
  // holes
    13,
  // upright runs of holes
   -71,
  // rows with holes
   -64,
  // the same, for the first few
    -5,   -2,    0,    3,
  // changes between filled and empty along those rows
     4,
  // cells on each column's top hole
    -3,
  // rows on the highest hole
    22,    8,   -1,    7,  -12,  -13,  -16,
  // holes open to a side: by one column, by two
    17,   26,
  // notch for a deep T-slot: how far the wall behind it rises
    -3,   -6,  -19,  -25,
  // steps in height, but for the well's
   -16,
  // a column's two neighbours, the lower by the higher: the well, -3 to +4, a wall
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
   -56,   -1,    0,    0,    0,    0,    0,    0,    0,    0,
   -27,    7,    5,    0,    0,    0,    0,    0,    0,    0,
   -17,   14,   -4,   -2,    0,    0,    0,    0,    0,    0,
    -3,   12,   -5,   -6,   -7,    0,    0,    0,    0,    0,
     7,   10,    7,    4,   -3,   -3,    0,    0,    0,    0,
    22,    8,    2,    7,    3,   -2,   -4,    0,    0,    0,
    17,    5,    0,    2,   -2,    0,   -7,  -16,    0,    0,
    25,   -6,    6,    1,    2,    2,    6,    1,   20,    0,
     3,   10,   18,   18,    7,   -4,  -17,  -31,  -29,    0,
  // excess of one colour of a chequerboard
     6,    1,    0,   -5,   -6,
  // the well's distance from a wall, by its depth
    32,   25,   15,   18,   15,
    18,   14,    1,    2,    2,
   -21,  -35,  -31,  -28,  -22,
  // the step beyond the well's low side, and its high side (-1 to +2), by their difference
   -24,    5,   16,   15,   12,   15,   14,    9,   24,   17,   12,   16,   10,    5,   16,    0,
    18,    9,   13,  -13,    8,   -7,   -2,  -11,    0,   -1,    2,   -9,    3,    2,   -6,   -7,
     5,    4,   25,    1,   11,   -4,   -7,   -9,   12,  -10,    3,  -18,   12,   -4,   -6,    0,
    26,    5,  -17,   -6,    5,  -13,  -22,  -21,    9,  -15,  -32,  -31,   -1,  -17,  -20,  -37,
  // rows that are full but for the well
   -50,  -20,   11,   36,   91,   56,   15,  -22, -115,
  // wait for an I, in twos: under four rows ready, then four; without a spare I, then with one
   -71,    1,   37,   10,
    71,   -1,  -37,  -10,
     0,    0,    0,    0,
     0,    0,    0,    0,
};

// clang-format on

}  // namespace topout::bot
