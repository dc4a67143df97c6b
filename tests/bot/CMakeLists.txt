topout_test(bot SOURCES driver_test.cpp moves_test.cpp search_test.cpp LIBRARIES topout_bot)
