#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "room/budget.hpp"

namespace topout::net {

// The defaults leave room for a few classrooms behind one address.
struct AddressLimits {
  int connections = 1024;  // 0 lifts all of these.
  int requests_per_second = 500;
  int new_rooms_per_minute = 600;
  int wrong_passwords_per_minute = 120;
};

// What an address has a budget for.
enum class Deed : std::uint8_t { request, new_room, wrong_password };

// Counts each address's open connections, and keeps its budgets after they close, so that reconnecting gains nothing.
// Any thread may use it.
class AddressLimiter {
  static constexpr std::size_t deeds = 3;

  struct Account {
    int open = 0;
    std::array<room::Budget, deeds> budgets;
  };
  using Accounts = std::map<std::string, Account>;

 public:
  // Counts one connection while it lives.
  class Ticket {
   public:
    Ticket(AddressLimiter& limiter, Accounts::iterator account) : limiter_(&limiter), account_(account) {}
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket();

    const std::string& address() const { return account_->first; }
    bool is_limited() const { return limiter_->most_open_ > 0; }
    bool can_afford(Deed deed, room::Time now) const;
    void charge(Deed deed, room::Time now, std::int64_t cost = 1);
    bool spend(Deed deed, room::Time now);

   private:
    AddressLimiter* limiter_;
    Accounts::iterator account_;
  };

  explicit AddressLimiter(const AddressLimits& limits);

  // Gives null if the address has too many connections.
  std::unique_ptr<Ticket> admit(const std::string& address, room::Time now);
  std::size_t addresses_remembered() const;

 private:
  void forget_the_idle(room::Time now);

  int most_open_;
  std::array<room::Rate, deeds> rates_;
  mutable std::mutex mutex_;
  Accounts accounts_;
  std::size_t forget_at_size_ = 0;
};

}  // namespace topout::net
