// Which wall a shadow lies along.
#pragma once

#include <optional>

#include "levels/level.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::scene {

// The face of rock that is near `place` and best seen from `eye`, if there is one. `side` is 1 or -1: between two that
// are alike, as in a passage, it takes the one to the eye's right or left.
std::optional<WallPlane> wall_near(const levels::Level& level, glm::vec2 place, glm::vec2 eye, float side);

}  // namespace shadowlight::scene
