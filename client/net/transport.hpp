#pragma once

#include <optional>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace topout::net {

// A TCP stream with or without TLS. One type for both means that Beast's templates are compiled once.
class Transport {
 public:
  using TcpSocket = boost::asio::ip::tcp::socket;
  using TlsStream = boost::asio::ssl::stream<TcpSocket&>;
  using executor_type = TcpSocket::executor_type;

  explicit Transport(boost::asio::io_context& io) : socket_(io) {}

  executor_type get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  // From here on everything passes through the stream given back, whose handshake is the caller's to make.
  TlsStream& start_tls() {
    boost::asio::ssl::context context(boost::asio::ssl::context::tls_client);
    context.set_default_verify_paths();
    context.set_verify_mode(boost::asio::ssl::verify_peer);
    return tls_.emplace(socket_, context);  // OpenSSL keeps its own reference to the context.
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_read_some(buffers, std::forward<Handler>(handler));
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) return tls_->async_write_some(buffers, std::forward<Handler>(handler));
    socket_.async_write_some(buffers, std::forward<Handler>(handler));
  }

 private:
  TcpSocket socket_;
  std::optional<TlsStream> tls_;
};

// Beast calls this after the closing frames, which already prove that nothing was cut off. Ending TCP is enough.
template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, Transport& transport, Handler&& handler) {
  // In the server's role it hangs up first, rather than wait for a proxy that is itself waiting for the end of TLS.
  boost::beast::websocket::async_teardown(boost::beast::role_type::server, transport.next_layer(),
                                          std::forward<Handler>(handler));
}

}  // namespace topout::net
