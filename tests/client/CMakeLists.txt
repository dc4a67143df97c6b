topout_test(client
  SOURCES
    address_test.cpp canvas_test.cpp commands_test.cpp controller_test.cpp field_test.cpp key_parser_test.cpp
    keymap_test.cpp layout_test.cpp painter_test.cpp play_keys_test.cpp playout_test.cpp replay_viewer_test.cpp
    screens_test.cpp session_test.cpp
  LIBRARIES topout_client_net topout_console)

topout_test(profile SOURCES profile/config_test.cpp profile/seat_file_test.cpp LIBRARIES topout_console)
