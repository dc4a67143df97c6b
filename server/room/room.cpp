#include "room/room.hpp"

#include <fmt/core.h>

#include "room/limits.hpp"

namespace topout::room {
namespace {

using wire::ErrorCode;

wire::Error refusal_of(const wire::Mistake& mistake) {
  ErrorCode code = ErrorCode::bad_message;
  if (mistake.key.starts_with("settings")) code = ErrorCode::bad_settings;
  if (mistake.key == "name") code = ErrorCode::bad_name;
  return wire::error(code, mistake.message() + ".");
}

}  // namespace

Room::Room(RoomSetup setup) : setup_(std::move(setup)), settings_(setup_.fixed_settings.value_or(wire::Settings{})) {}

void Room::open(Time now) {
  now_ = now;
  settle();
}

void Room::connect(Peer& peer, Time now) {
  const Time deadline = now + std::chrono::seconds(setup_.limits.greeting_seconds);
  visitors_[&peer] = {deadline};
  join_deadlines_.emplace_back(deadline, &peer);
}

void Room::receive(Peer& peer, std::string_view text, Time now) {
  catch_up(now);
  if (Members::of(peer) == nullptr && !visitors_.contains(&peer)) return;
  if (const Refusal refusal = dispatch(peer, text)) peer.refuse(*refusal);
  settle();
}

void Room::disconnect(Peer& peer, Time now) {
  catch_up(now);
  visitors_.erase(&peer);
  Member* member = Members::of(peer);
  if (!member) return;
  members_.attach(*member, nullptr);
  if (is_in_match(*member) || (member->player && member->wants_hold)) {
    member->player->held_until = now + seat_hold;
    next_hold_expiry_ = std::min(next_hold_expiry_, member->player->held_until);
    room_feed_.touch();
  } else {
    remove(*member);
  }
  settle();
}

void Room::wake(Time now) { catch_up(now); }

// A round that is cut short has no result, and is not stored.
void Room::shut_down() {
  if (result_due_at_ != no_time) announce_result();
  const wire::Error stopping = wire::error(ErrorCode::shutting_down, "The server is shutting down.");
  for (const auto& [peer, visitor] : std::exchange(visitors_, {})) dismiss(*peer, stopping);
  for (Member* member : members_.list()) expel(*member, stopping);
  match_.reset();
  board_feed_.clear();
}

Time Room::next_wake() const {
  return std::min({join_deadlines_.empty() ? no_time : join_deadlines_.front().first, next_hold_expiry_,
                   gate_.next_wake(), match_ ? std::min(match_->next_wake(), bots_.next_wake(*match_)) : no_time,
                   result_due_at_, room_feed_.next_wake(), board_feed_.next_wake()});
}

Room::Refusal Room::dispatch(Peer& peer, std::string_view text) {
  const wire::Checked<wire::ClientMessage> message = wire::decode_client_message(text, setup_.limits.message_depth);
  if (!message) return refusal_of(message.error());
  if (Member* member = Members::of(peer)) {
    if (!std::holds_alternative<wire::Ping>(*message)) member->last_active = now_;
    return std::visit([&](const auto& content) { return this->handle(*member, content); }, *message);
  }
  if (const auto* request = std::get_if<wire::Join>(&*message)) return join(peer, *request);
  return wire::error(ErrorCode::join_first, "The first message must be a join.");
}

Room::Refusal Room::spend(Budget& budget, const Rate& rate, std::string_view what, std::int64_t cost) const {
  if (budget.spend(rate, now_, cost)) return std::nullopt;
  return wire::error(ErrorCode::too_fast, fmt::format("Too many {} in a short time. Wait a moment.", what));
}

// Everything that was due comes before the event that brought the time.
void Room::catch_up(Time now) {
  const bool something_is_due = now >= next_wake();
  now_ = now;
  if (match_) {
    const wire::Phase phase = match_->phase();
    match_->advance_to(now);
    if (match_->phase() != phase) publish_room();
  }
  for (Member* idler : gate_.take_idlers(members_, now)) {
    unseat(*idler);
    greet(*idler);
    idler->tell(wire::Notice{"idle", "Others waited two minutes for you to be ready, so you are now watching."});
  }
  if (!something_is_due) return;
  expire_visitors();
  expire_holds();
  settle();
}

void Room::expire_visitors() {
  for (; !join_deadlines_.empty(); join_deadlines_.pop_front()) {
    const auto [deadline, peer] = join_deadlines_.front();
    const auto visitor = visitors_.find(peer);
    if (visitor == visitors_.end() || visitor->second.deadline != deadline) continue;
    if (deadline > now_) return;
    visitors_.erase(visitor);
    dismiss(*peer, wire::error(ErrorCode::join_first,
                               fmt::format("No join came within {} s.", setup_.limits.greeting_seconds)));
  }
}

void Room::expire_holds() {
  if (now_ < next_hold_expiry_) return;
  next_hold_expiry_ = no_time;
  std::vector<Member*> expired;
  for (Member& member : members_.players()) {
    if (member.player->held_until <= now_) {
      expired.push_back(&member);
    } else {
      next_hold_expiry_ = std::min(next_hold_expiry_, member.player->held_until);
    }
  }
  for (Member* member : expired) remove(*member);
}

void Room::settle() {
  if (match_ && match_->round_is_due(now_)) begin_round();
  if (match_) bots_.play(*match_, setup_.errands);
  review_round();
  review_bots();
  if (!match_under_way()) review_start();
  if (members_.size() == 0 && !permanent()) {
    drop_match();
    adopt({}, nullptr);
    rulings_ = {};
  }
  review_host();
  if (match_) {
    board_feed_.publish(*match_, members_, now_);
    engine_feed_.publish(*match_, now_);
  }
  if (room_feed_.is_due(now_)) publish_room();
}

void Room::review_start() {
  const std::vector<Member*> players = gate_.review(members_, settings_.solo(), setup_.is_demo, now_);
  if (players.empty()) return;
  for (Member& member : members_.players()) {
    member.player->slot.reset();
    member.player->wins = 0;
  }
  match_.emplace(settings_, players, std::chrono::minutes(setup_.limits.round_minutes));
  bots_gave_way_ = false;
  begin_round();
}

// The room goes first, since clients empty their boards when they hear of the countdown.
void Room::begin_round() {
  match_->begin_round(++rounds_begun_, setup_.entropy(), now_);
  bots_.begin_round(static_cast<std::uint64_t>(on_the_wire(now_)));
  engine_feed_.forget_all();
  publish_room();
  board_feed_.begin(*match_, members_);
}

// Only built-in bots can still be playing when this is called. Their round gets its result first.
void Room::drop_match() {
  withdraw_bots();
  review_round();
  if (result_due_at_ != no_time) announce_result();
  for (Member& member : members_.players()) member.player->slot.reset();
  match_.reset();
  board_feed_.clear();
}

void Room::publish_room() {
  refresh_view();
  room_feed_.publish(members_, now_);
}

void Room::refresh_view() {
  room_feed_.update(view(), match_under_way() ? match_->next_phase_at() : gate_.starts_at(), now_);
}

void Room::greet(const Member& member) {
  review_host();
  refresh_view();
  room_feed_.touch();
  wire::Welcome welcome{.name = member.name, .link = setup_.link};
  if (member.player) {
    welcome.seat = member.player->seat;
    welcome.resume = member.player->token;
    if (member.player->slot) engine_feed_.forget(*member.player->slot);
  }
  member.tell(welcome);
  member.send(room_feed_.complete_room());
  member.send(board_feed_.complete_state(match_ ? match_->round().clock() : 0));
}

wire::RoomView Room::view() const {
  wire::RoomView view{.name = setup_.name,
                      .spectators = members_.spectator_count(),
                      .settings = settings_,
                      .locked = settings_.password.has_value(),
                      .permanent = permanent(),
                      .rules = wire::view_of(settings_.rules)};
  view.settings.password.reset();
  if (host_) view.host = host_->player->seat;
  for (const Member& member : members_.players()) {
    const Player& player = *member.player;
    const bool built_in = member.bot_level.has_value();
    view.players.push_back({player.seat, member.name, player.ready || built_in, member.peer != nullptr || built_in,
                            player.wins, player.entrant.team, player.entrant.send_percent,
                            player.entrant.receive_percent, member.muted, member.bot});
  }
  if (match_) {
    view.phase = match_->phase();
    view.round = match_->over() ? 0 : match_->round_number();
    view.paused = match_->paused();
    view.roster = match_->roster();
    if (view.phase == wire::Phase::waiting) view.result = match_->result();
  }
  return view;
}

std::optional<wire::RoomSummary> Room::summary() const {
  if (!settings_.listed || (members_.size() == 0 && !permanent())) return std::nullopt;
  wire::RoomSummary summary{.name = setup_.name,
                            .phase = match_ ? match_->phase() : wire::Phase::waiting,
                            .rules = settings_.rules.preset,
                            .seats = settings_.seats,
                            .players = members_.player_count(),
                            .spectators = members_.spectator_count(),
                            .locked = settings_.password.has_value(),
                            .permanent = permanent()};
  for (const Member& member : members_.players()) {
    if (!summary.locked && summary.names.size() < wire::RoomSummary::max_names) summary.names.push_back(member.name);
  }
  return summary;
}

}  // namespace topout::room
