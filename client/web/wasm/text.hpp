#pragma once

#include <cstddef>
#include <string>

#include "core/time.hpp"
#include "wire/writer.hpp"

// Text passes both ways between a page and a module in one buffer; src/common/wasm.ts is the other side. A module is
// one translation unit.
namespace topout::wasm {

inline std::string text;

inline const char* answer(const auto& record) {
  wire::Writer writer;
  writer.write(record);
  text = writer.take();
  return text.data();
}

inline core::Time time_of(double now_ms) { return core::Time(core::Millis{static_cast<std::int64_t>(now_ms)}); }

extern "C" [[gnu::used]] inline char* text_buffer(std::size_t size) {
  text.resize(size);
  return text.data();
}

extern "C" [[gnu::used]] inline std::size_t text_size() { return text.size(); }

}  // namespace topout::wasm
