#include "room/rulings.hpp"

#include "wire/text.hpp"

namespace topout::room {

void Rulings::assign(Member& member, const wire::Assign& assign) {
  Ruling& ruling = by_name_key_[wire::name_key(member.name)];
  if (assign.team) ruling.team = assign.team;
  ruling.send_percent = assign.send_percent.value_or(member.player->entrant.send_percent);
  ruling.receive_percent = assign.receive_percent.value_or(member.player->entrant.receive_percent);
  apply_to(member);
}

void Rulings::mute(const std::string& name, bool muted) { by_name_key_[wire::name_key(name)].muted = muted; }

bool Rulings::is_muted(const std::string& name) const {
  const auto found = by_name_key_.find(wire::name_key(name));
  return found != by_name_key_.end() && found->second.muted;
}

void Rulings::forget_teams() {
  for (auto& [key, ruling] : by_name_key_) ruling.team.reset();
}

void Rulings::apply_to(Member& member) const {
  const auto found = by_name_key_.find(wire::name_key(member.name));
  if (found == by_name_key_.end()) return;
  const Ruling& ruling = found->second;
  member.muted |= ruling.muted;
  if (!member.player) return;
  game::Entrant& entrant = member.player->entrant;
  entrant = {ruling.team.value_or(entrant.team), ruling.send_percent, ruling.receive_percent};
}

}  // namespace topout::room
