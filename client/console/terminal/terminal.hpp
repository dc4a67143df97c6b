#pragma once

#include <string>
#include <string_view>

#include <unistd.h>

#include "console/terminal/geometry.hpp"

namespace topout::console {

// Takes over the terminal on standard input and output, and gives it back as it was: when destroyed, on every signal
// that ends the process, and for as long as Ctrl-Z has it stopped. Only one may exist at a time.
class Terminal {
 public:
  // Throws std::runtime_error if there is no terminal to take.
  static void require();

  Terminal();
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  // Becomes readable when keys are waiting.
  int descriptor() const { return input_; }
  Size size() const;

  // Does not wait. Throws std::runtime_error if the terminal has gone.
  std::string read() const;
  void write(std::string_view bytes) const;

  // Stops the process, until the shell lets it go on.
  static void suspend();
  // Takes the terminal again if the process has been stopped since the last call, and says whether it did.
  bool reclaim() const;

 private:
  int input_ = STDIN_FILENO;
  int output_ = STDOUT_FILENO;
};

}  // namespace topout::console
