#include "console/terminal/terminal.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace topout::console {
namespace {

// The alternate screen, with no cursor and no wrapping, and with pasted text marked.
constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
// This first cancels any sequence, and ends any frame, that a signal cut short.
constexpr std::string_view leave_screen = "\x18\x1b[?2026l\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr Size assumed_size{80, 24};  // A serial line, or a container in its first moment, reports none.
constexpr Size max_size{1000, 500};

// A signal handler can reach nothing but globals.
termios original_mode;
volatile std::sig_atomic_t is_taken = 0;
volatile std::sig_atomic_t was_stopped = 0;
std::array<struct sigaction, NSIG> original_actions;
std::array<char, 1U << 16U> signal_stack;  // A stack overflow leaves the handler no other.

void write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const auto written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{.fd = descriptor, .events = POLLOUT};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return;
    }
  }
}

void take_terminal() {
  termios mode = original_mode;
  cfmakeraw(&mode);
  mode.c_lflag |= ISIG;                // Ctrl-Z still stops the process,
  mode.c_cc[VINTR] = _POSIX_VDISABLE;  // but Ctrl-C is a key, so that we can say goodbye to the server.
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &mode);
  is_taken = 1;
  write_fully(STDOUT_FILENO, enter_screen);
}

void give_terminal_back() {
  if (is_taken == 0) return;
  write_fully(STDOUT_FILENO, leave_screen);
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &original_mode);  // Keys that were meant for the game must not reach the shell.
  is_taken = 0;
}

// Lets the signal do what it would have done without us.
void on_signal(int signal) {
  const int saved_errno = errno;
  if (signal != SIGCONT) {
    give_terminal_back();
    struct sigaction ours{};
    sigaction(signal, &original_actions[signal], &ours);
    raise(signal);
    if (signal != SIGTSTP) _exit(128 + signal);  // Process 1 of a container outlives its own signals.
    sigaction(signal, &ours, nullptr);
  }
  was_stopped = 1;
  errno = saved_errno;
}

// All but those that by default do nothing, and those that stop a process which is in the background anyway.
bool needs_handler(int signal) {
  constexpr std::array left_alone{SIGCHLD, SIGURG, SIGWINCH, SIGTTIN, SIGTTOU};
  return std::ranges::find(left_alone, signal) == left_alone.end();
}

void install_handlers() {
  const stack_t stack{.ss_sp = signal_stack.data(), .ss_size = signal_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction ours{};
  ours.sa_handler = on_signal;
  ours.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (int signal = 1; signal < NSIG; ++signal) {
    sigaction(signal, nullptr, &original_actions[signal]);
    if (needs_handler(signal) && original_actions[signal].sa_handler != SIG_IGN) sigaction(signal, &ours, nullptr);
  }
}

void remove_handlers() {
  for (int signal = 1; signal < NSIG; ++signal) sigaction(signal, &original_actions[signal], nullptr);
  const stack_t none{.ss_flags = SS_DISABLE};
  sigaltstack(&none, nullptr);
}

}  // namespace

void Terminal::require() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error("The game needs a terminal for both input and output. With Docker, use docker run -it");
  }
}

Terminal::Terminal() {
  require();
  tcgetattr(input_, &original_mode);
  install_handlers();
  take_terminal();
}

Terminal::~Terminal() {
  give_terminal_back();
  remove_handlers();
}

Size Terminal::size() const {
  winsize window{};
  if (ioctl(output_, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) return assumed_size;
  return {std::min<int>(window.ws_col, max_size.width), std::min<int>(window.ws_row, max_size.height)};
}

std::string Terminal::read() const {
  pollfd readable{.fd = input_, .events = POLLIN};
  if (poll(&readable, 1, 0) <= 0) return {};
  std::array<char, 4096> bytes{};
  const auto count = ::read(input_, bytes.data(), bytes.size());
  if (count > 0) return {bytes.data(), static_cast<std::size_t>(count)};
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return {};
  throw std::runtime_error("The terminal was closed");
}

void Terminal::write(std::string_view bytes) const {
  if (is_taken != 0) write_fully(output_, bytes);
}

bool Terminal::reclaim() const {
  if (was_stopped == 0) return false;
  tcdrain(output_);  // In the background this stops us again, until we have the foreground.
  was_stopped = 0;
  take_terminal();
  return true;
}

}  // namespace topout::console
