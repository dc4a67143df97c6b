#include "tools/bots/tbp_messages.hpp"

#include <utility>

#include "wire/json.hpp"
#include "wire/reader.hpp"
#include "wire/writer.hpp"

namespace topout::tools::tbp {
namespace {

template <class Message>
wire::Checked<BotMessage> read_message(const wire::Json& json) {
  wire::Checked<Message> message = wire::Reader::read_as<Message>(json, wire::Strict::nowhere);
  if (!message) return std::unexpected(message.error());
  return BotMessage(std::move(*message));
}

}  // namespace

std::string encode(const FrontendMessage& message) {
  wire::Writer writer;
  writer.write(message);
  return writer.take();
}

wire::Checked<BotMessage> decode(std::string_view line) {
  const wire::Checked<wire::Json> json = wire::parse_object(line);
  if (!json) return std::unexpected(json.error());
  const auto found = json->find("type");
  if (found == json->end() || !found->is_string()) return std::unexpected(wire::Mistake{"type", "must be text"});
  const auto& type = found->get_ref<const std::string&>();
  if (type == Info::type) return read_message<Info>(*json);
  if (type == Ready::type) return read_message<Ready>(*json);
  if (type == Error::type) return read_message<Error>(*json);
  if (type == Suggestion::type) return read_message<Suggestion>(*json);
  return BotMessage();
}

}  // namespace topout::tools::tbp
