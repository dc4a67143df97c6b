add_subdirectory(room)
add_subdirectory(bots)
add_subdirectory(store)
add_subdirectory(net)

add_executable(topout-server banner.cpp config_file.cpp main.cpp setting.cpp settings.cpp)
target_compile_definitions(topout-server PRIVATE TOPOUT_VERSION="${PROJECT_VERSION}")
target_link_libraries(topout-server PRIVATE topout_server_net topout_files CLI11::CLI11)
