#include "room/members.hpp"

#include "wire/text.hpp"

namespace topout::room {
namespace {

std::string with_suffix(const std::string& name, int number) {
  const std::u32string suffix = wire::characters_of(" " + std::to_string(number));
  for (std::u32string stem = wire::characters_of(name);; stem.pop_back()) {
    if (const wire::Checked<std::string> whole = wire::clean_name(wire::utf8_of(stem + suffix))) return *whole;
  }
}

wire::Seat seat_of(const Member* member) { return member->player->seat; }

}  // namespace

Member& Members::add(Peer* peer, const std::optional<std::string>& name) {
  const auto member = all_.insert(all_.end(), {.name = free_name(name.value_or("guest"))});
  by_name_key_.emplace(wire::name_key(member->name), member);
  attach(*member, peer);
  return *member;
}

void Members::remove(Member& member) {
  unseat(member);
  attach(member, nullptr);
  all_.erase(by_name_key_.extract(wire::name_key(member.name)).mapped());
}

void Members::rename(Member& member, const std::string& name) {
  auto entry = by_name_key_.extract(wire::name_key(member.name));
  member.name = free_name(name);
  entry.key() = wire::name_key(member.name);
  by_name_key_.insert(std::move(entry));
}

void Members::attach(Member& member, Peer* peer) {
  if (member.peer) {
    member.peer->member_ = nullptr;
    if (!member.player) gallery_->remove(*member.peer);
  }
  member.peer = peer;
  member.last_seq.reset();
  if (!peer) return;
  member.address = peer->address();
  peer->member_ = &member;
  if (!member.player) gallery_->add(*peer);
}

void Members::seat(Member& member, Player player) {
  if (member.peer) gallery_->remove(*member.peer);
  players_.insert(std::ranges::lower_bound(players_, player.seat, {}, seat_of), &member);
  member.player = std::move(player);
}

void Members::unseat(Member& member) {
  if (!member.player) return;
  std::erase(players_, &member);
  member.player.reset();
  if (member.peer) gallery_->add(*member.peer);
}

bool Members::is_taken(wire::Seat seat) const { return std::ranges::binary_search(players_, seat, {}, seat_of); }

Member* Members::find(std::string_view name) const {
  const auto found = by_name_key_.find(wire::name_key(name));
  return found == by_name_key_.end() ? nullptr : &*found->second;
}

std::vector<Member*> Members::list() {
  std::vector<Member*> members;
  members.reserve(all_.size());
  for (Member& member : all_) members.push_back(&member);
  return members;
}

// Small numbers are used again. Large ones are not, so that a crowd of guests costs no search.
std::string Members::free_name(const std::string& wanted) {
  constexpr int last_small_suffix = 9;
  std::string name = wanted;
  for (int number = 2; find(name); ++number) {
    name = with_suffix(wanted, number <= last_small_suffix ? number : ++large_suffix_);
  }
  return name;
}

}  // namespace topout::room
