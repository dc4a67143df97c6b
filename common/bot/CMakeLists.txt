topout_library(topout_bot driver.cpp duel.cpp level.cpp mobility.cpp move.cpp path.cpp reach.cpp search.cpp)
target_link_libraries(topout_bot PUBLIC topout_game)
