#pragma once

#include <string_view>

namespace topout::room {

// Takes a time that depends only on the length of the guess.
bool matches_secret(std::string_view guess, std::string_view secret);

}  // namespace topout::room
