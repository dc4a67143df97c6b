// Printed by tests/bench/bot_tuner.cpp.

#include "bot/terms.hpp"

namespace topout::bot {

// clang-format off
const Weights attacking_weights = {
  // height
   -40,
  // headroom, less incoming rows
  -125,  -29,  -17,  -15,   16,   22,   27,   45,   43,   22,   22,   34,   36,   20,    2,  -16,  -32,  -57,
  // headroom where pieces appear, less incoming rows
  -257, -258, -195,   -9,   25,   79,   99,  144,  160,  212,
  // rows of garbage incoming or risen
    -6,
  // spare piece: I O T J L S Z
   119,  -86,  155,  -27,  -21,  -71,  -65,
  // difficult clears in a row
   -25,   25,
  // clears in a row
   -62,  -41,   -3,   25,   39,   43,
  // pieces that an all clear needs
   -67,    4,  -43,  -22,  -28,  -14,  -40,  -14,    3,
  // flat T-slot: cells missing, by rows from one
    67, -200, -197, -138, -289,  -49,  -61, -159,
   268,  128,   23,  -59, -252, -150,  -60, -169,
  // deep T-slot: cells missing, by rows from one
     0,    0,    0,    0,    0,    0,   -1,    1,
     4,    0,    0,    4,    0,   -1,    0,    0,
     0,    0,   -1,    1,  -38,    0,    0,    1,
  // wait for a T, by slots; without a spare T, then with one
    32,   81,  104,   88,  117,  140,  106,  210,
   116,   77,   91,    6,  -46, -162, -156, -222,
    18, -170, -177,  -30, -109,  -87,   -5, -180,
  -183, -101,  -57,  -63,  -42,   15,    9,  102,
    -8,   29,   49,   20,   72,  108,   44,  189,
    25,   83,   -9,  -24,    7,  -13,    0,  -98,
  // cells
     9,
  // holes
    -5,
  // upright runs of holes
  -147,
  // rows with holes
   -26,
  // the same, for the first few
    16,   23,   49,   86,
  // changes between filled and empty along those rows
   -20,
  // cells on each column's top hole
   -10,
  // rows on the highest hole
   104,   67,   -5,   47,   34,  -26,  -46,
  // holes open to a side: by one column, by two
    25,   42,
  // notch for a deep T-slot: how far the wall behind it rises
    39,  -11,  -38,  -36,
  // steps in height, but for the well's
   -37,
  // a column's two neighbours, the lower by the higher: the well, -3 to +4, a wall
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
  -125,  -26,    0,    0,    0,    0,    0,    0,    0,    0,
   -54,   -8,  -14,    0,    0,    0,    0,    0,    0,    0,
   -49,  -14,  -18,  -20,    0,    0,    0,    0,    0,    0,
    -4,  -23,  -23,  -21,  -24,    0,    0,    0,    0,    0,
    12,   -4,   10,    0,   -7,   -9,    0,    0,    0,    0,
    32,   39,   19,   21,    2,   -9,    6,    0,    0,    0,
    46,   30,   56,   47,   26,  -14,  -37,  -70,    0,    0,
    84,   72,   60,   59,   52,   64,   31,  -75,  -54,    0,
    -2,   65,   59,   38,   17,  -10,  -32, -118,  -80,    0,
  // excess of one colour of a chequerboard
    -8,   -6,    5,    8,    3,
  // the well's distance from a wall, by its depth
    83,   58,   47,   41,   52,
    22,    5,   -1,   22,   12,
   -44,  -64,  -84,  -72,  -77,
  // the step beyond the well's low side, and its high side (-1 to +2), by their difference
   -89,  -70,   35,  -83,  -11,   16,   58,   53,   46,   72,   67,   87,   65,   58,   77,   69,
    -8,  -79,  -19,   88,   -3,  -15,   -1,   10,  -45,  -21,  -17,    6,   48,    0,    5,   14,
    12,  -51,  -53,   68,    9,  -27,  -13,   22,   -1,  -29,  -17,   39,   10,  -25,   -5,   -5,
   -77,  -46,    4,  -54,    7,  -56,  -45,  -28,    3,  -47,  -32,    9,   -2,  -39,  -10,   -5,
  // rows that are full but for the well
    -5,   28,   43,    9,   77,   43,    3,  -51, -148,
  // wait for an I, in twos: under four rows ready, then four; without a spare I, then with one
    60,   61,   74,   78,
     5, -102, -113, -182,
  -107,  -49,  -45,    2,
    43,   89,   86,  100,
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
