#include "bots/endless/errand.hpp"

namespace shadowlight {
namespace {

// Once set out for, a thing is worth this many times as much, so that a passing creature does not make the bot dither.
constexpr int kCommitment = 2;

// In the steps that it is worth going for.
int worth_in_steps(const GearKind& gear) {
    switch (gear.effect) {
        case Effect::Soothe:
        case Effect::Arrows:
        case Effect::Block:
        case Effect::Slay:
        case Effect::Blast: return 40;
        case Effect::Haste:
        case Effect::Freeze: return 10;
        case Effect::Armour:
        case Effect::Part:
        case Effect::Fuse:
        case Effect::Missile:
        case Effect::Flare:
        case Effect::Spare:
        case Effect::Bounty: return 5;
    }
    return 0;
}

// Of a tile that can be walked into, if not on to.
std::optional<int> cost_to_touch(const DistanceMap& costs, Cell cell) {
    std::optional<int> least = costs.at(cell);
    for (const Direction side : kDirections)
        if (const std::optional<int> cost = costs.at(cell + side))
            least = std::min(least.value_or(*cost + 1), *cost + 1);
    return least;
}

std::optional<Cell> cheapest_of(const std::vector<Cell>& cells, const DistanceMap& costs) {
    std::optional<Cell> best;
    int least = kUnlimitedReach;
    for (const Cell cell : cells) {
        const int cost = cost_to_touch(costs, cell).value_or(kUnlimitedReach);
        if (cost < least) best = cell;
        least = std::min(least, cost);
    }
    return best;
}

}  // namespace

void Errand::update(const Observation& observation) {
    for (const SeenTile seen : observation.tiles) {
        if (seen.tile == Tile::Chest && std::ranges::count(chests_, seen.cell) == 0) chests_.push_back(seen.cell);
        if (seen.tile == Tile::OpenChest) std::erase(chests_, seen.cell);
        if (seen.tile == Tile::Door && !door_) door_ = seen.cell;
        if (seen.tile == Tile::OpenDoor && (!open_door_ || seen.cell == door_) && seen.cell != open_door_) {
            open_door_ = seen.cell;
            beyond_door_ = seen.cell * 2 - observation.status.cell;
        }
    }
}

std::optional<Cell> Errand::goal(const Mode& mode, const Status& status, const Chart& chart, const DistanceMap& costs,
                                 bool fetches_gear) {
    std::vector<Cell> worthwhile;
    for (const Item& item : chart.items()) {
        const std::optional<int> gear = item.kind == ItemKind::Gear ? mode.gear_signed(item.sign) : std::nullopt;
        if (!gear || !fetches_gear || beyond_door_) continue;
        const int worth = worth_in_steps(mode.gear[*gear]) * (item.cell == fetching_ ? kCommitment : 1);
        if (costs.at(item.cell).value_or(kUnlimitedReach) <= worth) worthwhile.push_back(item.cell);
    }
    if (!fetching_ || std::ranges::count(worthwhile, *fetching_) == 0) fetching_ = cheapest_of(worthwhile, costs);
    if (fetching_) return fetching_;
    const std::optional<Cell> stop = next_stop(status, chart, costs);
    return stop ? stop : cheapest_of(chart.frontier(), costs);
}

std::optional<Cell> Errand::next_stop(const Status& status, const Chart& chart, const DistanceMap& costs) const {
    if (chart.ladder()) return cheapest_of({*chart.ladder()}, costs);
    if (open_door_ && costs.at(*open_door_)) return status.cell == open_door_ ? beyond_door_ : open_door_;
    if (status.amulets > 0) return door_ ? cheapest_of({*door_}, costs) : std::nullopt;
    if (status.keys > 0) return cheapest_of(chests_, costs);
    std::vector<Cell> keys;
    for (const Item& item : chart.items())
        if (item.kind == ItemKind::Key) keys.push_back(item.cell);
    return cheapest_of(keys, costs);
}

}  // namespace shadowlight
