#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

#include "net/routes.hpp"
#include "store/store.hpp"

namespace topout::net {

// The routes that read the store. They answer later, from its thread.
class HistoryRoutes {
 public:
  explicit HistoryRoutes(store::Store& store) : store_(&store) {}

  Answer history(std::string_view query) const;
  Answer replay(std::string_view id) const;

 private:
  store::Store* store_;
  std::shared_ptr<std::atomic<std::size_t>> bytes_on_their_way_ = std::make_shared<std::atomic<std::size_t>>();
};

}  // namespace topout::net
