#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <string>

#include "bench/load/tally.hpp"
#include "bench/load/web_socket.hpp"

namespace topout::bench {

// Who a client is in the load.
struct Part {
  int port = 0;
  std::string path;
  int players = 0;  // The room's first members play, and the rest watch.
  int member = 0;
  int inputs_a_second = 0;
  int pieces_a_life = 0;  // On average, before a player gives up so that a new round begins. 0: they never do.
  std::uint32_t seed = 0;
  RoomInputs* inputs = nullptr;
  Tally* tally = nullptr;
  bool ready_on_arrival = false;

  bool plays() const { return member < players; }
};

// One connection of the load. It keeps the beat and the accounts; what is said depends on the server.
class Client : public WebSocket::Listener {
 public:
  explicit Client(Part part) : part_(std::move(part)), socket_(part_.port, part_.path), random_(part_.seed) {}

  int descriptor() const { return socket_.descriptor(); }
  void read();
  void start(Moment now);
  void wake(Moment now);
  Moment next_wake() const { return std::min(next_beat_, next_chore()); }

  const Part& part() const { return part_; }
  bool joined() const { return joined_; }
  bool has_played() const { return has_played_; }
  std::size_t measured_bytes() const { return measured_bytes_; }

 protected:
  virtual void get_ready() {}
  // Sends one input, if the game allows one.
  virtual void play(Moment now) = 0;
  virtual Moment next_chore() const { return Moment::max(); }
  virtual void do_chores(Moment /*now*/) {}

  void take_seat(int seat) { seat_ = seat; }
  int seat() const { return seat_; }
  void note_joined() { joined_ = true; }
  const WebSocket& socket() const { return socket_; }
  int random_below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }

  int last_seq() const { return static_cast<int>(own_inputs().size()); }
  int last_ack() const { return last_ack_; }
  // Just before it is sent. Gives its `seq`.
  int note_input(bool has_action = true);
  void note_ack(int ack, Moment arrived);
  // Notes the answers in a `state` if we play, and the moves if we watch. Gives our own board's part of it.
  std::string_view note_state(std::string_view state, Moment arrived);

 private:
  std::vector<SentInput>& own_inputs() const { return (*part_.inputs)[static_cast<std::size_t>(seat_)]; }
  Clock::duration beat() const { return Clock::duration(std::chrono::seconds(1)) / part_.inputs_a_second; }
  void note_sighting(int seat, std::string_view board, Moment arrived) const;

  Part part_;
  WebSocket socket_;
  std::minstd_rand random_;
  int seat_ = part_.member;
  int last_ack_ = 0;
  bool joined_ = false;
  bool has_played_ = false;
  Moment next_beat_ = Moment::max();
  std::size_t measured_bytes_ = 0;
};

std::unique_ptr<Client> thin_client(Part part);
std::unique_ptr<Client> predicting_client(Part part);
std::unique_ptr<Client> floor_client(Part part);
std::unique_ptr<Client> colyseus_client(Part part);

}  // namespace topout::bench
