#include "scene/doors.hpp"

#include "scene/airborne.hpp"
#include "scene/models/door.hpp"
#include "scene/models/treasure.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kClearOfSlab = 0.3F;  // tiles
constexpr int kBeamMeetsDoorWithin = 6;
constexpr int kDoorGlowsWithin = 14;
constexpr float kDoorGlowStandOff = 1.7F;  // so that it spills from the throat's mouth

std::vector<Cell> doors_near(const Level& level, Cell middle, int radius) {
    return Area::around(middle, radius).cells_where([&](Cell cell) { return is_door(level.tile_at(cell)); });
}

}  // namespace

float bearing_through(const Level& level, Cell cell) {
    const auto walls = [&](Direction one, Direction other) {
        return static_cast<int>(is_rock(level.tile_at(cell + one))) +
               static_cast<int>(is_rock(level.tile_at(cell + other)));
    };
    return walls(Direction::East, Direction::West) >= walls(Direction::North, Direction::South) ? 0.0F : 90.0F;
}

void Doors::rattle(Cell door) {
    rattled_ = door;
    since_rattle_ = 0.0F;
}

void Doors::open(Cell door) { worked_ = Worked{door}; }

void Doors::slam(Cell door, Cell inward) {
    if (work_on(door) == nullptr) worked_ = Worked{.door = door, .seconds = kLongAgo, .lift = 1.0F};
    worked_->inward = inward;
}

std::optional<glm::vec2> Doors::advance(glm::vec2 head, float seconds) {
    since_rattle_ += seconds;
    if (!worked_) return std::nullopt;
    Worked& worked = *worked_;
    const glm::vec2 place = middle_of(worked.door);
    worked.seconds += seconds;
    if (worked.is_falling) {
        worked.lift -= seconds / kDoorFallSeconds;
        if (worked.lift > 0.0F) return std::nullopt;
        worked_.reset();
        return place;
    }
    // It hurries for a player who does not wait.
    worked.lift = std::max({worked.lift, ramp(0.0F, kDoorRiseSeconds, worked.seconds - kSecondsToUnlock),
                            ramp(0.9F, kClearOfSlab, glm::distance(head, place))});
    worked.is_falling = worked.inward && glm::dot(head - place, vector_of(*worked.inward)) > kClearOfSlab;
    return std::nullopt;
}

float Doors::lift_of(const Level& level, Cell door) const {
    if (const Worked* worked = work_on(door)) return worked->lift;
    return level.tile_at(door) == Tile::OpenDoor ? 1.0F : 0.0F;
}

float Doors::glow_of(const Level& level, Cell door) const {
    if (const Worked* worked = work_on(door))
        return worked->is_falling ? worked->lift
                                  : 1.0F + swell(0.3F, kDoorRiseSeconds, worked->seconds - kSecondsToUnlock);
    return level.tile_at(door) == Tile::SealedDoor ? 0.0F : 1.0F;
}

std::vector<Shutter> Doors::shutters(const Level& level, Cell near) const {
    std::vector<Shutter> shutters;
    for (const Cell door : doors_near(level, near, kBeamMeetsDoorWithin))
        shutters.push_back({at_height(middle_of(door), kDoorwayHeight * lift_of(level, door)),
                            toward_bearing(bearing_through(level, door))});
    Area::around(near, kBeamMeetsDoorWithin).for_each_cell([&](Cell cell) {
        if (level.tile_at(cell) == Tile::Bulkhead)
            shutters.push_back({at_height(middle_of(cell), 0.0F), toward_bearing(bearing_through(level, cell))});
    });
    return shutters;
}

void Doors::put_on(Stage& stage, std::span<const Cell> tiles) const {
    const Level& level = *stage.level;
    const glm::vec2 eye = plan_of(stage.eye.position);
    for (const Cell door : doors_near(level, cell_at(eye), kDoorGlowsWithin)) {
        if (std::ranges::find(tiles, door) != tiles.end()) model(door, stage);
        // A point light casts no shadows, so it keeps to the player's side.
        const glm::vec2 way = toward_bearing(bearing_through(level, door));
        const float stand_off =
            glm::clamp(0.5F * glm::dot(eye - middle_of(door), way), -kDoorGlowStandOff, kDoorGlowStandOff);
        if (const float glow = glow_of(level, door); glow > 0.0F)
            stage.glows.push_back({at_height(middle_of(door) + stand_off * way, 0.8F), 2.0F + std::abs(stand_off),
                                   (0.2F + 0.17F * std::abs(stand_off)) * glow * kAmuletLight});
    }
}

void Doors::model(Cell door, Stage& stage) const {
    const Level& level = *stage.level;
    float bearing = bearing_through(level, door);
    if (glm::dot(plan_of(stage.eye.position) - middle_of(door), toward_bearing(bearing)) < 0.0F) bearing += 180.0F;
    const Modeller doorway = on_tile(stage.moving, door).turned(bearing);
    const float glow = glow_of(level, door);
    add_door_runes(doorway, glow);

    const float lift = lift_of(level, door);
    if (lift >= 1.0F) return;
    const float jolt = door == rattled_
                           ? 0.012F * swell(0.08F, 0.45F, since_rattle_) * std::abs(std::sin(22.0F * since_rattle_))
                           : 0.0F;
    const Modeller slab = doorway.at(((kDoorwayHeight + 0.03F) * lift + jolt) * kUp);
    add_door_slab(slab);
    const Worked* worked = work_on(door);
    if (level.tile_at(door) == Tile::SealedDoor || (worked != nullptr && worked->is_falling))
        return add_door_seal(slab);

    add_door_socket(slab, glow);
    if (worked == nullptr) return;
    const glm::vec3 pocket = stage.eye.position + axes_of(stage.eye) * glm::vec3(-0.12F, -0.3F, 0.25F);
    const float placed = ramp(0.0F, kSecondsToUnlock, worked->seconds);
    const glm::vec3 amulet = glm::mix(pocket, slab.place_of(kDoorSocket), placed);
    add_amulet(Modeller(stage.moving).at(amulet).turned(bearing).rolled(60.0F * (1.0F - placed)));
    add_sifting_dust(doorway.place_of({0.0F, kDoorwayHeight, -0.1F}), swell(0.2F, 1.0F, lift), stage);
}

}  // namespace shadowlight
