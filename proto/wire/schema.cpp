#include <boost/core/demangle.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "wire/codec.hpp"
#include "wire/type_shapes.hpp"

namespace topout::wire {
namespace {

using Schema = nlohmann::ordered_json;

template <class T>
std::string title_of() {
  const std::string name = boost::core::demangle(typeid(T).name());
  return name.substr(name.rfind(':') + 1);
}

Schema reference_to(const std::string& title) { return {{"$ref", "#/definitions/" + title}}; }

Schema any_of(const std::vector<Schema>& choices) { return {{"anyOf", choices}}; }

class SchemaBuilder {
 public:
  Schema build() {
    const Schema all =
        any_of({describe_union(ClientMessage{}, "ClientMessage"), describe_union(ServerMessage{}, "ServerMessage"),
                describe<RoomList>({}), describe<History>({})});
    return {{"$schema", "http://json-schema.org/draft-07/schema#"},
            {"title", "Protocol"},
            {"anyOf", all["anyOf"]},
            {"definitions", definitions_}};
  }

 private:
  template <class T>
  Schema describe(const Bounds& bounds) {
    if constexpr (std::is_same_v<T, bool>) {
      return {{"type", "boolean"}};
    } else if constexpr (Integer<T>) {
      return {{"type", "integer"}, {"minimum", bounds.min}, {"maximum", bounds.max}};
    } else if constexpr (Enum<T>) {
      return define(title_of<T>(), {{"enum", names<T>}});
    } else if constexpr (std::is_same_v<T, std::string>) {
      return describe_text(bounds);
    } else if constexpr (is_a<T, std::optional>) {
      return any_of({describe<typename T::value_type>(bounds), Schema{{"type", "null"}}});
    } else if constexpr (List<T>) {
      return describe_list<typename T::value_type>(list_bounds<T>(bounds));
    } else if constexpr (std::is_same_v<T, game::ActionSet>) {
      return describe_list<game::Action>(action_list);
    } else if constexpr (is_a<T, ByKind>) {
      return describe_by_kind<typename decltype(T::values)::value_type>(bounds);
    } else if constexpr (std::is_same_v<T, HouseRules>) {
      return describe_house_rules();
    } else {
      return describe_record<T>();
    }
  }

  static Schema describe_text(const Bounds& bounds) {
    Schema text = {{"type", "string"}, {"minLength", bounds.min}, {"maxLength", bounds.max}};
    if (!bounds.alphabet.empty()) text["pattern"] = fmt::format("^[{}]*$", bounds.alphabet);
    return text;
  }

  template <class Item>
  Schema describe_list(const Bounds& bounds) {
    return {{"type", "array"},
            {"items", describe<Item>(bounds)},
            {"minItems", bounds.min_items},
            {"maxItems", bounds.max_items}};
  }

  template <class Value>
  Schema describe_by_kind(const Bounds& bounds) {
    const Schema value = describe<Value>(bounds);
    Schema object = {{"type", "object"}, {"required", names<game::Kind>}};
    for (const std::string_view letter : names<game::Kind>) object["properties"][std::string(letter)] = value;
    return object;
  }

  Schema describe_house_rules() {
    const Schema preset = define("Preset", {{"enum", preset_names()}});
    Schema object = describe_object<HouseRules>(true);
    object["properties"]["preset"] = preset;
    object["additionalProperties"] = false;
    return any_of({preset, define(title_of<HouseRules>(), object)});
  }

  template <class T>
  Schema describe_record() {
    Schema object;
    std::string title = title_of<T>();
    if constexpr (AnyPatch<T>) {
      object = describe_object<typename T::Whole>(true);
      title = title_of<typename T::Whole>() + "Patch";
      // The whole is what a client has after the first patch.
      describe<typename T::Whole>({});
    } else {
      object = describe_object<T>(false);
    }
    if constexpr (Message<T>) {
      object["properties"]["type"] = {{"const", T::type}};
      object["required"].push_back("type");
    }
    return define(title, object);
  }

  template <Record T>
  Schema describe_object(bool as_patch) {
    Schema object = {{"type", "object"}, {"properties", Schema::object()}};
    for_each_field<T>([&]<class Field>(const Field& field, FieldMask) {
      object["properties"][std::string(field.name)] = describe<typename Field::Type>(field.bounds);
      if (field.presence == Presence::key || (field.presence == Presence::required && !as_patch)) {
        object["required"].push_back(field.name);
      }
    });
    return object;
  }

  template <class... Messages>
  Schema describe_union(const std::variant<Messages...>& /*any*/, const std::string& title) {
    return define(title, any_of({describe<Messages>({})...}));
  }

  Schema define(const std::string& title, const Schema& schema) {
    definitions_[title] = schema;
    return reference_to(title);
  }

  Schema definitions_;
};

}  // namespace

std::string json_schema() { return SchemaBuilder().build().dump(2) + "\n"; }

}  // namespace topout::wire
