topout_library(topout_console
  input/bindings.cpp input/commands.cpp input/controller.cpp input/line_editor.cpp input/setting_text.cpp
  screens/arena.cpp screens/arena_layout.cpp screens/blocks.cpp screens/card.cpp screens/chat.cpp screens/crowd.cpp
  screens/footer.cpp screens/help.cpp screens/lobby.cpp screens/screen.cpp screens/standings.cpp screens/well.cpp
  screens/widgets.cpp screens/wording.cpp
  terminal/canvas.cpp terminal/key_parser.cpp terminal/look.cpp terminal/painter.cpp terminal/terminal.cpp)
target_link_libraries(topout_console PUBLIC topout_client_core topout_files PRIVATE fmt::fmt-header-only)
