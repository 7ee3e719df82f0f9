#include "rules/stocking.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "levels/paths.hpp"
#include "levels/plant_rooms.hpp"
#include "rules/creatures/spawning.hpp"

namespace shadowlight::rules {
namespace {

// Added to a level's number, it gives a stream apart from that of the level's shape.
constexpr std::uint64_t kStockingStreams = 1ULL << 32U;

// In the order of ObjectStats.
constexpr std::array kObjectStatFields{&Object::hit,    &Object::dodge,     &Object::defence, &Object::speed,
                                       &Object::weight, &Object::attribute, &Object::value};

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
        : world_(world), creatures_made_(world.mode.creatures.size()), objects_made_(world.mode.objects.size()) {}

    void stock(int level_number) {
        Floor& floor = world_.floors[level_number - 1];
        random_ = Random::stream(world_.seed, kStockingStreams + level_number);
        const levels::Level& level = floor.level;
        const StockingRules& share = world_.mode.stocking;
        const bool wants_objects = !level.is_stocked && level.objects.empty();
        const bool wants_creatures = !level.is_stocked && level.spawns.empty();
        add_placed_objects(floor);
        if (share.creatures.most == 0 && share.objects.most == 0) return;
        const DistanceMap steps = levels::walk_distances(level, level.start);
        std::vector<Cell> places = floor.haunts;
        std::erase_if(places, [&](Cell cell) { return steps.at(cell).value_or(0) == 0; });
        if (places.empty()) return;
        if (wants_objects) add_random_objects(floor, level_number, in_rooms(level, places));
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

    void add_placed_objects(Floor& floor) {
        for (const levels::PlacedObject& placed : std::exchange(floor.level.objects, {})) {
            const std::optional<int> kind = object_named(world_.mode, placed.name);
            if (!kind) throw std::invalid_argument("the mode " + world_.mode.name + " has no object " + placed.name);
            objects_made_[*kind] = true;
            Object object = make_object(world_.mode, *kind, random_);
            for (std::size_t index = 0; index < kObjectStatFields.size(); ++index)
                if (placed.numbers[index]) object.*kObjectStatFields[index] = *placed.numbers[index];
            floor.objects.push_back({placed.cell, object});
        }
    }

    void add_random_objects(Floor& floor, int level_number, const std::vector<Cell>& places) {
        const std::vector<ObjectKind>& kinds = world_.mode.objects;
        for (int left = random_.within(world_.mode.stocking.objects); left > 0; --left) {
            const std::optional<int> kind = pick_by_rarity(kinds, random_, [&](int index) {
                return kinds[index].from_level <= level_number && !(kinds[index].artefact && objects_made_[index]);
            });
            if (!kind) return;
            objects_made_[*kind] = true;
            const Cell cell = random_.pick(places);
            floor.objects.push_back({cell, make_object(world_.mode, *kind, random_)});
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
    std::vector<bool> objects_made_;
};

}  // namespace

void stock_floors(World& world) {
    FloorStocker stocker(world);
    for (int number = 1; number <= std::ssize(world.floors); ++number) stocker.stock(number);
}

std::optional<int> object_named(const Mode& mode, std::string_view name) {
    const auto small = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    const auto kind = std::ranges::find_if(mode.objects, [&](const ObjectKind& candidate) {
        return std::ranges::equal(candidate.name, name, {}, small, small);
    });
    return kind == mode.objects.end() ? std::nullopt : std::optional(static_cast<int>(kind - mode.objects.begin()));
}

levels::Level snapshot_level(const World& world) {
    levels::Level level = world.level();
    level.start = world.player.cell;
    level.heading = world.player.heading;
    level.spawns.clear();
    for (const Creature& creature : world.floor().creatures)
        level.spawns.push_back({creature.cell, world.kind_of(creature).sign});
    for (const GroundObject& lying : world.floor().objects) {
        levels::PlacedObject placed{lying.cell, world.kind_of(lying.object).name};
        for (std::size_t index = 0; index < kObjectStatFields.size(); ++index)
            placed.numbers[index] = lying.object.*kObjectStatFields[index];
        level.objects.push_back(std::move(placed));
    }
    level.is_stocked = (world.mode.stocking.creatures.most > 0 && level.spawns.empty()) ||
                       (world.mode.stocking.objects.most > 0 && level.objects.empty());
    return levels::with_plant_rooms_populated(std::move(level));
}

Object make_object(const Mode& mode, int kind, Random& random) {
    const ObjectKind& of = mode.objects[kind];
    return {.kind = kind,
            .hit = of.hit.roll(random),
            .dodge = of.dodge.roll(random),
            .defence = of.defence.roll(random),
            .speed = of.speed.roll(random),
            .weight = of.weight.roll(random),
            .attribute = std::max(1, of.attribute.roll(random)),
            .value = std::max(0, of.value.roll(random))};
}

std::optional<int> pick_common_creature(const Mode& mode, int level_number, Random& random) {
    return pick_by_rarity(mode.creatures, random, [&](int index) {
        const CreatureKind& kind = mode.creatures[index];
        return !kind.boss && !kind.unique && kind.levels.contains(level_number);
    });
}

std::optional<int> pick_container_contents(const Mode& mode, int level_number, Random& random) {
    return pick_by_rarity(mode.objects, random, [&](int index) {
        const ObjectKind& kind = mode.objects[index];
        return !kind.artefact && kind.type != ObjectType::Container && kind.from_level <= level_number;
    });
}

}  // namespace shadowlight::rules
