#include "support/schema_check.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

// Asking whether these convert to JSON would need their iterators, before Valijson has defined them.
namespace valijson::adapters {
class NlohmannJsonArray;
class NlohmannJsonObject;
}  // namespace valijson::adapters
template <>
struct nlohmann::adl_serializer<valijson::adapters::NlohmannJsonArray> {};
template <>
struct nlohmann::adl_serializer<valijson::adapters::NlohmannJsonObject> {};

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace topout::testing {

::testing::AssertionResult matches_schema(std::string_view message) {
  using valijson::adapters::NlohmannJsonAdapter;
  static const auto schema = [] {
    const auto document = nlohmann::json::parse(std::ifstream(TOPOUT_SOURCE_DIR "/proto/wire/schema.json"));
    auto parsed = std::make_unique<valijson::Schema>();
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(document), *parsed);
    return parsed;
  }();
  static valijson::Validator validator;  // It keeps the patterns that it has compiled.
  const auto json = nlohmann::json::parse(message);
  if (validator.validate(*schema, NlohmannJsonAdapter(json), nullptr)) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "The schema refuses " << message;
}

}  // namespace topout::testing
