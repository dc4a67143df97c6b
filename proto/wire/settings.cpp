#include "wire/settings.hpp"

#include <fmt/core.h>

namespace topout::wire {

Settings settings_with(Settings settings, const Patch<Settings>& changes) {
  changes.apply_to(settings);
  if (settings.password && settings.password->empty()) settings.password.reset();
  if (!settings.solo() && !changes.has(&Settings::mode)) settings.mode = SoloMode::marathon;
  if (settings.solo() && !changes.has(&Settings::bots)) settings.bots.clear();
  return settings;
}

std::optional<Mistake> contradiction_in(const Settings& settings) {
  if (settings.teams == 1) return Mistake{"teams", fmt::format("must be 0, or from 2 to {}", max_teams)};
  if (settings.mode == SoloMode::sprint && !settings.solo()) {
    return Mistake{"mode", "can be sprint only in a solo room, where seats is 1"};
  }
  if (std::ssize(settings.bots) >= settings.seats) {
    return Mistake{"bots", fmt::format("must leave a seat for a person: raise seats to {}", settings.bots.size() + 1)};
  }
  return std::nullopt;
}

}  // namespace topout::wire
