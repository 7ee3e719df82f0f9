// How a creature's model gets from what it is doing to where its joints are.
#pragma once

#include <bit>
#include <optional>

#include "scene/models/creatures.hpp"

namespace shadowlight::scene {

// A creature's key poses. `Stance` is its own struct, of nothing but floats and vectors of them.
template <typename Stance>
struct KeyPoses {
    Stance idle;
    Stance alert;
    Stance wound_up;
    Stance striking;
    Stance recoiling;
    Stance dead;
    std::optional<Stance> asleep;  // if empty, it sleeps like the dead

    Stance blended_for(const Figure& figure) const {
        using Numbers = std::array<float, sizeof(Stance) / sizeof(float)>;
        auto blend = std::bit_cast<Numbers>(idle);
        const auto lean_to = [&](const Stance& stance, float share) {
            const auto goal = std::bit_cast<Numbers>(stance);
            for (std::size_t index = 0; index < blend.size(); ++index)
                blend[index] = glm::mix(blend[index], goal[index], share);
        };
        lean_to(alert, figure.alert);
        lean_to(recoiling, figure.cower);
        lean_to(wound_up, figure.wind_up);  // after the recoil, so that no flinch hides the warning
        lean_to(striking, figure.strike);
        lean_to(asleep.value_or(dead), figure.sleep);
        lean_to(dead, figure.fall);
        return std::bit_cast<Stance>(blend);
    }
};

struct Gait {
    float strides_per_step = 1.0F;
    float reach = 0.1F;
    float lift = 0.05F;

    // -1 to 1, once a stride; 0 at rest.
    float sway(const Figure& figure, float phase = 0.0F) const;
    // How far a foot is from where it stands at rest. `phase` is the share of a stride by which it leads.
    glm::vec3 footfall(const Figure& figure, float phase) const;
};

// A point given for the right side, on either. `side` is 1 for the right and -1 for the left.
inline glm::vec3 on_side(float side, glm::vec3 point) { return {side * point.x, point.y, point.z}; }

// The knee or elbow of a limb of two bones, each `bone` long, that bends out toward `bend`.
glm::vec3 joint_between(glm::vec3 root, glm::vec3 end, float bone, glm::vec3 bend);
// Where a point of `part` lies in the frame of `body`, which must not be stretched.
glm::vec3 carried_to(const terrain::MeshBuilder& body, const terrain::MeshBuilder& part, glm::vec3 point);
// At `from`, and facing `to`.
terrain::MeshBuilder aimed(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to);
// The colour of its eyes, which redden as it winds up.
inline glm::vec3 angered(glm::vec3 calm, const Figure& figure) {
    return glm::mix(calm, {1.0F, 0.3F, 0.14F}, std::max(figure.wind_up, figure.strike));
}
// Degrees by which a head is bowed to a player who has fallen before it.
inline float gloating_of(const Figure& figure) { return 34.0F * figure.seep; }
// 1 while it is up and about, 0 asleep or dead.
inline float liveliness_of(const Figure& figure) { return (1.0F - figure.sleep) * (1.0F - figure.fall); }

}  // namespace shadowlight::scene
