#include "net/http_session.hpp"

#include <sstream>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using boost::asio::ip::tcp;

constexpr std::chrono::seconds request_deadline{10};
constexpr std::chrono::seconds refusal_deadline{1};
constexpr std::chrono::seconds response_deadline{30};
constexpr std::uint32_t max_header_bytes = 32 * 1024;  // Other programs on localhost share our cookies.

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(tcp::socket socket, AddressLimiter::Ticket ticket, const HttpHandlers& handlers)
      : stream_(std::move(socket)), ticket_(std::move(ticket)), handlers_(&handlers) {}

  void read() {
    parser_.emplace().header_limit(max_header_bytes);
    stream_.expires_after(ticket_ ? request_deadline : refusal_deadline);
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t) { self->answer(error); });
  }

 private:
  void answer(beast::error_code error) {
    if (error == http::error::end_of_stream || error == beast::error::timeout) return;
    if (error) return respond(plain_text(400, "This is not an HTTP request: " + error.message() + "."), false);
    if (!ticket_) return respond(plain_text(429, "Your address has too many connections to this server."), false);
    const auto& request = parser_->get();
    Answer answer = handlers_->route({.method = request.method_string(),
                                      .target = request.target(),
                                      .host = request[http::field::host],
                                      .origin = request[http::field::origin],
                                      .accept_encoding = request[http::field::accept_encoding],
                                      .if_none_match = request[http::field::if_none_match],
                                      .upgrade = beast::websocket::is_upgrade(request)});
    if (auto* upgrade = std::get_if<Upgrade>(&answer)) return hand_over(std::move(upgrade->room));
    respond(std::get<Response>(std::move(answer)), request.keep_alive() && parser_->is_done());
  }

  // Only the fields that the handshake needs go on, since the worker's parser takes little more.
  void hand_over(std::string room) {
    http::request<http::empty_body> handshake(http::verb::get, "/", 11);
    for (const http::field field : {http::field::host, http::field::upgrade, http::field::connection,
                                    http::field::sec_websocket_key, http::field::sec_websocket_version}) {
      if (const auto found = parser_->get().find(field); found != parser_->get().end())
        handshake.set(field, found->value());
    }
    tcp::socket socket = stream_.release_socket();
    const tcp protocol = socket.local_endpoint().protocol();
    handlers_->hand_over(
        {std::move(room), (std::ostringstream() << handshake).str(), protocol, socket.release(), std::move(ticket_)});
  }

  void respond(Response content, bool keep_alive) {
    response_ = {static_cast<http::status>(content.status), 11, std::move(content.body)};
    for (const auto& [name, value] : content.headers) response_.set(name, value);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::not_modified) response_.prepare_payload();
    if (parser_->get().method() == http::verb::head) response_.body().clear();
    stream_.expires_after(response_deadline);
    http::async_write(stream_, response_,
                      [self = shared_from_this(), keep_alive](beast::error_code error, std::size_t) {
                        if (!error && keep_alive) self->read();
                      });
  }

  beast::tcp_stream stream_;
  AddressLimiter::Ticket ticket_;
  const HttpHandlers* handlers_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(tcp::socket socket, AddressLimiter::Ticket ticket, const HttpHandlers& handlers) {
  std::make_shared<HttpSession>(std::move(socket), std::move(ticket), handlers)->read();
}

bool is_healthy(const std::string& host, int port) {
  tcp::iostream stream;
  stream.expires_after(std::chrono::seconds(3));
  stream.connect(host, std::to_string(port));
  std::string version;
  int status = 0;
  stream << "GET /healthz HTTP/1.0\r\n\r\n" << std::flush;
  stream >> version >> status;
  return status == 200;
}

}  // namespace topout::net
