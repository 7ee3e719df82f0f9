#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace shadowlight::rules {

// What a mode declares about how it is shown and played, by names that the other layers look up in their own tables.
// No rule depends on it, and it is not hashed.
struct Presentation {
    using Names = std::vector<std::string>;

    Names hud;           // widgets
    Names map;           // options of the map
    Names actions;       // those that not every mode has
    Names hints;         // in the order in which they are tried
    Names help;          // the handbook's chapters
    Names results;       // what the end page and the score table show
    std::string words;   // the msgctxt of the mode's own wording
    std::string weapon;  // what the hand is seen to strike with
    std::string bot;     // the policy
    // How long what hunts the player waits for them to act. At 0 the mode is always played by turns.
    int turn_milliseconds = 1000;
    bool fading_hud = true;  // the game opens in the dark, and each widget shows only as it is needed

    bool operator==(const Presentation&) const = default;
};

inline bool lists(const Presentation::Names& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

}  // namespace shadowlight::rules
