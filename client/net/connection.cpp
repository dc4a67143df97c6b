#include "net/connection.hpp"

#include <chrono>
#include <deque>
#include <utility>

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "net/dialer.hpp"
#include "net/transport.hpp"
#include "wire/codec.hpp"

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

constexpr std::size_t max_server_message_bytes = 1U << 20U;
constexpr std::size_t max_room_list_bytes = 8U << 20U;
constexpr std::size_t max_messages_per_receive = 256;  // So that a flood cannot starve the keyboard.
constexpr std::chrono::seconds max_silence{8};
constexpr std::chrono::seconds linger_time{1};

// An empty response claims to be a 200, so only one with headers has a status worth telling.
unsigned status_of(const http::response<http::string_body>& response) {
  return response.begin() == response.end() ? 0 : response.result_int();
}

// One HTTP request.
struct Download {
  explicit Download(const Address& address) : server(address.authority()), dialer(io, address) {}

  http::response<http::string_body> get(const std::string& path, std::size_t max_bytes) {
    dialer.connect(transport);
    http::request<http::empty_body> request(http::verb::get, path, 11);
    request.set(http::field::host, server);
    beast::flat_buffer buffer;
    http::response_parser<http::string_body> parser;
    parser.body_limit(max_bytes);
    beast::error_code error = dialer.complete([&](auto done) { http::async_write(transport, request, done); });
    if (!error) error = dialer.complete([&](auto done) { http::async_read(transport, buffer, parser, done); });
    if (error == http::error::body_limit) dialer.fail(fmt::format("its answer is over {} MiB", max_bytes >> 20U));
    if (error && parser.is_header_done()) dialer.fail("its answer was cut short");
    if (error) dialer.reject_answer(0);
    return parser.release();
  }

  std::string server;
  boost::asio::io_context io{1};
  Transport transport{io};
  Dialer dialer;
};

}  // namespace

class Connection::Socket {
 public:
  Socket(const Address& address, const Redial& redial) : server_(address.authority()) {
    Dialer dialer(io_, address, redial);
    server_ip_ = dialer.connect(stream_.next_layer());
    stream_.read_message_max(max_server_message_bytes);
    keep_alive(true);
    websocket::response_type response;
    const std::string path = address.socket_path();
    if (dialer.complete([&](auto done) { stream_.async_handshake(response, server_, path, done); })) {
      dialer.reject_answer(status_of(response));
    }
    io_.restart();
    read();
  }

  int descriptor() { return beast::get_lowest_layer(stream_).native_handle(); }
  const std::string& server_ip() const { return server_ip_; }
  const std::optional<Loss>& loss() const { return loss_; }

  void send(const wire::ClientMessage& message) {
    if (std::holds_alternative<wire::Ping>(message)) answer_due_ = std::min(answer_due_, Clock::now() + max_silence);
    outbox_.push_back(wire::encode(message));
    if (outbox_.size() == 1) write();
  }

  std::vector<wire::ServerMessage> receive() {
    while (inbox_.size() < max_messages_per_receive && io_.poll_one() > 0) {
    }
    if (!loss_ && Clock::now() > answer_due_) lose(cause_of(beast::error::timeout));
    return std::exchange(inbox_, {});
  }

  void linger() {
    const auto deadline = Clock::now() + linger_time;
    while (!loss_ && io_.run_one_until(deadline) > 0) inbox_.clear();
  }

 private:
  using Clock = std::chrono::steady_clock;

  // Beast pings halfway through a silence. A player has no need of that, as their session pings.
  void keep_alive(bool pings) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = 2 * Dialer::patience,
                                                       .idle_timeout = pings ? max_silence : Clock::duration::max(),
                                                       .keep_alive_pings = pings});
  }

  void read() {
    stream_.async_read(buffer_, [this](beast::error_code error, std::size_t size) {
      if (error) {
        lose(cause_of(error));
        return;
      }
      auto message = wire::decode_server_message(beast::buffers_to_string(buffer_.data()));
      buffer_.consume(size);
      if (!message) {  // Later messages build on this one, so there is no going on without it.
        lose("it sent a message that this client cannot read (" + message.error().message() + ")");
        loss_->would_recur = true;
        return;
      }
      answer_due_ = Clock::time_point::max();
      if (const auto* welcome = *message ? std::get_if<wire::Welcome>(&**message) : nullptr) keep_alive(!welcome->seat);
      if (*message) inbox_.push_back(std::move(**message));
      read();
    });
  }

  // A failure is left to the read, which fails too, but only after the server's last words.
  void write() {
    stream_.async_write(boost::asio::buffer(outbox_.front()), [this](beast::error_code /*error*/, std::size_t) {
      outbox_.pop_front();
      if (!outbox_.empty()) write();
    });
  }

  static std::string cause_of(beast::error_code error) {
    if (error == beast::error::timeout) return fmt::format("no answer in {} s", max_silence.count());
    const bool hung_up = error == websocket::error::closed || error == boost::asio::error::eof ||
                         error == boost::asio::ssl::error::stream_truncated;
    return hung_up ? "it closed the connection" : error.message();
  }

  void lose(std::string_view cause) { loss_ = Loss{fmt::format("Lost the server at {}: {}", server_, cause)}; }

  std::string server_;
  std::string server_ip_;
  boost::asio::io_context io_{1};
  websocket::stream<Transport, /*deflateSupported=*/false> stream_{io_};
  beast::flat_buffer buffer_;
  std::deque<std::string> outbox_;
  std::vector<wire::ServerMessage> inbox_;
  Clock::time_point answer_due_ = Clock::time_point::max();
  std::optional<Loss> loss_;
};

Connection::Connection(const Address& address, const Redial& redial)
    : socket_(std::make_unique<Socket>(address, redial)) {}
Connection::~Connection() = default;
int Connection::descriptor() const { return socket_->descriptor(); }
std::string Connection::server_ip() const { return socket_->server_ip(); }
void Connection::send(const wire::ClientMessage& message) { socket_->send(message); }
std::vector<wire::ServerMessage> Connection::receive() { return socket_->receive(); }
const std::optional<Loss>& Connection::loss() const { return socket_->loss(); }
void Connection::linger() { socket_->linger(); }

wire::RoomList fetch_rooms(const Address& address) {
  Download download(address);
  const auto response = download.get(address.room_list_path(), max_room_list_bytes);
  auto list = wire::decode_room_list(response.body());
  if (!list) download.dialer.reject_answer(status_of(response));
  return std::move(*list);
}

std::string fetch_replay(const ReplayLink& link, std::size_t max_bytes) {
  Download download(link.server);
  auto response = download.get(link.file_path(), max_bytes);
  if (response.result() == http::status::not_found) {
    throw std::runtime_error(fmt::format("The server at {} has no such replay. Check the link; or it may have expired",
                                         link.server.authority()));
  }
  if (response.result() != http::status::ok) download.dialer.reject_answer(status_of(response));
  return std::move(response.body());
}

}  // namespace topout::net
