#include <fmt/core.h>

#include "room/room.hpp"
#include "room/secret.hpp"
#include "wire/text.hpp"

namespace topout::room {
namespace {

using wire::ErrorCode;

// Readiness is consent to a game, so it does not outlast a change to one.
bool plays_the_same(const wire::Settings& one, const wire::Settings& other) {
  const auto game_of = [](const wire::Settings& each) {
    return std::tuple(each.rules, each.solo(), each.first_to, each.mode, each.teams, each.targeting, each.max_pps);
  };
  return game_of(one) == game_of(other);
}

wire::Error nobody_named(const std::string& name) {
  return wire::error(ErrorCode::not_allowed, fmt::format("Nobody here is named \"{}\".", wire::printable(name)));
}

wire::Error not_during_a_match() {
  return wire::error(ErrorCode::not_allowed, "That can be changed only between matches.");
}

}  // namespace

Room::Refusal Room::handle(Member& member, const wire::Configure& configure) {
  if (Refusal refusal = check_host(member)) return refusal;
  if (match_under_way()) return not_during_a_match();
  wire::Settings wanted = wire::settings_with(settings_, configure.settings);
  if (Refusal refusal = check_settings(wanted)) return refusal;
  if (Refusal refusal = spend(member.large_change_budget, setup_.limits.large_changes(), "changes of settings"))
    return refusal;
  adopt(std::move(wanted), &member);
  StartGate::forgive(members_);
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Assign& assign) {
  Member* subject = members_.find(assign.name);
  const bool picks_own_team = permanent() && subject == &member && !assign.send_percent && !assign.receive_percent;
  if (Refusal refusal = picks_own_team ? Refusal{} : check_host(member)) return refusal;
  if (!subject) return nobody_named(assign.name);
  if (!subject->player) return wire::error(ErrorCode::not_allowed, subject->name + " is only watching.");
  if (match_under_way()) return not_during_a_match();
  if (settings_.teams > 0 && assign.team && (*assign.team == 0 || *assign.team > settings_.teams)) {
    return wire::error(ErrorCode::not_allowed, fmt::format("This room has teams 1 to {}.", settings_.teams));
  }
  if (Refusal refusal = spend(member.small_change_budget, setup_.limits.small_changes(), "changes")) return refusal;
  rulings_.assign(*subject, assign);
  if (!picks_own_team) StartGate::forgive(members_);
  room_feed_.touch();
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Mute& mute) {
  if (Refusal refusal = check_host(member)) return refusal;
  Member* subject = members_.find(mute.name);
  if (subject == nullptr && !rulings_.is_muted(mute.name)) return nobody_named(mute.name);
  if (Refusal refusal = spend(member.small_change_budget, setup_.limits.small_changes(), "changes")) return refusal;
  rulings_.mute(mute.name, mute.muted);
  const std::string name = subject ? subject->name : wire::printable(mute.name);
  const wire::Notice notice{"muted", fmt::format("{} is {}muted.", name, mute.muted ? "" : "no longer ")};
  member.tell(notice);
  if (subject) subject->muted = mute.muted;
  if (subject != nullptr && subject != &member) subject->tell(notice);
  room_feed_.touch();
  return std::nullopt;
}

Room::Refusal Room::handle(Member& member, const wire::Kick& kick) {
  if (Refusal refusal = check_host(member)) return refusal;
  Member* subject = members_.find(kick.name);
  if (!subject) return nobody_named(kick.name);
  if (subject == &member) return wire::error(ErrorCode::not_allowed, "You cannot kick yourself.");
  if (subject->bot_level) settings_.bots.erase(std::ranges::find(settings_.bots, *subject->bot_level));
  const wire::Notice notice{"kicked", subject->name + " was removed by the host."};
  expel(*subject, wire::error(ErrorCode::kicked, fmt::format("The host removed you from room {}.", setup_.name)));
  members_.broadcast(wire::encode(notice));
  return std::nullopt;
}

Room::Refusal Room::check_host(const Member& member) const {
  if (host_ == &member) return std::nullopt;
  return wire::error(ErrorCode::not_allowed,
                     permanent() ? "This room has fixed settings and no host." : "Only the host can do that.");
}

Room::Refusal Room::check_settings(const wire::Settings& settings) const {
  if (const auto mistake = wire::contradiction_in(settings))
    return wire::error(ErrorCode::bad_settings, mistake->message() + ".");
  if (setup_.name == wire::default_room && (settings.solo() || !settings.listed || settings.password)) {
    return wire::error(ErrorCode::bad_settings,
                       "Room main is for everyone: it cannot be solo, unlisted or locked. Pick another room name.");
  }
  if (const auto players = seated_besides_bots() + std::ssize(settings.bots); settings.seats < players) {
    return wire::error(ErrorCode::bad_settings,
                       fmt::format("seats cannot be fewer than the {} players {}.", players,
                                   settings.bots.empty() ? "here" : "that there would be, with the bots"));
  }
  return std::nullopt;
}

void Room::adopt(wire::Settings settings, const Member* chooser) {
  if (settings == settings_) return;
  const bool afresh = !plays_the_same(settings_, settings);
  if (afresh) drop_match();
  const wire::Settings before = std::exchange(settings_, std::move(settings));
  for (Member* member : members_.list()) {
    if (member->bot_level) continue;
    if (member == chooser) member->password = settings_.password.value_or("");
    if (!settings_.password || matches_secret(*settings_.password, member->password)) continue;
    expel(*member, wire::error(ErrorCode::locked, fmt::format("Room {} now needs a password.", setup_.name)));
  }
  room_feed_.touch();
  if (afresh) start_afresh(settings_.teams != before.teams);
}

// The old boards may not fit the new rules, so everyone starts again from a welcome.
void Room::start_afresh(bool deal_teams) {
  if (deal_teams) rulings_.forget_teams();
  int dealt = 0;
  for (Member& member : members_.players()) {
    Player& player = *member.player;
    player.wins = 0;
    player.ready = false;
    if (deal_teams) player.entrant.team = settings_.teams == 0 ? 0 : dealt++ % settings_.teams + 1;
  }
  publish_room();
  for (const Member* member : members_.list()) greet(*member);
}

int Room::smallest_team() const {
  if (settings_.teams == 0) return 0;
  std::array<int, wire::max_teams + 1> sizes{};
  for (const Member& member : members_.players()) ++sizes[static_cast<std::size_t>(member.player->entrant.team)];
  return static_cast<int>(std::min_element(sizes.begin() + 1, sizes.begin() + 1 + settings_.teams) - sizes.begin());
}

void Room::review_host() {
  if (permanent() || host_ != nullptr) return;
  Member* liveliest = nullptr;
  for (Member& member : members_.players()) {
    if (member.peer == nullptr || member.bot) continue;
    if (liveliest == nullptr || member.last_active > liveliest->last_active) liveliest = &member;
  }
  if (!liveliest) return;
  host_ = liveliest;
  room_feed_.touch();
}

}  // namespace topout::room
