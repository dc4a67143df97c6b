topout_library(topout_bot
  beam.cpp driver.cpp duel.cpp level.cpp mobility.cpp move.cpp outlook.cpp path.cpp reach.cpp search.cpp weights.cpp)
target_link_libraries(topout_bot PUBLIC topout_game)
