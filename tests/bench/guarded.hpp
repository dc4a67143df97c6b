#pragma once

#include <exception>
#include <iostream>

namespace topout::bench {

// The body of a `main`: an exception becomes a line and a failing status.
int guarded(auto run) {
  try {
    return run();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace topout::bench
