#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace topout::tools {

// `topout sim`: plays each scenario in the files, or in `input` if there are none. Gives the exit status.
int run_sim(const std::vector<std::string>& paths, std::istream& input, std::ostream& output);

}  // namespace topout::tools
