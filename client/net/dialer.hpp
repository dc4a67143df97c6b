#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/connect.hpp>
#include <fmt/core.h>

#include "net/address.hpp"
#include "net/connection.hpp"
#include "net/transport.hpp"

namespace topout::net {

// Takes the steps of reaching a server one after another, within one deadline, and puts a failure into words.
class Dialer {
 public:
  using ErrorCode = boost::system::error_code;
  static constexpr std::chrono::seconds patience{10};

  Dialer(boost::asio::io_context& io, const Address& address, Redial redial = {})
      : io_(io), address_(address), redial_(std::move(redial)) {}

  // Gives the IP address that answered.
  std::string connect(Transport& transport) {
    boost::asio::ip::tcp::resolver resolver(io_);
    ErrorCode error;
    const std::string& host = redial_.server_ip.empty() ? address_.host : redial_.server_ip;
    const auto endpoints =
        resolver.resolve(host, std::to_string(address_.port), decltype(resolver)::numeric_service, error);
    if (error) fail("there is no host of that name");

    Transport::TcpSocket& socket = transport.next_layer();
    error = complete([&](auto done) { boost::asio::async_connect(socket, endpoints, done); });
    if (error == boost::asio::error::connection_refused) {
      fail<Refused>("connection refused. Is topout-server running there?");
    }
    if (error) fail(error.message());
    const auto server = socket.remote_endpoint(error);
    if (error) fail(error.message());
    socket.set_option(boost::asio::ip::tcp::no_delay(true));
    if (address_.secure) secure(transport.start_tls());
    return server.address().to_string();
  }

  // Calls start(handler) and waits for the handler. If that fails, the io_context must not be run again.
  template <class Start>
  ErrorCode complete(Start start) {
    std::optional<ErrorCode> outcome;
    start([&outcome](ErrorCode error, auto&&... /*results*/) { outcome = error; });
    const std::stop_callback on_cancel(redial_.cancel, [this] { io_.stop(); });
    while (!outcome) {
      io_.restart();
      if (redial_.cancel.stop_requested()) fail("cancelled");
      if (io_.run_one_until(deadline_) == 0) fail(fmt::format("no answer in {} s", patience.count()));
    }
    return *outcome;
  }

  template <class Failure = std::runtime_error>
  [[noreturn]] void fail(std::string_view cause) const {
    throw Failure(fmt::format("Cannot connect to {}: {}", address_.authority(), cause));
  }

  // For an answer that is not the one a Topout server gives; the status is 0 if it was not even HTTP.
  [[noreturn]] void reject_answer(unsigned status) const {
    if (status == 0) fail("what answers there is not a Topout server");
    if (status == 429) fail("your address has too many connections or requests there (HTTP 429)");
    if (status >= 500) fail(fmt::format("the server is busy or down (HTTP {})", status));
    const bool may_need_tls = !address_.secure && status >= 300 && status <= 400;
    fail(fmt::format("what answers there is not a Topout server (HTTP {}){}", status,
                     may_need_tls ? ". Does the address need https://?" : ""));
  }

 private:
  void secure(Transport::TlsStream& tls) {
    SSL* const ssl = tls.native_handle();
    std::string host = address_.host;
    const bool is_ip = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1;
    if (!is_ip && (SSL_set1_host(ssl, host.c_str()) != 1 || SSL_set_tlsext_host_name(ssl, host.data()) != 1)) {
      fail("TLS does not allow that host name");
    }
    const ErrorCode error = complete([&](auto done) { tls.async_handshake(Transport::TlsStream::client, done); });
    if (const auto verdict = SSL_get_verify_result(ssl); verdict != X509_V_OK) {
      fail(fmt::format("its certificate is not trusted ({})", X509_verify_cert_error_string(verdict)));
    }
    if (error.category() == boost::asio::error::get_ssl_category() &&
        ERR_GET_REASON(error.value()) >= SSL_AD_REASON_OFFSET) {
      fail("it refused TLS, as a proxy does that has no certificate for that name. Is the host name right?");
    }
    if (error) fail("it does not speak TLS. Does the address need http://?");
  }

  boost::asio::io_context& io_;
  const Address& address_;
  Redial redial_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + patience;
};

}  // namespace topout::net
