#include "rules/stocking.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "levels/paths.hpp"
#include "levels/plant_rooms.hpp"
#include "rules/creatures/spawning.hpp"
#include "rules/items/ground.hpp"

namespace shadowlight::rules {
namespace {

// Added to a level's number, it gives a stream apart from that of the level's shape.
constexpr std::uint64_t kStockingStreams = 1ULL << 32U;

// In the order of ItemStats.
constexpr std::array kItemStatFields{&Item::hit,    &Item::dodge,  &Item::defence, &Item::speed,
                                     &Item::weight, &Item::amount, &Item::value};

// The index of one of the kinds that pass `test`.
template <typename Kind, typename Test>
std::optional<int> pick_by_rarity(const std::vector<Kind>& kinds, Random& random, Test test) {
    std::optional<int> drawn;
    int total = 0;
    for (int index = 0; index < std::ssize(kinds); ++index) {
        if (kinds[index].rarity == 0 || !test(index)) continue;
        total += kinds[index].rarity;
        if (random.chance(kinds[index].rarity, total)) drawn = index;
    }
    return drawn;
}

class FloorStocker {
public:
    explicit FloorStocker(World& world)
        : world_(world), creatures_made_(world.mode.creatures.size()), items_made_(world.mode.items.size()) {}

    void stock(int level_number) {
        Floor& floor = world_.floors[level_number - 1];
        random_ = Random::stream(world_.seed, kStockingStreams + level_number);
        const levels::Level& level = floor.level;
        const StockingRules& share = world_.mode.stocking;
        const bool wants_items = !level.is_stocked && level.objects.empty();
        const bool wants_creatures = !level.is_stocked && level.spawns.empty();
        add_named_items(floor);
        if (share.creatures.most == 0 && share.items.most == 0) return;
        const DistanceMap steps = levels::walk_distances(level, level.start);
        std::vector<Cell> places = floor.spawn_cells;
        std::erase_if(places, [&](Cell cell) { return steps.at(cell).value_or(0) == 0; });
        if (places.empty()) return;
        if (wants_items) add_random_items(floor, level_number, in_rooms(level, places));
        if (wants_creatures) add_creatures(floor, level_number, std::move(places), steps);
    }

private:
    // All of them, if none is in a room.
    static std::vector<Cell> in_rooms(const levels::Level& level, const std::vector<Cell>& places) {
        Grid<std::uint8_t> is_room(level.tiles.width(), level.tiles.height());
        for (const Area room : level.rooms)
            room.clipped_to(is_room.area()).for_each_cell([&](Cell cell) { is_room[cell] = 1; });
        std::vector<Cell> indoors = places;
        std::erase_if(indoors, [&](Cell cell) { return is_room[cell] == 0; });
        return indoors.empty() ? places : indoors;
    }

    void add_named_items(Floor& floor) {
        for (const levels::NamedSpawn& placed : std::exchange(floor.level.objects, {})) {
            const std::optional<int> kind = item_for_map_name(world_.mode, placed.name);
            if (!kind) throw std::invalid_argument("the mode " + world_.mode.name + " has no item " + placed.name);
            items_made_[*kind] = true;
            Item item = make_item(world_.mode, *kind, random_);
            for (std::size_t index = 0; index < kItemStatFields.size(); ++index)
                if (placed.numbers[index]) item.*kItemStatFields[index] = *placed.numbers[index];
            floor.items.push_back({placed.cell, item});
        }
    }

    void add_random_items(Floor& floor, int level_number, const std::vector<Cell>& places) {
        const std::vector<ItemKind>& kinds = world_.mode.items;
        for (int left = random_.within(world_.mode.stocking.items); left > 0; --left) {
            const std::optional<int> kind = pick_by_rarity(kinds, random_, [&](int index) {
                return kinds[index].from_level <= level_number && !(kinds[index].artefact && items_made_[index]);
            });
            if (!kind) return;
            items_made_[*kind] = true;
            const Cell cell = random_.pick(places);
            floor.items.push_back({cell, make_item(world_.mode, *kind, random_)});
        }
    }

    void add_creatures(Floor& floor, int level_number, std::vector<Cell> places, const DistanceMap& steps) {
        const std::vector<CreatureKind>& kinds = world_.mode.creatures;
        const auto steps_to = [&](Cell cell) { return steps.at(cell).value_or(0); };
        const int count = random_.within(world_.mode.stocking.creatures);
        const std::optional<int> boss = pick_by_rarity(kinds, random_, [&](int index) { return kinds[index].boss; });
        if (boss && level_number == std::ssize(world_.floors)) {
            const Cell lair = std::ranges::max(in_rooms(floor.level, places), {}, steps_to);
            floor.creatures.push_back(make_creature_of(world_, *boss, lair, random_));
            std::erase(places, lair);
        }

        random_.shuffle(places);
        std::stable_partition(places.begin(), places.end(),
                              [&](Cell cell) { return steps_to(cell) <= kStockingClearance; });
        while (std::ssize(floor.creatures) < count && !places.empty()) {
            const std::optional<int> kind = pick_by_rarity(kinds, random_, [&](int index) {
                const CreatureKind& candidate = kinds[index];
                return !candidate.boss && candidate.levels.contains(level_number) &&
                       !(candidate.unique && creatures_made_[index]);
            });
            if (!kind) return;
            creatures_made_[*kind] = true;
            floor.creatures.push_back(make_creature_of(world_, *kind, places.back(), random_));
            places.pop_back();
        }
    }

    World& world_;
    Random random_;
    std::vector<bool> creatures_made_;  // by kind
    std::vector<bool> items_made_;
};

}  // namespace

void stock_floors(World& world) {
    FloorStocker stocker(world);
    for (int number = 1; number <= std::ssize(world.floors); ++number) stocker.stock(number);
}

std::optional<int> item_for_map_name(const Mode& mode, std::string_view name) {
    const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    std::optional<int> found;
    for (int index = 0; index < std::ssize(mode.items); ++index) {
        const ItemKind& kind = mode.items[index];
        if (!std::ranges::equal(kind.name, name, {}, small, small)) continue;
        if (kind.sign == ' ') return index;
        if (!found) found = index;
    }
    return found;
}

levels::Level snapshot_level(const World& world) {
    levels::Level level = world.level();
    level.start = world.player.cell;
    level.heading = world.player.heading;
    level.spawns.clear();
    for (const Creature& creature : world.floor().creatures)
        level.spawns.push_back({creature.cell, world.kind_of(creature).sign});
    for (const GroundItem& lying : world.floor().items) {
        const ItemKind& kind = world.kind_of(lying.item);
        if (kind.is_supply() && kind.sign != ' ') {
            level.items.push_back({lying.cell, kind.sign});
            continue;
        }
        levels::NamedSpawn placed{lying.cell, kind.name};
        for (std::size_t index = 0; index < kItemStatFields.size(); ++index)
            placed.numbers[index] = lying.item.*kItemStatFields[index];
        level.objects.push_back(std::move(placed));
    }
    level.is_stocked = (world.mode.stocking.creatures.most > 0 && level.spawns.empty()) ||
                       (world.mode.stocking.items.most > 0 && level.objects.empty());
    return levels::with_plant_rooms_populated(std::move(level));
}

std::optional<int> pick_common_creature(const Mode& mode, int level_number, Random& random) {
    return pick_by_rarity(mode.creatures, random, [&](int index) {
        const CreatureKind& kind = mode.creatures[index];
        return !kind.boss && !kind.unique && kind.levels.contains(level_number);
    });
}

std::optional<int> pick_container_contents(const Mode& mode, int level_number, Random& random) {
    return pick_by_rarity(mode.items, random, [&](int index) {
        const ItemKind& kind = mode.items[index];
        return !kind.artefact && kind.effect != Effect::Contain && kind.from_level <= level_number;
    });
}

}  // namespace shadowlight::rules
