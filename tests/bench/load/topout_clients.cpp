// Clients of the real server, which play real games.

#include <algorithm>
#include <deque>
#include <iterator>
#include <stdexcept>

#include <fmt/core.h>

#include "bench/load/client.hpp"
#include "bench/load/scan.hpp"
#include "core/session.hpp"
#include "support/stacker.hpp"
#include "wire/codec.hpp"

namespace topout::bench {
namespace {

using game::Action;

class TopoutClient : public Client {
 public:
  using Client::Client;

  void hear(std::string_view message, Moment arrived) final {
    const std::string_view type = type_of(message);
    if (type == "state") return see_own_board(note_state(message, arrived));
    if (type == "error") throw std::runtime_error("The server sent " + std::string(message));
    if (type == "welcome") {
      note_joined();
      if (part().plays()) take_seat(number_after(message, R"("seat":)").value());
      if (part().ready_on_arrival) get_ready();
    } else if (type == "result") {
      plan_.clear();
      given_up_ = false;
      if (part().member == 0 && part().tally->measuring()) ++part().tally->rounds;
    }
    hear_other(type, message, arrived);
  }

 protected:
  virtual void see_own_board(std::string_view /*board*/) {}
  virtual void hear_other(std::string_view type, std::string_view message, Moment arrived) = 0;

  void send(const wire::ClientMessage& message) const { socket().send(wire::encode(message)); }
  void get_ready() final { send(wire::Ready{}); }

  wire::Join join() const {
    wire::Join join{.role = part().plays() ? wire::Role::player : wire::Role::spectator, .hold = true};
    if (!part().plays()) return join;
    join.name = fmt::format("player {}", part().member);
    join.settings = *wire::decode_settings(fmt::format(R"({{"seats":{},"first_to":99}})", std::max(part().players, 2)));
    return join;
  }

  bool has_plan() const { return !plan_.empty(); }
  // Everyone is dealt the same pieces, so without a hold now and then all would play the same game.
  void make_plan(const game::Engine& engine) {
    given_up_ |= part().pieces_a_life > 0 && random_below(part().pieces_a_life) == 0;
    holds_ = !holds_ && random_below(4) == 0;
    if (given_up_ || holds_) {
      plan_ = {given_up_ ? Action::drop : Action::hold};
    } else {
      plan_.append_range(testing::tidy_move(engine));
    }
  }

  // While warming up, an input places a whole piece, so that what is measured is the middle of a game.
  std::vector<Action> take_step() {
    const auto end = part().tally->stage == Stage::warming ? plan_.end() : plan_.begin() + 1;
    std::vector<Action> step(plan_.begin(), end);
    plan_.erase(plan_.begin(), end);
    return step;
  }

 private:
  std::deque<Action> plan_;
  bool given_up_ = false;
  bool holds_ = false;
};

class ThinClient final : public TopoutClient {
 public:
  using TopoutClient::TopoutClient;
  void opened() override { send(join()); }

 private:
  void hear_other(std::string_view type, std::string_view message, Moment /*arrived*/) override {
    if (const std::string_view phase = after(message, R"("phase":")"); type == "room" && !phase.empty()) {
      playing_ = phase.starts_with("playing");
    }
  }

  void see_own_board(std::string_view board) override {
    if (const std::string_view rows = after(board, R"("rows":[)"); is_stack(board, rows)) rows_ = before(rows, "]");
    if (const std::string_view piece = after(board, R"("piece":)"); !piece.empty()) piece_ = before(piece, "}");
  }

  // A clear has `rows` too, but they come later.
  static bool is_stack(std::string_view board, std::string_view rows) {
    return rows.size() > after(board, R"("clear":)").size();
  }

  game::Engine engine_as_seen() const {
    static const game::Rules rules;
    std::vector<std::string> rows;
    for (std::string_view rest = after(rows_, "\""); !rest.empty(); rest = after(rest, ",\"")) {
      rows.emplace_back(before(rest, "\""));
    }
    game::EngineState state{game::Board::from_rows(rules.width, rules.height, rows).value()};
    state.piece = {game::kind_of(after(piece_, R"("kind":")").at(0)).value(),
                   {*number_after(piece_, R"("x":)"), *number_after(piece_, R"("y":)")},
                   *number_after(piece_, R"("rot":)")};
    return {rules, {}, state};
  }

  // Until the server has shown the next piece, `down` keeps the beat and spoils nothing.
  void play(Moment /*now*/) override {
    if (!playing_ || !piece_.starts_with('{')) return;
    if (!has_plan() && last_ack() >= last_planned_seq_) make_plan(engine_as_seen());
    if (has_plan()) last_planned_seq_ = last_seq() + 1;
    std::vector<Action> actions = has_plan() ? take_step() : std::vector{Action::down};
    send(wire::Input{note_input(), std::move(actions)});
  }

  bool playing_ = false;
  int last_planned_seq_ = 0;
  std::string rows_;
  std::string piece_;
};

// The clients' own session decides what is sent. It is spared each `state`, which it would only draw.
class PredictingClient final : public TopoutClient {
 public:
  using TopoutClient::TopoutClient;
  void opened() override { flush(); }

 private:
  static core::Time session_time(Moment moment) {
    return core::Time(std::chrono::floor<core::Millis>(moment.time_since_epoch()));
  }

  wire::Join join_to_predict() const {
    wire::Join predicting = join();
    predicting.predict = true;
    return predicting;
  }

  void hear_other(std::string_view type, std::string_view message, Moment arrived) override {
    if (type == "engine") note_ack(number_after(message, R"("ack":)").value_or(0), arrived);
    const auto decoded = wire::decode_server_message(message);
    if (!decoded) throw std::runtime_error(decoded.error().message());
    if (*decoded) session_.receive(**decoded, session_time(arrived));
  }

  Moment next_chore() const override {
    const core::Time wake = session_.next_wake();
    return wake == core::Time::max() ? Moment::max() : Moment(wake.time_since_epoch());
  }

  void do_chores(Moment now) override {
    session_.advance(session_time(now));
    flush();
  }

  void play(Moment now) override {
    const game::Engine* engine = session_.live_engine(session_time(now));
    if (!engine || !engine->state().piece) return;
    if (!has_plan()) make_plan(*engine);
    session_.play(take_step(), session_time(now));
    flush();
  }

  void flush() {
    for (const wire::ClientMessage& message : session_.take_outbox()) {
      if (const auto* input = std::get_if<wire::Input>(&message)) note_input(!input->actions.empty());
      send(message);
    }
  }

  core::Session session_{join_to_predict()};
};

}  // namespace

std::unique_ptr<Client> thin_client(Part part) { return std::make_unique<ThinClient>(std::move(part)); }

std::unique_ptr<Client> predicting_client(Part part) {
  if (!part.plays()) return thin_client(std::move(part));
  return std::make_unique<PredictingClient>(std::move(part));
}

}  // namespace topout::bench
