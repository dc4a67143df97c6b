topout_library(topout_wire codec.cpp drawing.cpp engine_view.cpp house_rules.cpp json.cpp round_view.cpp
  schema.cpp settings.cpp text.cpp)
target_link_libraries(topout_wire
  PUBLIC topout_game fmt::fmt-header-only nlohmann_json::nlohmann_json
  PRIVATE Boost::headers ${UTF8PROC_LIBRARY})
