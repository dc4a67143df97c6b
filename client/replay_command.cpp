#include "replay_command.hpp"

#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "console/replay_loop.hpp"
#include "console/screens/wording.hpp"
#include "core/replay_viewer.hpp"
#include "files/text_file.hpp"
#include "net/connection.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

template <class T>
T value_or_throw(wire::Checked<T> checked) {
  if (!checked) throw std::runtime_error(checked.error().message());
  return std::move(*checked);
}

// Stops once the file is too large to be a replay, which the reader then says.
std::string replay_file_text(const std::string& path) {
  constexpr std::size_t chunk_bytes = std::size_t{1} << 16U;
  std::ifstream file = value_or_throw(files::open_file(path));
  std::string text;
  while (file && text.size() <= files::max_replay_bytes) {
    const std::size_t had = text.size();
    text.resize(had + chunk_bytes);
    text.resize(had + static_cast<std::size_t>(file.read(text.data() + had, chunk_bytes).gcount()));
  }
  return text;
}

files::Replay load_replay(const std::string& source) {
  std::error_code ignored;
  const bool is_link = !std::filesystem::exists(source, ignored) && net::is_meant_as_replay_link(source);
  const std::string text =
      is_link ? net::fetch_replay(value_or_throw(net::parse_replay_link(source)), files::max_replay_bytes)
              : replay_file_text(source);
  return value_or_throw(files::read_replay(text));
}

void require_true(core::ReplayViewer& viewer) {
  if (const auto mistake = viewer.verify()) throw std::runtime_error(mistake->message());
}

}  // namespace

void verify_replay(const std::string& source) {
  core::ReplayViewer viewer(load_replay(source));
  require_true(viewer);
  viewer.clock().seek(viewer.clock().length());
  const wire::RoomView room = *viewer.update().room;
  const files::Replay& replay = viewer.replay();
  fmt::print("Verified: {} and the result follow from the moves.\n",
             wire::counted(std::ssize(replay.recording.log.attacks), "attack"));
  fmt::print("{}\n", wire::printable(fmt::format("{} (room {}, {}, {}, {}, {})", room.result->headline, room.name,
                                                 console::rules_text(room.rules),
                                                 wire::counted(std::ssize(room.roster), "player"),
                                                 console::clock_text(core::duration_of(replay.recording.ticks)),
                                                 console::date_text(replay.facts.finished_at))));
}

void watch_replay(const std::string& source, const console::Look& look) {
  core::ReplayViewer viewer(load_replay(source));
  require_true(viewer);
  console::show_replay(viewer, look);
}

}  // namespace topout
