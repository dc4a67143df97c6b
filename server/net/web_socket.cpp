#include "net/web_socket.hpp"

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/core.h>

#include "net/buffered_socket.hpp"
#include "net/log.hpp"
#include "net/outlet.hpp"

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

// Beast's own idle timeout sets a timer again at every read, so the watch for silence is ours.
constexpr websocket::stream_base::timeout handshake_only{.handshake_timeout = std::chrono::seconds(5),
                                                         .idle_timeout = websocket::stream_base::duration::max(),
                                                         .keep_alive_pings = false};
// Connections are checked for silence on this beat, so that many share one waking of the worker.
using Beat = std::chrono::duration<std::int64_t, std::deci>;
constexpr std::string_view ping_frame{"\x89\x00", 2};

// The head of a whole, unmasked text frame (RFC 6455, section 5.2).
std::string frame_head(std::size_t size) {
  constexpr char final_text = '\x81';
  if (size < 126) return {final_text, static_cast<char>(size)};
  const unsigned size_bytes = size < 65536 ? 2 : 8;
  std::string head = {final_text, size_bytes == 2 ? '\x7E' : '\x7F'};
  for (unsigned left = size_bytes; left > 0; --left) head += static_cast<char>(size >> (8 * (left - 1)));
  return head;
}

class WebSocket final : public Outlet {
 public:
  WebSocket(Arrival& arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted)
      : Outlet(worker.sends()),
        worker_(&worker),
        hosted_(std::move(hosted)),
        pass_(std::move(arrival.pass)),
        stream_(BufferedSocket::Socket(hosted_->strand, arrival.protocol, arrival.descriptor),
                std::size_t{1024} * static_cast<std::size_t>(worker.config().max_send_queue_kib)) {
    stream_.set_option(handshake_only);
    stream_.control_callback([this](websocket::frame_type kind, beast::string_view /*payload*/) {
      heard_at_ = now();
      if (kind != websocket::frame_type::close && !is_within_rate()) stream_.next_layer().drop(Drop::ping_flood);
    });
    stream_.read_message_max(0);  // We check the size ourselves, in order to say why we close.
  }

  void accept(const std::string& request) {
    stream_.async_accept(boost::asio::buffer(request), [self = shared()](beast::error_code error) {
      if (error || self->worker_->stopping()) return self->finish();
      if (auto refusal = self->worker_->admit(*self->hosted_, *self->pass_.ticket)) return self->turn_away(*refusal);
      self->worker_->with_room(self->hosted_, [&](room::Room& room, room::Time now) { room.connect(*self, now); });
      self->watch_for_silence();
      self->read();
    });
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

  bool takes_frames() const { return !closing_ && stream_.is_open(); }
  void queue(std::string_view message) override {
    if (!takes_frames()) return;
    stream_.next_layer().append(frame_head(message.size()));
    stream_.next_layer().append(message);
  }
  void flush() override { stream_.next_layer().flush(); }

  std::size_t max_bytes() const { return static_cast<std::size_t>(worker_->config().max_message_bytes); }
  bool is_within_rate() {
    return budget_.spend(room::per_second(worker_->config().max_messages_per_second), heard_at_);
  }

  void read() {
    stream_.async_read_some(buffer_, max_bytes() + 1 - buffer_.size(),
                            [self = shared()](beast::error_code error, std::size_t) { self->take(error); });
  }

  void take(beast::error_code error) {
    if (error || closing_) return finish();
    heard_at_ = now();
    if (buffer_.size() > max_bytes()) {
      return turn_away(
          wire::error(wire::ErrorCode::too_large, fmt::format("A message can have {} bytes at most.", max_bytes())));
    }
    if (stream_.is_message_done()) {
      if (!is_within_rate()) return turn_away_for_flooding();
      answer_with_what_waits();
      const std::string_view text(static_cast<const char*>(buffer_.data().data()), buffer_.size());
      worker_->with_room(hosted_, [&](room::Room& room, room::Time now) { room.receive(*this, text, now); });
      buffer_.clear();
    }
    if (closing_) return finish();
    read();
  }

  // Pings after one interval of silence, and gives up after two, even on a peer that has begun to close.
  void watch_for_silence() {
    const std::chrono::seconds interval(worker_->config().ping_seconds);
    const auto intervals = (now() - heard_at_) / interval;
    if (intervals >= 2) return stream_.next_layer().drop(Drop::silent);
    if (intervals == 1 && takes_frames()) {
      stream_.next_layer().append(ping_frame);
      flush();
    }
    silence_timer_.expires_at(std::chrono::ceil<Beat>(heard_at_ + (intervals + 1) * interval));
    silence_timer_.async_wait([weak = std::weak_ptr(shared())](beast::error_code /*cancelled*/) {
      if (const std::shared_ptr<WebSocket> self = weak.lock()) self->watch_for_silence();
    });
  }

  // TCP must acknowledge what was read within this time anyway, and a write that carries that costs little more.
  void answer_with_what_waits() {
    constexpr std::chrono::milliseconds delayed_ack{40};
    if (heard_at_ - answered_at_ < delayed_ack) return;
    answered_at_ = heard_at_;
    flush_at_once();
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
  boost::asio::steady_timer::rebind_executor<BufferedSocket::executor_type>::other silence_timer_{hosted_->strand};
  room::Time heard_at_ = now();
  room::Time answered_at_;
  room::Budget budget_;
  bool closing_ = false;
};

}  // namespace

void serve_web_socket(Arrival arrival, Worker& worker, std::shared_ptr<HostedRoom> hosted) {
  std::make_shared<WebSocket>(arrival, worker, std::move(hosted))->accept(arrival.request);
}

}  // namespace topout::net
