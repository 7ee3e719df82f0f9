#pragma once

#include <optional>

#include "terrain/distance_field.hpp"
#include "terrain/dressing.hpp"
#include "terrain/mesh_builder.hpp"
#include "terrain/room_style.hpp"

namespace shadowlight::terrain {

// A place at the foot of a wall.
struct VergeSpot {
    glm::vec2 place;
    float bearing;  // toward the wall
};

// One from which something can reach the roof.
struct PillarSpot : VergeSpot {
    float roof;
};

// A tile being dressed: where its floor, roof and walls really are.
class Site {
public:
    Site(const levels::Level& level, Cell cell, std::uint64_t seed, Dressing& dressing,
         const Landform& landform = Landform::plain());

    glm::vec2 middle() const { return middle_of(cell_); }
    levels::Tile tile_at(Cell cell) const { return level_.tile_at(cell); }
    bool is_wall(Direction side) const { return levels::is_rock(tile_at(cell_ + side)); }
    // The bearing of a one-tile passage through this tile.
    std::optional<float> passage() const;
    // The bearing of one of its walls.
    std::optional<float> any_wall();

    // A point of the plan, clear of the tile's middle, where things are left for the player.
    glm::vec2 any_spot();
    // Near its north-west corner, as far as can be from where things are left, if only floor and rock meet there.
    std::optional<glm::vec2> open_corner();
    glm::vec3 floor_at(glm::vec2 spot) const { return at_height(spot, shape_.floor_height(spot)); }
    // None where rock fills the spot at eye height, or the roof is out of reach.
    std::optional<glm::vec3> roof_at(glm::vec2 spot) const;
    // The highest of the roof within `radius`: what is rooted there leaves no gap on a slope or beside a pendant.
    std::optional<float> roof_over(glm::vec2 spot, float radius) const;
    // Where the wall on `bearing` is met at `height`, going out from `sideways` of the tile's middle.
    glm::vec3 wall_at(float bearing, float sideways, float height) const;
    // How thick, from its axis, something tall may be here without meeting a walker's head. Negative on open floor.
    float room_at(glm::vec2 spot) const;
    // The highest that anything may stand here, over the floor.
    float tallest_at(glm::vec2 spot) const;
    // As far out from one of the tile's walls or corners as leaves `radius` of room, on firm ground.
    std::optional<VergeSpot> any_verge_spot(float radius);
    std::optional<PillarSpot> any_pillar_spot(float radius);

    // The room that it is in. Outside any, the whole level is one room.
    std::optional<int> plant_room() const { return plant_room_; }
    Area room() const { return plant_room_ ? level_.plant_rooms[*plant_room_].area : level_.tiles.area().shrunk(1); }
    const RoomStyle& style() const { return style_; }

    const Landform& landform() const { return shape_.landform(); }
    const Form& form() const { return form_; }

    Material rock() const;
    MeshBuilder rock_model() const { return model().mottled().of(rock()); }
    // On the floor in the middle of a tile's side, facing out of the tile.
    MeshBuilder at_side(Direction side) const;
    MeshBuilder model() const { return MeshBuilder(dressing_.mesh); }
    const levels::Level& level() const { return level_; }
    Cell cell() const { return cell_; }
    const DistanceField& shape() const { return shape_; }
    VisualRng& rng() { return rng_; }
    // The name must outlive the dressing.
    void place(std::string_view name, const Frame& frame, glm::vec3 tint = glm::vec3(1.0F)) {
        dressing_.props.push_back({name, frame.frame(), tint, rng_.choice()});
    }
    void add(const PointLight& glow) { dressing_.point_lights.push_back(glow); }
    void add(const Drip& drip) { dressing_.drips.push_back(drip); }
    void add(const Cascade& cascade) { dressing_.cascades.push_back(cascade); }

private:
    const levels::Level& level_;
    Cell cell_;
    std::optional<int> plant_room_;
    RoomStyle style_;
    DistanceField shape_;
    Form form_;
    VisualRng rng_;
    Dressing& dressing_;
};

Material weathered_timber(VisualRng& rng);

struct Feature {
    void (*add)(Site&);
    float chance;                   // on each tile
    float Form::*amount = nullptr;  // multiplies that
};

// Over open floor, nothing hangs lower than the first, and nothing lies higher than the second.
inline constexpr float kLowestHanging = 1.02F;
inline constexpr float kHighestUnderfoot = 0.2F;

}  // namespace shadowlight::terrain
