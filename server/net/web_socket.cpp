#include "net/web_socket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/core.h>

#include "net/buffered_socket.hpp"
#include "net/log.hpp"

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

// Beast pings after half of the idle time.
websocket::stream_base::timeout socket_timeouts(const Config& config) {
  return {.handshake_timeout = std::chrono::seconds(5),
          .idle_timeout = 2 * std::chrono::seconds(config.ping_seconds),
          .keep_alive_pings = true};
}

// The head of a whole, unmasked text frame (RFC 6455, section 5.2).
std::string frame_head(std::size_t size) {
  constexpr char final_text = '\x81';
  if (size < 126) return {final_text, static_cast<char>(size)};
  const unsigned size_bytes = size < 65536 ? 2 : 8;
  std::string head = {final_text, size_bytes == 2 ? '\x7E' : '\x7F'};
  for (unsigned left = size_bytes; left > 0; --left) head += static_cast<char>(size >> (8 * (left - 1)));
  return head;
}

class WebSocket final : public room::Peer, public SendSchedule::Connection {
 public:
  WebSocket(Arrival& arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted)
      : Connection(worker.sends()),
        worker_(&worker),
        hosted_(std::move(hosted)),
        pass_(std::move(arrival.pass)),
        stream_(BufferedSocket::Socket(hosted_->strand, arrival.protocol, arrival.descriptor),
                std::size_t{1024} * static_cast<std::size_t>(worker.config().max_send_queue_kib)) {
    stream_.set_option(socket_timeouts(worker.config()));
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view /*payload*/) {
      if (kind != websocket::frame_type::close && !is_within_rate()) stream_.next_layer().drop(Drop::ping_flood);
    });
    stream_.read_message_max(0);  // We check the size ourselves, in order to say why we close.
  }

  void accept(const std::string& request) {
    stream_.async_accept(boost::asio::buffer(request), [self = shared()](beast::error_code error) {
      if (error || self->worker_->stopping()) return self->finish();
      if (auto refusal = self->worker_->admit(*self->hosted_, *self->pass_.ticket)) return self->turn_away(*refusal);
      self->worker_->with_room(self->hosted_, [&](room::Room& room, room::Time now) { room.connect(*self, now); });
      self->read();
    });
  }

  void send(std::string_view message) override {
    if (queue(message)) flush_at_once();
  }
  void send_soon(std::string_view message) override {
    if (queue(message)) flush_soon();
  }

  void refuse(const wire::Error& error) override {
    metrics().refusals.add(error.code);
    send(wire::encode(error));
  }

  void close() override {
    if (std::exchange(closing_, true) || !stream_.is_open()) return;
    stream_.async_close(websocket::close_code::normal, [self = shared()](beast::error_code) {});
  }

  std::string_view address() const override {
    return pass_.ticket->is_limited() ? pass_.ticket->address() : std::string_view{};
  }
  bool may_guess_password() const override {
    if (pass_.ticket->can_afford(Deed::wrong_password, now())) return true;
    log_warning(fmt::format("Refused {}, which is over --max-wrong-passwords-per-minute.", address()));
    return false;
  }
  void count_wrong_password() override { pass_.ticket->charge(Deed::wrong_password, now()); }

 private:
  std::shared_ptr<WebSocket> shared() { return std::static_pointer_cast<WebSocket>(shared_from_this()); }

  bool queue(std::string_view message) {
    if (closing_ || !stream_.is_open()) return false;
    stream_.next_layer().append(frame_head(message.size()));
    stream_.next_layer().append(message);
    return true;
  }
  void flush() override { stream_.next_layer().flush(); }

  std::size_t max_bytes() const { return static_cast<std::size_t>(worker_->config().max_message_bytes); }
  bool is_within_rate() { return budget_.spend(room::per_second(worker_->config().max_messages_per_second), now()); }

  void read() {
    stream_.async_read_some(buffer_, max_bytes() + 1 - buffer_.size(),
                            [self = shared()](beast::error_code error, std::size_t) { self->take(error); });
  }

  void take(beast::error_code error) {
    if (error == beast::error::timeout) metrics().count(Drop::silent);
    if (error || closing_) return finish();
    if (buffer_.size() > max_bytes()) {
      return turn_away(
          wire::error(wire::ErrorCode::too_large, fmt::format("A message can have {} bytes at most.", max_bytes())));
    }
    if (stream_.is_message_done()) {
      if (!is_within_rate()) return turn_away_for_flooding();
      const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      worker_->with_room(hosted_, [&](room::Room& room, room::Time now) { room.receive(*this, text, now); });
      buffer_.clear();
    }
    if (closing_) return finish();
    read();
  }

  void turn_away_for_flooding() {
    log_warning(fmt::format("Disconnected {}, which is over --max-messages-per-second.", pass_.ticket->address()));
    turn_away(wire::error(wire::ErrorCode::too_fast, fmt::format("A connection can send {} messages a second at most.",
                                                                 worker_->config().max_messages_per_second)));
  }

  void turn_away(wire::Error why) {
    why.fatal = true;
    refuse(why);
    close();
    finish();
  }

  // Every way out comes through here, once, so that the room never keeps a peer that has gone.
  void finish() {
    closing_ = true;
    --hosted_->sockets;
    worker_->with_room(hosted_, [&](room::Room& room, room::Time now) { room.disconnect(*this, now); });
  }

  Worker* worker_;
  std::shared_ptr<HostedRoom> hosted_;
  Pass pass_;
  websocket::stream<BufferedSocket, false> stream_;
  beast::flat_buffer buffer_;
  room::Budget budget_;
  bool closing_ = false;
};

}  // namespace

void serve_web_socket(Arrival arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted) {
  std::make_shared<WebSocket>(arrival, worker, std::move(hosted))->accept(arrival.request);
}

}  // namespace topout::net
