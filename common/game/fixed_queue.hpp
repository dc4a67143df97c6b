#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace topout::game {

// A short queue that needs no heap, so that an engine copies with `=`.
template <class T, std::size_t Capacity>
class FixedQueue {
 public:
  using value_type = T;
  using const_iterator = const T*;
  static constexpr std::size_t capacity = Capacity;

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }
  T& front() { return items_[0]; }

  void push(T item) { items_[size_++] = item; }
  T pop() {
    const T first = items_[0];
    std::shift_left(items_.begin(), items_.begin() + size_--, 1);
    return first;
  }

  bool operator==(const FixedQueue& other) const { return std::ranges::equal(*this, other); }

 private:
  std::array<T, Capacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace topout::game
