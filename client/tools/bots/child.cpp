#include "tools/bots/child.hpp"

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

namespace topout::tools {
namespace {

constexpr std::chrono::milliseconds time_to_exit{500};

pid_t spawn(std::vector<std::string>& command, const Descriptor& input, const Descriptor& output) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input.number(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output.number(), STDOUT_FILENO);
  sigset_t none_blocked;
  sigemptyset(&none_blocked);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none_blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  pid_t id = 0;
  const int error = posix_spawnp(&id, words.front(), &streams, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return id;
}

// The process is not reaped, so that its number cannot pass to another before its group is killed.
std::optional<siginfo_t> exit_within(pid_t id, std::chrono::milliseconds time) {
  constexpr std::chrono::milliseconds interval{2};
  for (;; time -= interval) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(id), &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == id) return info;
    if (time < interval) return std::nullopt;
    std::this_thread::sleep_for(interval);
  }
}

}  // namespace

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  succeeded(pipe2(ends.data(), O_CLOEXEC));
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
}

Child::Child(std::vector<std::string> command) {
  succeeded(fcntl(input_.write_end.number(), F_SETFL, O_NONBLOCK));
  id_ = spawn(command, input_.read_end, output_.write_end);
  output_.write_end = {};
}

Child::~Child() {
  input_.write_end = {};
  exit_within(id_, time_to_exit);
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Child::write(std::string_view bytes) {
  unsent_ += bytes;
  flush();
}

void Child::flush() {
  const ssize_t sent = ::write(input_.write_end.number(), unsent_.data(), unsent_.size());
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
}

std::optional<std::string> Child::read(std::chrono::milliseconds timeout) {
  // Asked first, so that its last words are not missed. A child of its own may hold the pipe open after it.
  const bool had_exited = exit_within(id_, {}).has_value();
  std::array<pollfd, 2> ends{
      {{output_.read_end.number(), POLLIN}, {unsent_.empty() ? -1 : input_.write_end.number(), POLLOUT}}};
  poll(ends.data(), ends.size(), static_cast<int>(timeout.count()));
  if (ends[1].revents != 0) flush();
  if (ends[0].revents == 0) return had_exited ? std::nullopt : std::optional<std::string>("");

  std::array<char, 16384> bytes{};
  const ssize_t count = ::read(output_.read_end.number(), bytes.data(), bytes.size());
  if (count <= 0) return std::nullopt;
  return std::string(bytes.data(), static_cast<std::size_t>(count));
}

std::string Child::fate() const {
  const std::optional<siginfo_t> exit = exit_within(id_, time_to_exit);
  if (!exit) return "closed its standard output";
  if (exit->si_code == CLD_EXITED) return fmt::format("exited with status {}", exit->si_status);
  // NOLINTNEXTLINE(concurrency-mt-unsafe): its buffer is the thread's own.
  return fmt::format("was ended by signal {} ({})", exit->si_status, strsignal(exit->si_status));
}

}  // namespace topout::tools
