#pragma once

#include "rules/world.hpp"
#include "scene/stage.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

// The glow of a light that the player wears, which reaches as far as it lets them see.
class WornLight {
public:
    void advance(const World& world, float seconds);
    // `share` is how much of its light a cutscene leaves it.
    void put_on(Stage& stage, float share, const ComfortSettings& comfort) const;

private:
    float reach_ = 1.0F;
    glm::vec3 light_{};
};

}  // namespace shadowlight
