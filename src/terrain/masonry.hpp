// The shape of a crypt: vaulted passages, and a hall in each of its landform's chambers.
#pragma once

#include <algorithm>
#include <optional>

#include "levels/level.hpp"
#include "terrain/architecture.hpp"
#include "terrain/landform.hpp"

namespace shadowlight::terrain {

// In a built scenery, this tile is floor that was dug through the masonry.
inline constexpr levels::Tile kBreachTile = levels::Tile::Decoration;

inline constexpr float kPassageHalfWidth = 0.5F;
inline constexpr float kRecessDepth = 0.24F;

// Where halls go on a level that names no rooms: rectangles of open tiles, three or more each way, of which no two
// touch.
std::vector<Area> find_halls(const levels::Level& level);

// Heights that repeat.
struct Tiers {
    float first = 99.0F;
    float pitch = 1.0F;
    int count = 1;

    float at(int tier) const { return first + pitch * static_cast<float>(tier); }
    // Above the nearest of them.
    [[gnu::always_inline]] float offset_of(float y) const {
        const float place = std::clamp((y - first) / pitch + 0.5F, 0.0F, static_cast<float>(count) - 0.5F);
        return y - first - pitch * static_cast<float>(static_cast<int>(place));
    }
};

// It answers for points within a tile of `low` to `high`.
class Masonry {
public:
    enum class Part : std::uint8_t { Wall, Passage, Hall, Breach };

    struct Hall {
        Area bounds;
        const HallStyle* style = nullptr;
        ArchProfile vault;
    };

    // One upright line through an arch. Like all that follows, its distance is positive in the open, and free of
    // branches, so that baking can work on several layers at once.
    struct Arch {
        Arch() = default;
        Arch(const ArchProfile& profile, float half_width, float from_middle);

        float out = 0.0F;  // from the centre of its side's arc
        float radius = 0.0F;
        float spring = 0.0F;
        float squash = 1.0F;

        [[gnu::always_inline]] float distance_at(float y) const {
            const float up = squash * std::max(y - spring, 0.0F);
            const float length = std::sqrt(out * out + up * up + 1e-6F);
            const float steepest = std::sqrt(out * out + squash * squash * up * up + 1e-6F);
            return (radius - length) * std::min(length / steepest, 1.0F);
        }
    };

    struct Recess {
        float back = -1.0F;
        float side = -1.0F;
        RecessStyle style;
        Tiers middles;

        [[gnu::always_inline]] float distance_at(float y) const {
            const float up = middles.offset_of(y);
            const glm::vec2 past(style.radius - side, up + style.radius - 0.5F * style.height);
            const glm::vec2 corner(std::max(past.x, 0.0F), std::max(past.y, 0.0F));
            const float head = style.radius - std::sqrt(corner.x * corner.x + corner.y * corner.y) -
                               std::min(std::max(past.x, past.y), 0.0F);
            return std::min(std::min(head, back), up + 0.5F * style.height);
        }
    };

    // All that depends on the place but not on the height.
    struct Column {
        static constexpr float kBandHalfHeight = 0.07F;

        Arch passage;
        float passage_crown = 0.0F;

        float hall = -1.0F;
        Arch along;
        Arch across;
        bool is_groined = false;  // open under either arch, and not only under both
        float hall_crown = 0.0F;

        float rib_depth = 0.0F;
        float rib = 1.0F;  // negative under one
        float rib_foot = -1.0F;
        float tracery = 1.0F;
        Tiers courses;
        Tiers rings;

        Recess niche;
        Recess arcade;
        float shaft = -1.0F;
        float well = -1.0F;
        float chasm = -1.0F;
        float wear = 0.0F;
        float ruin = 0.0F;  // 1 in a breach
        float dip = 0.0F;   // how far the relief is raised, in voxels

        float highest() const { return std::max(passage_crown, hall_crown); }

        [[gnu::always_inline]] float distance_at(float y, float relief) const {
            const float shell = std::max(passage_at(y), hall_at(y));
            float open = std::min(shell, std::max(shell - rib_depth, moulding_at(y)));
            open = std::max(std::max(open, shaft), std::max(niche.distance_at(y), arcade.distance_at(y)));
            open += std::max(wear, ruin) * relief + 0.09F * ruin;
            // Under a breach the ground deepens faster, which tells the shader to show raw rock there.
            const float ground = y + ruin * (0.12F * relief + 0.5F * std::min(y, 0.0F));
            return std::max(std::min(open, std::max(ground, chasm)), std::min(well, 0.3F - y));
        }

    private:
        [[gnu::always_inline]] float passage_at(float y) const {
            return std::min(passage.distance_at(y), passage_crown - y);
        }
        [[gnu::always_inline]] float hall_at(float y) const {
            const float first = along.distance_at(y);
            const float second = across.distance_at(y);
            const float vault = is_groined ? std::max(first, second) : std::min(first, second);
            // Nothing holds up the vault where two bays meet, since nothing may stand on open floor.
            return std::min(std::min(hall, hall_crown - y), std::max(vault, along.spring - y));
        }
        [[gnu::always_inline]] float moulding_at(float y) const {
            const float band = std::min(std::abs(courses.offset_of(y)), std::abs(rings.offset_of(y))) - kBandHalfHeight;
            return std::min(std::min(std::max(rib, rib_foot - y), std::max(tracery, along.spring - y)), band);
        }
    };

    // The landform must outlive it.
    Masonry(const levels::Level& level, Cell low, Cell high, const Landform& landform);

    const MasonryStyle& style() const { return *style_; }
    Part part_at(Cell cell) const { return parts_.value_or(cell - origin_, Part::Wall); }
    // Null outside the bounds of any.
    const Hall* hall_at(Cell cell) const;
    // Whether the wall on this side of an open tile has burial niches.
    bool has_niche(Cell cell, Direction side) const;
    // The middles of those that fit, one over another, in the walls of an open tile.
    Tiers niche_tiers_at(Cell cell) const;
    // Whether a rib spans the edge on this side of a tile.
    bool has_rib(Cell cell, Direction side) const;

    std::optional<Column> column_at(glm::vec2 point) const;  // none in solid rock

private:
    bool is_wall(Cell cell) const { return part_at(cell) == Part::Wall; }
    float to_wall(glm::vec2 point) const;
    float within(glm::vec2 point, Part part) const;
    void add_rib(glm::vec2 point, Column& column) const;
    void raise_hall(glm::vec2 point, Column& column) const;
    void cut_arcade(glm::vec2 point, const Hall& hall, Column& column) const;
    void cut_niche(glm::vec2 point, Column& column) const;
    void cut_stairs(glm::vec2 point, Column& column) const;

    const MasonryStyle* style_;
    std::uint64_t hash_;
    Cell origin_;
    Grid<levels::Tile> tiles_;
    Grid<Part> parts_;
    std::vector<Hall> halls_;
};

}  // namespace shadowlight::terrain
