#pragma once

#include <type_traits>
#include <utility>

#include "wire/fields.hpp"

namespace topout::wire {

// Some of a record's fields, to be laid over what the receiver has.
template <Record T>
struct Patch {
  using Whole = T;

  T values{};
  FieldMask present = 0;

  template <class Value, class Owner>
  bool has(Value Owner::* member) const {
    return (present & bit_of(member)) != 0;
  }

  template <class Value>
  Patch& set(Value T::* member, std::type_identity_t<Value> value) {
    values.*member = std::move(value);
    present |= bit_of(member);
    return *this;
  }

  void apply_to(T& target) const {
    for_each_field<T>([&](const auto& field, FieldMask bit) {
      if ((present & bit) != 0) target.*field.member = values.*field.member;
    });
  }

  template <class Value, class Owner>
  static constexpr FieldMask bit_of(Value Owner::* member) {
    FieldMask found = 0;
    for_each_field<T>([&](const auto& field, FieldMask bit) {
      if constexpr (std::is_same_v<decltype(field.member), Value Owner::*>) {
        if (field.member == member) found = bit;
      }
    });
    return found;
  }
};

template <class T>
concept AnyPatch = requires { typename T::Whole; };

template <Record T>
FieldMask differing_fields(const T& one, const T& other) {
  FieldMask differing = 0;
  for_each_field<T>([&](const auto& field, FieldMask bit) {
    if (one.*field.member != other.*field.member) differing |= bit;
  });
  return differing;
}

// Changes a record in place, and notes which fields really changed.
template <Record T>
class Editor {
 public:
  explicit Editor(T& record) : record_(&record) {}

  template <auto member, class Value>
  void set(Value&& value) {
    constexpr FieldMask bit = Patch<T>::bit_of(member);
    if (record_->*member == value) return;
    record_->*member = std::forward<Value>(value);
    changed_ |= bit;
  }

  // Sets each field that the record inherits from `Base`.
  template <class Base>
  void set_base(const Base& base) {
    for_each_field<T>([&]<class Owner, class Value>(const Field<Owner, Value>& field, FieldMask bit) {
      if constexpr (std::is_same_v<Owner, Base>) {
        if (std::exchange(record_->*field.member, base.*field.member) != base.*field.member) changed_ |= bit;
      }
    });
  }

  const T* operator->() const { return record_; }
  FieldMask changed() const { return changed_; }

 private:
  T* record_;
  FieldMask changed_ = 0;
};

// Copies only the chosen fields, and the keys.
template <Record T>
Patch<T> patch_of(const T& whole, FieldMask chosen = all_fields) {
  Patch<T> patch;
  for_each_field<T>([&](const auto& field, FieldMask bit) {
    if ((chosen & bit) == 0 && field.presence != Presence::key) return;
    patch.values.*field.member = whole.*field.member;
    patch.present |= bit;
  });
  return patch;
}

}  // namespace topout::wire
