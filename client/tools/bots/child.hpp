#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "tools/bots/descriptor.hpp"

namespace topout::tools {

// A program that we run, and talk to over its standard input and output. Its standard error is ours. Nothing that it
// does can block us. It has a process group of its own, which Ctrl-C does not reach, and which ends with this object.
class Child {
 public:
  // Throws std::system_error if the program cannot be started.
  explicit Child(std::vector<std::string> command);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // What the child is not ready for is kept, and goes during later reads.
  void write(std::string_view bytes);
  // Gives what comes within the time, which may be empty; or nothing, if no more can come.
  std::optional<std::string> read(std::chrono::milliseconds timeout);
  // Why no more can come, such as "exited with status 3".
  std::string fate() const;

 private:
  struct Pipe {
    Pipe();
    Descriptor read_end;
    Descriptor write_end;
  };

  void flush();

  Pipe input_;  // We keep its read end open too, so that writing to a dead child raises no SIGPIPE.
  Pipe output_;
  pid_t id_ = 0;
  std::string unsent_;
};

}  // namespace topout::tools
