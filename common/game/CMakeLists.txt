topout_library(topout_game
  board.cpp dealer.cpp engine.cpp garbage_router.cpp kicks.cpp playback.cpp presets.cpp ranking.cpp recording.cpp
  rewards.cpp round.cpp shapes.cpp)
# A player's next action is hard to predict, and a wrong guess costs less at a comparison than at a jump table.
target_compile_options(topout_game PRIVATE -fno-jump-tables)
