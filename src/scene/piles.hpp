#pragma once

#include <map>
#include <span>

#include "rules/world.hpp"
#include "scene/easing.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// The objects that lie on the player's floor, and the one that they have just taken. A pile is modelled when it is
// first seen, and again if it changes.
class Piles {
public:
    // To be called after every `step`. The world must outlive it.
    void follow(const World& world);
    void hold_up(const ObjectKind& kind);
    void advance(float seconds) { since_held_ += seconds; }

    // Adds what is on `tiles` to the render list, whose eye and time must be set.
    void put_on(Stage& stage, std::span<const Cell> tiles);

private:
    struct Pile {
        std::vector<const ObjectKind*> kinds;  // from the bottom
        std::uint64_t id = 0;                  // of its mesh, once it has one
        Mesh mesh;
    };
    using Key = std::pair<int, int>;

    static void model(Pile& pile, Cell cell, glm::vec2 seen_from);

    std::map<Key, Pile> piles_;
    const ObjectKind* held_ = nullptr;
    float since_held_ = kLongAgo;
};

}  // namespace shadowlight
