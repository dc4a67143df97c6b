#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>

namespace topout::store {

// How much of the store each address may fill in a day, so that nobody can fill it for everyone at once.
class AddressBudget {
 public:
  // 0: no limit.
  explicit AddressBudget(std::int64_t bytes_a_day) : bytes_a_day_(bytes_a_day) {}

  // One payer with something left is enough, so that nobody loses a round by whom they played.
  bool allows(std::span<const std::string> payers, std::chrono::sys_days today);
  // Those who have something left share the cost.
  void charge(std::span<const std::string> payers, std::int64_t bytes);

 private:
  bool has_some_left(const std::string& address) const;

  std::int64_t bytes_a_day_;
  std::chrono::sys_days today_;
  std::unordered_map<std::string, std::int64_t> spent_;
};

}  // namespace topout::store
