topout_test(server
  SOURCES
    bots_test.cpp door_test.cpp hosting_test.cpp joining_test.cpp limits_test.cpp match_test.cpp outlet_test.cpp
    results_test.cpp routes_test.cpp send_schedule_test.cpp states_test.cpp store_test.cpp
  LIBRARIES topout_server_net Boost::headers)
