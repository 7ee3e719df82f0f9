// A plant's switches and generators. Each stands on the middle of a tile, and faces -z.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

// Where the parts that change belong. A fuse is placed by its foot.
inline constexpr glm::vec3 kSwitchHinge{0.08F, 0.56F, -0.115F};
inline constexpr glm::vec3 kSwitchFuse{-0.16F, 0.5F, -0.125F};
inline constexpr glm::vec3 kSwitchDial{-0.16F, 0.83F, -0.08F};
inline constexpr glm::vec3 kSwitchPilot{0.0F, 1.02F, 0.0F};
inline constexpr float kSwitchBladeLength = 0.24F;
inline constexpr glm::vec3 kFlywheelHub{-0.11F, 0.5F, -0.36F};
inline constexpr glm::vec3 kGeneratorFuse{0.38F, 0.54F, -0.43F};
inline constexpr glm::vec3 kGeneratorPilot{0.0F, 1.29F, -0.27F};
inline constexpr std::array<glm::vec3, 3> kGeneratorDials{
    {{-0.2F, 1.08F, -0.3F}, {0.0F, 1.08F, -0.3F}, {0.2F, 1.08F, -0.3F}}};
inline constexpr float kPanelDialRadius = 0.062F;

void add_switch_cabinet(const terrain::MeshBuilder& model);
// About its hinge, and upright, as it is when thrown.
void add_switch_lever(const terrain::MeshBuilder& model);

void add_generator_body(const terrain::MeshBuilder& model);
// The part that shakes.
void add_generator_engine(const terrain::MeshBuilder& model);
// About its hub.
void add_generator_flywheel(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
