#include "rules/courses.hpp"

namespace shadowlight {
namespace {

// A roamer turns aside on one step in this many.
constexpr int kSwerveOdds = 8;

// An idle one turns back if it can. A hunter takes the way that leads nearest to its quarry.
Direction turn_at_wall(const Creature& creature, const WayTest& can_go) {
    const std::array ways{rotated(creature.course, 4), rotated(creature.course, 2), rotated(creature.course, -2)};
    const bool is_hunting = creature.temper == Temper::Hunting;
    return std::ranges::min(ways, {}, [&](Direction way) {
        return std::pair(!can_go(way), is_hunting ? squared_distance(creature.cell + way, creature.quarry) : 0);
    });
}

// As a ball would: it keeps the part of its course that runs along the wall, and comes straight back out of a corner.
Direction glance_off_wall(const Creature& creature, const WayTest& can_go) {
    for (const int side : {1, -1}) {
        const Direction glance = rotated(creature.course, 2 * side);
        if (can_go(rotated(creature.course, side)) && !can_go(rotated(creature.course, -side)) && can_go(glance))
            return glance;
    }
    return turn_at_wall(creature, can_go);
}

}  // namespace

Direction first_course(const CreatureKind& kind, Random& random) {
    const Direction roamed = kind.roams ? random.pick(kDirections) : Direction::North;
    if (!keeps_a_course(kind.pursuit)) return roamed;
    return rotated(random.pick(kStraightDirections), kind.pursuit == Pursuit::Bounce ? 1 : 0);
}

Direction course_held(const Creature& creature, Pursuit pursuit, const WayTest& can_go) {
    if (can_go(creature.course)) return creature.course;
    return pursuit == Pursuit::Bounce ? glance_off_wall(creature, can_go) : turn_at_wall(creature, can_go);
}

Direction course_roamed(Direction course, const WayTest& can_go, Random& random) {
    if (!can_go(course)) return random.pick(kDirections);
    return random.chance(1, kSwerveOdds) ? rotated(course, random.chance(1, 2) ? 1 : -1) : course;
}

}  // namespace shadowlight
