find_package(SQLite3 3.37 REQUIRED)

topout_library(topout_store address_budget.cpp database.cpp job_thread.cpp sqlite.cpp store.cpp)
target_link_libraries(topout_store PUBLIC topout_room PRIVATE SQLite3::SQLite3 Threads::Threads)
