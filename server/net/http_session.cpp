#include "net/http_session.hpp"

#include <sstream>

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "net/clock.hpp"

namespace topout::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using boost::asio::ip::tcp;

constexpr std::chrono::seconds refusal_deadline{1};
constexpr std::chrono::seconds response_deadline{30};
constexpr std::uint32_t max_header_bytes = 32 * 1024;  // Other programs on localhost share our cookies.

// A field that comes on several lines is one list.
std::string all_values(const http::fields& fields, std::string_view name) {
  std::string list;
  for (auto [each, end] = fields.equal_range(name); each != end; ++each) list.append(",").append(each->value());
  return list;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(tcp::socket socket, Pass pass, const HttpHandlers& handlers)
      : stream_(std::move(socket)), pass_(std::move(pass)), handlers_(&handlers) {}

  void read() {
    response_ = {};
    lease_.reset();
    parser_.emplace().header_limit(max_header_bytes);
    stream_.expires_after(pass_.refusal ? refusal_deadline : handlers_->request_deadline);
    http::async_read_header(stream_, buffer_, *parser_,
                            [self = shared_from_this()](beast::error_code error, std::size_t) { self->answer(error); });
  }

 private:
  void answer(beast::error_code error) {
    if (error == beast::error::timeout && parser_->got_some()) metrics().count(Drop::late_request);
    if (error == beast::error::timeout || (error && !parser_->got_some())) return;
    if (error) return respond(plain_text(400, "This is not an HTTP request: " + error.message() + "."), false);
    const auto& head = parser_->get();
    const std::string forwarded_for = all_values(head, "X-Forwarded-For");
    Request request{.method = head.method_string(),
                    .target = head.target(),
                    .host = head[http::field::host],
                    .origin = head[http::field::origin],
                    .accept_encoding = head[http::field::accept_encoding],
                    .if_none_match = head[http::field::if_none_match],
                    .upgrade = beast::websocket::is_upgrade(head),
                    .forwarded_for = forwarded_for,
                    .forwarded_host = head["X-Forwarded-Host"]};
    if (auto refusal = handlers_->door->check(pass_, request, now())) return respond(std::move(*refusal), false);
    Answer answer = handlers_->route(request);
    if (auto* upgrade = std::get_if<Upgrade>(&answer)) return hand_over(std::move(upgrade->room));
    const bool keep_alive = head.keep_alive() && parser_->is_done() && !pass_.refusal;
    if (auto* response = std::get_if<Response>(&answer)) return respond(std::move(*response), keep_alive);
    std::get<Later>(answer)(responder(keep_alive));
  }

  // The session goes back with the response, so that it ends on its own thread.
  Respond responder(bool keep_alive) {
    const auto session = std::make_shared<std::shared_ptr<HttpSession>>(shared_from_this());
    return [session, executor = stream_.get_executor(), keep_alive](Response response) {
      boost::asio::post(executor, [self = std::move(*session), response = std::move(response), keep_alive]() mutable {
        self->respond(std::move(response), keep_alive);
      });
    };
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
        {std::move(room), (std::ostringstream() << handshake).str(), protocol, socket.release(), std::move(pass_)});
  }

  void respond(Response content, bool keep_alive) {
    pass_.count_answer(content, now());
    metrics().http_refusals.add(std::to_string(content.status));
    response_ = {static_cast<http::status>(content.status), 11, std::move(content.body)};
    lease_ = std::move(content.lease);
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
  Pass pass_;
  const HttpHandlers* handlers_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
  std::shared_ptr<void> lease_;
};

}  // namespace

void serve_http(tcp::socket socket, Pass pass, const HttpHandlers& handlers) {
  std::make_shared<HttpSession>(std::move(socket), std::move(pass), handlers)->read();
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
