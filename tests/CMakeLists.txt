find_package(GTest REQUIRED)

# Adds the program NAME_tests, which CTest runs as one test, since starting it is what takes time under a sanitizer.
function(topout_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_tests PRIVATE TOPOUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main ${arg_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_subdirectory(client)
