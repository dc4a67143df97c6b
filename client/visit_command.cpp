#include "visit_command.hpp"

#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "console/profile/folders.hpp"
#include "visit_room.hpp"
#include "wire/text.hpp"

namespace topout {
namespace {

constexpr std::string_view solo_prefix = "solo-";

std::string login_name(const console::Environment& environment) {
  for (const char* source : {"USER", "LOGNAME"}) {
    if (auto login = wire::clean_name(environment(source))) return *login;
  }
  return "player";
}

// A token goes only to the server that gave it, and only for the person and the command that it was given to.
std::string seat_owner(net::Address address, const wire::Join& join) {
  address.room.reset();
  return fmt::format("{} {} {}", address.page_link(), wire::name_of(join.role), *join.name);
}

}  // namespace

console::Look look_for(const VisitOptions& options, const console::Config& config,
                       const console::Environment& environment) {
  const console::Look detected = console::detect_look(environment);
  return {.colors = options.colors.value_or(detected.colors),
          .unicode = detected.unicode && !options.ascii,
          .patterns = options.patterns || config.patterns};
}

wire::Join join_for(wire::Role role, const net::Address& address, const VisitOptions& options) {
  wire::Join join{.role = role, .password = options.password, .predict = !options.thin};
  wire::Patch<wire::Settings> settings = options.settings;
  if (settings.has(&wire::Settings::mode) && !settings.has(&wire::Settings::seats)) {
    settings.set(&wire::Settings::seats, 1);
  }
  if (options.bots) {
    const int level = options.level.value_or(wire::default_bot_level);
    settings.set(&wire::Settings::bots, std::vector<int>(static_cast<std::size_t>(*options.bots), level));
  }
  // Room main cannot be locked, so a password left in the environment must not try to.
  const bool is_main = address.room ? *address.room == wire::default_room : !settings.values.solo();
  if (options.password && role == wire::Role::player && !is_main) {
    settings.set(&wire::Settings::password, options.password);
  }
  if (settings.present != 0) join.settings = settings;
  return join;
}

bool needs_own_room(const net::Address& address, const wire::Join& join) {
  return !address.room && join.settings && join.settings->values.solo();
}

std::string new_solo_room() { return fmt::format("{}{:08x}", solo_prefix, std::random_device()()); }

void run_visit(wire::Role role, net::Address address, const VisitOptions& options, const console::Config& config,
               const console::Environment& environment) {
  wire::Join join = join_for(role, address, options);
  join.name = options.name.value_or(config.name.value_or(login_name(environment)));

  const bool is_alone = needs_own_room(address, join);
  const auto is_wanted = [&](const std::string& room) {
    return is_alone ? room.starts_with(solo_prefix) : room == address.room.value_or(std::string(wire::default_room));
  };
  console::SeatFile seat_file(console::seat_folder(environment), seat_owner(address, join), is_wanted);
  if (const auto& seat = seat_file.seat()) {
    address.room = seat->room;
    join.resume = seat->token;
  } else if (is_alone) {
    address.room = new_solo_room();
  }
  visit_room({std::move(address), std::move(join), look_for(options, config, environment), config}, seat_file);
}

}  // namespace topout
