#include "core/session.hpp"

#include <utility>
#include <variant>

namespace topout::core {

Session::Session(wire::Join join) { send(std::move(join)); }

void Session::receive(const wire::ServerMessage& message, Time now) {
  std::visit([this, now](const auto& each) { this->handle(each, now); }, message);
}

void Session::act(game::Action action) {
  if (!state_.can_act() || !state_.room().rules.actions.contains(action)) return;
  auto* unsent = outbox_.empty() ? nullptr : std::get_if<wire::Input>(&outbox_.back());
  if (unsent && unsent->actions.size() < wire::max_actions_per_input) {
    unsent->actions.push_back(action);
  } else {
    send(wire::Input{.seq = ++last_seq_, .actions = {action}});
  }
}

void Session::send(wire::ClientMessage message) { outbox_.push_back(std::move(message)); }

void Session::leave() {
  if (!std::exchange(has_left_, true)) send(wire::Leave{});
}

void Session::report(std::string mistake, Time now) {
  log_.add({.kind = ChatLine::Kind::error, .text = std::move(mistake), .at = now});
}

std::vector<wire::ClientMessage> Session::take_outbox() { return std::exchange(outbox_, {}); }

void Session::handle(const wire::Welcome& welcome, Time /*now*/) { state_.apply(welcome); }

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
  if (error.fatal || !state_.entered()) {
    failure_ = error;
  } else {
    report(error.message, now);
  }
}

}  // namespace topout::core
