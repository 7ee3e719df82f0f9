// What the plant's workers wear, and what is left of them inside it.
#pragma once

#include "scene/models/posing.hpp"

namespace shadowlight::scene {

inline constexpr terrain::Material kWorkerSkin{{0.17F, 0.15F, 0.12F}, 0.2F};
inline constexpr terrain::Material kProudFlesh{{0.06F, 0.022F, 0.016F}, 0.45F};  // where it has grown over iron
inline constexpr terrain::Material kWorkIron{{0.034F, 0.026F, 0.02F}, 0.45F};
inline constexpr terrain::Material kBootLeather{{0.009F, 0.007F, 0.006F}, 0.3F};

// A level slice through a garment.
struct Girth {
    float height;
    glm::vec2 half_size;  // across, and front to back
    float behind = 0.0F;  // how far back its middle is
};

struct Legs {
    glm::vec3 hips;
    float feet;     // how far back
    float stagger;  // how far the left is ahead of that, and the right behind
    float bone;
    float girth;
};

// Cloth over the slices, which are listed from the bottom. `creases` is their depth, as a share of its size.
void add_garment(const terrain::MeshBuilder& model, std::initializer_list<Girth> slices, float creases);
// A sleeve or a trouser leg, rucked at the joint.
void add_clothed_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth);
// In trousers and boots.
void add_booted_legs(const terrain::MeshBuilder& body, const Legs& legs, const Gait& gait, const Figure& figure);
// A starved head about 0.1 across, with the skin still on it. `gape` is 1 for a scream.
void add_gaunt_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy);

}  // namespace shadowlight::scene
