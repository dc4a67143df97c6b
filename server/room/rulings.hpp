#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "room/member.hpp"

namespace topout::room {

// What the host has decided about people, kept by name, so that leaving and coming back does not undo it.
class Rulings {
 public:
  void assign(Member& member, const wire::Assign& assign);
  void mute(const std::string& name, bool muted);
  bool is_muted(const std::string& name) const;
  void forget_teams();

  void apply_to(Member& member) const;

 private:
  struct Ruling {
    std::optional<int> team;
    int send_percent = 100;
    int receive_percent = 100;
    bool muted = false;
  };

  std::unordered_map<std::string, Ruling> by_name_key_;
};

}  // namespace topout::room
