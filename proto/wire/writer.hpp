#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

#include "wire/type_shapes.hpp"

namespace topout::wire {

// Writes declared types as JSON. It builds no document first, as states are written thousands of times a second.
class Writer {
 public:
  std::string take() const { return fmt::to_string(out_); }

  void open(char bracket) { out_.push_back(bracket); }
  void close(char bracket) { out_.push_back(bracket); }
  void begin_item() {
    if (const char last = out_[out_.size() - 1]; last != '{' && last != '[') out_.push_back(',');
  }
  void begin_member(std::string_view name) {
    begin_item();
    write_plain(name);
    out_.push_back(':');
  }
  void begin_message(std::string_view type) {
    open('{');
    begin_member("type");
    write_plain(type);
  }

  template <Record T>
  void write_members(const T& record, FieldMask chosen = all_fields) {
    for_each_field<T>([&](const auto& field, FieldMask bit) {
      if ((chosen & bit) == 0 && field.presence != Presence::key) return;
      const auto& value = record.*field.member;
      if constexpr (is_a<std::remove_cvref_t<decltype(value)>, std::optional>) {
        if (!value && field.presence == Presence::optional) return;
      }
      begin_member(field.name);
      write(value, field.bounds);
    });
  }

  template <AnyPatch T>
  void write_members(const T& patch) {
    write_members(patch.values, patch.present);
  }

  template <class T>
    requires Record<T> || AnyPatch<T>
  void write(const T& record, const Bounds& /*bounds*/ = {}) {
    if constexpr (Message<T>) {
      begin_message(T::type);
    } else {
      open('{');
    }
    write_members(record);
    close('}');
  }

  void write(bool value, const Bounds& /*bounds*/) { append(value ? "true" : "false"); }

  void write(Integer auto value, const Bounds& /*bounds*/) {
    const fmt::format_int digits(value);
    append({digits.data(), digits.size()});
  }

  void write(Enum auto value, const Bounds& /*bounds*/) { write_plain(name_of(value)); }

  void write(const std::string& text, const Bounds& bounds) {
    if (bounds.alphabet.empty()) {
      write_escaped(text);
    } else {
      write_plain(text);
    }
  }

  template <class T>
  void write(const std::optional<T>& value, const Bounds& bounds) {
    if (value) {
      write(*value, bounds);
    } else {
      append("null");
    }
  }

  template <class... Messages>
  void write(const std::variant<Messages...>& any, const Bounds& /*bounds*/ = {}) {
    std::visit([this](const auto& message) { this->write(message); }, any);
  }

  void write(const List auto& items, const Bounds& bounds) {
    open('[');
    for (const auto& item : items) {
      begin_item();
      write(item, bounds);
    }
    close(']');
  }

  template <class T>
  void write(const ByKind<T>& by_kind, const Bounds& bounds) {
    open('{');
    for (std::size_t kind = 0; kind < game::kind_count; ++kind) {
      begin_member(names<game::Kind>[kind]);
      write(by_kind.values[kind], bounds);
    }
    close('}');
  }

  void write(game::ActionSet set, const Bounds& bounds) {
    std::vector<game::Action> actions;
    for (std::size_t index = 0; index < game::action_count; ++index) {
      if (const auto action = static_cast<game::Action>(index); set.contains(action)) actions.push_back(action);
    }
    write(actions, bounds);
  }

  void write(const HouseRules& rules, const Bounds& /*bounds*/) {
    const FieldMask overrides = rules.overrides();
    if (overrides == 0) {
      write_plain(rules.preset);
      return;
    }
    open('{');
    begin_member("preset");
    write_plain(rules.preset);
    write_members(rules, overrides);
    close('}');
  }

 private:
  void append(std::string_view text) {
    const std::size_t size = out_.size();
    out_.resize(size + text.size());
    text.copy(out_.data() + size, text.size());
  }
  void write_plain(std::string_view text) {
    out_.push_back('"');
    append(text);
    out_.push_back('"');
  }
  void write_escaped(std::string_view text);

  fmt::memory_buffer out_;
};

}  // namespace topout::wire
