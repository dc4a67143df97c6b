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

// The alternate screen, with no cursor and no wrapping, with pasted text marked and changes of focus reported. Then
// all of the kitty keyboard protocol, and the question of how much of it the terminal has granted.
constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1004h\x1b[>31u\x1b[?u";
// This first cancels any sequence, and ends any frame, that a signal cut short.
constexpr std::string_view leave_screen =
    "\x18\x1b[?2026l\x1b[0m\x1b[<u\x1b[?1004l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr std::string_view ask_for_attributes = "\x1b[c";  // Every terminal answers: ESC [ ? ... c
constexpr int answer_timeout_ms = 500;
constexpr int max_drained_bytes = 1 << 16;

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
  // Ctrl-\ still ends a process that hangs. Ctrl-C and Ctrl-Z are keys, as the kitty protocol makes them anyway.
  mode.c_lflag |= ISIG;
  mode.c_cc[VINTR] = _POSIX_VDISABLE;
  mode.c_cc[VSUSP] = _POSIX_VDISABLE;
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &mode);
  is_taken = 1;
  write_fully(STDOUT_FILENO, enter_screen);
}

// Keys that were meant for the game must not reach the shell, not even those still on their way over ssh, such as the
// release of the key that quit. They all come before the answer to a question that is asked now.
void drain_input() {
  write_fully(STDOUT_FILENO, ask_for_attributes);
  pollfd readable{.fd = STDIN_FILENO, .events = POLLIN};
  bool in_answer = false;
  char byte = 0;
  for (int count = 0; count < max_drained_bytes; ++count) {
    const char previous = byte;
    if (poll(&readable, 1, answer_timeout_ms) <= 0 || ::read(STDIN_FILENO, &byte, 1) != 1) return;
    if (in_answer && byte == 'c') return;
    if (previous == '[') in_answer = byte == '?';
  }
}

void give_terminal_back() {
  if (is_taken == 0) return;
  write_fully(STDOUT_FILENO, leave_screen);
  if (tcgetpgrp(STDIN_FILENO) == getpgrp()) drain_input();
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &original_mode);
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
  return !std::ranges::contains(left_alone, signal);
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

void Terminal::suspend() {
  give_terminal_back();
  was_stopped = 1;
  kill(0, SIGTSTP);  // The whole job, as the terminal would have done.
}

bool Terminal::reclaim() const {
  if (was_stopped == 0) return false;
  tcdrain(output_);  // In the background this stops us again, until we have the foreground.
  was_stopped = 0;
  give_terminal_back();  // SIGSTOP gave no chance to, and the keyboard's mode must not be pushed twice.
  take_terminal();
  return true;
}

}  // namespace topout::console
