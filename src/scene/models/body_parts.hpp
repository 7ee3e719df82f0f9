// Parts that more than one creature is made from. Each takes the builder's material unless it has its own.
#pragma once

#include "scene/models/creatures.hpp"

namespace shadowlight::scene {

inline constexpr terrain::Material kTeeth{{0.1F, 0.09F, 0.075F}, 0.3F};
inline constexpr terrain::Material kPallidSkin{{0.3F, 0.29F, 0.28F}, 0.35F};
inline constexpr terrain::Material kRawFlesh{{0.022F, 0.006F, 0.005F}, 0.3F};
inline constexpr terrain::Material kGullet{{0.003F, 0.0004F, 0.0003F}, 0.0F};
inline constexpr terrain::Material kOldIron{{0.014F, 0.011F, 0.009F}, 0.25F};

// About -1 to 1: mostly still, with sudden jerks.
float twitch(float time, int salt);

// Wasted, with a knob at the joint.
void add_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth);
// Swollen with muscle or with water.
void add_heavy_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth);
// Five long fingers that go on the way of `along`, and curl toward `palm_side`.
void add_claws(const terrain::MeshBuilder& model, glm::vec3 wrist, glm::vec3 along, glm::vec3 palm_side,
               const Figure& figure);
// Upright, about its middle.
void add_ribcage(const terrain::MeshBuilder& chest);
// For a head about 0.1 across. `gape` is 1 for a scream.
void add_jaws(const terrain::MeshBuilder& head, float gape);
// A bare head with pits for eyes, and those jaws.
void add_skull(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy);
// A thorn, a tooth or a bristle.
void add_spike(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 reach, float girth);
// A row of uneven teeth, each about `reach` from its root.
void add_teeth(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, glm::vec3 reach, int count);
// Thin, and seen from both sides: `points` is its rows, each `width` long.
void add_sheet(const terrain::MeshBuilder& model, const std::vector<glm::vec3>& points, int width);
// A wing or a frill: bones that spread from `root` to each tip, with skin of `web` between them.
void add_webbed_fan(const terrain::MeshBuilder& model, glm::vec3 root, const std::vector<glm::vec3>& tips,
                    const terrain::Material& web);
// Iron links, which droop by `sag` at the middle.
void add_chain(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, glm::vec3 sag, int links);
// A rag or a lock of hair. It hangs straight down whatever the body does, so `root` is in world space.
void add_strand(const terrain::MeshBuilder& cave, glm::vec3 root, float length, float girth, const Figure& figure,
                int salt);

}  // namespace shadowlight::scene
