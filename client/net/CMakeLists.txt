topout_library(topout_client_net address.cpp connection.cpp link.cpp)
target_link_libraries(topout_client_net
  PUBLIC topout_wire
  PRIVATE Boost::headers OpenSSL::SSL Threads::Threads fmt::fmt-header-only)
