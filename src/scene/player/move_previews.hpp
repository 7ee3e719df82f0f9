// Chalk marks that show where a leap, a sprint, a throw or a strike would end.
// Marks in chalk and in hanging dust. They give off just enough light to be made out in the dark.
#pragma once

#include <optional>
#include <vector>

#include "rules/world.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::scene {

struct ChalkPen {
    static constexpr glm::vec3 kWhite{0.92F, 0.9F, 0.8F};
    static constexpr glm::vec3 kRed{1.0F, 0.24F, 0.15F};

    RenderList& render_list;
    float strength = 1.0F;  // 0 draws nothing
    glm::vec3 colour = kWhite;

    // A rough line of grains through the points. The same `salt` scatters them the same way.
    void stroke(const std::vector<glm::vec3>& points, int salt) const;
    // `across` and `along` are two radii, at right angles.
    void ring(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const;
    void cross(glm::vec3 middle, glm::vec3 across, glm::vec3 along, int salt) const;
    void mote(glm::vec3 place, float radius) const;
};

// Marks where each move that the player could make now would end.
class MovePreviews {
public:
    // The ways of the leap and the sprint that the controls are set for.
    void set_directions(std::optional<Direction> leap, std::optional<Direction> sprint);
    // To be called when the world has changed.
    void sync(const rules::World& world);
    // All fade while the player `is_busy`.
    void advance(const rules::World& world, bool is_busy, float seconds);
    void draw(RenderList& render_list) const;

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

}  // namespace shadowlight::scene
