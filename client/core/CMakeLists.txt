topout_library(topout_client_core
  chat_log.cpp field.cpp key_repeater.cpp pilot.cpp predictor.cpp room_state.cpp server_clock.cpp session.cpp
  spotlight.cpp)
target_link_libraries(topout_client_core PUBLIC topout_wire)
