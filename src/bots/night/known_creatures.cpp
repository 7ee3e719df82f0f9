#include "bots/night/known_creatures.hpp"

#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

// The cell that best fits a noise, and of several, the nearest to where its maker was thought to be.
Cell likeliest_source(const rules::Noise& noise, Cell ear, Cell expected, const KnownMap& known_map) {
    if (noise.distance == 1) return ear + noise.direction;
    const DistanceMap air(
        known_map.area(), ear, kSoundMetric, [&](Cell cell) { return !known_map.is_known_rock(cell); },
        noise.distance + 1);
    const auto misfit = [&](Cell cell) {
        const int error = std::abs(air.at(cell).value_or(0) - noise.distance * kSoundUnitsPerTile);
        return std::tuple(2 * error / kSoundUnitsPerTile, direction_of(cell - ear) != noise.direction,
                          !known_map.at(cell), squared_distance(cell, expected));
    };
    const std::vector<Cell> cells = Area::around(ear, noise.distance).cells_where([&](Cell cell) {
        return cell != ear && air.at(cell) && levels::is_open(known_map.at(cell).value_or(levels::Tile::Floor));
    });
    return cells.empty() ? expected : std::ranges::min(cells, {}, misfit);
}

}  // namespace

void KnownCreatures::update(const Observation& observation, const KnownMap& known_map) {
    breathing_.clear();
    for (const SeenCreature& creature : observation.creatures) see(creature);
    for (const rules::Noise& noise : observation.noises)
        if (std::ranges::count(observation.creatures, noise.id, &SeenCreature::id) == 0)
            hear(noise, observation, known_map);
    for (const HeardEvent& event : observation.heard_events)
        if (event.action == CreatureAction::Vanished)
            std::erase_if(pursuers_, [&](const Pursuer& pursuer) { return pursuer.id == event.id; });
}

bool KnownCreatures::note_bump(Cell cell) {
    const auto sleeper = std::ranges::find(sleepers_, cell, &Pursuer::cell);
    if (sleeper == sleepers_.end()) return false;
    add_pursuer({sleeper->id, sleeper->kind, cell, rules::kTurnsToWake * rules::kTicksPerTurn});
    return true;
}

void KnownCreatures::see(const SeenCreature& creature) {
    const auto known = std::ranges::find(pursuers_, creature.id, &Pursuer::id);
    if (known != pursuers_.end()) {
        known->cell = creature.cell;
    } else {
        const int turns = creature.temper == rules::Temper::Asleep ? rules::kTurnsToWake : 0;
        add_pursuer({creature.id, creature.kind, creature.cell, turns * rules::kTicksPerTurn});
    }
}

void KnownCreatures::hear(const rules::Noise& noise, const Observation& observation, const KnownMap& known_map) {
    const Cell ear = observation.status.cell;
    const auto known = std::ranges::find(pursuers_, noise.id, &Pursuer::id);
    const auto sleeper = std::ranges::find(sleepers_, noise.id, &Pursuer::id);
    if (known != pursuers_.end()) {
        const bool is_in_doubt = noise.distance == 1 || noise.distance < steps_between(known->cell, ear) ||
                                 std::ranges::count(observation.tiles, known->cell, &SeenTile::cell) > 0;
        if (is_in_doubt) known->cell = likeliest_source(noise, ear, known->cell, known_map);
    } else if (!noise.asleep) {
        const Cell cell = sleeper != sleepers_.end() ? sleeper->cell : likeliest_source(noise, ear, ear, known_map);
        add_pursuer({noise.id, noise.kind, cell});
    } else if (sleeper == sleepers_.end() && noise.distance == 1) {
        sleepers_.push_back({noise.id, noise.kind, ear + noise.direction});
    } else if (sleeper == sleepers_.end()) {
        breathing_.push_back(noise);
    }
}

void KnownCreatures::add_pursuer(const Pursuer& pursuer) {
    pursuers_.insert(std::ranges::upper_bound(pursuers_, pursuer.id, {}, &Pursuer::id), pursuer);
    std::erase_if(sleepers_, [&](const Pursuer& sleeper) { return sleeper.id == pursuer.id; });
}

}  // namespace shadowlight::bots
