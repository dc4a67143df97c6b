// The replay viewer as the page calls it; src/replay/viewer.ts is the other side.
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/replay_viewer.hpp"
#include "web/wasm/text.hpp"

namespace topout::wasm {
namespace {

constexpr std::size_t timeline_stretches = 80;

struct Opening {
  std::optional<std::string> problem;
  std::int64_t finished_at = 0;
  game::Tick ticks = 0;
  std::vector<int> attack_profile;

  static constexpr auto fields() {
    using wire::field;
    return std::tuple{field("problem", &Opening::problem), field("finished_at", &Opening::finished_at),
                      field("ticks", &Opening::ticks), field("attack_profile", &Opening::attack_profile)};
  }
};

struct Showing : core::ReplayViewer::Update {
  bool running = false;
  int speed_percent = 0;

  static constexpr auto fields() {
    using wire::field;
    return std::tuple{field("room", &Showing::room), field("state", &Showing::state),
                      field("running", &Showing::running), field("speed_percent", &Showing::speed_percent)};
  }
};

std::optional<core::ReplayViewer> viewer;

}  // namespace

extern "C" {

// The rest may be called once this has found no problem.
const char* open_replay() {
  wire::Checked<files::Replay> replay = files::read_replay(text);
  if (!replay) return answer(Opening{replay.error().message()});
  viewer.emplace(std::move(*replay));
  if (const auto mistake = viewer->verify()) return answer(Opening{mistake->message()});
  return answer(Opening{.finished_at = viewer->replay().facts.finished_at,
                        .ticks = viewer->clock().length(),
                        .attack_profile = viewer->attack_profile(timeline_stretches)});
}

void obey() {
  if (const auto control = wire::named<core::ReplayControl>(text)) viewer->clock().obey(*control);
}

void seek(game::Tick tick) { viewer->clock().seek(tick); }

const char* show(double now_ms) {
  core::ReplayClock& clock = viewer->clock();
  clock.advance(time_of(now_ms));
  return answer(Showing{viewer->update(), clock.running(), clock.speed_percent()});
}

}  // extern "C"

}  // namespace topout::wasm
