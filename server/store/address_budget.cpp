#include "store/address_budget.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace topout::store {

bool AddressBudget::allows(std::span<const std::string> payers, std::chrono::sys_days today) {
  if (std::exchange(today_, today) != today) spent_.clear();
  return bytes_a_day_ == 0 || std::ranges::any_of(payers, [this](const auto& payer) { return has_some_left(payer); });
}

void AddressBudget::charge(std::span<const std::string> payers, std::int64_t bytes) {
  std::vector<std::string> able;
  std::ranges::copy_if(payers, std::back_inserter(able), [this](const auto& payer) { return has_some_left(payer); });
  for (const std::string& payer : able) spent_[payer] += bytes / std::ssize(able);
}

bool AddressBudget::has_some_left(const std::string& address) const {
  const auto found = spent_.find(address);
  return (found == spent_.end() ? 0 : found->second) < bytes_a_day_;
}

}  // namespace topout::store
