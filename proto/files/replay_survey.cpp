#include "files/replay_survey.hpp"

#include <cstddef>
#include <cstdint>
#include <string>

#include <fmt/core.h>

#include "files/replay_document.hpp"
#include "wire/json.hpp"

namespace topout::files {
namespace {

using wire::Json;

// A hundred players take a tenth of this. Each value costs many times its text to keep.
constexpr std::size_t max_replay_values = 20'000;

// A listener for the JSON parser.
struct Survey {
  bool names_format = false;
  std::uint64_t version = 0;
  std::size_t values = 0;
  std::optional<std::size_t> error_at;  // From 1.

  bool null() { return count(); }
  bool boolean(bool /*value*/) { return count(); }
  bool number_integer(std::int64_t /*value*/) { return count(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return count(); }
  bool binary(Json::binary_t& /*value*/) { return count(); }
  bool number_unsigned(std::uint64_t value) {
    if (is_at("version")) version = value;
    return count();
  }
  bool string(std::string& value) {
    if (is_at("format")) names_format = value == replay_format;
    return count();
  }
  bool key(std::string& name) {
    last_key_ = name;
    return true;
  }
  bool start_object(std::size_t /*size*/) { return enter(); }
  bool start_array(std::size_t /*size*/) { return enter(); }
  bool end_object() { return leave(); }
  bool end_array() { return leave(); }
  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) {
    error_at = position;
    return false;
  }

 private:
  bool is_at(std::string_view top_key) const { return depth_ == 1 && last_key_ == top_key; }
  bool count() {
    ++values;
    return true;
  }
  bool enter() {
    ++depth_;
    return count();
  }
  bool leave() {
    --depth_;
    return true;
  }

  std::string last_key_;
  std::size_t depth_ = 0;
};

wire::Mistake refusal(std::string problem) { return {"", std::move(problem)}; }

}  // namespace

std::optional<wire::Mistake> survey_replay(std::string_view text) {
  if (text.size() > max_replay_bytes) {
    return refusal(fmt::format("This is too large for a replay: the limit is {} MiB", max_replay_bytes >> 20U));
  }
  // An editor ends even a cut file with a new line.
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  if (text.empty()) return refusal("This replay is cut short: it is empty");

  Survey survey;
  Json::sax_parse(text, &survey);
  if (survey.names_format && survey.version > replay_version) {
    return refusal(fmt::format("This replay is from a newer Topout: it has version {}, and this one reads up to {}",
                               survey.version, replay_version));
  }
  if (survey.error_at > text.size()) {
    return refusal(fmt::format("This replay is cut short: it stops after {} bytes", text.size()));
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return refusal("This is UTF-16, as some Windows programs save text. A replay must be UTF-8");
  }
  if (survey.error_at && survey.values > 0) {
    return damaged_replay(fmt::format("it stops being JSON at byte {}", *survey.error_at));
  }
  if (!survey.names_format) return refusal("This is not a Topout replay");
  if (survey.values > max_replay_values) return damaged_replay("it has far more fields than a replay does");
  return std::nullopt;
}

wire::Mistake damaged_replay(std::string_view cause) {
  return refusal(fmt::format("This replay is damaged: {}", cause));
}

}  // namespace topout::files
