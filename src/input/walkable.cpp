#include "input/walkable.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "terrain/space.hpp"

namespace shadowlight::input {
namespace {

// The two sides of a crack are 0.707 from its middle.
constexpr float kCrackClearance = 0.68F;
constexpr float kCrackTaper = 0.7F;  // tiles, over which the clearance narrows to that
constexpr int kMostPushes = 32;
constexpr float kNegligibleDepth = 1e-4F;

// All that is within `clearance` of a line, which may have no length.
struct Capsule {
    glm::vec2 from;
    glm::vec2 to;
    float clearance = 0.0F;

    glm::vec2 offset_of(glm::vec2 point) const {
        const glm::vec2 along = to - from;
        const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1.0F);
        return point - from - along * glm::clamp(share, 0.0F, 1.0F);
    }
};

bool is_solid(const levels::Level& level, Cell cell) { return !levels::is_open(level.tile_at(cell)); }

// Of the two tiles that a diagonal step passes between.
int solid_sides_of(const levels::Level& level, Cell from, Direction diagonal) {
    return static_cast<int>(is_solid(level, from + rotated(diagonal, -1))) +
           static_cast<int>(is_solid(level, from + rotated(diagonal, 1)));
}

std::vector<Capsule> outline_near(const levels::Level& level, glm::vec2 point) {
    const float clearance = glm::mix(kWallClearance, kCrackClearance, tightness_at(level, point));
    std::vector<Capsule> outline;
    Area::around(terrain::cell_at(point), 1).for_each_cell([&](Cell cell) {
        if (!is_solid(level, cell)) return;
        const glm::vec2 middle = terrain::middle_of(cell);
        outline.push_back({middle, middle, clearance});
        for (const Direction way : kDirections)
            if (is_solid(level, cell + way) && (!is_diagonal(way) || solid_sides_of(level, cell, way) > 0))
                outline.push_back({middle, terrain::middle_of(cell + way), clearance});
    });
    return outline;
}

glm::vec2 push_from(const Capsule& obstacle, glm::vec2 point) {
    const glm::vec2 offset = obstacle.offset_of(point);
    const float distance = glm::length(offset);
    return distance > 0.0F && distance < obstacle.clearance ? offset * (obstacle.clearance / distance - 1.0F)
                                                            : glm::vec2(0.0F);
}

// Dykstra's projection: an obstacle may take back its push, so a corner gives the nearest place and not one that
// depends on the order. The largest change goes first: along a flat wall that is the only one, so no joint can catch.
glm::vec2 push_out(std::span<const Capsule> obstacles, glm::vec2 point) {
    std::vector<glm::vec2> pushes(obstacles.size());
    for (int round = 0; round < kMostPushes; ++round) {
        glm::vec2 largest{};
        std::size_t pusher = 0;
        for (std::size_t index = 0; index < obstacles.size(); ++index) {
            const glm::vec2 change = push_from(obstacles[index], point - pushes[index]) - pushes[index];
            if (glm::dot(change, change) <= glm::dot(largest, largest)) continue;
            largest = change;
            pusher = index;
        }
        if (glm::length(largest) < kNegligibleDepth) break;
        pushes[pusher] += largest;
        point += largest;
    }
    return point;
}

}  // namespace

float tightness_at(const levels::Level& level, glm::vec2 point) {
    float nearest = kCrackTaper;
    Area::around(terrain::cell_at(point), 1).for_each_cell([&](Cell cell) {
        if (is_solid(level, cell)) return;
        if (std::ranges::all_of(kStraightDirections, [&](Direction way) { return is_solid(level, cell + way); }))
            nearest = std::min(nearest, glm::distance(point, terrain::middle_of(cell)));
        for (const Direction way : kDirections) {
            if (!is_diagonal(way) || is_solid(level, cell + way) || solid_sides_of(level, cell, way) < 2) continue;
            const Capsule crack{terrain::middle_of(cell), terrain::middle_of(cell + way)};
            nearest = std::min(nearest, glm::length(crack.offset_of(point)));
        }
    });
    return 1.0F - glm::smoothstep(0.0F, kCrackTaper, nearest);
}

glm::vec2 clear_of_obstacles(const levels::Level& level, glm::vec2 point) {
    return push_out(outline_near(level, point), point);
}

glm::vec2 clear_of_obstacles(const rules::World& world, glm::vec2 point) {
    std::vector<Capsule> obstacles = outline_near(world.level(), point);
    const std::size_t walls = obstacles.size();
    const Cell home = terrain::cell_at(point);
    for (const rules::Creature& creature : world.floor().creatures) {
        if (steps_between(creature.cell, home) > 1 || !world.kind_of(creature).solid) continue;
        obstacles.push_back({terrain::middle_of(creature.cell), terrain::middle_of(creature.cell), kCreatureClearance});
    }
    // Between a creature and a wall, the wall has the last word.
    return push_out(std::span(obstacles).first(walls), push_out(obstacles, point));
}

}  // namespace shadowlight::input
