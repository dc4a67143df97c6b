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
  // pits one column wide: 1 for the top cell of each, 2 for the next, and so on
     0,
  // squares of the columns' heights above the well, in eights
     0,
};

const Weights steady_weights = {
  // height
   -77,
  // headroom, less incoming rows
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
  // headroom where pieces appear, less incoming rows
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
  // rows of garbage incoming or risen
   -39,
  // spare piece: I O T J L S Z
     0,    0,    0,    0,    0,    0,    0,
  // difficult clears in a row
     0,    0,
  // clears in a row
     0,    0,    0,    0,    0,    0,
  // pieces that an all clear needs
     0,    0,    0,    0,    0,    0,    0,    0,    0,
  // flat T-slot: cells missing, by rows from one
  -217, -433, -650, -866, -1083, -1299, -1516, -1732,
  -217, -433, -650, -866, -1083, -1299, -1516, -1732,
  // deep T-slot: cells missing, by rows from one
    14,   27,   41,   54,   68,   81,   95,  108,
    14,   27,   41,   54,   68,   81,   95,  108,
    14,   27,   41,   54,   68,   81,   95,  108,
  // wait for a T, by slots; without a spare T, then with one
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,
  // cells
    27,
  // holes
  -123,
  // upright runs of holes
  -109,
  // rows with holes
  -101,
  // the same, for the first few
     0,    0,    0,    0,
  // changes between filled and empty along those rows
  -225,
  // cells on each column's top hole
   -11,
  // rows on the highest hole
   -63, -126, -190, -253, -316, -379, -442,
  // holes open to a side: by one column, by two
    44,   88,
  // notch for a deep T-slot: how far the wall behind it rises
     0,    0,    0,    0,
  // steps in height, but for the well's
   -49,
  // a column's two neighbours, the lower by the higher: the well, -3 to +4, a wall
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
  // excess of one colour of a chequerboard
     0,    0,    0,    0,    0,
  // the well's distance from a wall, by its depth
     0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,
  // the step beyond the well's low side, and its high side (-1 to +2), by their difference
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
     0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
  // rows that are full but for the well
     0,    0,    0,    0,    0,    0,    0,    0,    0,
  // wait for an I, in twos: under four rows ready, then four; without a spare I, then with one
     0,    0,    0,    0,
     0,    0,    0,    0,
     0,    0,    0,    0,
     0,    0,    0,    0,
  // pits one column wide: 1 for the top cell of each, 2 for the next, and so on
   -80,
  // squares of the columns' heights above the well, in eights
   -21,
};

// clang-format on

}  // namespace topout::bot
