// The props on a tile, chosen by scenery or by a chamber's theme.
#pragma once

#include "cave/mesh.hpp"
#include "levels/level.hpp"

namespace shadowlight {

// A light that casts no shadows.
struct Glow {
    glm::vec3 position{};
    float reach = 0.0F;
    glm::vec3 colour{};
};

// Where water gathers and falls.
struct Drip {
    glm::vec3 from{};
    float to_height = 0.0F;
};

// What stands, hangs and grows on one tile. None of it is in the rules, and none of it is in a walker's way.
struct Dressing {
    Mesh mesh;
    std::vector<Glow> glows;
    std::vector<Drip> drips;
};

// The same for the same tiles and seed.
Dressing dress_tile(const Level& level, Cell cell, std::uint64_t seed);
// For a tile that has just been dug: nothing has had time to be built or to grow there.
Dressing dress_with_spoil(const Level& level, Cell cell, std::uint64_t seed);

}  // namespace shadowlight
