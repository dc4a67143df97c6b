#include "net/web_socket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/core.h>

#include "net/buffered_socket.hpp"

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

// A ping goes after half of the idle time, well inside the 60 s at which proxies cut a quiet socket.
constexpr websocket::stream_base::timeout socket_timeouts{
    .handshake_timeout = std::chrono::seconds(5), .idle_timeout = std::chrono::seconds(40), .keep_alive_pings = true};

// The head of a whole, unmasked text frame (RFC 6455, section 5.2).
std::string frame_head(std::size_t size) {
  constexpr char final_text = '\x81';
  if (size < 126) return {final_text, static_cast<char>(size)};
  const unsigned size_bytes = size < 65536 ? 2 : 8;
  std::string head = {final_text, size_bytes == 2 ? '\x7E' : '\x7F'};
  for (unsigned left = size_bytes; left > 0; --left) head += static_cast<char>(size >> (8 * (left - 1)));
  return head;
}

class WebSocket final : public room::Peer, public Flushable, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Arrival& arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted)
      : worker_(&worker),
        hosted_(std::move(hosted)),
        ticket_(std::move(arrival.ticket)),
        stream_(BufferedSocket::Socket(hosted_->strand, arrival.protocol, arrival.descriptor)) {
    stream_.set_option(socket_timeouts);
    stream_.read_message_max(0);  // We check the size ourselves, in order to say why we close.
  }

  void accept(const std::string& request) {
    stream_.async_accept(boost::asio::buffer(request), [self = shared_from_this()](beast::error_code error) {
      if (error || self->worker_->stopping()) return self->finish();
      self->worker_->with_room(self->hosted_, [&](room::Room& room, room::Time now) { room.connect(*self, now); });
      self->read();
    });
  }

  void send(std::string_view message) override {
    if (closing_ || !stream_.is_open()) return;
    stream_.next_layer().append(frame_head(message.size()));
    stream_.next_layer().append(message);
    if (!std::exchange(awaits_flush_, true)) worker_->flush_later(*this);
  }

  void flush() override {
    awaits_flush_ = false;
    stream_.next_layer().flush();
  }

  void close() override {
    if (std::exchange(closing_, true) || !stream_.is_open()) return;
    stream_.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code) {});
  }

 private:
  void read() {
    stream_.async_read_some(buffer_, wire::max_client_message_bytes + 1 - buffer_.size(),
                            [self = shared_from_this()](beast::error_code error, std::size_t) { self->take(error); });
  }

  void take(beast::error_code error) {
    if (error || closing_) return finish();
    if (buffer_.size() > wire::max_client_message_bytes) return refuse_as_too_large();
    if (stream_.is_message_done()) {
      const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      worker_->with_room(hosted_, [&](room::Room& room, room::Time now) { room.receive(*this, text, now); });
      buffer_.clear();
    }
    if (closing_) return finish();
    read();
  }

  void refuse_as_too_large() {
    wire::Error error = wire::error(wire::ErrorCode::too_large, fmt::format("A message can have {} bytes at most.",
                                                                            wire::max_client_message_bytes));
    error.fatal = true;
    send(wire::encode(error));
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
  AddressLimiter::Ticket ticket_;
  websocket::stream<BufferedSocket, false> stream_;
  beast::flat_buffer buffer_;
  bool awaits_flush_ = false;
  bool closing_ = false;
};

}  // namespace

void serve_web_socket(Arrival arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted) {
  std::make_shared<WebSocket>(arrival, worker, std::move(hosted))->accept(arrival.request);
}

}  // namespace topout::net
