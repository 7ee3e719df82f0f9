// One tile of a belt, which carries toward -z.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kBeltTop = 0.04F;

// How it meets the belts round it.
struct BeltJoints {
    bool from_behind = false;
    bool from_left = false;
    bool from_right = false;
    bool goes_on = false;

    bool is_corner() const { return !from_behind && from_left != from_right; }
};

void add_conveyor_frame(const terrain::MeshBuilder& model, BeltJoints joints);
// When the band has moved `travel` tiles.
void add_conveyor_band(const terrain::MeshBuilder& model, BeltJoints joints, float travel);

}  // namespace shadowlight::scene
