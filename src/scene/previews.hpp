#pragma once

#include <optional>

#include "rules/world.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// Marks where each move that the player could make now would end.
class Previews {
public:
    // The ways of the leap and the sprint that the controls are set for.
    void intend(std::optional<Direction> leap, std::optional<Direction> sprint);
    // To be called when the world has changed.
    void follow(const World& world);
    // All fade while the player `is_busy`.
    void advance(const World& world, bool is_busy, float seconds);
    void put_on(Stage& stage) const;

private:
    struct Target {
        Cell from;
        Cell to;
        bool is_creature = false;

        bool operator==(const Target&) const = default;
    };

    // It fades out where it was before it fades in anywhere else.
    struct Mark {
        std::optional<Target> wanted;
        Target shown;
        float strength = 0.0F;

        void advance(bool is_busy, float seconds);
    };

    std::optional<Direction> leap_way_;
    std::optional<Direction> sprint_way_;
    Mark leap_;  // to the first tile of the chasm
    Mark sprint_;
    Mark throw_;
    Mark strike_;
};

}  // namespace shadowlight
