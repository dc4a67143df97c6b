#include "net/worker.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <vector>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <fmt/core.h>

#include "net/log.hpp"
#include "net/outlet.hpp"
#include "net/web_socket.hpp"

namespace topout::net {
namespace {

constexpr std::chrono::seconds time_to_say_goodbye{2};

// A thin player sees each key only when its answer comes. Nobody else can notice a quarter of a tick.
constexpr std::chrono::microseconds turn_with_thin_players{500};
constexpr std::chrono::microseconds turn_without{4000};
constexpr std::chrono::seconds thin_player_pause{30};  // After which they count as gone.

game::Seed system_entropy() {
  std::random_device device;
  game::Seed seed;
  std::ranges::generate(seed, std::ref(device));
  return seed;
}

}  // namespace

Worker::Worker(const Config& config, RoomDirectory& directory, bots::Pool& bots, store::Store& store)
    : config_(&config),
      directory_(&directory),
      bots_(&bots),
      store_(&store),
      thread_([this](const std::stop_token& destroyed) {
        const std::stop_callback on_destruction(destroyed, [this] { stop(); });
        run();
      }) {}

// Rooms catch their own exceptions, so one that gets here has ended only a socket that was being set up.
void Worker::run() {
  while (!stopping_) {
    try {
      take_turns();
    } catch (const std::exception& error) {
      log_warning(fmt::format("A connection failed: {}", error.what()));
    }
  }
  context_.restart();
  context_.run_for(time_to_say_goodbye);
}

// Being woken costs more than an input does. So a busy worker begins a turn only so often, and handles in one go all
// that has come since the last. It is not held back when events are further apart than that.
void Worker::take_turns() {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point began = Clock::now(); context_.run_one() > 0; began = Clock::now()) {
    if (!sends_.is_busy()) continue;
    context_.poll();
    std::this_thread::sleep_until(began + (began < thin_players_until_ ? turn_with_thin_players : turn_without));
  }
}

void Worker::open_permanent_room(std::string name) {
  post(context_, [this, name = std::move(name)] {
    const std::shared_ptr<HostedRoom> hosted = open_room(name);
    directory_->update(name, hosted->room.summary());
    dispatch(hosted->strand,
             [this, hosted] { with_room(hosted, [](room::Room& room, room::Time time) { room.open(time); }); });
  });
}

void Worker::adopt(Arrival arrival) {
  post(context_, [this, arrival = std::move(arrival)]() mutable {
    arrivals_.push(std::move(arrival));
    if (arrivals_.size() == 1) let_one_in();
  });
}

// One at a time, with whatever else is ready in between, so that a crowd at the door does not hold up the games.
void Worker::let_one_in() {
  post(context_, [this] {
    Arrival arrival = std::move(arrivals_.front());
    arrivals_.pop();
    if (!arrivals_.empty()) let_one_in();
    const std::shared_ptr<HostedRoom> hosted = open_room(arrival.room);
    ++hosted->sockets;  // Now, as the strand may first run the last member's goodbye, which would free the room.
    dispatch(hosted->strand, [this, hosted, arrival = std::move(arrival)]() mutable {
      serve_web_socket(std::move(arrival), *this, hosted);
    });
  });
}

void Worker::stop() {
  post(context_, [this] {
    if (std::exchange(stopping_, true)) return;
    for (const auto& [name, hosted] : decltype(rooms_)(rooms_)) {
      dispatch(hosted->strand,
               [this, hosted] { with_room(hosted, [](room::Room& room, room::Time) { room.shut_down(); }); });
    }
    timer_.cancel();
    work_.reset();
    context_.stop();
  });
}

std::shared_ptr<HostedRoom> Worker::open_room(const std::string& name) {
  std::shared_ptr<HostedRoom>& hosted = rooms_[name];
  if (hosted) return hosted;
  room::RoomSetup setup{.name = name,
                        .entropy = system_entropy,
                        .limits = config_->in_rooms,
                        .errands = errands_for(name, ++rooms_opened_),
                        .gallery = std::make_shared<Backlog>(sends_),
                        .is_demo = config_->demo && name == demo_room};
  if (const auto fixed = config_->rooms.find(name); fixed != config_->rooms.end()) setup.fixed_settings = fixed->second;
  if (!config_->public_url.empty()) setup.link = fmt::format("{}/r/{}", config_->public_url, name);
  hosted = std::make_shared<HostedRoom>(context_, std::move(setup));
  hosted->serial = rooms_opened_;
  if (name == wire::default_room || config_->rooms.contains(name)) {
    hosted->place = metrics().rooms.take_share(std::numeric_limits<int>::max());
  }
  log_debug(fmt::format("Room {} opened", name));
  return hosted;
}

// An answer comes from another thread, and its room may have closed by then.
room::Errands Worker::errands_for(const std::string& name, std::uint64_t serial) {
  const auto deliver = [this, name, serial](auto answer) {
    post(context_, [this, name, serial, answer = std::move(answer)] {
      const auto found = rooms_.find(name);
      if (found == rooms_.end() || found->second->serial != serial) return;
      dispatch(found->second->strand, [this, hosted = found->second, answer] {
        if (hosted->place && !stopping_)
          with_room(hosted, [&](room::Room& room, room::Time time) { room.hear(answer, time); });
      });
    });
  };
  const auto count_and_deliver = [deliver](room::Receipt receipt) {
    (receipt.replay ? metrics().rounds_stored : metrics().rounds_not_stored).add();
    deliver(std::move(receipt));
  };
  return {.think = bots_->open_share(deliver), .store = [this, count_and_deliver](room::FinishedRound round) {
            store_->save(std::move(round), count_and_deliver);
          }};
}

std::optional<wire::Error> Worker::admit(HostedRoom& hosted, AddressLimiter::Ticket& client) {
  if (hosted.place) return std::nullopt;
  if (!client.spend(Deed::new_room, now())) {
    log_warning(fmt::format("Refused {}, which is over --max-new-rooms-per-minute.", client.address()));
    return wire::error(wire::ErrorCode::too_fast, "Your address has opened too many rooms. Wait a minute.");
  }
  hosted.place = metrics().rooms.take_share(config_->max_rooms);
  if (hosted.place) return std::nullopt;
  log_warning(fmt::format("Refused a new room, as {} are open. See --max-rooms.", config_->max_rooms));
  return wire::error(wire::ErrorCode::server_full, "This server has as many rooms as it takes. Join one that is open.");
}

void Worker::close_broken(HostedRoom& hosted, const std::exception& error) {
  log_warning(fmt::format("Room {} failed, and its members were disconnected: {}", hosted.name, error.what()));
  hosted.room.shut_down();
}

void Worker::follow_up(const std::shared_ptr<HostedRoom>& hosted) {
  sends_.flush_urgent();
  take_census(*hosted);

  const room::Room& room = hosted->room;
  if (hosted->sockets == 0 && room.abandoned()) {
    directory_->update(hosted->name, std::nullopt);
    set_wake(hosted, room::no_time);
    hosted->place.reset();
    rooms_.erase(hosted->name);
    log_debug(fmt::format("Room {} closed", hosted->name));
    return;
  }
  if (std::exchange(hosted->listed_revision, room.revision()) != room.revision()) {
    directory_->update(hosted->name, room.summary());
  }
  set_wake(hosted, room.next_wake());
  arm_timer();
}

void Worker::take_census(HostedRoom& hosted) {
  const room::Census before = std::exchange(hosted.counted, hosted.room.census());
  metrics().players.add(hosted.counted.players - before.players);
  metrics().spectators.add(hosted.counted.spectators - before.spectators);
  metrics().inputs.add(hosted.counted.inputs - before.inputs);
  if (hosted.counted.thin_inputs > before.thin_inputs) {
    thin_players_until_ = std::chrono::steady_clock::now() + thin_player_pause;
  }
}

void Worker::set_wake(const std::shared_ptr<HostedRoom>& hosted, room::Time time) {
  if (hosted->wake_at == time) return;
  wakes_.erase({hosted->wake_at, hosted});
  hosted->wake_at = time;
  if (time != room::no_time) wakes_.emplace(time, hosted);
}

void Worker::arm_timer() {
  if (stopping_ || wakes_.empty() || wakes_.begin()->first >= armed_for_) return;
  armed_for_ = wakes_.begin()->first;
  timer_.expires_at(std::chrono::ceil<std::chrono::steady_clock::duration>(armed_for_));
  timer_.async_wait([this](boost::system::error_code cancelled) {
    if (!cancelled) wake_due_rooms();
  });
}

void Worker::wake_due_rooms() {
  armed_for_ = room::no_time;
  std::vector<std::shared_ptr<HostedRoom>> due;
  const room::Time present = now();
  for (const auto& [time, hosted] : wakes_) {
    if (time > present) break;
    due.push_back(hosted);
  }
  for (const std::shared_ptr<HostedRoom>& hosted : due) {
    dispatch(hosted->strand, [this, hosted] {
      if (hosted->wake_at > now()) return;  // Something else has woken it since.
      const auto lateness = std::chrono::steady_clock::now() - hosted->wake_at;
      metrics().tick_lateness.observe(std::chrono::floor<std::chrono::microseconds>(lateness));
      with_room(hosted, [](room::Room& room, room::Time time) { room.wake(time); });
    });
  }
  arm_timer();
}

}  // namespace topout::net
