add_subdirectory(core)
add_subdirectory(net)
add_subdirectory(console)
add_subdirectory(tools)
add_subdirectory(tools/bots)
add_subdirectory(web/wasm)

add_executable(topout
  arena_command.cpp bot_command.cpp command_line.cpp config_command.cpp flags.cpp list_rooms.cpp main.cpp
  replay_command.cpp room_link.cpp visit_command.cpp visit_room.cpp)
target_compile_definitions(topout PRIVATE TOPOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(topout
  PRIVATE topout_client_bots topout_client_net topout_console topout_tools CLI11::CLI11 fmt::fmt-header-only)
