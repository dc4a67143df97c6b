topout_library(topout_client_core
  chat_log.cpp field.cpp key_repeater.cpp pilot.cpp playout.cpp predictor.cpp room_state.cpp server_clock.cpp
  session.cpp spotlight.cpp)
target_link_libraries(topout_client_core PUBLIC topout_wire)

# Apart, since only a page that shows a replay loads it.
topout_library(topout_client_replay replay_clock.cpp replay_viewer.cpp)
target_link_libraries(topout_client_replay PUBLIC topout_files)
