#include "wire/codec.hpp"

#include "wire/reader.hpp"
#include "wire/writer.hpp"

namespace topout::wire {
namespace {

std::string text_of(const auto& value) {
  Writer writer;
  writer.write(value);
  return writer.take();
}

// Gives no message for an unknown type.
template <class Variant, std::size_t Index = 0>
Checked<std::optional<Variant>> read_alternative(const Json& json, std::string_view type, Strict strict) {
  if constexpr (Index == std::variant_size_v<Variant>) {
    return std::optional<Variant>{};
  } else {
    using Candidate = std::variant_alternative_t<Index, Variant>;
    if (type != Candidate::type) return read_alternative<Variant, Index + 1>(json, type, strict);
    Checked<Candidate> message = Reader::read_as<Candidate>(json, strict);
    if (!message) return std::unexpected(message.error());
    return std::optional<Variant>(std::move(*message));
  }
}

template <class Variant>
Checked<std::optional<Variant>> decode_alternative(std::string_view text, Strict strict, int most_nesting) {
  const Checked<Json> json = parse_object(text, most_nesting);
  if (!json) return std::unexpected(json.error());
  const auto type = json->find("type");
  if (type == json->end() || !type->is_string())
    return std::unexpected(Mistake{"type", "must be the name of a message"});
  return read_alternative<Variant>(*json, type->get_ref<const std::string&>(), strict);
}

template <class T>
Checked<T> decode_object(std::string_view text, Strict strict) {
  const Checked<Json> json = parse_object(text);
  if (!json) return std::unexpected(json.error());
  return Reader::read_as<T>(*json, strict);
}

template <class... Messages>
std::string type_names(std::type_identity<std::variant<Messages...>> /*messages*/) {
  return fmt::format("{}", fmt::join(std::array{Messages::type...}, ", "));
}

}  // namespace

std::string encode(const ClientMessage& message) { return text_of(message); }

std::string encode(const ServerMessage& message) { return text_of(message); }

std::string encode(const RoomList& list) { return text_of(list); }
std::string encode(const History& history) { return text_of(history); }

std::string encode_state(game::Tick tick, std::span<const BoardChange> changes) {
  Writer writer;
  writer.begin_message(State::type);
  writer.write_members(State{.tick = tick}, Patch<State>::bit_of(&State::tick));
  writer.begin_member("boards");
  writer.open('[');
  for (const BoardChange& change : changes) {
    writer.begin_item();
    writer.open('{');
    writer.write_members(*change.board, change.fields);
    writer.close('}');
  }
  writer.close(']');
  writer.close('}');
  return writer.take();
}

std::string encode_engine(const EngineView& engine, FieldMask fields) {
  Writer writer;
  writer.begin_message(EngineUpdate::type);
  writer.write_members(engine, fields);
  writer.close('}');
  return writer.take();
}

Checked<ClientMessage> decode_client_message(std::string_view text, int most_nesting) {
  auto message = decode_alternative<ClientMessage>(text, Strict::in_rules, most_nesting);
  if (!message) return std::unexpected(message.error());
  if (!*message)
    return std::unexpected(Mistake{"type", "must be one of: " + type_names(std::type_identity<ClientMessage>{})});
  return std::move(**message);
}

Checked<std::optional<ServerMessage>> decode_server_message(std::string_view text) {
  return decode_alternative<ServerMessage>(text, Strict::nowhere, max_nesting);
}

Checked<RoomList> decode_room_list(std::string_view text) { return decode_object<RoomList>(text, Strict::nowhere); }

Checked<Patch<Settings>> decode_settings(std::string_view text) {
  return decode_object<Patch<Settings>>(text, Strict::everywhere);
}

}  // namespace topout::wire
