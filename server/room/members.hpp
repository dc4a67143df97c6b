#pragma once

#include <algorithm>
#include <list>
#include <ranges>
#include <string>
#include <unordered_map>
#include <vector>

#include "room/gallery.hpp"
#include "room/member.hpp"

namespace topout::room {

// Who is in a room, under which name, and in which seat.
class Members {
 public:
  explicit Members(Gallery& gallery) : gallery_(&gallery) {}

  // Without a name they are a guest.
  Member& add(Peer* peer, const std::optional<std::string>& name);
  void remove(Member& member);
  void rename(Member& member, const std::string& name);
  void attach(Member& member, Peer* peer);

  void seat(Member& member, Player player);
  void unseat(Member& member);

  static Member* of(const Peer& peer) { return peer.member_; }
  Member* find(std::string_view name) const;
  bool is_taken(wire::Seat seat) const;

  bool any_of(auto holds) const { return std::ranges::any_of(all_, holds); }

  // In the order of their seats.
  auto players() const {
    return players_ | std::views::transform([](Member* member) -> Member& { return *member; });
  }
  int player_count() const { return static_cast<int>(players_.size()); }
  int spectator_count() const { return static_cast<int>(all_.size()) - player_count(); }
  std::size_t size() const { return all_.size(); }

  // A copy, so that the caller can remove members as it goes.
  std::vector<Member*> list();

  // At once to the players of whom `is_urgent_for` holds, and soon to everyone else.
  void broadcast(std::string_view message, auto is_urgent_for) const {
    for (const Member& member : players()) member.send(message, is_urgent_for(member));
    gallery_->tell(message);
  }
  void broadcast(std::string_view message) const {
    broadcast(message, [](const Member&) { return true; });
  }

 private:
  std::string free_name(const std::string& wanted);

  Gallery* gallery_;  // Has the peer of each member who has no seat.
  std::list<Member> all_;
  std::unordered_map<std::string, std::list<Member>::iterator> by_name_key_;
  std::vector<Member*> players_;
  int large_suffix_ = 9;
};

}  // namespace topout::room
