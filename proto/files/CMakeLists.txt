topout_library(topout_files
  replay.cpp replay_check.cpp replay_lists.cpp replay_survey.cpp
  rules_file.cpp scenario.cpp text_file.cpp toml_file.cpp)
target_include_directories(topout_files SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE})
target_link_libraries(topout_files PUBLIC topout_wire)
