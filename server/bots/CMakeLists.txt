topout_library(topout_bot_pool pool.cpp)
target_link_libraries(topout_bot_pool PUBLIC topout_room PRIVATE Threads::Threads)
