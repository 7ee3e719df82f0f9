// What is found and made in a plant. The colours are those of new things: model them `grimy`.
#pragma once

#include "terrain/mesh_builder.hpp"

namespace shadowlight::scene {

inline constexpr float kRivetLength = 0.09F;
inline constexpr float kFlareStickLength = 0.26F;
inline constexpr float kFuseLength = 0.22F;

// Each of these runs up the y axis from the origin: the rivet's head and the flare's cap are at the top.
void add_single_rivet(const terrain::MeshBuilder& model);
void add_flare_stick(const terrain::MeshBuilder& model);
void add_fuse_cartridge(const terrain::MeshBuilder& model);

// As they are found, resting on y = 0.
void add_scrap(const terrain::MeshBuilder& model);
void add_wire(const terrain::MeshBuilder& model);
void add_cell(const terrain::MeshBuilder& model);
void add_fuse(const terrain::MeshBuilder& model);
void add_battery(const terrain::MeshBuilder& model);
void add_rivets(const terrain::MeshBuilder& model);
void add_unlit_flare(const terrain::MeshBuilder& model);

}  // namespace shadowlight::scene
