#include "ui/prospects.hpp"

#include <fmt/format.h>

#include "levels/bays.hpp"
#include "rules/agility.hpp"
#include "rules/gear.hpp"
#include "rules/power.hpp"
#include "ui/draw/plane.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {
namespace {

Action step_toward(Direction way) {
    return static_cast<Action>(static_cast<int>(Action::North) + static_cast<int>(way));
}

std::optional<Prospect> prospect_of_step(const World& world, Direction way) {
    const auto offer = [way](const char* words) { return Prospect{words, step_toward(way)}; };
    const bool has_fuse = first_gear(world, is_fuse).has_value();
    switch (world.level().tile_at(world.player.cell + way)) {
        case Tile::Seam: return offer("Break open the seam");
        case Tile::Bulkhead: return offer("Open the bulkhead");
        case Tile::Switch:
            return has_fuse ? offer("Fit a fuse, and light the room") : Prospect{"The switch needs a fuse"};
        case Tile::ThrownSwitch: return offer("Take the fuse back");
        case Tile::Generator:
            return has_fuse ? offer("Fit a fuse, and start the generator") : Prospect{"The generator needs a fuse"};
        case Tile::Shutter: return Prospect{"The shutter rises when its room has power"};
        case Tile::Lift:
            if (const int lacking = generators_lacking(world); lacking > 0)
                return Prospect{"The lift needs " + counted(lacking, "more generator")};
            return offer("Take the lift");
        default: return std::nullopt;
    }
}

}  // namespace

Prospect prospect_of_leap(const World& world, Direction way) {
    constexpr std::array kLeapNames{"Leap", "Double leap", "Wall kick"};  // in the order of LeapKind
    if (const std::optional<LeapPath> path = leap_toward(world, way))
        return {kLeapNames[static_cast<std::size_t>(path->kind)], Action::Leap};
    Cell beyond = world.player.cell + way;
    while (world.level().tile_at(beyond) == Tile::Chasm) beyond = beyond + way;
    const int width = steps_between(beyond, world.player.cell) - 1;
    if (width > kWidestWallKick) return {"Too wide to leap"};
    if (!is_open(world.level().tile_at(beyond))) return {"Nowhere to land"};
    return {"Too wide to leap, except along a wall"};
}

std::optional<Prospect> prospect_of_fixture(const World& world, float bearing, float widest) {
    std::optional<Prospect> nearest;
    for (const Direction way : kDirections) {
        const float off = std::abs(signed_angle(static_cast<float>(heading_of(way)) - bearing));
        if (std::optional<Prospect> prospect = off <= widest ? prospect_of_step(world, way) : std::nullopt) {
            nearest = std::move(prospect);
            widest = off;
        }
    }
    return nearest;
}

std::vector<Cell> line_of_fire(const World& world, const Creature& creature) {
    std::vector<Cell> line;
    const int reach = creature.temper == Temper::WindingUp ? world.kind_of(creature).shoots : 0;
    for (Cell cell = creature.cell + creature.course;
         std::ssize(line) < reach && !is_opaque(world.level().tile_at(cell)); cell = cell + creature.course)
        line.push_back(cell);
    return line;
}

std::string errand_in_plant(const World& world) {
    if (generators_lacking(world) == 0) return "Go to the lift";
    return fmt::format("{} of {}", generators_running(world.level()), counted(generators_needed(world), "generator"));
}

const Bay* room_of_player(const World& world) {
    const std::vector<Bay>& bays = world.level().bays;
    if (const std::optional<int> bay = bay_at(world.level(), world.player.cell)) return &bays[*bay];
    // In a doorway it is the room that they face.
    const Cell ahead = world.player.cell + direction_along(world.player.heading);
    const Bay* beside = nullptr;
    for (const Bay& bay : bays)
        if (bay.with_walls().contains(world.player.cell) && (beside == nullptr || bay.area.contains(ahead)))
            beside = &bay;
    return beside;
}

}  // namespace shadowlight
