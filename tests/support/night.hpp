// Long Night, as the game ships it.
#pragma once

#include "support/worlds.hpp"

namespace shadowlight {

inline rules::Mode night_mode(const std::string& difficulty = "normal") {
    return content::read_mode("night", difficulty);
}

// A one-level game on rows of map signs.
inline rules::World night_on(const levels::Rows& rows, const rules::StartOverrides& start_overrides = {.heading = 90}) {
    static const rules::Mode mode = night_mode();
    return rules::start_world(mode, 1, levels::level_from_rows(rows), start_overrides);
}

}  // namespace shadowlight
