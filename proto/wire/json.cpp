#include "wire/json.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "wire/writer.hpp"

namespace topout::wire {
namespace {

bool nests_within(const Json& json, int depth) {
  if (!json.is_structured()) return true;
  return depth > 0 && std::ranges::all_of(json, [&](const Json& item) { return nests_within(item, depth - 1); });
}

}  // namespace

// The library's parser and destructor do not recurse, so the depth can be checked afterwards.
Checked<Json> parse_object(std::string_view text, int most_nesting) {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) return std::unexpected(Mistake{"", "This is not valid JSON"});
  if (!json.is_object()) return std::unexpected(Mistake{"", "This is JSON, but not an object"});
  if (!nests_within(json, most_nesting)) {
    return std::unexpected(Mistake{"", fmt::format("This JSON is nested more than {} deep", most_nesting)});
  }
  return json;
}

void Writer::write_escaped(std::string_view text) {
  append(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace topout::wire
