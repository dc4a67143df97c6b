#pragma once

#include <memory>
#include <string>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/strand.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <netinet/tcp.h>

#include "net/metrics.hpp"

namespace topout::net {

// The layer under a WebSocket stream. It takes each write whole into one queue, so that frames of our own can go
// between Beast's control frames, and several can share a system call. A peer that lets the queue fill is dropped.
class BufferedSocket {
 public:
  using executor_type = boost::asio::strand<boost::asio::io_context::executor_type>;
  using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;

  BufferedSocket(Socket socket, std::size_t max_queued_bytes)
      : line_(std::make_shared<Line>(std::move(socket))), max_queued_bytes_(max_queued_bytes) {
    line_->socket.non_blocking(true);
    line_->socket.set_option(boost::asio::ip::tcp::no_delay(true));
    // Left alone, the kernel would hold megabytes more for a peer that does not read.
    constexpr int most_unsent_bytes = 64 * 1024;
    setsockopt(line_->socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_bytes,
               sizeof most_unsent_bytes);
  }

  void append(std::string_view bytes) {
    if (line_->queue.size() + bytes.size() > max_queued_bytes_) drop(Drop::slow_reader);
    if (line_->socket.is_open()) line_->queue += bytes;
  }
  void flush() { line_->flush(); }
  void drop(Drop cause) {
    if (line_->socket.is_open()) metrics().count(cause);
    line_->drop();
  }

  // The rest is what Beast asks of a stream.
  executor_type get_executor() { return line_->socket.get_executor(); }
  Socket& next_layer() { return line_->socket; }

  template <class Buffers, class Handler>
  auto async_read_some(const Buffers& buffers, Handler&& handler) {
    // One buffer makes for a cheaper system call than several.
    return line_->socket.async_read_some(boost::beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    for (auto each = boost::asio::buffer_sequence_begin(buffers); each != boost::asio::buffer_sequence_end(buffers);
         ++each) {
      const boost::asio::const_buffer buffer = *each;
      append({static_cast<const char*>(buffer.data()), buffer.size()});
    }
    flush();
    const boost::system::error_code error =
        line_->socket.is_open() ? boost::system::error_code{} : boost::asio::error::broken_pipe;
    boost::asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler), error,
                                                                       boost::asio::buffer_size(buffers)));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, BufferedSocket& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(handler));
  }

 private:
  // Shared with the wait for room to write, which may outlive the stream.
  struct Line : std::enable_shared_from_this<Line> {
    explicit Line(Socket opened) : socket(std::move(opened)) {}

    void flush() {
      if (queue.empty() || waiting) return;
      boost::system::error_code error;
      queue.erase(0, socket.write_some(boost::asio::buffer(queue), error));
      if (error && error != boost::asio::error::would_block) drop();
      constexpr std::size_t kept_capacity = 1024;
      if (queue.empty() && queue.capacity() > kept_capacity) queue.shrink_to_fit();
      if (queue.empty()) return;
      waiting = true;
      socket.async_wait(Socket::wait_write, [self = shared_from_this()](boost::system::error_code aborted) {
        self->waiting = false;
        if (!aborted) self->flush();
      });
    }

    void drop() {
      boost::system::error_code ignored;
      std::ignore = socket.close(ignored);
      queue.clear();
    }

    Socket socket;
    std::string queue;
    bool waiting = false;
  };

  std::shared_ptr<Line> line_;
  std::size_t max_queued_bytes_;
};

}  // namespace topout::net
