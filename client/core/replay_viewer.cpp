#include "core/replay_viewer.hpp"

#include <algorithm>
#include <utility>

#include "files/replay_check.hpp"
#include "wire/round_view.hpp"

namespace topout::core {
namespace {

// A replay may name a preset that this release does not have.
wire::RulesView rules_view_of(const game::Rules& rules) {
  wire::HouseRules known{rules};
  const bool has_preset = game::find_preset(rules.preset) != nullptr;
  if (!has_preset) known.preset = game::presets().front().preset;
  wire::RulesView view = wire::view_of(known);
  view.name = rules.preset;
  view.house = view.house && has_preset;
  return view;
}

wire::RoomView room_of(const files::Replay& replay) {
  const game::RoundSetup& setup = replay.recording.setup;
  wire::RoomView room{.name = replay.facts.room,
                      .settings = {.seats = static_cast<int>(setup.entrants.size()),
                                   .mode = setup.goal_lines > 0 ? wire::SoloMode::sprint : wire::SoloMode::marathon,
                                   .targeting = setup.targeting,
                                   .max_pps = setup.max_pps},
                      .rules = rules_view_of(setup.rules)};
  for (game::Slot slot = 0; slot < setup.entrants.size(); ++slot) {
    const auto seat = static_cast<wire::Seat>(slot);
    const files::ReplayPlayer& player = replay.facts.players[slot];
    room.roster.push_back({seat, player.name, player.team, player.bot});
    room.players.push_back({.seat = seat,
                            .name = player.name,
                            .team = player.team,
                            .send_percent = setup.entrants[slot].send_percent,
                            .receive_percent = setup.entrants[slot].receive_percent,
                            .bot = player.bot});
  }
  return room;
}

}  // namespace

ReplayViewer::ReplayViewer(files::Replay replay) : replay_(std::move(replay)), room_(room_of(replay_)) {}

std::optional<wire::Mistake> ReplayViewer::verify() {
  const std::optional<std::string> finding = files::verify(replay_, playback_);
  return finding ? std::optional(files::altered_replay(*finding)) : std::nullopt;
}

ReplayViewer::Update ReplayViewer::update() {
  const bool is_first = boards_.empty();
  const bool goes_back = clock_.tick() < playback_.round().clock();
  playback_.seek(clock_.tick());
  Update update{.state = redraw_boards(is_first || goes_back)};

  const bool is_over = playback_.round().outcome().has_value();
  if (!is_first && is_over == room_.result.has_value()) return update;
  room_.phase = is_over ? wire::Phase::waiting : wire::Phase::playing;
  room_.result.reset();
  if (is_over) {
    room_.result = wire::result_of(playback_.round(), room_.roster, false);
    // What became of the match is no part of a replay.
    if (room_.result->winners.empty() && !room_.settings.solo()) room_.result->headline = "A draw";
  }
  update.room = room_;
  return update;
}

wire::State ReplayViewer::redraw_boards(bool afresh) {
  if (afresh) {
    boards_.clear();
    for (const wire::RosterEntry& owner : room_.roster) boards_.push_back({{.seat = owner.seat}});
  }
  wire::State state{.tick = clock_.tick()};
  for (game::Slot slot = 0; slot < boards_.size(); ++slot) {
    const game::Contender& contender = playback_.round().contenders()[slot];
    if (std::exchange(boards_[slot].revision, contender.revision) == contender.revision) continue;
    wire::Editor view(boards_[slot].view);
    wire::draw_contender(contender, room_.roster, view);
    state.boards.push_back(wire::patch_of(boards_[slot].view, afresh ? wire::all_fields : view.changed()));
  }
  return state;
}

std::vector<int> ReplayViewer::attack_profile(std::size_t stretches) const {
  std::vector<int> rows(stretches);
  int fiercest = 1;
  for (const game::Attack& attack : replay_.recording.log.attacks) {
    int& stretch =
        rows[static_cast<std::size_t>(std::int64_t{attack.clock} * std::ssize(rows) / (clock_.length() + 1))];
    stretch += attack.rows;
    fiercest = std::max(fiercest, stretch);
  }
  for (int& each : rows) each = static_cast<int>((std::int64_t{each} * 100 + fiercest - 1) / fiercest);
  return rows;
}

}  // namespace topout::core
