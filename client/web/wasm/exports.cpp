// The client core as the page calls it; src/room/play/core.ts is the other side.
#include <memory>
#include <string>

#include "core/session.hpp"
#include "web/wasm/text.hpp"
#include "wire/codec.hpp"
#include "wire/reader.hpp"

namespace topout::wasm {
namespace {

struct Report {
  std::vector<wire::ClientMessage> send;
  std::optional<wire::BoardView> board;
  std::optional<std::int64_t> ping_ms;
  int misses = 0;
  bool stalled = false;
  std::optional<std::int64_t> wake_in_ms;

  static constexpr auto fields() {
    using wire::field;
    return std::tuple{field("send", &Report::send),       field("board", &Report::board),
                      field("ping_ms", &Report::ping_ms), field("misses", &Report::misses),
                      field("stalled", &Report::stalled), field("wake_in_ms", &Report::wake_in_ms)};
  }
};

struct HandlingRanges {
  core::Handling usual;
  core::Handling min;
  core::Handling max;

  static constexpr auto fields() {
    return std::tuple{wire::field("usual", &HandlingRanges::usual), wire::field("min", &HandlingRanges::min),
                      wire::field("max", &HandlingRanges::max)};
  }
};

core::Handling handling;
std::unique_ptr<core::Session> session;

// The page sends its own join, and the server's answer tells the core whether to predict.
core::Session& current() {
  if (!session) {
    session = std::make_unique<core::Session>(wire::Join{});
    session->take_outbox();
    session->set_handling(handling);
  }
  return *session;
}

}  // namespace

extern "C" {

void start() { session.reset(); }

void receive(double now_ms) {
  if (const auto message = wire::decode_server_message(text); message && *message) {
    current().receive(**message, time_of(now_ms));
  }
}

void press(double now_ms) {
  if (const auto action = wire::named<game::Action>(text)) current().press(*action, time_of(now_ms));
}

void release(double now_ms) {
  if (const auto action = wire::named<game::Action>(text)) current().release(*action, time_of(now_ms));
}

void release_all(double now_ms) { current().release_all(time_of(now_ms)); }

void set_paused(bool paused, double now_ms) { current().set_paused(paused, time_of(now_ms)); }

void toggle_pause(double now_ms) { current().toggle_pause(time_of(now_ms)); }

void check_line() { current().check_line(); }

bool set_handling() {
  const auto given = wire::parse_object(text).and_then(
      [](const wire::Json& json) { return wire::Reader::read_as<core::Handling>(json, wire::Strict::nowhere); });
  if (given) current().set_handling(handling = *given);
  return static_cast<bool>(given);
}

const char* handling_ranges() {
  HandlingRanges ranges;
  wire::for_each_field<core::Handling>([&](const auto& field, wire::FieldMask) {
    ranges.min.*field.member = static_cast<int>(field.bounds.min);
    ranges.max.*field.member = static_cast<int>(field.bounds.max);
  });
  return answer(ranges);
}

const char* poll(double now_ms) {
  core::Session& playing = current();
  const core::Time now = time_of(now_ms);
  playing.advance(now);
  Report report{.send = playing.take_outbox(), .misses = playing.misses(), .stalled = playing.stalled(now)};
  if (const wire::BoardView* board = playing.state().own_board(); board && playing.predicting()) report.board = *board;
  if (const auto ping = playing.ping()) report.ping_ms = ping->count();
  if (const core::Time wake = playing.next_wake(); wake != core::Time::max()) report.wake_in_ms = (wake - now).count();
  return answer(report);
}

}  // extern "C"

}  // namespace topout::wasm
