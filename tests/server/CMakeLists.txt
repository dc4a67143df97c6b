topout_test(server
  SOURCES door_test.cpp hosting_test.cpp joining_test.cpp limits_test.cpp match_test.cpp routes_test.cpp states_test.cpp
  LIBRARIES topout_server_net)
