// Creatures of Depths by what they look like, so that tests do not depend on how its bestiary is tuned.
#pragma once

#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight {

inline const rules::Mode& priory_mode() {
    static const rules::Mode mode = content::read_mode("depths", "normal");
    return mode;
}

inline char sign_of_shape(std::string_view shape) {
    const std::vector<rules::CreatureKind>& kinds = priory_mode().creatures;
    const auto found = std::ranges::find(kinds, shape, &rules::CreatureKind::shape);
    REQUIRE(found != kinds.end());
    return found->sign;
}

}  // namespace shadowlight
