#include "rules/movement.hpp"

#include <tuple>

#include "grid/arc.hpp"
#include "levels/line_of_fire.hpp"
#include "levels/paths.hpp"
#include "rules/handling.hpp"

namespace shadowlight {
namespace {

// Of an erratic creature's acts, in a hundred. The rest go as its other traits say.
constexpr int kStaggerChance = 45;
constexpr int kJumpChance = 5;

// Whether the creature would be inside something solid there.
bool is_buried(const World& world, const Creature& creature, Cell cell) {
    const Tile tile = world.level().tile_at(cell);
    return !is_open(tile) && !((is_furniture(tile) || tile == Tile::Chasm) && world.kind_of(creature).flies);
}

}  // namespace

bool can_reach_player(const World& world, const Creature& creature) {
    if (const int reach = world.kind_of(creature).shoots; reach > 0)
        return has_clear_shot([&](Cell cell) { return world.level().tile_at(cell); }, creature.cell, world.player.cell,
                              reach);
    return steps_between(creature.cell, world.player.cell) <= 1 &&
           (world.kind_of(creature).strikes_from_rock || !is_buried(world, creature, creature.cell));
}

Mover::Mover(World& world, Events& events)
    : world_(world), events_(events), crowd_(world), wayfinder_(world.level(), world.mode.haunting.path_reach) {}

void Mover::act(Creature& creature) {
    const bool is_free = creature.temper == Temper::Idle || creature.temper == Temper::Hunting;
    const int whim = is_free && world_.kind_of(creature).traits.erratic ? world_.random.below(100) : 100;
    if (whim < kJumpChance) {
        jump(creature);
    } else {
        step_to(creature, whim < kJumpChance + kStaggerChance ? stagger(creature) : choose_move(creature));
    }
}

// Rock that it can dig counts, though that may take several acts.
bool Mover::can_enter(const Creature& creature, Cell cell) const {
    const CreatureKind& kind = world_.kind_of(creature);
    const Level& level = world_.level();
    const bool yields = kind.passes_rock || (kind.traits.tunnelling && level.hardness_at(cell) < kUnbreakable);
    if (!level.tiles.contains(cell) || is_door(level.tiles[cell]) || is_bulkhead(level.tiles[cell])) return false;
    if (is_buried(world_, creature, cell) && !yields) return false;
    return !kind.solid || (cell != world_.player.cell && !crowd_.blocks(cell));
}

bool Mover::can_stroll_to(const Creature& creature, Cell cell) const {
    return !is_buried(world_, creature, cell) && can_enter(creature, cell);
}

// Of its own cell and those that it can step to, the first with the lowest `score`.
template <typename Score>
Cell Mover::best_move(const Creature& creature, Score score) const {
    Cell best = creature.cell;
    for (const Direction direction : kDirections) {
        const Cell cell = creature.cell + direction;
        if (score(cell) < score(best) && can_enter(creature, cell)) best = cell;
    }
    return best;
}

Cell Mover::choose_move(Creature& creature) {
    if (keeps_a_course(world_.kind_of(creature).pursuit)) return hold_course(creature);
    switch (creature.temper) {
        case Temper::Asleep: return creature.cell;
        case Temper::Idle: return wander(creature);
        case Temper::Hunting: return pursue(creature);
        case Temper::WindingUp: return world_.kind_of(creature).lunges ? pursue(creature) : creature.cell;
        case Temper::Recoiling: return draw_back(creature);
    }
    return creature.cell;
}

Cell Mover::pursue(Creature& creature) {
    const CreatureKind& kind = world_.kind_of(creature);
    if (kind.pursuit == Pursuit::Weave) return weave(creature);
    if (can_reach_player(world_, creature)) return creature.cell;

    // Through rock, the straight line is the shortest path.
    const std::optional<Cell> on_path = kind.traits.smart && !kind.passes_rock ? follow_path(creature) : std::nullopt;
    const Cell to = on_path ? *on_path : close_in(creature);
    if (to == creature.cell || to == creature.quarry) creature.searching = true;
    return to;
}

Cell Mover::close_in(const Creature& creature) const {
    return best_move(creature, [&](Cell cell) {
        return std::tuple(steps_between(cell, creature.quarry), is_buried(world_, creature, cell),
                          squared_distance(cell, creature.quarry));
    });
}

// Nothing if it knows no path. It waits behind another creature rather than go a longer way.
std::optional<Cell> Mover::follow_path(const Creature& creature) {
    const Travel travel = world_.kind_of(creature).traits.tunnelling ? Travel::Tunnel : Travel::Walk;
    const DistanceMap& distances = wayfinder_.distances(creature.quarry, creature.cell, travel);
    const std::optional<int> here = distances.at(creature.cell);
    if (!here) return std::nullopt;
    return best_move(creature, [&](Cell cell) {
        const int distance = distances.at(cell).value_or(*here);
        if (distance >= *here) return std::tuple(kUnlimitedReach, 0, 0);
        return std::tuple(distance + tunnel_toll(world_.level(), cell).value_or(1), world_.level().hardness_at(cell),
                          squared_distance(cell, creature.quarry));
    });
}

// Being level with the quarry on an axis counts as being short of it, which is what makes the path a zigzag.
Cell Mover::weave(const Creature& creature) const {
    const Cell from = creature.cell;
    const Cell swerve{from.x > creature.quarry.x ? -1 : 1, from.y > creature.quarry.y ? -1 : 1};
    const Cell to = world_.level().tiles.area().nearest_to(from + swerve);
    return can_enter(creature, to) ? to : from;
}

// Into the rock if it can, which lets the player by in a narrow passage.
Cell Mover::draw_back(const Creature& creature) const {
    return best_move(creature, [&](Cell cell) {
        return std::tuple(-steps_between(cell, world_.player.cell), !is_buried(world_, creature, cell));
    });
}

// Out of the player's hearing nothing stirs. One left inside the rock makes for the last open place that it knew.
Cell Mover::wander(Creature& creature) {
    if (!is_within(creature.cell, world_.player.cell, world_.mode.senses.hearing)) return creature.cell;
    const int odds = world_.kind_of(creature).wander_odds;
    if (odds == 0 || !world_.random.chance(1, odds)) return creature.cell;
    if (is_buried(world_, creature, creature.cell)) return close_in(creature);
    if (world_.kind_of(creature).roams)
        return set_course(creature, course_roamed(creature.course, open_ways(creature), world_.random));
    const Cell to = creature.cell + world_.random.pick(kDirections);
    return can_stroll_to(creature, to) ? to : creature.cell;
}

// It stops only to strike.
Cell Mover::hold_course(Creature& creature) const {
    const bool is_hunting = creature.temper == Temper::Hunting;
    if (creature.temper == Temper::WindingUp || (is_hunting && can_reach_player(world_, creature)))
        return creature.cell;
    const Pursuit pursuit = world_.kind_of(creature).pursuit;
    return set_course(creature, course_held(creature, pursuit, open_ways(creature)));
}

Cell Mover::set_course(Creature& creature, Direction course) const {
    creature.course = course;
    return can_stroll_to(creature, creature.cell + course) ? creature.cell + course : creature.cell;
}

WayTest Mover::open_ways(const Creature& creature) const {
    return [this, &creature](Direction way) { return can_stroll_to(creature, creature.cell + way); };
}

Cell Mover::stagger(const Creature& creature) {
    const std::vector<Cell> ways = Area::around(creature.cell, 1).cells_where([&](Cell cell) {
        return cell != creature.cell && can_enter(creature, cell);
    });
    return ways.empty() ? creature.cell : world_.random.pick(ways);
}

void Mover::step_to(Creature& creature, Cell to) {
    const Cell from = creature.cell;
    if (to == from) return;
    if (is_buried(world_, creature, to) && !world_.kind_of(creature).passes_rock && !break_rock(creature, to)) return;
    place(creature, to);
    events_.emplace_back(CreatureMoved{creature, from});
    trample_pile(world_, creature, events_);
}

// One blow. Returns whether the way is open.
bool Mover::break_rock(const Creature& creature, Cell rock) {
    Level& level = world_.floor().level;
    const int left = std::max(0, level.hardness_at(rock) - kHardnessPerBlow);
    level.hardness[rock] = static_cast<std::uint8_t>(left);
    if (left == 0) level.tiles[rock] = Tile::Floor;
    wayfinder_.note_digging(rock);
    if (left > 0) {
        events_.emplace_back(RockChipped{creature, rock, left});
        return false;
    }
    events_.emplace_back(RockDug{creature, rock});
    return true;
}

void Mover::jump(Creature& creature) {
    if (!free_haunts_) free_haunts_.emplace(world_);
    const std::optional<Cell> landing = free_haunts_->draw_landing_place();
    if (!landing) return;
    const Cell from = creature.cell;
    place(creature, *landing);
    events_.emplace_back(CreatureJumped{creature, from});
}

void Mover::place(Creature& creature, Cell cell) {
    if (world_.kind_of(creature).solid) {
        crowd_.move(creature.cell, cell);
        if (free_haunts_) free_haunts_->move(creature.cell, cell);
    }
    creature.cell = cell;
}

}  // namespace shadowlight
