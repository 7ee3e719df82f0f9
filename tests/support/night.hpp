// Long Night, as the game ships it.
#pragma once

#include "support/worlds.hpp"

namespace shadowlight {

inline Mode night_mode(const std::string& difficulty = "normal") {
    return read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "night", difficulty);
}

// A one-level game on rows of map signs.
inline World night_on(const Rows& rows, const Outset& outset = {.heading = 90}) {
    static const Mode mode = night_mode();
    return start_world(mode, 1, level_from_rows(rows), outset);
}

}  // namespace shadowlight
