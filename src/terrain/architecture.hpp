// The shapes of built places: a crypt's masonry, and a plant's lined rooms.
#pragma once

#include <algorithm>
#include <optional>

#include "levels/level.hpp"
#include "terrain/floor_plan.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

// In a built scenery, this tile is floor that was dug through the masonry.
inline constexpr levels::Tile kBreachTile = levels::Tile::Decoration;

// The heights at which the vaults leave their walls, and their radii.
inline constexpr float kPassageSpring = 0.86F;
inline constexpr float kPassageRadius = 0.5F;
inline constexpr float kHallSpring = 1.3F;
inline constexpr float kHallRadius = 0.9F;
// How far a rib, and the pilaster under it, stands out from the stone.
inline constexpr float kRibDepth = 0.11F;
inline constexpr float kRibHalfWidth = 0.1F;
// How much is cut from a corner that juts: a step may pass straight over it.
inline constexpr float kChamfer = 0.2F;
inline constexpr float kNicheSill = 0.44F;
inline constexpr float kNicheDepth = 0.24F;
inline constexpr float kStairRadius = 0.46F;

// The shape of a place that was built: passages with barrel vaults, and taller halls wherever three tiles by three are
// open. It answers for points within a tile of `low` to `high`.
class Masonry {
public:
    enum class Part : std::uint8_t { Wall, Passage, Hall, Breach };

    // All that depends on the place but not on the height. Each is positive in the open.
    struct Column {
        float wall = 0.0F;
        float hall = 0.0F;
        float rib = 0.0F;    // negative under one
        float niche = 0.0F;  // from its back
        float niche_side = 0.0F;
        float shaft = 0.0F;
        float well = 0.0F;
        float chasm = -1.0F;
        float ruin = 0.0F;  // 1 in a breach
        float dip = 0.0F;   // how far the relief is raised, in voxels
    };

    Masonry(const levels::Level& level, Cell low, Cell high);

    Part part_at(Cell cell) const { return parts_.value_or(cell - origin_, Part::Wall); }
    // Whether the wall on this side of an open tile has a burial niche.
    bool has_niche(Cell cell, Direction side) const;
    // Whether a rib spans the edge on this side of a tile.
    bool has_rib(Cell cell, Direction side) const;

    std::optional<Column> column_at(glm::vec2 point) const;  // none in solid rock
    // Free of branches, so that baking can work on several layers at once.
    [[gnu::always_inline]] static float distance_in(const Column& column, float y, float relief) {
        const float passage = under_vault(column.wall, y - kPassageSpring, kPassageRadius);
        const float hall = under_vault(column.hall, y - kHallSpring, kHallRadius);
        const float shell = std::max(passage, hall);
        float open = std::min(shell, std::max(shell - kRibDepth, column.rib));
        const float niche = under_vault(column.niche_side, y - kNicheSill - 0.14F, 0.2F);
        open = std::max(open, std::min(std::min(niche, column.niche), y - kNicheSill));
        open = std::max(open, column.shaft);
        open += (0.04F + column.ruin) * relief + 0.09F * column.ruin;
        // Under a breach the ground deepens faster, which tells the shader to show raw rock there.
        const float ground = y + column.ruin * (0.12F * relief + 0.5F * std::min(y, 0.0F));
        return std::max(std::min(open, std::max(ground, column.chasm)), std::min(column.well, 0.3F - y));
    }

private:
    // Within walls that curve over, from `above` the springing, into a ceiling.
    [[gnu::always_inline]] static float under_vault(float to_wall, float above, float radius) {
        const float across = radius - to_wall;
        const float out = std::max(across, 0.0F);
        const float up = std::max(above, 0.0F);
        return radius - std::sqrt(out * out + up * up) - std::min(std::max(across, above), 0.0F);
    }

    bool is_wall(Cell cell) const { return part_at(cell) == Part::Wall; }
    float to_wall(glm::vec2 point) const;
    float within(glm::vec2 point, Part part) const;
    float to_rib(glm::vec2 point) const;
    void cut_niche(glm::vec2 point, Column& column) const;
    void cut_stairs(glm::vec2 point, Column& column) const;

    Cell origin_;
    Grid<levels::Tile> tiles_;
    Grid<Part> parts_;
};

inline constexpr float kPlantLintel = 1.15F;
inline constexpr float kLiningTop = 2.3F;  // as in shaders/lining.glsl
inline constexpr float kPlantRoof = 3.6F;

constexpr bool is_wall_overhead(levels::Tile tile) { return levels::is_rock(tile) || levels::is_doorway(tile); }

// One upright line through a plant's rooms, cut into rock and lined. The lining lies on the grid's lines, with a
// chamfer on each corner that juts; above it the rock is left as it was hewn. Each length is positive in the open.
struct PlantColumn {
    float wall = 0.0F;
    float wall_overhead = 0.0F;  // above the doorways
    float roof = 0.0F;
    float shaft = 0.0F;
    float chasm = 0.0F;
    float dip = 0.0F;  // how far the relief is raised, in voxels

    // Free of branches, so that baking can work on several layers at once.
    [[gnu::always_inline]] float distance_at(float y, float relief) const {
        constexpr float kLiningThickness = 0.16F;
        const float lining = std::max(std::min(wall, std::max(wall_overhead, kPlantLintel - y)), y - kLiningTop);
        const float hewn =
            std::max(std::min(wall_overhead + kLiningThickness, roof - y) + relief, kLiningTop - 0.3F - y);
        return std::min(std::max(std::min(lining, hewn), shaft), std::max(y, chasm));
    }
};

// None in solid rock.
std::optional<PlantColumn> plant_column_at(const FloorPlan& plan, glm::vec2 point);

}  // namespace shadowlight::terrain
