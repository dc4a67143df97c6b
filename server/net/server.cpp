#include "net/server.hpp"

#include <csignal>
#include <deque>

#include <boost/asio/signal_set.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

#include "net/http_session.hpp"
#include "net/log.hpp"
#include "net/worker.hpp"

namespace topout::net {
namespace {

using boost::asio::ip::tcp;

// Each client takes a descriptor, and the usual soft limit is 1024.
void allow_all_descriptors() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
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

// Accepts and answers HTTP on the calling thread, and hands each WebSocket to the worker of its room.
class Server {
 public:
  explicit Server(const Config& config)
      : limiter_(config.max_per_address),
        handlers_{[this, &config](const Request& request) { return route(request, directory_, config.public_url); },
                  [this](Arrival arrival) { worker_for(arrival.room).adopt(std::move(arrival)); }},
        acceptor_(listen(context_, config)) {
    const unsigned threads =
        config.threads > 0 ? static_cast<unsigned>(config.threads) : std::thread::hardware_concurrency();
    while (workers_.size() < std::max(threads, 1U)) workers_.emplace_back(config, directory_);
    for (const auto& [name, settings] : config.rooms) worker_for(name).open_permanent_room(name);
    signals_.async_wait([this](boost::system::error_code, int) { stop(); });
  }

  Listening listening() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    return {endpoint.address().to_string(), endpoint.port(), endpoint.address().is_loopback(),
            endpoint.address().is_unspecified()};
  }

  void run() {
    accept();
    while (acceptor_.is_open()) {
      try {
        context_.run();
      } catch (const std::exception& error) {
        log_warning(fmt::format("A request failed: {}", error.what()));
      }
    }
  }

 private:
  Worker& worker_for(const std::string& room) { return workers_[std::hash<std::string>{}(room) % workers_.size()]; }

  void accept() {
    acceptor_.async_accept(remote_, [this](boost::system::error_code error, tcp::socket socket) {
      if (error) return accept_later(error);
      AddressLimiter::Ticket ticket = limiter_.admit(remote_.address());
      if (!ticket)
        log_warning(fmt::format("Refused {}, which is over --max-per-address.", remote_.address().to_string()));
      accept();
      serve_http(std::move(socket), std::move(ticket), handlers_);
    });
  }

  // Out of descriptors, accepting again at once would spin.
  void accept_later(boost::system::error_code cause) {
    log_warning(fmt::format("Cannot accept a connection: {}", cause.message()));
    retry_.expires_after(std::chrono::milliseconds(250));
    retry_.async_wait([this](boost::system::error_code) { accept(); });
  }

  void stop() {
    log_info("Shutting down");
    acceptor_.close();
    for (Worker& worker : workers_) worker.stop();
    context_.stop();
  }

  AddressLimiter limiter_;
  RoomDirectory directory_;
  HttpHandlers handlers_;
  boost::asio::io_context context_{1};
  tcp::acceptor acceptor_;
  tcp::endpoint remote_;
  boost::asio::steady_timer retry_{context_};
  boost::asio::signal_set signals_{context_, SIGTERM, SIGINT};
  std::deque<Worker> workers_;
};

}  // namespace

void serve(const Config& config, const std::function<void(const Listening&)>& on_listening) {
  allow_all_descriptors();
  std::ignore = std::signal(SIGPIPE, SIG_IGN);  // A closed log pipe must not end the games.
  Server server(config);
  on_listening(server.listening());
  server.run();
}

}  // namespace topout::net
