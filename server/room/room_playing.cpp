#include <fmt/core.h>

#include "room/room.hpp"
#include "wire/text.hpp"

namespace topout::room {

using wire::ErrorCode;

Room::Refusal Room::handle(Member& member, const wire::Ready& ready) {
  if (!member.player) return wire::error(ErrorCode::not_allowed, "You are watching. Take a seat to get ready.");
  if (Refusal refusal = spend(member.small_change_budget, setup_.limits.small_changes(), "changes")) return refusal;
  member.player->ready = ready.ready;
  if (ready.ready) member.player->kept_others_waiting = {};
  room_feed_.touch();
  return std::nullopt;
}

// An input that comes before the start, or crosses with the end of the round, is acknowledged and dropped.
Room::Refusal Room::handle(Member& member, const wire::Input& input) {
  if (!member.player || !member.player->slot) {
    return wire::error(ErrorCode::not_allowed, "You have no board to play on.");
  }
  if (member.last_seq && input.seq <= *member.last_seq) {
    return wire::error(ErrorCode::bad_message, fmt::format("seq must rise, and the last was {}.", *member.last_seq));
  }
  if (Refusal refusal = spend(member.action_budget, setup_.limits.actions(), "actions", std::ssize(input.actions))) {
    return refusal;
  }
  ++inputs_;
  const bool was_predicted = member.predicts && input.tick.has_value();
  thin_inputs_ += was_predicted ? 0 : 1;
  member.last_seq = input.seq;
  match_->apply(*member.player, input);
  board_feed_.acknowledge(*member.player->slot, input.seq, was_predicted);
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Ping& ping) {
  member.tell(wire::Pong{ping.sent, on_the_wire(now_)});
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Say& say) {
  if (!settings_.chat) return wire::error(ErrorCode::not_allowed, "Chat is off in this room.");
  if (member.muted) return wire::error(ErrorCode::not_allowed, "The host has muted you.");
  const wire::Checked<std::string> text = wire::clean_chat(say.text);
  if (!text) return wire::error(ErrorCode::bad_message, text.error().message() + ".");
  if (Refusal refusal = spend(member.chat_budget, setup_.limits.chat(), "chat lines")) return refusal;
  if (Refusal refusal = spend(chat_budget_, setup_.limits.room_chat(), "chat lines in this room")) return refusal;
  members_.broadcast(wire::encode(wire::Chat{member.name, *text}));
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Pause& pause) {
  if (!settings_.solo() || !is_in_match(member) || match_->phase() != wire::Phase::playing) {
    return wire::error(ErrorCode::not_allowed, "Only a solo game can be paused, by its player, while it runs.");
  }
  if (Refusal refusal = spend(member.small_change_budget, setup_.limits.small_changes(), "changes")) return refusal;
  match_->set_paused(pause.paused, now_);
  board_feed_.publish_all(*match_, members_, now_);
  publish_room();
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Restart& /*restart*/) {
  if (!settings_.solo() || !member.player) {
    return wire::error(ErrorCode::not_allowed, "Only a solo game can be restarted, by its player.");
  }
  if (Refusal refusal = spend(member.large_change_budget, setup_.limits.large_changes(), "restarts")) return refusal;
  if (is_in_match(member)) {
    if (match_->phase() == wire::Phase::countdown) return std::nullopt;
    match_->forfeit(*member.player);
    settle();
  }
  member.player->ready = true;
  return std::nullopt;
}

}  // namespace topout::room
