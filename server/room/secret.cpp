#include "room/secret.hpp"

#include <openssl/crypto.h>

namespace topout::room {

// A guess of the wrong length is compared with itself, for the same work.
bool matches_secret(std::string_view guess, std::string_view secret) {
  const bool same_length = guess.size() == secret.size();
  return CRYPTO_memcmp(guess.data(), same_length ? secret.data() : guess.data(), guess.size()) == 0 && same_length;
}

}  // namespace topout::room
