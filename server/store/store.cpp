#include "store/store.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

namespace topout::store {
namespace {

using std::chrono::system_clock;

constexpr std::size_t most_waiting_reads = 1024;
constexpr std::int64_t bytes_beside_a_replay = 512;  // Its summary and its index entries.

// Over 128 bits from the system, as only its id hides the round of a private room.
std::string new_id() {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  std::random_device device;
  std::uniform_int_distribution<std::size_t> pick(0, letters.size() - 1);
  std::string id(22, ' ');
  std::ranges::generate(id, [&] { return letters[pick(device)]; });
  return id;
}

}  // namespace

Store::Store(Options options)
    : options_(std::move(options)),
      budget_(options_.bytes_a_day_per_address),
      reader_(most_waiting_reads),
      writer_(options_.most_waiting) {
  try {
    opened(for_writing_).check();
  } catch (const Failure& failure) {
    for_writing_.reset();
    if (failure.cause == Failure::Cause::unusable_file) {
      throw std::runtime_error(fmt::format("Cannot use {}: {}. Move it away, or choose another folder with --data.",
                                           file().string(), failure.what()));
    }
    options_.warn(fmt::format("Cannot add to {}: {}. Until that is mended, rounds will not be stored.", file().string(),
                              failure.what()));
  }
}

const Database& Store::opened(std::optional<Database>& database) const {
  namespace fs = std::filesystem;
  if (database) return *database;
  std::error_code error;
  if (fs::create_directories(options_.folder, error)) fs::permissions(options_.folder, fs::perms::owner_all, error);
  if (error) throw Failure(Failure::Cause::other, error.message());
  return database.emplace(file(), options_.max_bytes);
}

void Store::save(room::FinishedRound round, const std::function<void(room::Receipt)>& answer) {
  round.summary.finished_at = system_clock::to_time_t(system_clock::now());
  if (round.replay) round.replay->facts.finished_at = round.summary.finished_at;
  const auto shared = std::make_shared<room::FinishedRound>(std::move(round));
  if (writer_.post([this, shared, answer] { answer(write(*shared)); })) return;
  answer(refuse(*shared, "too many rounds are waiting for the disk", "See --max-store-queue."));
}

room::Receipt Store::write(room::FinishedRound& round) {
  const auto time_left = floor<std::chrono::milliseconds>(deadline_.load() - std::chrono::steady_clock::now());
  if (time_left.count() <= 0) return refuse(round, "the server is stopping", "");
  if (!budget_.allows(round.addresses, floor<std::chrono::days>(system_clock::now()))) {
    return refuse(round, "its players have used up their share of the store for today",
                  "See --max-store-mib-per-address.");
  }
  try {
    const std::string replay = round.replay ? files::write_replay(*round.replay) : "";
    if (!round.replay || std::ssize(replay) > options_.max_replay_bytes) {
      return refuse(round, "its replay is too large", round.replay ? "See --max-replay-kib." : "");
    }
    const Database& database = opened(for_writing_);
    if (database.connection().has_moved()) {
      return refuse(round, "the server's store has gone", fmt::format("Put {} back, or restart.", file().string()));
    }
    database.connection().wait_at_most(time_left);
    round.summary.id = new_id();
    database.add(round.summary, round.listed, replay);
    budget_.charge(round.addresses, std::ssize(replay) + bytes_beside_a_replay);
    return {.round = round.id, .replay = round.summary.id};
  } catch (const Failure& failure) {
    if (failure.cause == Failure::Cause::full) {
      return refuse(round, "the server's store is full", "See --max-store-mib, --keep-days and the free disk space.");
    }
    for_writing_.reset();  // A connection that found the file read-only would stay so.
    return refuse(round, "the server cannot write to its store",
                  fmt::format("{} or its -wal or -shm file: {}.", file().string(), failure.what()));
  }
}

// Players hear why, and the operator also what to do about it.
room::Receipt Store::refuse(const room::FinishedRound& round, std::string_view why, std::string_view remedy) const {
  options_.warn(fmt::format("A round in room {} was not stored, as {}. {}", round.summary.room, why, remedy));
  return {.round = round.id, .problem = std::string(why)};
}

bool Store::read(std::function<void(const Database*)> visit) {
  return reader_.post([this, visit = std::move(visit)] {
    if (std::chrono::steady_clock::now() > deadline_.load()) return;
    try {
      visit(&opened(for_reading_));
    } catch (const Failure& failure) {
      options_.warn(fmt::format("Cannot read {}: {}.", file().string(), failure.what()));
      for_reading_.reset();
      visit(nullptr);
    }
  });
}

void Store::expire() {
  if (options_.retention == std::chrono::days{0}) return;
  writer_.post([this] {
    try {
      if (opened(for_writing_).expire_some(system_clock::to_time_t(system_clock::now() - options_.retention)) > 0)
        expire();
    } catch (const Failure& failure) {
      options_.warn(fmt::format("Cannot delete old rounds from {}: {}.", file().string(), failure.what()));
    }
  });
}

void Store::close(std::chrono::steady_clock::time_point deadline) {
  deadline_ = deadline;
  writer_.finish();
  reader_.finish();
}

}  // namespace topout::store
