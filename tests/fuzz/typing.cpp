// What people type and paste.
#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "console/terminal/key_parser.hpp"
#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "net/address.hpp"

namespace topout::fuzz {
namespace {

// The parser may drop a longer sequence if it comes in parts.
constexpr std::size_t longest_sure_sequence = 2048;

std::vector<console::KeyEvent> keys_in(std::string_view bytes, std::size_t bytes_per_read) {
  console::KeyParser parser;
  std::vector<console::KeyEvent> keys;
  for (std::size_t at = 0; at < bytes.size(); at += bytes_per_read) {
    keys.append_range(parser.feed(bytes.substr(at, bytes_per_read), {}));
  }
  keys.append_range(parser.feed("", core::Time{console::KeyParser::escape_delay}));
  return keys;
}

void feed_replay_link(std::string_view text) {
  const wire::Checked<net::ReplayLink> link = net::parse_replay_link(text);
  if (!is_accepted(link)) return;
  const std::string file = "http://example.org" + link->file_path();
  const wire::Checked<net::ReplayLink> again = net::parse_replay_link(file);
  require(again && again->file_path() == link->file_path(), "A replay's two links must lead to the same file", file);
}

}  // namespace

bool feed_keys(std::string_view bytes) {
  const std::vector<console::KeyEvent> keys = keys_in(bytes, bytes.size());
  for (const console::KeyEvent& event : keys) {
    require(event.key <= console::key::focus_lost, "A key must be a character or have a name", bytes);
  }
  const bool is_same_in_parts = keys_in(bytes, 1 + bytes.size() % 4) == keys;
  require(is_same_in_parts || bytes.size() > longest_sure_sequence, "Keys must not depend on how reads split", bytes);
  return !keys.empty();
}

bool feed_address(std::string_view text) {
  feed_replay_link(text);
  const wire::Checked<net::Address> address = net::parse_address(text);
  if (!is_accepted(address)) return false;
  require_printable(address->page_link());
  const wire::Checked<net::Address> invited = net::parse_address(address->page_link());
  require(invited && invited->authority() == address->authority() && invited->socket_path() == address->socket_path(),
          "An address's link must lead to the same room", address->page_link());
  return true;
}

}  // namespace topout::fuzz
