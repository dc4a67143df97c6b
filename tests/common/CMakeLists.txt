topout_test(game
  SOURCES dealer_test.cpp engine_properties_test.cpp engine_test.cpp round_properties_test.cpp round_test.cpp
  LIBRARIES topout_game)
