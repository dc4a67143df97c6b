#pragma once

#include <array>
#include <string_view>

// A target feeds any bytes to a parser and to the code behind it, and throws if a promise of theirs is broken. It
// gives true if the input got all the way through, as every seed must.
namespace topout::fuzz {

bool feed_client_messages(std::string_view script);
bool feed_server_messages(std::string_view script);
bool feed_rules(std::string_view file);
bool feed_scenario(std::string_view line);
bool feed_replay(std::string_view file);
bool feed_keys(std::string_view bytes);
bool feed_address(std::string_view text);
bool feed_forwarding(std::string_view text);

struct Target {
  std::string_view name;  // Also of its folder in seeds/.
  bool (*feed)(std::string_view);
  std::string_view dictionary;
  unsigned quick_inputs;  // How many the seeded run can afford.
};

inline constexpr std::array targets{
    Target{"client_messages", feed_client_messages, "protocol", 150},
    Target{"server_messages", feed_server_messages, "protocol", 150},
    Target{"rules", feed_rules, "protocol", 1000},
    Target{"scenarios", feed_scenario, "protocol", 1000},
    Target{"replays", feed_replay, "protocol", 500},
    Target{"keys", feed_keys, "keys", 2000},
    Target{"addresses", feed_address, "addresses", 5000},
    Target{"forwarding", feed_forwarding, "addresses", 2000},
};

}  // namespace topout::fuzz
