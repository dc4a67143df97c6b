#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "core/session.hpp"
#include "support/room_driver.hpp"
#include "support/seeds.hpp"

namespace topout::testing {

struct LinkQuality {
  core::Millis round_trip{};
  core::Millis jitter{};  // Added at random, each way.
};

// One direction of a connection. As with TCP, messages keep their order however each is delayed.
class Pipe {
 public:
  void put(std::string text, core::Time arrives_at);
  std::optional<std::string> take(core::Time now);
  void stall_until(core::Time time) { stalled_until_ = time; }
  core::Time next_arrival() const;
  void clear() { messages_.clear(); }

 private:
  std::deque<std::pair<core::Time, std::string>> messages_;
  core::Time stalled_until_;
};

// A real client core at the far end of a made-up link, with a person at its keys. Its clock is not the server's.
class RemotePlayer final : public room::Peer {
 public:
  RemotePlayer(RoomDriver& driver, const wire::Join& join, LinkQuality quality, std::uint32_t seed, core::Time now);

  // The server's end.
  void send(std::string_view message) override;
  void send_soon(std::string_view message) override;
  void close() override;
  void deliver_to_server();

  void step();
  core::Time next_step() const;
  void set_time(core::Time now) { now_ = now; }

  void stall(core::Millis length);
  // Everything under way is lost, and the client connects again after a while.
  void drop(core::Millis length);
  void rest(bool resting) { resting_ = resting; }
  // Lies about the tick of every input from now on.
  void forge_stamps() { forges_stamps_ = true; }

  core::Session& session() { return session_; }
  core::Time local_time() const { return now_ + skew_; }

 private:
  void release_held();
  core::Time arrival();
  void use_keys();
  void plan_move();

  RoomDriver* driver_;
  LinkQuality quality_;
  game::Random random_;
  core::Millis skew_;
  core::Time now_;
  core::Session session_;
  Pipe up_;
  Pipe down_;
  std::vector<std::string> held_;  // As a busy server holds them, for as long as it may.
  core::Time held_until_ = core::Time::max();
  core::Time reconnect_at_ = core::Time::max();
  core::Time next_key_at_;
  std::deque<game::Action> plan_;
  int planned_for_ = -1;
  bool resting_ = false;
  bool forges_stamps_ = false;
};

}  // namespace topout::testing
