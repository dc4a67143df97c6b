#include "net/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "wire/text.hpp"

namespace topout::net {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t replay_id_length = 22;
constexpr std::string_view replay_id_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::uint16_t web_port(bool secure) { return secure ? 443 : 80; }

std::string room_of(const Address& address) { return address.room.value_or(std::string(wire::default_room)); }

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& each : lowered) each = static_cast<char>(std::tolower(static_cast<unsigned char>(each)));
  return lowered;
}

// Chat programs and mail put links in quotes or angle brackets.
std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view wrapping = " \t\r\n<>\"'";
  const auto first = text.find_first_not_of(wrapping);
  return first == npos ? "" : text.substr(first, text.find_last_not_of(wrapping) - first + 1);
}

std::optional<wire::Mistake> read_scheme(const std::string& scheme, Address& address) {
  address.secure = scheme == "https" || scheme == "wss";
  address.port = web_port(address.secure);
  if (address.secure || scheme == "http" || scheme == "ws") return std::nullopt;
  return wire::Mistake{.problem = "A link must start with http://, https://, ws:// or wss://"};
}

std::optional<wire::Mistake> read_authority(std::string_view text, Address& address) {
  // Several colons without brackets are an IPv6 literal, which leaves no way to give a port.
  const bool has_port = text.starts_with('[') ? text.contains("]:") : std::ranges::count(text, ':') == 1;
  std::string_view host = has_port ? text.substr(0, text.rfind(':')) : text;
  if (has_port) {
    const std::string_view port = text.substr(host.size() + 1);
    const auto [end, error] = std::from_chars(port.begin(), port.end(), address.port);
    if (error != std::errc{} || end != port.end() || address.port == 0) {
      return wire::Mistake{.problem = "The port must be a number from 1 to 65535"};
    }
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (!host.empty()) address.host = lower_case(host);
  if (address.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:%") == npos) return std::nullopt;
  return wire::Mistake{.problem = "The host must be a name or an IP address"};
}

// Removes the last segment of a path and gives it.
std::string_view pop_segment(std::string_view& path) {
  const auto slash = path.rfind('/');
  if (slash == npos) return {};
  const std::string_view segment = path.substr(slash + 1);
  path = path.substr(0, slash);
  return segment;
}

std::optional<wire::Mistake> read_path(std::string_view path, bool is_link, Address& address) {
  const bool is_folder = path.ends_with('/');
  while (path.ends_with('/')) path.remove_suffix(1);

  std::string_view before_room = path;
  const std::string_view room = pop_segment(before_room);
  std::string_view before_route = before_room;
  const std::string route = lower_case(pop_segment(before_route));
  const bool has_route = route == "r" || route == "ws";

  if (room.empty() || (is_link && is_folder && !has_route)) {  // The lobby page.
    address.prefix = path;
    return std::nullopt;
  }
  const auto name = wire::clean_room_name(room);
  if (!name) return name.error();
  address.room = *name;
  address.prefix = has_route ? before_route : before_room;
  return std::nullopt;
}

struct Url {
  Address address;
  bool has_scheme = false;
  std::string_view path;
};

wire::Checked<Url> read_url(std::string_view text) {
  text = unwrapped(text);
  text = text.substr(0, text.find_first_of("?#"));
  if (std::ranges::any_of(text, [](unsigned char each) { return each <= ' '; })) {
    return std::unexpected(wire::Mistake{.problem = "It must have no spaces"});
  }
  if (wire::printable(text) != text)
    return std::unexpected(wire::Mistake{.problem = "It must have no control characters"});

  const auto scheme_end = text.find("://");
  Url url{.has_scheme = scheme_end != npos};
  if (url.has_scheme) {
    if (auto mistake = read_scheme(lower_case(text.substr(0, scheme_end)), url.address))
      return std::unexpected(*mistake);
    text.remove_prefix(scheme_end + 3);
  }
  const auto path_start = std::min(text.find('/'), text.size());
  if (url.has_scheme && path_start == 0) return std::unexpected(wire::Mistake{.problem = "The link has no host"});
  if (auto mistake = read_authority(text.substr(0, path_start), url.address)) return std::unexpected(*mistake);
  url.path = text.substr(path_start);
  return url;
}

}  // namespace

std::string Address::authority() const {
  const std::string name = host.contains(':') ? "[" + host + "]" : host;
  return port == web_port(secure) ? name : fmt::format("{}:{}", name, port);
}

std::string Address::socket_path() const { return prefix + "/ws/" + room_of(*this); }

std::string Address::room_list_path() const { return prefix + "/api/rooms"; }

std::string Address::page_link() const {
  return fmt::format("{}://{}{}/r/{}", secure ? "https" : "http", authority(), prefix, room_of(*this));
}

wire::Checked<Address> parse_address(std::string_view text) {
  wire::Checked<Url> url = read_url(text);
  if (!url) return std::unexpected(url.error());
  if (auto mistake = read_path(url->path, url->has_scheme, url->address)) return std::unexpected(*mistake);
  return url->address;
}

wire::Checked<ReplayLink> parse_replay_link(std::string_view text) {
  wire::Checked<Url> url = read_url(text);
  if (!url) return std::unexpected(wire::Mistake{.problem = "Cannot use that link. " + url.error().problem});
  // A link at the end of a sentence brings the sentence's last marks with it.
  std::string_view path = url->path.substr(0, url->path.find_last_not_of("/.,;!)>") + 1);
  const std::string_view id = pop_segment(path);
  const std::string route = lower_case(pop_segment(path));
  if (route != "replay" && (route != "replays" || lower_case(pop_segment(path)) != "api")) {
    return std::unexpected(
        wire::Mistake{.problem = "That is not a replay's link, which ends in /replay/ID or /api/replays/ID"});
  }
  if (id.size() != replay_id_length || id.find_first_not_of(replay_id_letters) != npos) {
    return std::unexpected(wire::Mistake{
        .problem = fmt::format("That link is cut short or mistyped: a replay's id is {} letters, digits, - and _",
                               replay_id_length)});
  }
  url->address.prefix = path;
  return ReplayLink{url->address, std::string(id)};
}

bool is_meant_as_replay_link(std::string_view text) {
  return text.contains("://") || (!text.starts_with('/') && !text.starts_with('.') && parse_replay_link(text));
}

}  // namespace topout::net
