topout_library(topout_tools scenario_player.cpp sim.cpp)
target_link_libraries(topout_tools PUBLIC topout_files)
