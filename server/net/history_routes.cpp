#include "net/history_routes.hpp"

#include "wire/codec.hpp"
#include "wire/text.hpp"

namespace topout::net {
namespace {

// Downloads that nobody reads hold their replays in memory until they time out.
constexpr std::size_t most_bytes_on_their_way = std::size_t{64} << 20U;
constexpr std::size_t small_replay_bytes = std::size_t{64} << 10U;

Response store_is_busy() { return plain_text(503, "Too many people are reading stored rounds. Try again shortly."); }

std::optional<std::string> given_in(std::string_view query, std::string_view name) {
  const std::string_view value = parameter(query, name).value_or("");
  return value.empty() ? std::nullopt : std::optional<std::string>(value);
}

Later from_the_store(store::Store& store, std::function<Response(const store::Database&)> look_up) {
  return [&store, look_up = std::move(look_up)](const Respond& respond) {
    const bool taken = store.read([look_up, respond](const store::Database* database) {
      respond(database ? look_up(*database) : plain_text(503, "This server cannot read its stored rounds."));
    });
    if (!taken) respond(store_is_busy());
  };
}

}  // namespace

Answer HistoryRoutes::history(std::string_view query) const {
  store::HistoryQuery wanted{.before = given_in(query, "before")};
  if (const std::optional<std::string> given = given_in(query, "room")) {
    const wire::Checked<std::string> room = wire::clean_room_name(*given);
    if (!room) return plain_text(400, room.error().message() + ".");
    wanted.room = *room;
  }
  return from_the_store(
      *store_, [wanted](const store::Database& database) { return json(wire::encode(database.history(wanted))); });
}

Answer HistoryRoutes::replay(std::string_view id) const {
  return from_the_store(*store_, [id = std::string(id), held = bytes_on_their_way_](const store::Database& database) {
    std::optional<std::string> replay = database.replay(id);
    if (!replay) return plain_text(404, "There is no such replay. Its link may be cut short, or it may have expired.");
    const std::size_t size = replay->size();
    if (size > small_replay_bytes && *held + size > most_bytes_on_their_way) return store_is_busy();
    Response response = json(std::move(*replay));
    *held += size;
    response.lease = std::shared_ptr<void>(nullptr, [held, size](void*) { *held -= size; });
    return response;
  });
}

}  // namespace topout::net
