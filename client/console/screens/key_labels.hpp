#pragma once

#include <string>
#include <vector>

#include "console/screens/scene.hpp"

// What to call a key on the screen: by what is engraved on it, as far as the terminal has told.
namespace topout::console {

// The keys that serve the purpose now. There are none for an action that the rule set lacks.
std::vector<std::string> labels_of(Purpose purpose, const Scene& scene);

// The first of those, or nothing.
std::string label_of(Purpose purpose, const Scene& scene);

}  // namespace topout::console
