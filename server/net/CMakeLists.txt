find_program(NODE node REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/client/web)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
set(modules ${PROJECT_BINARY_DIR}/core.wasm ${PROJECT_BINARY_DIR}/replay.wasm)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/static/* ${web}/styles/*)
list(FILTER page_sources EXCLUDE REGEX "\\.gen\\.ts$")

add_custom_command(
  OUTPUT page_files.cpp
  COMMAND ${PROJECT_SOURCE_DIR}/docker/install-npm-packages ${web}
  COMMAND ${NODE} ${web}/build.js ${page}
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${page}/assets/
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.mjs ${page} page_files.cpp
  DEPENDS ${page_sources} ${web}/build.js ${web}/package-lock.json embed_page.mjs
    core_wasm replay_wasm ${modules}
  COMMENT "Building the page")
set_source_files_properties(page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

topout_library(topout_server_net
  address_limiter.cpp door.cpp history_routes.cpp http_session.cpp ip.cpp log.cpp metrics.cpp outlet.cpp
  room_directory.cpp routes.cpp send_schedule.cpp server.cpp trusted_proxies.cpp web_socket.cpp worker.cpp page_files.cpp)
target_link_libraries(topout_server_net PUBLIC topout_bot_pool topout_store PRIVATE Boost::headers Threads::Threads)
# The packaged spdlog targets link the shared fmt, which a static server cannot use.
target_compile_definitions(topout_server_net PRIVATE SPDLOG_FMT_EXTERNAL)
# TSan ignores the fences in Asio, which can only make it report more.
target_compile_options(topout_server_net PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
