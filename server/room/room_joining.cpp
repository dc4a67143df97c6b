#include <fmt/format.h>

#include "room/room.hpp"
#include "room/secret.hpp"
#include "wire/text.hpp"

namespace topout::room {
namespace {

using wire::ErrorCode;

// Gives no name for a spectator who has none.
wire::Checked<std::optional<std::string>> name_in(const wire::Join& join) {
  const std::string given = join.name.value_or("");
  if (given.empty() && join.role == wire::Role::spectator) return std::optional<std::string>{};
  if (given.empty()) return std::unexpected(wire::Mistake{"", "A player needs a name"});
  const wire::Checked<std::string> name = wire::clean_name(given);
  if (!name) return std::unexpected(name.error());
  return std::optional(*name);
}

}  // namespace

Room::Refusal Room::join(Peer& peer, const wire::Join& join) {
  if (Refusal refusal = spend(visitors_.at(&peer).join_budget, setup_.limits.large_changes(), "joins")) return refusal;
  if (join.protocol != wire::protocol_version) {
    visitors_.erase(&peer);
    dismiss(peer, wire::error(ErrorCode::wrong_protocol, fmt::format("This server speaks protocol {}, not {}.",
                                                                     wire::protocol_version, join.protocol)));
    return std::nullopt;
  }
  if (join.resume) return resume(peer, join);
  if (Refusal refusal = check_password(peer, join.password)) return refusal;
  const auto name = name_in(join);
  if (!name) return wire::error(ErrorCode::bad_name, name.error().message() + ".");

  const bool may_choose =
      seated_besides_bots() == 0 && !permanent() && (join.settings || join.role == wire::Role::player);
  const wire::Settings wanted = wire::settings_with(may_choose ? settings_to_build_on() : settings_,
                                                    join.settings.value_or(wire::Patch<wire::Settings>{}));
  if (Refusal refusal = may_choose ? check_settings(wanted) : Refusal{}) return refusal;
  if (Refusal refusal = join.role == wire::Role::player ? check_free_seat() : Refusal{}) return refusal;
  if (may_choose) adopt(wanted, nullptr);

  visitors_.erase(&peer);
  Member& member = members_.add(&peer, *name);
  member.password = settings_.password.value_or(join.password.value_or(""));
  if (*name) rulings_.apply_to(member);
  member.take_wishes(join);
  member.bot = join.bot.value_or(false);
  member.keeps_bots = !member.bot || (may_choose && join.settings && join.settings->has(&wire::Settings::bots));
  member.has_had_a_say = may_choose;
  member.last_active = now_;
  if (join.role == wire::Role::player) seat(member);
  greet(member);
  if (wanted != settings_) {
    member.tell(
        wire::Notice{"settings_ignored", fmt::format("Room {} {}, so your settings were not used.", setup_.name,
                                                     permanent() ? "has fixed settings" : "already has players")});
  }
  return std::nullopt;
}

// Past the budget even the right password is refused, or the refusal would answer the guess.
Room::Refusal Room::check_password(Peer& peer, const std::optional<std::string>& given) const {
  if (!settings_.password) return std::nullopt;
  if (!given) return wire::error(ErrorCode::wrong_password, fmt::format("Room {} needs a password.", setup_.name));
  if (!peer.may_guess_password()) {
    return wire::error(ErrorCode::too_fast, "Too many wrong passwords have come from your address. Wait a minute.");
  }
  if (matches_secret(*given, *settings_.password)) return std::nullopt;
  peer.count_wrong_password();
  return wire::error(ErrorCode::wrong_password, fmt::format("That is not the password of room {}.", setup_.name));
}

// Mere onlookers do not keep the choices of players who have gone, except that the room stays as private.
wire::Settings Room::settings_to_build_on() {
  if (std::ranges::any_of(members_.list(), &Member::has_had_a_say)) return settings_;
  return {.listed = settings_.listed, .password = settings_.password};
}

// The seat belongs to the token, so a late close of the older connection means nothing.
Room::Refusal Room::resume(Peer& peer, const wire::Join& join) {
  for (Member& member : members_.players()) {
    if (!matches_secret(*join.resume, member.player->token)) continue;
    if (member.peer)
      dismiss(*member.peer, wire::error(ErrorCode::replaced, "Your seat was taken over by a newer connection."));
    visitors_.erase(&peer);
    members_.attach(member, &peer);
    member.player->held_until = no_time;
    member.take_wishes(join);
    if (member.player->slot) {
      match_->fit_allowance(member);
      board_feed_.acknowledge(*member.player->slot, 0, false);
    }
    greet(member);
    return std::nullopt;
  }
  return wire::error(ErrorCode::seat_lost, "That seat is no longer held. You can join afresh.");
}

Room::Refusal Room::handle(Member& /*member*/, const wire::Join& /*join*/) {
  return wire::error(ErrorCode::not_allowed, "You have already joined. To change your role, send become.");
}

Room::Refusal Room::handle(Member& member, const wire::Leave& /*leave*/) {
  member.peer->close();
  remove(member);
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Become& become) {
  if (Refusal refusal = spend(member.large_change_budget, setup_.limits.large_changes(), "changes of role"))
    return refusal;
  const wire::Checked<std::string> name = wire::clean_name(become.name.value_or(member.name));
  if (!name) return wire::error(ErrorCode::bad_name, name.error().message() + ".");
  const bool to_play = become.role == wire::Role::player;
  if (to_play && is_in_match(member) && *name != member.name) {
    return wire::error(ErrorCode::not_allowed, "You can change your name when your match is over.");
  }
  if (Refusal refusal = to_play && !member.player ? check_free_seat() : Refusal{}) return refusal;

  members_.rename(member, *name);
  if (to_play && !member.player) seat(member);
  if (!to_play) unseat(member);
  greet(member);
  return std::nullopt;
}

Room::Refusal Room::check_free_seat() const {
  if (seated_besides_bots() + std::ssize(settings_.bots) < settings_.seats) return std::nullopt;
  return wire::error(ErrorCode::room_full,
                     fmt::format("Room {} has no free seat. You can still watch it.", setup_.name));
}

// The seat of someone who has left a match is not given out while their board is still shown.
void Room::seat(Member& member) {
  const auto is_in_roster = [&](wire::Seat seat) {
    return match_ && std::ranges::contains(match_->roster(), seat, &wire::RosterEntry::seat);
  };
  wire::Seat seat = 0;
  while (members_.is_taken(seat) || is_in_roster(seat)) ++seat;
  const game::Seed secret = setup_.entropy();
  members_.seat(member, {.seat = seat,
                         .token = fmt::format("{:08x}", fmt::join(std::span(secret).first<4>(), "")),
                         .entrant = {.team = smallest_team()}});
  member.has_had_a_say = true;
  rulings_.apply_to(member);
}

void Room::unseat(Member& member) {
  if (member.player && member.player->slot) match_->withdraw(*member.player);
  if (host_ == &member) host_ = nullptr;
  members_.unseat(member);
  room_feed_.touch();
}

void Room::remove(Member& member) {
  bots_.forget(member);
  unseat(member);
  members_.remove(member);
}

void Room::expel(Member& member, wire::Error why) {
  if (member.peer) dismiss(*member.peer, std::move(why));
  remove(member);
}

void Room::dismiss(Peer& peer, wire::Error why) {
  why.fatal = true;
  peer.refuse(why);
  peer.close();
}

}  // namespace topout::room
