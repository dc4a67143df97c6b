#include "console/screens/key_labels.hpp"

#include <algorithm>
#include <variant>

#include "console/input/key_names.hpp"

namespace topout::console {
namespace {

// On AZERTY the key that types Q is in the place of the half turn's.
bool plays_instead(Chord chord, const Scene& scene) {
  return scene.ui.at_own_board(scene.state) && std::ranges::any_of(scene.ui.engravings, [&](const auto& known) {
           const auto& [position, engraving] = known;
           return engraving == chord.key && scene.ui.keymap.action_for({.position = position}, scene.rules());
         });
}

}  // namespace

std::vector<std::string> labels_of(Purpose purpose, const Scene& scene) {
  const auto& engravings = scene.ui.engravings;
  std::vector<std::string> labels;
  for (Chord chord : scene.ui.keymap.keys_for(purpose, scene.rules())) {
    if (std::holds_alternative<Shortcut>(purpose)) {
      if (plays_instead(chord, scene)) continue;
    } else if (const auto known = engravings.find(chord.key); known != engravings.end()) {
      chord.key = known->second;
    }
    labels.push_back(name_of(chord, scene.look.unicode));
  }
  if (purpose == Purpose{Shortcut::quit}) labels.emplace_back("Ctrl-C");
  return labels;
}

std::string label_of(Purpose purpose, const Scene& scene) {
  const std::vector<std::string> labels = labels_of(purpose, scene);
  return labels.empty() ? "" : labels.front();
}

}  // namespace topout::console
