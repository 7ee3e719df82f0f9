#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

struct HandPose {
    glm::vec3 bulb{};
    float thumb = 0.0F;  // 1 with the switch pressed
    float crank_degrees = 0.0F;

    bool operator==(const HandPose&) const = default;
};

// A gloved right hand round the flashlight, which points along -z from the middle of its barrel.
void add_hand(const terrain::MeshBuilder& grip, const HandPose& pose);

inline constexpr glm::vec3 kStraightForearm{-0.3F, -0.45F, 0.84F};
// The other, closed round a grip that runs along y.
void add_left_fist(const terrain::MeshBuilder& grip, glm::vec3 toward_elbow = kStraightForearm);

// What it holds in a plant. Each runs up the y axis; the spanner's grip is at the origin, and its jaws open along x.
void add_spanner(const terrain::MeshBuilder& grip);
void add_lit_flare(const terrain::MeshBuilder& grip);

}  // namespace shadowlight::scene
