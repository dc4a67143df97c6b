# Programs that measure or tune, built only by name. Their figures mean something only in a release build.
function(topout_bench name)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE topout_bot fmt::fmt-header-only)
endfunction()

topout_bench(bot_bench bot_bench.cpp)
topout_bench(bot_ladder bot_ladder.cpp)
topout_bench(bot_tuner bot_tuner.cpp evolution.cpp fitting.cpp)

topout_bench(bench_engine engine_bench.cpp ../support/stacker.cpp)
topout_bench(bench_replay replay_maker.cpp)
target_link_libraries(bench_replay PRIVATE topout_files)
topout_bench(bench_floor floor.cpp)
topout_bench(bench_load load/client.cpp load/main.cpp load/swarm.cpp load/topout_clients.cpp load/web_socket.cpp
  load/yardstick_clients.cpp ../support/stacker.cpp)
target_link_libraries(bench_load PRIVATE topout_client_core)
