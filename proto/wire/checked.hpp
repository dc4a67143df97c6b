#pragma once

#include <string>
#include <utility>
#include <variant>

namespace topout::wire {

// What is wrong with some input, in words for the person who gave it.
struct Mistake {
  std::string key;  // Such as "settings.rules.row_ms[2]"; empty if the input as a whole is wrong.
  std::string problem;

  std::string message() const { return key.empty() ? problem : key + " " + problem; }
};

// A value, or the mistake that prevented it.
template <class T>
class Checked {
 public:
  Checked(T value) : content_(std::move(value)) {}
  Checked(Mistake mistake) : content_(std::move(mistake)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<T>(content_); }
  const T& operator*() const { return std::get<T>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Mistake& mistake() const { return std::get<Mistake>(content_); }

 private:
  std::variant<T, Mistake> content_;
};

}  // namespace topout::wire
