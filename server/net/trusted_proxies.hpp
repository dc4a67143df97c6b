#pragma once

#include <string_view>
#include <vector>

#include "net/ip.hpp"
#include "wire/checked.hpp"

namespace topout::net {

// The peers whose word is taken for who their client is.
class TrustedProxies {
 public:
  // Addresses or CIDR ranges, separated by commas.
  static wire::Checked<TrustedProxies> parse(std::string_view list);

  bool include(const Ip& ip) const;

  // Each proxy appends its own peer to X-Forwarded-For, so the client is the last that is not one of ours. What stands
  // before that is the client's own claim.
  Ip client_behind(Ip peer, std::string_view forwarded_for) const;

 private:
  struct Range {
    Ip start;
    int bits;
  };

  static std::optional<Range> parse_range(std::string_view text);

  std::vector<Range> ranges_;
};

}  // namespace topout::net
