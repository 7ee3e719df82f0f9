// How one floor of a crypt is built. Lengths are in tiles, and docs/masonry.md explains each field.
#pragma once

#include <glm/glm.hpp>

#include <string>
#include <vector>

#include "terrain/geology.hpp"

namespace shadowlight::terrain {

// The curve of a vault, whatever its width.
struct ArchProfile {
    float spring = 0.86F;  // the height at which it leaves the wall
    float rise = 0.5F;
    float point = 0.0F;  // 0 is round; more moves each side's centre across, by so many half widths

    float crown() const { return spring + rise; }
    // Across from the middle, and up from the floor. `share` runs from 0 at the wall to 1 at the crown.
    glm::vec2 at(float half_width, float share) const {
        const float sweep = std::acos(point / (1.0F + point));
        return {half_width * ((1.0F + point) * std::cos(share * sweep) - point),
                spring + rise * std::sin(share * sweep) / std::sin(sweep)};
    }
};

// What stands out from the stone at the end of each bay: a rib, and the pilasters under it.
struct RibStyle {
    float depth = 0.11F;
    float half_width = 0.1F;
};

// A hollow in a wall, in the middle of a tile's side.
struct RecessStyle {
    float half_width = 0.3F;
    float height = 0.34F;
    float radius = 0.2F;  // of its upper corners
};

enum class Vault : std::uint8_t { Barrel, Groin, Cloister, Dome };
enum class Tracery : std::uint8_t { None, Diagonals, Star };
enum class Pier : std::uint8_t { Square, Round, Clustered, Banded };

struct HallStyle {
    Vault vault = Vault::Barrel;
    float height = 0.0F;  // of its walls, over the arches of the passages
    float rise = 0.8F;
    float point = 0.0F;
    int bay = 2;    // the vault repeats about this often along the hall,
    int aisle = 0;  // and across it; 0 is never
    Tracery tracery = Tracery::None;
    int rings = 0;    // level bands round the vault
    int storeys = 0;  // of blind arches in its walls
    float arcade = 0.3F;
    float corona = 0.0F;  // the radius of the ring of candles that hangs in it
};

struct MasonryStyle {
    Geology geology = geology_of(levels::Scenery::Crypt);
    glm::vec3 trim{0.108F, 0.103F, 0.09F};  // the colour of piers, sills and portals
    std::string bond = "ASHLAR";            // as shaders/surface_height.frag names them
    std::string paving = "FLAGSTONES";
    float wear = 0.04F;  // how much of the rock's relief shows in the walls

    ArchProfile passage;
    int passage_bay = 2;
    RibStyle rib;
    Pier pier = Pier::Square;

    RecessStyle niche;
    float niche_sill = 0.44F;
    int niche_tiers = 1;
    float niche_chance = 0.3F;

    std::vector<HallStyle> halls{HallStyle{}};  // the chambers take them in turn
};

}  // namespace shadowlight::terrain
