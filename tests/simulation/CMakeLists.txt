topout_test(simulation
  SOURCES network_test.cpp remote_player.cpp room_test.cpp
  LIBRARIES topout_room topout_client_core)

# The same games, natively and as WebAssembly; tests/e2e/wasm.test.js compares the two.
add_executable(game_hash game_hash.cpp)
target_link_libraries(game_hash PRIVATE topout_wire)
target_include_directories(game_hash PRIVATE ..)
topout_wasm(game_hash_wasm ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/game_hash.wasm ${CMAKE_CURRENT_SOURCE_DIR}/game_hash.cpp hash_games)
add_dependencies(game_hash game_hash_wasm)
