#include "files/replay.hpp"

#include <optional>

#include <fmt/core.h>

#include "files/replay_document.hpp"
#include "files/replay_lists.hpp"
#include "files/replay_survey.hpp"
#include "wire/reader.hpp"
#include "wire/writer.hpp"

namespace topout::files {
namespace {

// What is wrong with fields that are each within their bounds, if anything.
std::optional<wire::Mistake> contradiction_in(const ReplayDocument& document) {
  const auto rules = wire::override_rules(document.rules, {document.rules, wire::all_fields});
  if (!rules) return wire::Mistake{"rules." + rules.error().key, rules.error().problem};
  if (document.result.players.size() != document.players.size()) {
    return wire::Mistake{"result.players", "must have one item for each player"};
  }
  const std::int64_t most_ticks = game::Recording::max_player_ticks / std::ssize(document.players);
  if (document.result.ticks > most_ticks) {
    return wire::Mistake{"result.ticks", fmt::format("must be at most {} with this many players", most_ticks)};
  }
  for (const int winner : document.result.winners) {
    if (winner >= std::ssize(document.players)) return wire::Mistake{"result.winners", "must be among the players"};
  }
  return std::nullopt;
}

wire::Checked<Replay> replay_in(std::string_view text) {
  const wire::Checked<wire::Json> json = wire::parse_object(text);
  if (!json) return std::unexpected(json.error());
  const auto document = wire::Reader::read_as<ReplayDocument>(*json, wire::Strict::nowhere);
  if (!document) return std::unexpected(document.error());
  if (auto mistake = contradiction_in(*document)) return std::unexpected(*mistake);

  Replay replay{.facts = {document->room, document->finished_at}};
  game::Recording& recording = replay.recording;
  recording.setup = {.rules = document->rules,
                     .targeting = document->targeting,
                     .goal_lines = document->goal_lines,
                     .max_pps = document->max_pps};
  for (const PlayerInFile& player : document->players) {
    replay.facts.players.push_back(player);
    recording.setup.entrants.push_back({player.team, player.send_percent, player.receive_percent, player.allowance});
  }
  recording.ticks = document->result.ticks;
  recording.winners.assign(document->result.winners.begin(), document->result.winners.end());
  recording.finishes.assign(document->result.players.begin(), document->result.players.end());
  if (auto mistake = read_lists(*document, recording)) return std::unexpected(*mistake);
  return replay;
}

}  // namespace

std::string write_replay(const Replay& replay) {
  const game::Recording& recording = replay.recording;
  const game::RoundSetup& setup = recording.setup;
  ReplayDocument document{.room = replay.facts.room,
                          .finished_at = replay.facts.finished_at,
                          .result = {.ticks = recording.ticks},
                          .rules = {{setup.rules}},
                          .targeting = setup.targeting,
                          .goal_lines = setup.goal_lines,
                          .max_pps = setup.max_pps};
  for (game::Slot slot = 0; slot < setup.entrants.size(); ++slot) {
    const game::Entrant& entrant = setup.entrants[slot];
    document.players.push_back(
        {replay.facts.players[slot], entrant.send_percent, entrant.receive_percent, entrant.allowance});
    document.result.players.push_back({recording.finishes[slot]});
  }
  for (const game::Slot winner : recording.winners) document.result.winners.push_back(static_cast<int>(winner));
  write_lists(recording, document);

  wire::Writer writer;
  writer.write(document);
  return writer.take() + '\n';
}

wire::Checked<Replay> read_replay(std::string_view text) {
  if (auto mistake = survey_replay(text)) return std::unexpected(*mistake);
  wire::Checked<Replay> replay = replay_in(text);
  if (!replay) return std::unexpected(damaged_replay(replay.error().message()));
  return replay;
}

}  // namespace topout::files
