topout_library(topout_game
  board.cpp dealer.cpp engine.cpp garbage_router.cpp kicks.cpp playback.cpp presets.cpp ranking.cpp recording.cpp
  rewards.cpp round.cpp shapes.cpp)
