find_package(GTest REQUIRED)
find_path(VALIJSON_INCLUDE valijson/validator.hpp REQUIRED)

add_library(test_support STATIC support/schema_check.cpp support/stacker.cpp support/temporary_file.cpp)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PRIVATE ${VALIJSON_INCLUDE})
target_compile_definitions(test_support PUBLIC TOPOUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC topout_wire GTest::gmock)
# GoogleTest's assertions hide an else.
target_compile_options(test_support PUBLIC -Wno-dangling-else)

# Adds the program NAME_tests, which CTest runs as one test, since starting it is what takes time under a sanitizer.
function(topout_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_tests ${arg_SOURCES})
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main test_support ${arg_LIBRARIES})
  add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(simulation)
add_subdirectory(client)
add_subdirectory(client/core)
add_subdirectory(lint)
