topout_test(tools SOURCES arena_test.cpp outside_mind_test.cpp tbp_position_test.cpp LIBRARIES topout_client_bots)
