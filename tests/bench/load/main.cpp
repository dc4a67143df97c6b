// Puts a load on a server on the loopback address, and prints what it saw. network.js drives it.
//
// The arguments are the kind of client and then NAME=NUMBER for each field of `Load`. Standard input gives the path of
// each client's WebSocket, room by room. One line of JSON is printed when measuring begins and one when it is done.
// The clients stay until standard input ends.

#include <cstdio>
#include <ctime>
#include <iostream>
#include <limits>
#include <map>
#include <stdexcept>

#include <fmt/core.h>

#include "../guarded.hpp"
#include "bench/load/scan.hpp"
#include "bench/load/swarm.hpp"
#include "bench/load/system.hpp"

namespace topout::bench {
namespace {

using namespace std::chrono_literals;

struct Load {
  explicit Load(std::string words) : arguments(std::move(words)) {}
  int given(const std::string& name) const {
    if (const std::optional<int> number = number_after(arguments, " " + name + "=")) return *number;
    throw std::runtime_error(name + "=NUMBER is missing.");
  }

  std::string arguments;
  int port = given("port");
  int pid = given("pid");
  int rooms = given("rooms");
  int players = given("players");
  int spectators = given("spectators");
  int rate = given("rate");
  int life = given("life");
  int arriving = given("arriving");  // Seconds over which the joins are spread.
  int eager = given("eager");        // If not 0, players get ready as they arrive.
  int seconds = given("seconds");
  int seed = given("seed");
};

double cpu_seconds_of(int pid) {
  clockid_t clock = 0;
  if (clock_getcpuclockid(pid, &clock) != 0) throw std::runtime_error("The server has gone.");
  timespec time{};
  checked(clock_gettime(clock, &time), "clock_gettime");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

class Trial {
 public:
  explicit Trial(Load load) : load_(std::move(load)) {}

  void run() {
    join();
    warm_up();
    say("{}");
    measure();
    report();
  }

 private:
  static void say(const std::string& line) { std::cout << line << '\n' << std::flush; }

  void join() {
    static const std::map<std::string_view, std::unique_ptr<Client> (*)(Part)> kinds = {
        {"thin", thin_client},
        {"predicting", predicting_client},
        {"floor", floor_client},
        {"colyseus", colyseus_client}};
    const auto make_client = kinds.at(before(load_.arguments, " "));
    std::mt19937 seeds(static_cast<std::uint32_t>(load_.seed));
    rooms_.assign(static_cast<std::size_t>(load_.rooms), RoomInputs(static_cast<std::size_t>(load_.players)));
    const auto between_joins =
        Clock::duration(std::chrono::seconds(load_.arriving)) / (load_.rooms * (load_.players + load_.spectators));
    Moment next_join = Clock::now();
    for (RoomInputs& room : rooms_) {
      for (int member = 0; member < load_.players + load_.spectators; ++member) {
        swarm_.run_for((next_join += between_joins) - Clock::now());
        std::string path;
        std::getline(std::cin, path);
        const auto seed = static_cast<std::uint32_t>(seeds());
        swarm_.add(make_client(
            {load_.port, path, load_.players, member, load_.rate, load_.life, seed, &room, &tally_, load_.eager != 0}));
        if (swarm_.clients().size() % joins_at_once == 0) await_joins();
      }
    }
    await_joins();
  }

  void await_joins() {
    swarm_.run_until([this] { return std::ranges::all_of(swarm_.clients(), &Client::joined); },
                     "A client got no place.");
  }

  void warm_up() {
    tally_.stage = Stage::warming;
    swarm_.start();
    if (load_.rate > 0) {
      const auto is_under_way = [](const auto& client) { return !client->part().plays() || client->has_played(); };
      swarm_.run_until([&] { return std::ranges::all_of(swarm_.clients(), is_under_way); }, "A round did not start.");
    }
    swarm_.run_for(1500ms);
    tally_.stage = Stage::settling;
    swarm_.run_for(500ms);
  }

  void measure() {
    const Moment start = Clock::now();
    server_cpu_ = -cpu_seconds_of(load_.pid);
    own_cpu_ = -cpu_seconds_of(0);
    tally_.stage = Stage::measuring;
    swarm_.run_for(std::chrono::seconds(load_.seconds));
    server_cpu_ += cpu_seconds_of(load_.pid);
    own_cpu_ += cpu_seconds_of(0);
    elapsed_ = Clock::now() - start;

    tally_.stage = Stage::draining;
    swarm_.run_until([this] { return tally_.unanswered == 0; }, "An input was never answered.");
    swarm_.run_for(500ms);
  }

  std::int64_t moves_missed() const {
    std::int64_t missed = 0;
    for (const RoomInputs& room : rooms_) {
      for (const std::vector<SentInput>& seat : room) {
        for (const SentInput& input : seat) {
          if (input.measured && input.visible) missed += std::max(load_.spectators - input.sightings, 0);
        }
      }
    }
    return missed;
  }

  void report() {
    std::size_t spectator_bytes = 0;
    int unserved = 0;
    for (const std::unique_ptr<Client>& client : swarm_.clients()) {
      if (!client->part().plays()) spectator_bytes += client->measured_bytes();
      const RoomInputs& room = *client->part().inputs;
      const auto played = [](const auto& seat) {
        return std::ranges::count(seat, true, &SentInput::measured) > enough_inputs;
      };
      if (client->measured_bytes() == 0 && std::ranges::any_of(room, played)) ++unserved;
    }
    if (unserved > 0) throw std::runtime_error(fmt::format("{} clients were sent nothing.", unserved));

    std::string line;
    const auto add = [&](std::string_view name, auto value) { line += fmt::format(",\"{}\":{}", name, value); };
    add("seconds", elapsed_.count());
    add("serverCpu", server_cpu_);
    add("generatorCpu", own_cpu_);
    add("allInputs", tally_.all_inputs);
    add("inputs", tally_.served);
    add("reads", tally_.reads);
    add("locks", tally_.locks);
    add("clears", tally_.clears);
    add("garbage", tally_.garbage);
    add("rounds", tally_.rounds);
    add("echoP50", tally_.echoes.quantile_ms(0.5));
    add("echoP99", tally_.echoes.quantile_ms(0.99));
    add("latestSighting", tally_.sightings.quantile_ms(1));
    add("movesMissed", moves_missed());
    add("spectatorBytes", spectator_bytes);
    say("{" + line.substr(1) + "}");
  }

  static constexpr std::size_t joins_at_once = 100;
  // After so many inputs in a room, even a server that holds messages back has sent everyone something.
  static constexpr int enough_inputs = 5;

  Load load_;
  Tally tally_;
  std::vector<RoomInputs> rooms_;
  Swarm swarm_;
  double server_cpu_ = 0;
  double own_cpu_ = 0;
  std::chrono::duration<double> elapsed_{};
};

}  // namespace
}  // namespace topout::bench

int main(int argc, char** argv) {
  return topout::bench::guarded([&] {
    std::string arguments;
    for (int index = 1; index < argc; ++index) arguments.append(argv[index]).append(" ");
    topout::bench::Trial trial{topout::bench::Load(arguments)};
    trial.run();
    std::cin.ignore(std::numeric_limits<std::streamsize>::max());
    return 0;
  });
}
