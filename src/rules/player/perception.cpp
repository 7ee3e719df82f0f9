#include "rules/player/perception.hpp"

#include "grid/arc.hpp"
#include "levels/paths.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight::rules {
namespace {

// A tile of rock dulls a sound as much as this many tiles of air.
constexpr int kRockMuffling = 2;

int whole_tiles(int sound_units) { return (sound_units + kSoundUnitsPerTile / 2) / kSoundUnitsPerTile; }

// As sound would go with nothing in the way.
int open_air_distance(Cell offset) {
    const int diagonals = std::min(std::abs(offset.x), std::abs(offset.y));
    const int straights = steps_between(offset, {}) - diagonals;
    return diagonals * kSoundMetric.diagonal + straights * kSoundMetric.straight;
}

class Hearing {
public:
    explicit Hearing(const World& world)
        : ear_(world.player.cell),
          reach_(world.mode.senses.hearing),
          paths_(levels::sound_distances(world.level(), ear_, reach_)),
          view_(view_from_player(world, reach_)) {}

    // Along the cave if a path is short enough, and otherwise through the rock.
    std::optional<Noise> noise_of(const Creature& creature) const {
        const bool asleep = creature.temper == Temper::Asleep;
        if (const std::optional<int> path = paths_.at(creature.cell))
            return Noise{creature.id, creature.kind, direction_of(opening_toward(creature.cell) - ear_),
                         whole_tiles(*path), asleep};
        const int muffled = whole_tiles(kRockMuffling * open_air_distance(creature.cell - ear_));
        if (muffled > reach_) return std::nullopt;
        return Noise{creature.id, creature.kind, direction_of(creature.cell - ear_), muffled, asleep};
    }

private:
    // Where the sound's path first comes into view.
    Cell opening_toward(Cell source) const {
        while (!view_.contains(source)) source = paths_.toward_source(source).value_or(ear_);
        return source;
    }

    Cell ear_;
    int reach_;
    DistanceMap paths_;
    FieldOfView view_;
};

struct AirPath {
    int length = 0;  // in kSoundUnitsPerTile
    Cell first_step;
};

std::optional<AirPath> air_path_to_ladder(const World& world, Cell from, int reach) {
    std::optional<DistanceMap> air;  // worked out only if a ladder could be near enough
    std::optional<Cell> nearest;
    int length = 0;
    for (const Cell ladder : world.floor().ladders) {
        if (!is_within(ladder, from, reach)) continue;
        if (!air) air = levels::sound_distances(world.level(), from, reach);
        const std::optional<int> distance = air->at(ladder);
        if (!distance || (nearest && *distance >= length)) continue;
        nearest = ladder;
        length = *distance;
    }
    if (!air || !nearest || length == 0) return std::nullopt;

    Cell step = *nearest;
    for (Cell back = step; back != from; back = air->toward_source(back).value_or(from)) step = back;
    return AirPath{length, step};
}

}  // namespace

Perception perceive(const World& world) {
    const Eyesight eyesight(world);
    Perception perception{.seen = eyesight.seen_cells(), .draught = draught_at(world, world.player.cell)};
    for (const Cell cell : perception.seen)
        if (eyesight.lights(cell)) perception.lit.push_back(cell);

    std::optional<Hearing> hearing;  // worked out only if there is something to hear
    for (const Creature& creature : world.floor().creatures) {
        if (eyesight.sees_creature(creature.cell)) {
            perception.creatures.push_back(creature);
        } else if (is_within(creature.cell, world.player.cell, world.mode.senses.hearing)) {
            if (!hearing) hearing.emplace(world);
            if (const std::optional<Noise> noise = hearing->noise_of(creature)) perception.noises.push_back(*noise);
        }
    }
    return perception;
}

std::optional<Draught> draught_at(const World& world, Cell cell) {
    const int range = world.mode.senses.draught;
    const std::optional<AirPath> way = air_path_to_ladder(world, cell, range);
    if (!way) return std::nullopt;
    return Draught{direction_of(way->first_step - cell),
                   kStrongestDraught - (kStrongestDraught - 1) * way->length / (range * kSoundUnitsPerTile)};
}

bool is_near_ladder(const World& world, int reach) {
    return air_path_to_ladder(world, world.player.cell, reach).has_value();
}

}  // namespace shadowlight::rules
