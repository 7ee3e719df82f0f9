// Lights that stay in a room: flares, and a plant's lamps.
#pragma once

#include <span>

#include "rules/world.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// The flares that lie on the floor. Each catches as it lands, sputters, and dies down over its last turns.
class Flares {
public:
    void advance(const World& world, float seconds, bool flickers);
    // In the units of BeamFall::glare.
    float glare_at(glm::vec3 eye) const;
    void put_on(Stage& stage, std::span<const Cell> tiles) const;

private:
    struct Burning {
        Flare flare;
        Area room;
        float seconds = 0.0F;  // since it was thrown
        float heat = 0.0F;
        float sputter = 1.0F;
    };

    std::vector<Burning> burning_;
};

}  // namespace shadowlight
