#include "core/session.hpp"

#include <utility>
#include <variant>

namespace topout::core {

Session::Session(wire::Join join) : join_(std::move(join)) {
  join_.hold = true;
  if (!join_.password && join_.settings) join_.password = join_.settings->values.password;
  rejoin();
}

void Session::receive(const wire::ServerMessage& message, Time now, Millis age) {
  std::visit([this, then = now - age](const auto& each) { this->handle(each, then); }, message);
  pilot_.receive(message, now);
}

void Session::lose_connection(Time /*now*/) {
  is_joined_ = false;
  pilot_.lose_connection();
}

// A room that emptied meanwhile is made again by whoever is back first, and must be as private as it was.
void Session::rejoin() {
  if (state_.entered() && state_.me().seat) {
    join_.settings = wire::patch_of(state_.room().settings);
    if (state_.room().locked) join_.settings->values.password = join_.password;
  }
  outbox_ = {join_};
}

// A password that we set is one that we will need to come back.
void Session::send(wire::ClientMessage message) {
  const auto* configure = std::get_if<wire::Configure>(&message);
  if (configure && configure->settings.values.password && state_.is_host() && state_.between_matches()) {
    join_.password = configure->settings.values.password;
  }
  outbox_.push_back(std::move(message));
  pilot_.check_line();
}

void Session::leave() {
  if (!std::exchange(has_left_, true)) send(wire::Leave{});
}

void Session::report(std::string mistake, Time now) {
  log_.add({.kind = ChatLine::Kind::error, .text = std::move(mistake), .at = now});
}

std::vector<wire::ClientMessage> Session::take_outbox() { return std::exchange(outbox_, {}); }

void Session::handle(const wire::Welcome& welcome, Time /*now*/) {
  state_.apply(welcome);
  is_joined_ = true;
  join_.role = welcome.seat ? wire::Role::player : wire::Role::spectator;
  join_.name = welcome.name;
  join_.resume = welcome.resume;
}

void Session::handle(const wire::RoomUpdate& update, Time now) { state_.apply(update, now); }

void Session::handle(const wire::State& state, Time now) { state_.apply(state, now); }

void Session::handle(const wire::Result& result, Time /*now*/) { state_.apply(result); }

void Session::handle(const wire::Chat& chat, Time now) {
  log_.add({.speaker = chat.name, .text = chat.text, .at = now});
}

void Session::handle(const wire::Notice& notice, Time now) {
  log_.add({.kind = ChatLine::Kind::notice, .text = notice.message, .at = now});
}

void Session::handle(const wire::Error& error, Time now) {
  if (error.is(wire::ErrorCode::seat_lost) && std::exchange(join_.resume, std::nullopt)) {
    rejoin();
  } else if (error.fatal || !is_joined_) {
    failure_ = error;
  } else {
    report(error.message, now);
  }
}

}  // namespace topout::core
