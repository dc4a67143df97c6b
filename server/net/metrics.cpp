#include "net/metrics.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace topout::net {
namespace {

// Prometheus's text format, version 0.0.4.
class Exposition {
 public:
  void add(std::string_view name, std::string_view type, std::string_view help, const Count& count) {
    begin(name, type, help);
    text_ += fmt::format("topout_{} {}\n", name, count.value());
  }

  template <const auto& Labels>
  void add_counters(std::string_view name, std::string_view label, std::string_view help,
                    const CountsBy<Labels>& counts) {
    begin(name, "counter", help);
    counts.for_each([&](std::string_view each, std::int64_t value) {
      text_ += fmt::format("topout_{}{{{}=\"{}\"}} {}\n", name, label, each, value);
    });
  }

  void add_histogram(std::string_view name, std::string_view help, const Histogram& histogram) {
    begin(name, "histogram", help);
    std::int64_t total = 0;
    for (std::size_t index = 0; index < histogram.buckets.size(); ++index) {
      total += histogram.buckets[index].value();
      const bool bounded = index < Histogram::bounds_ms.size();
      const std::string bound = bounded ? fmt::format("{}", Histogram::bounds_ms[index] / 1e3) : "+Inf";
      text_ += fmt::format("topout_{}_bucket{{le=\"{}\"}} {}\n", name, bound, total);
    }
    text_ += fmt::format("topout_{0}_sum {1}\ntopout_{0}_count {2}\n", name,
                         static_cast<double>(histogram.sum_us.value()) / 1e6, total);
  }

  std::string take() { return std::move(text_); }

 private:
  void begin(std::string_view name, std::string_view type, std::string_view help) {
    text_ += fmt::format("# HELP topout_{0} {1}\n# TYPE topout_{0} {2}\n", name, help, type);
  }

  std::string text_;
};

}  // namespace

Count::Share Count::take_share(std::int64_t most) {
  std::int64_t before = value();
  do {
    if (before >= most) return nullptr;
  } while (!value_.compare_exchange_weak(before, before + 1, std::memory_order_relaxed));
  return {this, [this](void*) { add(-1); }};
}

void Histogram::observe(std::chrono::microseconds span) {
  const auto is_exceeded = [span](int bound) { return span > std::chrono::milliseconds(bound); };
  buckets[static_cast<std::size_t>(std::ranges::count_if(bounds_ms, is_exceeded))].add();
  sum_us.add(span.count());
}

std::string Metrics::prometheus_text() const {
  Exposition out;
  out.add("connections", "gauge", "Open connections, HTTP and WebSocket.", connections);
  out.add("rooms", "gauge", "Open rooms, listed or not.", rooms);
  out.add("players", "gauge", "Seats that are taken.", players);
  out.add("spectators", "gauge", "Members of rooms who have no seat.", spectators);
  out.add("inputs_total", "counter", "Inputs that were acknowledged.", inputs);
  out.add("rounds_stored_total", "counter", "Rounds that were stored.", rounds_stored);
  out.add("rounds_not_stored_total", "counter", "Rounds that should have been stored, and were not.",
          rounds_not_stored);
  out.add_histogram("tick_lateness_seconds", "How long after its time a room was woken.", tick_lateness);
  out.add_counters("refusals_total", "code", "Errors sent to clients.", refusals);
  out.add_counters("http_refusals_total", "status", "HTTP requests that were refused.", http_refusals);
  out.add_counters("drops_total", "cause", "Connections that the server ended without a word.", drops);
  return out.take();
}

Metrics& metrics() {
  static Metrics of_this_process;
  return of_this_process;
}

}  // namespace topout::net
