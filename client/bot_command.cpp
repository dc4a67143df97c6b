#include "bot_command.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <optional>
#include <random>
#include <stop_token>
#include <string>
#include <variant>

#include <fmt/core.h>

#include "room_link.hpp"
#include "tools/bots/interruption.hpp"
#include "tools/bots/player.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

// At once, as a script may be waiting for it.
void print_line(std::FILE* stream, const std::string& line) {
  fmt::print(stream, "{}\n", wire::printable(line));
  std::fflush(stream);
}

std::string line_for(const wire::Result& result, std::optional<wire::Seat> seat) {
  std::string line = result.headline + ".";
  if (const auto us = std::ranges::find(result.standings, seat, &wire::Standing::seat); us != result.standings.end()) {
    const double seconds = std::max(us->ticks, 1) / double{game::ticks_per_second};
    line += fmt::format(" Place {} of {}: {} pieces, {} attack, {:.2f} pieces a second.", us->place,
                        result.standings.size(), us->pieces, us->attack, us->pieces / seconds);
  }
  return result.replay ? fmt::format("{} Replay {}", line, *result.replay) : line;
}

// The event loop: it moves messages between the link and the player.
class BotVisit {
 public:
  BotVisit(const net::Address& address, const wire::Join& join, tools::Mind& mind, bot::Pace pace)
      : page_link_(address.page_link()),
        session_(join),
        link_(address, session_),
        player_(session_, mind, pace, std::random_device()()) {}

  void stay(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      link_.exchange([this](const wire::ServerMessage& message) { receive(message); });
      player_.advance(steady_now());
      link_.flush();
      link_.wait(player_.descriptor(), std::min(session_.next_wake(), player_.next_wake()));
    }
  }

  void leave() {
    session_.leave();
    link_.flush();
    link_.linger();
  }

 private:
  void receive(const wire::ServerMessage& message) {
    const bool had_entered = session_.state().entered();
    session_.receive(message, steady_now());
    const core::RoomState& state = session_.state();
    if (!had_entered && state.entered()) {
      print_line(stdout,
                 fmt::format("Joined {} as {}. Ctrl-C leaves.", state.me().link.value_or(page_link_), state.me().name));
    } else if (const auto* result = std::get_if<wire::Result>(&message)) {
      print_line(stdout, line_for(*result, state.me().seat));
    } else if (const auto* notice = std::get_if<wire::Notice>(&message)) {
      print_line(stderr, notice->message);
    } else if (const auto* error = std::get_if<wire::Error>(&message); error != nullptr && !session_.failure()) {
      print_line(stderr, error->message);
    }
  }

  std::string page_link_;
  core::Session session_;
  RoomLink link_;
  tools::Player player_;
};

}  // namespace

void run_bot(net::Address address, const VisitOptions& options, const tools::Recipe& recipe,
             const tools::Timing& timing) try {
  const tools::Interruption interruption;
  std::stop_source stop = interruption.source();
  wire::Join join = join_for(wire::Role::player, address, options);
  if (needs_own_room(address, join)) address.room = new_solo_room();

  // Before joining, so that a room does not see a broken bot come and go, nor get rules that it cannot play.
  const std::unique_ptr<tools::Mind> mind = tools::make_mind(recipe, timing, stop.get_token());
  mind->prepare(options.settings.values.rules);
  join.name = options.name.value_or(mind->name());
  join.bot = true;

  BotVisit visit(address, join, *mind, tools::pace_for(recipe, timing));
  try {
    visit.stay(stop.get_token());
  } catch (...) {
    stop.request_stop();
    visit.leave();
    throw;
  }
  visit.leave();
} catch (const tools::Interrupted&) {
  return;
}

}  // namespace topout
