#pragma once

#include "net/config.hpp"
#include "setting.hpp"

namespace topout {

// Every setting of the server, each with its place in `config`.
SettingList settings_in(net::Config& config);

}  // namespace topout
