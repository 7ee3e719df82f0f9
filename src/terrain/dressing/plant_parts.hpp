// What the dressing of a plant has in common.
#pragma once

#include "terrain/dressing/site.hpp"

namespace shadowlight::terrain {

inline constexpr Material kGirderSteel{{0.095F, 0.062F, 0.046F}, 0.15F, 0.0F, 1.1F, Surface::Roof};
inline constexpr Material kGalvanised{{0.13F, 0.135F, 0.13F}, 0.35F, 0.0F, 0.7F};
inline constexpr Material kWarningPaint{{0.28F, 0.19F, 0.04F}, 0.1F, 0.0F, 1.5F, Surface::Roof};
inline constexpr Material kStencilPaint{{0.42F, 0.41F, 0.36F}, 0.05F, 0.0F, 1.5F, Surface::Roof};
inline constexpr Material kTarPaint{{0.026F, 0.024F, 0.021F}, 0.15F, 0.0F, 1.0F};

// The wall on one side of a tile, with its doorway if it has one.
struct PlantWall {
    MeshBuilder model;  // as Site::at_side
    Direction side;
    bool is_doorway;
    bool is_outer;   // of its room
    bool has_pier;   // a stanchion stands in the middle of it
    glm::vec2 flat;  // from and to, along x: less than the whole where a corner is chamfered

    bool is_whole() const { return flat.y - flat.x >= 1.0F; }
};

std::vector<PlantWall> walls_round(const Site& site);

// Whether nothing of the rules is built on it. A seam can be cleared away.
constexpr bool is_bare_floor(levels::Tile tile) {
    return tile == levels::Tile::Floor || tile == levels::Tile::Decoration || tile == levels::Tile::Seam;
}

// These lie in the plane z = 0 and face +z.
void add_painted_patch(const MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size);
void add_worn_stripes(const MeshBuilder& model, glm::vec2 half_size, VisualRng& rng,
                      const Material& paint = kWarningPaint);

// Along x, about its middle.
void add_rolled_joist(const MeshBuilder& model, float half_length, glm::vec2 half_section);

}  // namespace shadowlight::terrain
