#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "wire/server_messages.hpp"

// What the server counts, on any thread and without a lock. No figure is about one room or one address.
namespace topout::net {

class Count {
 public:
  // Counts as one while it lives.
  using Share = std::shared_ptr<void>;

  void add(std::int64_t change = 1) {
    if (change != 0) value_.fetch_add(change, std::memory_order_relaxed);
  }
  // Gives null if that would take the count past `most`.
  Share take_share(std::int64_t most);
  std::int64_t value() const { return value_.load(std::memory_order_relaxed); }

 private:
  std::atomic<std::int64_t> value_ = 0;
};

// A count for each of a fixed set of labels. Any other label is not counted.
template <const auto& Labels>
class CountsBy {
 public:
  void add(std::string_view label) {
    for (std::size_t index = 0; index < Labels.size(); ++index) counts_[index].add(Labels[index] == label ? 1 : 0);
  }
  void for_each(auto visit) const {
    for (std::size_t index = 0; index < Labels.size(); ++index) visit(Labels[index], counts_[index].value());
  }

 private:
  std::array<Count, Labels.size()> counts_;
};

struct Histogram {
  static constexpr std::array bounds_ms = {1, 2, 4, 8, 16, 32, 64, 128, 256, 1024};

  void observe(std::chrono::microseconds span);

  std::array<Count, bounds_ms.size() + 1> buckets;  // Not cumulative. The last has no bound.
  Count sum_us;
};

// Why the server ended a connection without a word.
enum class Drop : std::uint8_t { slow_reader, silent, late_request, ping_flood, no_descriptor };
inline constexpr auto drop_causes =
    wire::spelled("slow_reader", "silent", "late_request", "ping_flood", "no_descriptor");
inline constexpr auto refusal_statuses = wire::spelled("400", "403", "429", "503");

struct Metrics {
  void count(Drop cause) { drops.add(drop_causes[std::to_underlying(cause)]); }
  std::string prometheus_text() const;

  Count connections;
  Count rooms;
  Count players;
  Count spectators;
  Count inputs;
  Count rounds_stored;
  Count rounds_not_stored;
  Histogram tick_lateness;
  CountsBy<wire::names<wire::ErrorCode>> refusals;
  CountsBy<refusal_statuses> http_refusals;
  CountsBy<drop_causes> drops;
};

Metrics& metrics();

}  // namespace topout::net
