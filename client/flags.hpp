#pragma once

#include <functional>
#include <string>

#include <CLI/CLI.hpp>

#include "command_line.hpp"
#include "wire/fields.hpp"

// The flags that several subcommands share.
namespace topout {

CLI::Option* add_number_flag(CLI::App& command, const std::string& flag, const wire::Bounds& bounds,
                             std::function<void(int)> take, const std::string& help);

void add_entry_flags(CLI::App& command, CommandLine& line, const std::string& default_name);
void add_look_flags(CLI::App& command, VisitOptions& options);
void add_timing_flags(CLI::App& command, tools::Timing& timing);

// The flag is named after the setting.
CLI::Option* add_setting_flag(CLI::App& command, wire::Patch<wire::Settings>& settings, const std::string& name,
                              const std::string& type, const std::string& help);
void add_room_flags(CLI::App& command, VisitOptions& options);

}  // namespace topout
