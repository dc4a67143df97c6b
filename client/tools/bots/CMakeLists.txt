topout_library(topout_client_bots
  arena.cpp child.cpp interruption.cpp mind.cpp outside_mind.cpp player.cpp tally.cpp tbp_channel.cpp tbp_messages.cpp
  tbp_position.cpp)
target_link_libraries(topout_client_bots PUBLIC topout_bot topout_client_core Threads::Threads)
