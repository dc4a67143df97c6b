#pragma once

#include <algorithm>
#include <list>
#include <map>
#include <ranges>
#include <string>
#include <unordered_map>

#include "room/member.hpp"

namespace topout::room {

// Who is in a room, under which name, and in which seat.
class Members {
 public:
  // Without a name they are a guest.
  Member& add(Peer* peer, const std::optional<std::string>& name);
  void remove(Member& member);
  void rename(Member& member, const std::string& name);
  void attach(Member& member, Peer* peer);

  void seat(Member& member, Player player);
  void unseat(Member& member);

  Member* find(Peer& peer) const;
  Member* find(std::string_view name) const;
  bool is_taken(wire::Seat seat) const { return players_.contains(seat); }

  bool any_of(auto holds) const { return std::ranges::any_of(all_, holds); }

  // In the order of their seats.
  auto players() const {
    return players_ | std::views::transform([](const auto& entry) -> Member& { return *entry.second; });
  }
  int player_count() const { return static_cast<int>(players_.size()); }
  int spectator_count() const { return static_cast<int>(all_.size()) - player_count(); }
  std::size_t size() const { return all_.size(); }

  // A copy, so that the caller can remove members as it goes.
  std::vector<Member*> list();

  // At once to the players of whom `is_urgent_for` holds, and soon to everyone else.
  void broadcast(std::string_view message, auto is_urgent_for) const {
    for (const Member& member : all_) member.send(message, member.player && is_urgent_for(member));
  }
  void broadcast(std::string_view message) const {
    broadcast(message, [](const Member&) { return true; });
  }

 private:
  std::string free_name(const std::string& wanted);

  std::list<Member> all_;
  std::unordered_map<std::string, std::list<Member>::iterator> by_name_key_;
  std::unordered_map<Peer*, Member*> by_peer_;
  std::map<wire::Seat, Member*> players_;
  int large_suffix_ = 9;
};

}  // namespace topout::room
