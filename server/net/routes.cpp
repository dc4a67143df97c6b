#include "net/routes.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "net/history_routes.hpp"
#include "net/log.hpp"
#include "net/metrics.hpp"
#include "net/page_files.hpp"
#include "wire/codec.hpp"
#include "wire/text.hpp"

namespace topout::net {
namespace {

std::string content_security_policy(bool any_site_may_frame) {
  return fmt::format(
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
      "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'{}",
      any_site_may_frame ? "" : "; frame-ancestors 'self'");
}

Response not_found() { return plain_text(404, "There is no such page. A room's page is /r/ROOM."); }

Response serve_file(const Request& request, std::string_view path, bool any_site_may_frame = false) {
  const auto file = std::ranges::find(page_files(), path, &PageFile::path);
  if (file == page_files().end()) return not_found();
  Response response{.headers = {{"Content-Type", std::string(file->content_type)},
                                {"Content-Security-Policy", content_security_policy(any_site_may_frame)},
                                {"Referrer-Policy", "same-origin"},
                                {"Cache-Control", "no-cache"},
                                {"ETag", std::string(file->etag)},
                                {"Vary", "Accept-Encoding"}}};
  if (request.if_none_match == file->etag) {
    response.status = 304;
  } else if (request.accept_encoding.contains("gzip")) {
    response.body = file->gzipped;
    response.headers.emplace_back("Content-Encoding", "gzip");
  } else {
    response.body = file->plain;
  }
  return response;
}

// "https://Example.org:443/games" gives "example.org".
std::string authority_of(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != std::string_view::npos) url.remove_prefix(scheme + 3);
  url = url.substr(0, url.find('/'));
  if (url.ends_with(":80") || url.ends_with(":443")) url = url.substr(0, url.rfind(':'));
  return wire::name_key(url);
}

// Browsers name the page that opens a socket; programs send no Origin.
bool is_own_page(const Request& request, std::string_view public_url) {
  const auto is_origin = [origin = authority_of(request.origin)](std::string_view ours) {
    return !ours.empty() && authority_of(ours) == origin;
  };
  return request.origin.empty() || is_origin(request.host) || is_origin(public_url) ||
         is_origin(request.forwarded_host.substr(0, request.forwarded_host.find(',')));
}

Answer open_socket(const Request& request, std::string_view name, std::string_view public_url) {
  const wire::Checked<std::string> room = wire::clean_room_name(name);
  if (!room) return plain_text(400, room.error().message() + ".");
  if (!request.upgrade) return plain_text(426, "This address is for WebSockets. A room's page is /r/ROOM.");
  if (is_own_page(request, public_url)) return Upgrade{*room};
  log_warning(
      fmt::format("Refused a socket from a page at {:.100}. If that is this server, set --public-url to it, "
                  "or name its proxy in --trusted-proxies.",
                  request.origin));
  return plain_text(403, "Another site's page cannot open a socket here.");
}

// A page's own addresses are relative, so it must not be served from under a trailing slash.
Response redirect(std::string_view location, std::string_view query) {
  return {.status = 308, .headers = {{"Location", fmt::format("{}{}", location, query)}}};
}

Response room_page(const Request& request, std::string_view name, std::string_view query) {
  const bool has_slash = name.ends_with('/');
  const wire::Checked<std::string> room = wire::clean_room_name(name.substr(0, name.size() - (has_slash ? 1 : 0)));
  if (!room) return plain_text(404, room.error().message() + ".");
  // The overlay may be framed, as it has no controls to be tricked into using.
  if (!has_slash) return serve_file(request, "/room.html", parameter(query, "overlay").has_value());
  return redirect("../" + *room, query);
}

Response replay_page(const Request& request, std::string_view id, std::string_view query) {
  const std::size_t slash = id.find('/');
  if (slash == std::string_view::npos) return serve_file(request, "/replay.html");
  return slash + 1 == id.size() ? redirect(fmt::format("../{}", id.substr(0, slash)), query) : not_found();
}

Response room_list(const RoomDirectory& directory, std::string_view query) {
  if (const auto name = parameter(query, "room")) {
    const wire::Checked<std::string> room = wire::clean_room_name(*name);
    return room ? json(wire::encode(directory.named(*room))) : plain_text(400, room.error().message() + ".");
  }
  const auto digits = parameter(query, "fullest");
  if (!digits) return json(wire::encode(directory.list()));
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(digits->begin(), digits->end(), count);
  if (error != std::errc{} || end != digits->end()) return plain_text(400, "fullest must be a number of rooms.");
  return json(wire::encode(directory.fullest(count)));
}

}  // namespace

std::optional<std::string_view> parameter(std::string_view query, std::string_view name) {
  while (!query.empty()) {
    const std::string_view pair = query.substr(1, query.find('&', 1) - 1);
    const std::string_view key = pair.substr(0, pair.find('='));
    if (key == name) return pair.substr(std::min(key.size() + 1, pair.size()));
    query.remove_prefix(pair.size() + 1);
  }
  return std::nullopt;
}

Response plain_text(unsigned status, std::string_view line) {
  return {status,
          fmt::format("{}\n", line),
          {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}}};
}

Response json(std::string body) {
  return {.body = std::move(body), .headers = {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}};
}

Answer route(const Request& request, const RoomDirectory& directory, const HistoryRoutes& stored,
             std::string_view public_url) {
  if (request.method != "GET" && request.method != "HEAD") {
    Response refusal = plain_text(405, "Only GET and HEAD are served.");
    refusal.headers.emplace_back("Allow", "GET, HEAD");
    return refusal;
  }
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const std::string_view query = request.target.substr(path.size());
  if (path == "/") return serve_file(request, "/lobby.html");
  if (path == "/healthz") return plain_text(200, "ok");
  if (path == "/metrics") {
    return Response{.body = metrics().prometheus_text(),
                    .headers = {{"Content-Type", "text/plain; version=0.0.4"}, {"Cache-Control", "no-store"}}};
  }
  if (path == "/api/rooms") return room_list(directory, query);
  if (path == "/api/history") return stored.history(query);
  if (path.starts_with("/api/replays/")) return stored.replay(path.substr(13));
  if (path == "/history") return serve_file(request, "/history.html");
  if (path == "/history/") return redirect("../history", query);
  if (path.starts_with("/replay/")) return replay_page(request, path.substr(8), query);
  if (path.starts_with("/assets/")) return serve_file(request, path);
  if (path.starts_with("/r/")) return room_page(request, path.substr(3), query);
  if (path.starts_with("/ws/")) return open_socket(request, path.substr(4), public_url);
  return not_found();
}

}  // namespace topout::net
