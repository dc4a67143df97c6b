#include "files/scenario.hpp"

#include <charconv>
#include <sstream>

#include "files/text_file.hpp"
#include "wire/reader.hpp"
#include "wire/text.hpp"
#include "wire/writer.hpp"

namespace topout::files {
namespace {

using wire::Checked;
using wire::field;
using wire::Mistake;

constexpr game::Tick longest_play = 1'000'000'000;

struct ScenarioLine {
  wire::HouseRules rules;
  std::vector<std::string> board;
  std::string queue;
  std::string play;

  static constexpr auto fields() {
    using wire::optional_field;
    return std::tuple{optional_field("rules", &ScenarioLine::rules),
                      optional_field("board", &ScenarioLine::board, wire::board_rows),
                      optional_field("queue", &ScenarioLine::queue), optional_field("play", &ScenarioLine::play)};
  }
};

struct PieceCells {
  game::Kind kind = game::Kind::I;
  std::vector<std::array<int, 2>> cells;

  static constexpr auto fields() {
    return std::tuple{field("kind", &PieceCells::kind), field("cells", &PieceCells::cells)};
  }
};

struct LockLine {
  int lines = 0;
  game::Spin spin = game::Spin::none;
  int attack = 0;
  int sent = 0;

  static constexpr auto fields() {
    return std::tuple{field("lines", &LockLine::lines), field("spin", &LockLine::spin),
                      field("attack", &LockLine::attack), field("sent", &LockLine::sent)};
  }
};

struct OutcomeLine {
  std::vector<std::string> board;
  std::optional<PieceCells> piece;
  std::optional<game::Kind> hold;
  int incoming = 0;
  bool over = false;
  std::int64_t score = 0;
  std::vector<LockLine> locks;

  static constexpr auto fields() {
    using O = OutcomeLine;
    return std::tuple{field("board", &O::board, wire::board_rows),
                      field("piece", &O::piece),
                      field("hold", &O::hold),
                      field("incoming", &O::incoming),
                      field("over", &O::over),
                      field("score", &O::score),
                      field("locks", &O::locks)};
  }
};

struct ErrorLine {
  std::string error;

  static constexpr auto fields() { return std::tuple{field("error", &ErrorLine::error)}; }
};

template <class T>
std::string line_of(const T& record) {
  wire::Writer writer;
  writer.write(record);
  return writer.take();
}

std::optional<int> number_within(std::string_view digits, int min, int max) {
  int number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error != std::errc{} || end != digits.end() || number < min || number > max) return std::nullopt;
  return number;
}

Checked<std::vector<game::Deal>> parse_queue(std::string_view text) {
  std::vector<game::Deal> queue;
  bool after_letter = false;
  for (const char character : text) {
    const std::optional<game::Kind> kind = game::kind_of(character);
    if (kind) {
      queue.push_back({*kind});
    } else if (after_letter && character >= '0' && character <= '3') {
      queue.back().orientation = static_cast<std::uint8_t>(character - '0');
    } else if (character != ' ') {
      return std::unexpected(Mistake{
          "queue", fmt::format("must be letters of {}, each with an orientation 0-3 or none", game::kind_letters)});
    }
    after_letter = kind.has_value();
  }
  return queue;
}

Checked<Step> parse_step(std::string_view word, const game::Rules& rules, game::Tick ticks_left) {
  if (const auto action = wire::named<game::Action>(word)) return Step{*action};
  const std::string_view argument = word.substr(word.find(':') + 1);
  if (word.starts_with("wait:")) {
    if (const auto ticks = number_within(argument, 0, ticks_left)) return Step{Wait{*ticks}};
    return std::unexpected(
        Mistake{"", fmt::format("N in wait:N must be a whole number, and all waits {} at most", longest_play)});
  }
  if (word.starts_with("garbage:")) {
    const std::size_t at = argument.find('@');
    const auto rows = number_within(argument.substr(0, at), 1, game::max_attack);
    const auto hole = number_within(argument.substr(at + 1), 0, rules.width - 1);
    if (at != std::string_view::npos && rows && hole) return Step{QueueGarbage{*rows, *hole}};
    return std::unexpected(Mistake{
        "", fmt::format("garbage:ROWS@COLUMN needs 1-{} rows and a column 0-{}", game::max_attack, rules.width - 1)});
  }
  return std::unexpected(Mistake{
      "", fmt::format("the steps are {}, wait:N and garbage:ROWS@COLUMN", fmt::join(wire::names<game::Action>, ", "))});
}

Checked<std::vector<Step>> parse_play(const std::string& text, const game::Rules& rules) {
  std::vector<Step> steps;
  game::Tick ticks_left = longest_play;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const Checked<Step> step = parse_step(word, rules, ticks_left);
    if (!step) {
      constexpr std::size_t longest_quote = 40;
      return std::unexpected(
          Mistake{"play", fmt::format("has \"{}\" as step {}: {}", wire::printable(word.substr(0, longest_quote)),
                                      steps.size() + 1, step.error().problem)});
    }
    if (const auto* wait = std::get_if<Wait>(&*step)) ticks_left -= wait->ticks;
    steps.push_back(*step);
  }
  return steps;
}

}  // namespace

Checked<Scenario> decode_scenario(std::string_view line) {
  if (has_zero_byte(line)) return std::unexpected(Mistake{"", std::string(not_utf8_problem)});
  const Checked<wire::Json> json = wire::parse_object(line);
  if (!json) return std::unexpected(json.error());
  const auto given = wire::Reader::read_as<ScenarioLine>(*json, wire::Strict::in_rules);
  if (!given) return std::unexpected(given.error());
  const wire::HouseRules& rules = given->rules;
  const auto board = game::Board::from_rows(rules.width, rules.height, given->board);
  if (!board) {
    return std::unexpected(
        Mistake{"board", fmt::format("must have {} rows at most, of {} cells each", rules.height, rules.width)});
  }
  auto queue = parse_queue(given->queue);
  if (!queue) return std::unexpected(queue.error());
  auto play = parse_play(given->play, rules);
  if (!play) return std::unexpected(play.error());
  return Scenario{rules, *board, std::move(*queue), std::move(*play)};
}

std::string encode_outcome(const game::Engine& engine, const std::vector<game::Lock>& locks) {
  const game::EngineState& state = engine.state();
  OutcomeLine line{state.board.rows(), {}, state.hold, engine.incoming(), engine.over(), state.totals.score};
  if (state.piece) {
    line.piece = {state.piece->kind};
    for (const game::Point offset : engine.shape().cells) {
      const auto [x, y] = state.piece->origin + offset;
      line.piece->cells.push_back({x, y});
    }
  }
  for (const game::Lock& lock : locks) line.locks.push_back({lock.lines, lock.spin, lock.attack, lock.sent});
  return line_of(line);
}

std::string encode_mistake(const std::string& message) { return line_of(ErrorLine{message}); }

}  // namespace topout::files
