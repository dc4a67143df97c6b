#pragma once

#include <list>
#include <string>
#include <vector>

#include "net/send_schedule.hpp"
#include "room/gallery.hpp"

namespace topout::net {

class Backlog;

// The sending half of a connection. It keeps what is sent to it alone in order with what its gallery is told.
class Outlet : public room::Peer, public SendSchedule::Sender {
 public:
  explicit Outlet(SendSchedule& schedule) : Sender(schedule), share_(schedule.count_connection()) {}

  void send(std::string_view message) final;
  void send_soon(std::string_view message) final;

 private:
  friend Backlog;
  virtual void queue(std::string_view message) = 0;

  SendSchedule::Share share_;
  Backlog* backlog_ = nullptr;  // While it is in a gallery.
  std::list<Outlet*>::iterator place_;
  std::uint64_t messages_taken_ = 0;
};

// A gallery of outlets. It keeps each message once, and an outlet takes its copy only when it is about to write.
class Backlog final : public room::Gallery, public SendSchedule::Sender {
 public:
  using Sender::Sender;

  void add(room::Peer& peer) override;
  void remove(room::Peer& peer) override;
  void tell(std::string_view message) override;

 private:
  friend Outlet;

  struct Message {
    SendSchedule::Clock::time_point due;
    std::string text;
  };

  void flush() override;
  void hand_over(Outlet& outlet);
  std::uint64_t messages_told() const { return messages_forgotten_ + messages_.size(); }

  std::list<Outlet*> outlets_;     // Furthest behind first.
  std::vector<Message> messages_;  // Those that the first outlet lacks.
  std::uint64_t messages_forgotten_ = 0;
};

}  // namespace topout::net
