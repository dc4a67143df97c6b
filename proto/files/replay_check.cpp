#include "files/replay_check.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "files/replay_document.hpp"

namespace topout::files {
namespace {

using Finding = std::optional<std::string>;

template <class T>
std::size_t length_in_common(const std::vector<T>& one, const std::vector<T>& other) {
  return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

// One that merely stops sooner does not contradict the other.
template <class T>
std::optional<std::size_t> first_contradiction(const std::vector<T>& one, const std::vector<T>& other) {
  const std::size_t index = length_in_common(one, other);
  return index < std::min(one.size(), other.size()) ? std::optional(index) : std::nullopt;
}

std::string figure_text(std::int64_t number) { return fmt::format("{}", number); }
std::string figure_text(std::optional<game::Ending> ending) {
  return std::string(ending ? wire::name_of(*ending) : "null");
}

// Sets what a replay says beside the round that its log plays.
class Comparison {
 public:
  Comparison(const Replay& replay, const game::Round& round)
      : players_(replay.facts.players), recorded_(&replay.recording), round_(&round) {}

  Finding first_difference() const {
    for (const auto check : {&Comparison::pieces, &Comparison::attacks, &Comparison::draws, &Comparison::lengths,
                             &Comparison::entries, &Comparison::outcome, &Comparison::finishes}) {
      if (Finding finding = (this->*check)()) return finding;
    }
    return std::nullopt;
  }

 private:
  Finding pieces() const {
    if (const auto index = first_contradiction(recorded_->pieces, round_->pieces())) {
      const std::size_t first = *index - *index % game::kind_count + 1;
      return fmt::format("the rules cannot deal pieces {} to {}", first, first + game::kind_count - 1);
    }
    return std::nullopt;
  }

  Finding draws() const {
    if (const auto index = first_contradiction(recorded_->log.targets, round_->log().targets)) {
      return fmt::format("the rules cannot draw target {}", *index + 1);
    }
    if (const auto index = first_contradiction(recorded_->log.holes, round_->log().holes)) {
      return fmt::format("the rules cannot draw hole {}", *index + 1);
    }
    return std::nullopt;
  }

  Finding attacks() const {
    const std::vector<game::Attack>& recorded = recorded_->log.attacks;
    const std::vector<game::Attack>& played = round_->log().attacks;
    const std::size_t index = length_in_common(recorded, played);
    const bool play_was_stopped = index == played.size() && !round_->outcome();
    if (recorded == played || play_was_stopped) return std::nullopt;
    return fmt::format("attack {} is recorded as {}, but play gives {}", index + 1, attack_text(recorded, index),
                       attack_text(played, index));
  }

  Finding lengths() const {
    for (const game::Contender& contender : round_->contenders()) {
      if (contender.dealt - contender.engine.state().next.size() <= recorded_->pieces.size()) continue;
      return fmt::format("play needs more than the {} pieces recorded", recorded_->pieces.size());
    }
    for (const auto& [name, list] :
         {std::pair{"holes", &game::RoundLog::holes}, {"targets", &game::RoundLog::targets}}) {
      const std::size_t recorded = (recorded_->log.*list).size();
      const std::size_t played = (round_->log().*list).size();
      if (played > recorded || (played < recorded && round_->outcome())) {
        return fmt::format("{} {} are recorded, but play draws {}", recorded, name, played);
      }
    }
    return std::nullopt;
  }

  Finding entries() const {
    const std::size_t index = length_in_common(recorded_->log.entries, round_->log().entries);
    if (index == recorded_->log.entries.size()) return std::nullopt;
    const game::LogEntry& entry = recorded_->log.entries[index];
    return fmt::format("{} cannot have done what the log says at tick {}", players_[entry.slot].name, entry.clock);
  }

  Finding outcome() const {
    if (!round_->outcome()) return fmt::format("the round is not over at tick {}, as is recorded", recorded_->ticks);
    if (round_->clock() != recorded_->ticks) {
      return fmt::format("the end is recorded at tick {}, but play ends at tick {}", recorded_->ticks, round_->clock());
    }
    if (round_->outcome()->winners == recorded_->winners) return std::nullopt;
    return fmt::format("the win is recorded for {}, but play gives it to {}", names_text(recorded_->winners),
                       names_text(round_->outcome()->winners));
  }

  Finding finishes() const {
    Finding finding;
    for (game::Slot slot = 0; slot < players_.size(); ++slot) {
      const game::Finish& recorded = recorded_->finishes[slot];
      const game::Finish played = game::finish_of(*round_, slot);
      wire::for_each_field<FinishInFile>([&](const auto& field, wire::FieldMask /*bit*/) {
        if (finding || recorded.*field.member == played.*field.member) return;
        finding =
            fmt::format("\"{}\" is recorded as {} for {}, but play gives {}", field.name,
                        figure_text(recorded.*field.member), players_[slot].name, figure_text(played.*field.member));
      });
    }
    return finding;
  }

  std::string attack_text(std::span<const game::Attack> attacks, std::size_t index) const {
    if (index == attacks.size()) return "nothing";
    const game::Attack& attack = attacks[index];
    const std::string arrival =
        attack.to ? fmt::format(", {} queued for {}", attack.queued, players_[*attack.to].name) : "";
    return fmt::format("{} from {} at tick {} ({} sent{})", attack.rows, players_[attack.from].name, attack.clock,
                       attack.sent, arrival);
  }

  std::string names_text(std::span<const game::Slot> slots) const {
    std::string text;
    for (const game::Slot slot : slots) text += (text.empty() ? "" : " and ") + players_[slot].name;
    return text.empty() ? "nobody" : text;
  }

  std::span<const ReplayPlayer> players_;
  const game::Recording* recorded_;
  const game::Round* round_;
};

}  // namespace

std::optional<std::string> verify(const Replay& replay) {
  game::Playback playback(replay.recording);
  return verify(replay, playback);
}

std::optional<std::string> verify(const Replay& replay, game::Playback& playback) {
  playback.seek(replay.recording.ticks);
  return Comparison(replay, playback.round()).first_difference();
}

wire::Mistake altered_replay(std::string_view finding) {
  return {"", fmt::format("This replay is damaged or altered, as it does not follow from its moves: {}", finding)};
}

}  // namespace topout::files
