#pragma once

#include <cerrno>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace topout::tools {

// Gives the result of a system call that did not fail.
inline int succeeded(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  int number() const { return number_; }

 private:
  int number_ = -1;
};

}  // namespace topout::tools
