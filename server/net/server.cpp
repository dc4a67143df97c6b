#include "net/server.hpp"

#include <csignal>
#include <cstdlib>
#include <deque>
#include <thread>

#include <boost/asio/signal_set.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include "net/clock.hpp"
#include "net/history_routes.hpp"
#include "net/http_session.hpp"
#include "net/log.hpp"
#include "net/worker.hpp"

namespace topout::net {
namespace {

using boost::asio::ip::tcp;

constexpr std::chrono::seconds time_to_store{4};

unsigned worker_count(const Config& config) {
  return config.threads > 0 ? static_cast<unsigned>(config.threads) : std::max(std::thread::hardware_concurrency(), 1U);
}

// Each connection takes a descriptor, and the usual soft limit is 1024. Some are kept for the server's own use.
int make_room_for_connections(const Config& config) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  const rlim_t kept = 32 + 3 * worker_count(config) + Door::most_being_refused;
  if (limit.rlim_max <= kept) {
    throw std::runtime_error(
        fmt::format("A limit of {} open files leaves none for clients. Raise ulimit -n.", limit.rlim_max));
  }
  if (limit.rlim_max - kept >= static_cast<rlim_t>(config.max_connections)) return config.max_connections;
  log_info(fmt::format("The limit of {} open files (ulimit -n) allows {} connections", limit.rlim_max,
                       limit.rlim_max - kept));
  return static_cast<int>(limit.rlim_max - kept);
}

// Even if a thread is stuck on the disk, or on a log that nobody reads.
void exit_in_good_time() {
  std::thread([] {
    std::this_thread::sleep_for(std::chrono::milliseconds(4500));
    std::_Exit(EXIT_FAILURE);
  }).detach();
}

Ip ip_of(const boost::asio::ip::address& address) {
  namespace ip = boost::asio::ip;
  return {(address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes()};
}

tcp::acceptor listen(boost::asio::io_context& context, const Config& config) {
  try {
    const auto found = tcp::resolver(context).resolve(config.host, std::to_string(config.port), tcp::resolver::passive);
    return {context, found.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    const bool in_use = error.code() == boost::asio::error::address_in_use;
    throw std::runtime_error(fmt::format("Cannot listen on {} port {}: {}.{}", config.host, config.port,
                                         error.code().message(), in_use ? " Choose another with --port." : ""));
  }
}

store::Options store_options(const Config& config) {
  constexpr std::int64_t kib = 1024;
  return {
      .folder = config.data,
      .max_bytes = config.max_store_mib * kib * kib,
      .max_replay_bytes = config.max_replay_kib * kib,
      .bytes_a_day_per_address = config.per_address.connections == 0 ? 0 : config.max_store_mib_per_address * kib * kib,
      .most_waiting = static_cast<std::size_t>(config.max_store_queue),
      .retention = std::chrono::days(config.keep_days),
      .warn = [](std::string_view line) { log_warning(line); }};
}

// Accepts and answers HTTP on the calling thread, and hands each WebSocket to the worker of its room.
class Server {
 public:
  explicit Server(const Config& config)
      : door_(config, make_room_for_connections(config)),
        handlers_{
            &door_, std::chrono::seconds(config.in_rooms.greeting_seconds),
            [this, &config](const Request& request) { return route(request, directory_, stored_, config.public_url); },
            [this](Arrival arrival) { worker_for(arrival.room).adopt(std::move(arrival)); }},
        acceptor_(listen(context_, config)),
        store_(store_options(config)),
        bots_(config.bot_cpu_percent) {
    while (workers_.size() < worker_count(config)) workers_.emplace_back(config, directory_, bots_, store_);
    for (const auto& [name, settings] : config.rooms) worker_for(name).open_permanent_room(name);
    signals_.async_wait([this](boost::system::error_code, int) { stop(); });
  }

  Listening listening() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    return {endpoint.address().to_string(), endpoint.port(), endpoint.address().is_loopback(),
            endpoint.address().is_unspecified()};
  }

  void run() {
    log_info(fmt::format("The store of rounds is {}", store_.file().string()));
    expire_rounds_hourly();
    accept();
    while (acceptor_.is_open()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        log_warning(fmt::format("A request failed: {}", error.what()));
      }
    }
    finish();
  }

 private:
  Worker& worker_for(const std::string& room) { return workers_[std::hash<std::string>{}(room) % workers_.size()]; }

  void accept() {
    acceptor_.async_accept(remote_, [this](boost::system::error_code error, tcp::socket socket) {
      if (error) return accept_later(error);
      const Ip peer = ip_of(remote_.address());
      accept();
      if (std::optional<Pass> pass = door_.let_in(peer, now()))
        serve_http(std::move(socket), std::move(*pass), handlers_);
    });
  }

  // Out of descriptors, accepting again at once would spin.
  void accept_later(boost::system::error_code cause) {
    log_warning(fmt::format("Cannot accept a connection: {}", cause.message()));
    retry_.expires_after(std::chrono::milliseconds(250));
    retry_.async_wait([this](boost::system::error_code) { accept(); });
  }

  void expire_rounds_hourly() {
    store_.expire();
    expiry_.expires_after(std::chrono::hours(1));
    expiry_.async_wait([this](boost::system::error_code) { expire_rounds_hourly(); });
  }

  // The workers go last, as the store and the bots answer to them.
  void finish() {
    const auto deadline = std::chrono::steady_clock::now() + time_to_store;
    for (Worker& worker : workers_) worker.join();
    bots_.stop();
    store_.close(deadline);
  }

  void stop() {
    exit_in_good_time();
    log_info("Shutting down");
    acceptor_.close();
    for (Worker& worker : workers_) worker.stop();
    context_.stop();
  }

  Door door_;
  RoomDirectory directory_;
  HttpHandlers handlers_;
  boost::asio::io_context context_{1};
  tcp::acceptor acceptor_;
  tcp::endpoint remote_;
  boost::asio::steady_timer retry_{context_};
  boost::asio::signal_set signals_{context_, SIGTERM, SIGINT};
  boost::asio::steady_timer expiry_{context_};
  store::Store store_;
  HistoryRoutes stored_{store_};
  bots::Pool bots_;
  std::deque<Worker> workers_;
};

}  // namespace

void serve(const Config& config, const std::function<void(const Listening&)>& on_listening) {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);  // A closed log pipe must not end the games.
  Server server(config);
  on_listening(server.listening());
  server.run();
}

}  // namespace topout::net
