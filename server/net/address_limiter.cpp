#include "net/address_limiter.hpp"

#include <algorithm>
#include <utility>

namespace topout::net {

AddressLimiter::AddressLimiter(const AddressLimits& limits)
    : most_open_(limits.connections),
      rates_{room::per_second(limits.requests_per_second), room::per_minute(limits.new_rooms_per_minute),
             room::per_minute(limits.wrong_passwords_per_minute)} {}

std::unique_ptr<AddressLimiter::Ticket> AddressLimiter::admit(const std::string& address, room::Time now) {
  const std::scoped_lock lock(mutex_);
  if (accounts_.size() >= forget_at_size_) forget_the_idle(now);
  const auto account = accounts_.try_emplace(address).first;
  if (most_open_ > 0 && account->second.open >= most_open_) return nullptr;
  ++account->second.open;
  return std::make_unique<Ticket>(*this, account);
}

std::size_t AddressLimiter::addresses_remembered() const {
  const std::scoped_lock lock(mutex_);
  return accounts_.size();
}

// Done each time that the table has doubled, this costs a constant for each address.
void AddressLimiter::forget_the_idle(room::Time now) {
  std::erase_if(accounts_, [now](const auto& entry) {
    const auto is_full = [now](const room::Budget& budget) { return budget.is_full(now); };
    return entry.second.open == 0 && std::ranges::all_of(entry.second.budgets, is_full);
  });
  forget_at_size_ = 2 * accounts_.size() + 1;
}

AddressLimiter::Ticket::~Ticket() {
  const std::scoped_lock lock(limiter_->mutex_);
  --account_->second.open;
}

bool AddressLimiter::Ticket::can_afford(Deed deed, room::Time now) const {
  const auto index = std::to_underlying(deed);
  const std::scoped_lock lock(limiter_->mutex_);
  return account_->second.budgets[index].can_afford(limiter_->rates_[index], now);
}

void AddressLimiter::Ticket::charge(Deed deed, room::Time now, std::int64_t cost) {
  if (!is_limited()) return;
  const auto index = std::to_underlying(deed);
  const std::scoped_lock lock(limiter_->mutex_);
  account_->second.budgets[index].charge(limiter_->rates_[index], now, cost);
}

// Two threads may both take the last of a budget, and the debt is then paid off like any other.
bool AddressLimiter::Ticket::spend(Deed deed, room::Time now) {
  if (!can_afford(deed, now)) return false;
  charge(deed, now);
  return true;
}

}  // namespace topout::net
