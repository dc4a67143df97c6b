add_library(fuzz_targets STATIC client_messages.cpp files.cpp forwarding.cpp mutator.cpp server_messages.cpp typing.cpp)
# The rest of the two net folders is Beast, which would take longer to compile for libFuzzer than all that is fuzzed.
target_sources(fuzz_targets PRIVATE
  ${PROJECT_SOURCE_DIR}/client/net/address.cpp
  ${PROJECT_SOURCE_DIR}/server/net/ip.cpp
  ${PROJECT_SOURCE_DIR}/server/net/trusted_proxies.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_compile_definitions(fuzz_targets PRIVATE TOPOUT_FUZZ_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_targets PUBLIC topout_room topout_console topout_tools)

# Needs Clang, with fuzzer-no-link in TOPOUT_SANITIZE, as `./run fuzz` has it.
add_executable(fuzz EXCLUDE_FROM_ALL guided_main.cpp)
target_link_libraries(fuzz PRIVATE fuzz_targets)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

add_executable(fuzz_seeded seeded_main.cpp)
target_link_libraries(fuzz_seeded PRIVATE fuzz_targets)
add_test(NAME fuzz COMMAND fuzz_seeded)
