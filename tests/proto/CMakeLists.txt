topout_test(proto
  SOURCES codec_test.cpp drawing_test.cpp replay_damage_test.cpp replay_test.cpp rules_file_test.cpp
    sim_test.cpp text_test.cpp
  LIBRARIES topout_files topout_tools)
