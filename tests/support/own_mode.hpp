// A mode that the game does not ship, with a HUD of its own.
#pragma once

#include <string>

#include "content/modes/mode_file.hpp"
#include "rules/start.hpp"
#include "support/mods_folder.hpp"

namespace shadowlight {

// `presentation` begins on line 12.
inline void write_own_mode(const ModsFolder& data, const std::string& presentation) {
    data.write("maps/pit.cave", "#######\n#@...^#\n#######\n");
    data.write("assets/modes/pit.toml", R"(version = 1
level_count = 1
full_sanity = 60
full_power = 80
beam = { angle = 70, reach = 9 }
senses = { sight = 2, hearing = 12 }
light.off = { power_cost = 0, sanity_cost = 3, noticed_within = 2, effect = "none" }
light.low = { power_cost = 1, sanity_cost = 0, noticed_within = 5, effect = "hold" }
light.high = { power_cost = 3, sanity_cost = 0, noticed_within = 9, effect = "burn" }
level = { generator = "drawn", map = "pit.cave" }
[presentation]
)" + presentation + "\n[difficulty.normal]\n");
}

inline rules::World own_world(const std::string& presentation) {
    const ModsFolder data;
    write_own_mode(data, presentation);
    return rules::start_world(content::read_mode("pit", "normal"), 1, 1);
}

}  // namespace shadowlight
