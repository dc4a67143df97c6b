topout_library(topout_room
  board_feed.cpp bots.cpp engine_feed.cpp match.cpp members.cpp results.cpp room.cpp room_bots.cpp room_feed.cpp
  room_hosting.cpp room_joining.cpp room_playing.cpp room_results.cpp rulings.cpp secret.cpp start_gate.cpp)
target_link_libraries(topout_room PUBLIC topout_bot topout_files PRIVATE OpenSSL::Crypto)
