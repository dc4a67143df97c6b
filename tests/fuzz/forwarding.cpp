// A line of trusted proxies, and then the X-Forwarded-For of a request.
#include <algorithm>
#include <string>

#include "fuzz/script.hpp"
#include "fuzz/targets.hpp"
#include "net/trusted_proxies.hpp"

namespace topout::fuzz {

bool feed_forwarding(std::string_view text) {
  const std::string_view list = text.substr(0, text.find('\n'));
  const std::string claims(text.substr(std::min(list.size() + 1, text.size())));
  const wire::Checked<net::TrustedProxies> proxies = net::TrustedProxies::parse(list);
  if (!is_accepted(proxies)) return false;

  const net::Ip proxy = net::Ip::parse("127.0.0.1").value();
  const net::Ip stranger = net::Ip::parse("192.0.2.7").value();
  if (!proxies->include(stranger)) {
    require(proxies->client_behind(stranger, claims) == stranger, "A stranger's claims must not be believed", text);
    require(!proxies->include(proxy) || proxies->client_behind(proxy, claims + ", 192.0.2.7") == stranger,
            "Nor must they when a proxy passes them on", text);
  }
  const net::Ip client = proxies->client_behind(proxy, claims);
  require_printable(client.group());
  return client != proxy;
}

}  // namespace topout::fuzz
