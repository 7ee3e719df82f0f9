// Creatures of Depths by what they look like, so that tests do not depend on how its bestiary is tuned.
#pragma once

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const Mode& priory_mode() {
    static const Mode mode = read_mode(SHADOWLIGHT_DATA_DIR "/assets/modes", "depths", "normal");
    return mode;
}

inline char sign_of_shape(std::string_view shape) {
    const std::vector<CreatureKind>& kinds = priory_mode().creatures;
    const auto found = std::ranges::find(kinds, shape, &CreatureKind::shape);
    REQUIRE(found != kinds.end());
    return found->sign;
}

}  // namespace shadowlight
