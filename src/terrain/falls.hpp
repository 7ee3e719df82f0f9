// Where water falls from the roof of a cave. The picture and the sound both ask here, so that they agree.
#pragma once

#include <optional>

#include "levels/level.hpp"
#include "terrain/landform.hpp"

namespace shadowlight::terrain {

struct Fall {
    Direction wall = Direction::North;  // that it comes down in front of
    glm::vec2 foot{};                   // where it lands
    float flow = 0.0F;                  // from 0 for a few threads to 1 for a sheet
};

// It follows from the landform and the tiles next to this one, in the level as it is shown, with its pits.
// No two falls are side by side.
std::optional<Fall> fall_at(const levels::Level& level, Cell cell, const Landform& landform);

}  // namespace shadowlight::terrain
