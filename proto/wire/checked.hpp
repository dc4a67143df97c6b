#pragma once

#include <expected>
#include <string>

namespace topout::wire {

// What is wrong with some input, in words for the person who gave it.
struct Mistake {
  std::string key;  // Such as "settings.rules.row_ms[2]"; empty if the input as a whole is wrong.
  std::string problem;

  std::string message() const { return key.empty() ? problem : key + " " + problem; }
};

// A value, or the mistake that prevented it.
template <class T>
using Checked = std::expected<T, Mistake>;

}  // namespace topout::wire
