topout_library(topout_console
  replay_loop.cpp
  input/commands.cpp input/controller.cpp input/drop_guard.cpp input/key_names.cpp input/keymap.cpp
  input/line_editor.cpp input/play_keys.cpp input/replay_keys.cpp input/setting_text.cpp
  profile/config.cpp profile/config_text.cpp profile/folders.cpp profile/seat_file.cpp
  screens/arena.cpp screens/arena_layout.cpp screens/blocks.cpp screens/card.cpp screens/chat.cpp screens/crowd.cpp
  screens/footer.cpp screens/help.cpp screens/hints.cpp screens/key_labels.cpp screens/lobby.cpp
  screens/replay_screen.cpp screens/screen.cpp screens/standings.cpp screens/well.cpp screens/widgets.cpp screens/wording.cpp
  terminal/canvas.cpp terminal/key_parser.cpp terminal/key_sequence.cpp terminal/look.cpp terminal/painter.cpp
  terminal/terminal.cpp)
target_link_libraries(topout_console PUBLIC topout_client_core topout_client_replay topout_files PRIVATE fmt::fmt-header-only)
