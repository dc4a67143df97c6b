topout_test(core SOURCES keys_test.cpp server_clock_test.cpp LIBRARIES topout_client_core topout_room)
