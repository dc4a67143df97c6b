#include "files/replay_lists.hpp"

#include <charconv>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>

namespace topout::files {
namespace {

using game::LogEntry;

constexpr std::string_view action_letters = "lrLRcafdDxh";
static_assert(action_letters.size() == game::action_count);
constexpr std::string_view hole_digits = "0123456789abcdef";
static_assert(hole_digits.size() == game::max_width);

// Writing

void begin_word(std::string& text) {
  if (!text.empty()) text += ' ';
}

void append_number(std::string& text, std::string_view mark, int number) {
  const fmt::format_int digits(number);
  text.append(mark).append(digits.data(), digits.size());
}

bool continues(const LogEntry& last, const LogEntry& entry) {
  return std::holds_alternative<game::Action>(last.what) && std::holds_alternative<game::Action>(entry.what) &&
         last.clock == entry.clock && last.slot == entry.slot && last.lag == entry.lag;
}

std::string log_text(std::span<const LogEntry> entries) {
  std::string text;
  LogEntry last{.what = game::CatchUp{}};
  for (const LogEntry& entry : entries) {
    if (!continues(last, entry)) {
      begin_word(text);
      append_number(text, "", entry.clock - last.clock);
      append_number(text, ",", entry.slot);
      if (entry.lag != 0) append_number(text, "-", entry.lag);
    }
    if (const auto* action = std::get_if<game::Action>(&entry.what)) {
      text += action_letters[static_cast<std::size_t>(*action)];
    }
    if (const auto* allowance = std::get_if<game::NewAllowance>(&entry.what))
      append_number(text, "=", allowance->ticks);
    if (std::holds_alternative<game::Forfeit>(entry.what)) text += '!';
    last = entry;
  }
  return text;
}

std::string attacks_text(std::span<const game::Attack> attacks) {
  std::string text;
  for (const game::Attack& attack : attacks) {
    begin_word(text);
    append_number(text, "", attack.clock);
    append_number(text, ",", attack.from);
    append_number(text, ",", attack.rows);
    append_number(text, ",", attack.sent);
    if (!attack.to) continue;
    append_number(text, ">", *attack.to);
    append_number(text, ",", attack.queued);
  }
  return text;
}

// Reading

// Reads a list from the front. After a mistake it gives zeros, so a caller need only ask at the end of an item.
class ListScanner {
 public:
  explicit ListScanner(std::string_view text) : text_(text) {}

  bool has_more() const { return !failed_ && position_ < text_.size(); }

  bool skip(char mark) {
    const bool found = has_more() && text_[position_] == mark;
    if (found) ++position_;
    return found;
  }

  std::optional<std::uint8_t> skip_one_of(std::string_view letters) {
    const std::size_t index = has_more() ? letters.find(text_[position_]) : std::string_view::npos;
    if (index == std::string_view::npos) return std::nullopt;
    ++position_;
    return static_cast<std::uint8_t>(index);
  }

  std::uint8_t one_of(std::string_view letters) {
    const std::optional<std::uint8_t> index = skip_one_of(letters);
    require(index.has_value());
    return index.value_or(0);
  }

  int number(int most) {
    unsigned value = 0;
    const auto [end, error] = std::from_chars(text_.data() + position_, text_.data() + text_.size(), value);
    require(error == std::errc{} && std::cmp_less_equal(value, most));
    if (failed_) return 0;
    position_ = static_cast<std::size_t>(end - text_.data());
    return static_cast<int>(value);
  }

  int number_after(char mark, int most) {
    require(skip(mark));
    return number(most);
  }

  void end_word() { require(!has_more() || skip(' ')); }

  std::optional<wire::Mistake> mistake_in(std::string_view key) const {
    if (!failed_) return std::nullopt;
    return wire::Mistake{std::string(key), fmt::format("cannot be read at character {}", position_ + 1)};
  }

 private:
  void require(bool condition) { failed_ = failed_ || !condition; }

  std::string_view text_;
  std::size_t position_ = 0;
  bool failed_ = false;
};

int last_slot(const game::Recording& recording) { return static_cast<int>(recording.setup.entrants.size()) - 1; }

void read_piece(ListScanner& list, game::Recording& recording) {
  const auto kind = static_cast<game::Kind>(list.one_of(game::kind_letters));
  recording.pieces.push_back({kind, list.skip_one_of("0123").value_or(0)});
}

void read_hole(ListScanner& list, game::Recording& recording) {
  const auto width = static_cast<std::size_t>(recording.setup.rules.width);
  recording.log.holes.push_back(list.one_of(hole_digits.substr(0, width)));
}

void read_target(ListScanner& list, game::Recording& recording) {
  recording.log.targets.push_back(static_cast<std::uint8_t>(list.number(last_slot(recording))));
  list.end_word();
}

void read_attack(ListScanner& list, game::Recording& recording) {
  game::Attack& attack = recording.log.attacks.emplace_back();
  attack.clock = list.number(recording.ticks);
  attack.from = static_cast<std::uint8_t>(list.number_after(',', last_slot(recording)));
  attack.rows = list.number_after(',', game::max_attack);
  attack.sent = list.number_after(',', game::max_attack);
  if (list.skip('>')) {
    attack.to = static_cast<std::uint8_t>(list.number(last_slot(recording)));
    attack.queued = list.number_after(',', wire::count_range.max);
  }
  list.end_word();
}

void read_step(ListScanner& list, game::Recording& recording) {
  std::vector<LogEntry>& entries = recording.log.entries;
  const game::Tick last_clock = entries.empty() ? 0 : entries.back().clock;
  LogEntry entry{.clock = last_clock + list.number(recording.ticks - last_clock), .what = game::CatchUp{}};
  entry.slot = static_cast<std::uint8_t>(list.number_after(',', last_slot(recording)));
  if (list.skip('!')) {
    entry.what = game::Forfeit{};
  } else if (list.skip('=')) {
    entry.what = game::NewAllowance{list.number(max_allowance)};
  } else {
    if (list.skip('-')) entry.lag = list.number(entry.clock);
    for (auto action = list.skip_one_of(action_letters); action; action = list.skip_one_of(action_letters)) {
      entry.what = static_cast<game::Action>(*action);
      if (recording.log.complete()) entries.push_back(entry);
    }
  }
  if (!std::holds_alternative<game::Action>(entry.what)) entries.push_back(entry);
  list.end_word();
}

}  // namespace

void write_lists(const game::Recording& recording, ReplayDocument& document) {
  for (const game::Deal& deal : recording.pieces) {
    document.pieces += game::letter_of(deal.kind);
    if (deal.orientation != 0) append_number(document.pieces, "", deal.orientation);
  }
  for (const std::uint8_t hole : recording.log.holes) document.holes += hole_digits[hole];
  for (const std::uint8_t target : recording.log.targets) {
    begin_word(document.targets);
    append_number(document.targets, "", target);
  }
  document.attacks = attacks_text(recording.log.attacks);
  document.log = log_text(recording.log.entries);
}

std::optional<wire::Mistake> read_lists(const ReplayDocument& document, game::Recording& recording) {
  struct List {
    std::string_view key;
    std::string_view text;
    void (*read_item)(ListScanner&, game::Recording&);
  };
  for (const auto& [key, text, read_item] :
       {List{"pieces", document.pieces, read_piece}, List{"holes", document.holes, read_hole},
        List{"targets", document.targets, read_target}, List{"attacks", document.attacks, read_attack},
        List{"log", document.log, read_step}}) {
    ListScanner list(text);
    while (list.has_more()) {
      read_item(list, recording);
      if (!recording.log.complete() || recording.pieces.size() > game::RoundLog::max_items) {
        return wire::Mistake{std::string(key),
                             fmt::format("goes past the {} items that a round can have", game::RoundLog::max_items)};
      }
    }
    if (auto mistake = list.mistake_in(key)) return mistake;
  }
  return std::nullopt;
}

}  // namespace topout::files
