#pragma once

#include "rules/world.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// The dust: it rides the draught toward the ladder, and bursts from rock that is struck.
class Air {
public:
    // To be called when the player or the rock has moved.
    void feel_draught(const World& world);
    // `force` is 1 for a wall that gives way.
    void burst(Cell rock, Cell struck_from, float force);
    void advance(float seconds);

    glm::vec2 wind() const { return wind_; }
    void put_on(Stage& stage, Scenery scenery) const;

private:
    struct Burst {
        glm::vec2 face;
        float force = 0.0F;
        float seconds = 0.0F;
    };

    glm::vec2 draught_{};  // tiles a second
    glm::vec2 wind_{};
    glm::vec3 drift_{};
    std::vector<Burst> bursts_;
};

}  // namespace shadowlight
