#pragma once

#include <vector>

#include "rules/event.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// What the player has thrown, from the hand until it comes down.
class Throws {
public:
    // From an eye that is at rest on the thrower's tile.
    void add(const Threw& threw, const World& world);
    void advance(float seconds);
    void put_on(Stage& stage) const;

private:
    struct Thrown {
        glm::vec3 from{};
        glm::vec3 to{};
        bool is_flare = false;
        float seconds = 0.0F;  // since it left the hand

        glm::vec3 place_at(float since) const;
    };

    static void put_flare_on(const Thrown& flare, Stage& stage);
    static void put_rivets_on(const Thrown& rivets, Stage& stage);

    std::vector<Thrown> thrown_;
};

}  // namespace shadowlight
