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

  template <class Value>
  bool has(Value T::* member) const {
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

  template <class Value>
  static constexpr FieldMask bit_of(Value T::* member) {
    FieldMask found = 0;
    for_each_field<T>([&](const auto& field, FieldMask bit) {
      if constexpr (std::is_same_v<decltype(field.member), Value T::*>) {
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
