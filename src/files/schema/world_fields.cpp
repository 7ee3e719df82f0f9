// As in mode_fields.cpp, a field added to a struct will not compile until it is described.
#include "files/schema/world_fields.hpp"

#include "files/mode_limits.hpp"
#include "files/schema/common_fields.hpp"
#include "files/schema/mode_fields.hpp"
#include "levels/exits.hpp"
#include "levels/limits.hpp"
#include "rules/validate.hpp"

namespace shadowlight::files {
namespace {

// Each leaves room to go on playing without overflow.
constexpr Range kAnyTally{0, 1'000'000'000};
constexpr Range kAnyStock{0, 1'000'000};
constexpr Range kAnySanity{-1'000'000'000, kAnyStock.most};
constexpr Range kAnyHeading{0, 359};
constexpr AtMost kThingsOnLevel{10 * levels::kMaxEntities};  // play makes more than a game begins with
constexpr AtMost kGearKept{256};
constexpr AtMost kFootprints{2'000'000};
constexpr AtMost kTitleBytes{levels::kMaxTitleLength};

constexpr std::string_view kSavedTileSigns = "B#.^v+/%,*$_=-|~(>)<;?}&!'`[]{";  // in the order of Tile
constexpr std::string_view kMarkSigns = ".x";
constexpr auto kItemKindNames = std::to_array<std::string_view>({"battery", "key", "relic", "gear"});
constexpr auto kTemperNames = std::to_array<std::string_view>({"asleep", "idle", "hunting", "winding_up", "recoiling"});

}  // namespace

static void describe(Entry& entry, std::uint32_t& count) {
    auto number = static_cast<int>(count);
    entry.number(number, kAnyTally);
    count = static_cast<std::uint32_t>(number);
}

static void describe(Entry& entry, rules::CreatureId& id) {
    auto number = static_cast<std::uint32_t>(id);
    describe(entry, number);
    id = rules::CreatureId{number};
}

static void describe(Entry& entry, Random& random) {
    std::uint64_t state = random.state();
    describe(entry, state);
    random = Random(state);
}

static void describe(Entry& entry, Area& area) {
    auto& [first, last] = area;
    entry.field("first", first);
    entry.field("last", last);
}

static void describe(Entry& entry, levels::Item& item) {
    auto& [cell, kind, relic, sign] = item;
    entry.field("cell", cell);
    entry.field("kind", kind, kItemKindNames);
    entry.field("relic", relic, kRelicNames);
    entry.field("sign", sign);
}

static void describe(Entry& entry, rules::Stack& stack) {
    auto& [gear, count] = stack;
    entry.field("gear", gear, kAnyCount);
    entry.field("count", count, kAnyTally);
}

static void describe(Entry& entry, rules::Object& object) {
    auto& [kind, hit, dodge, defence, speed, weight, attribute, value] = object;
    entry.field("kind", kind, kAnyCount);
    entry.field("hit", hit, kAnyRoll);
    entry.field("dodge", dodge, kAnyRoll);
    entry.field("defence", defence, kAnyRoll);
    entry.field("speed", speed, kAnyRoll);
    entry.field("weight", weight, kAnyRoll);
    entry.field("attribute", attribute, kAnyStock);
    entry.field("value", value, kAnyStock);
}

static void describe(Entry& entry, rules::GroundObject& lying) {
    auto& [cell, object] = lying;
    entry.field("cell", cell);
    entry.field("object", object);
}

static void describe(Entry& entry, rules::Boon& boon) {
    auto& [gear, turns_left] = boon;
    entry.field("gear", gear, kAnyCount);
    entry.field("turns_left", turns_left, kSomeAmount);
}

static void describe(Entry& entry, levels::Spawn& spawn) {
    auto& [cell, sign] = spawn;
    entry.field("cell", cell);
    entry.field("sign", sign);
}

static void describe(Entry& entry, rules::Flare& flare) {
    auto& [cell, radius, turns_left] = flare;
    entry.field("cell", cell);
    entry.field("radius", radius, kAnyReach);
    entry.field("turns_left", turns_left, kAnyAmount);
}

static void describe(Entry& entry, levels::PlantRoom& plant_room) {
    auto& [area, role, title, entered, powered, ever_powered, chasms, spawns] = plant_room;
    entry.field("area", area);
    entry.field("role", role, kPlantRoomRoleNames);
    entry.field("title", title, kTitleBytes);
    entry.field("entered", entered);
    entry.field("powered", powered);
    entry.field("ever_powered", ever_powered);
    entry.field("chasms", chasms, kThingsOnLevel);
    entry.field("spawns", spawns, kThingsOnLevel);
}

static void describe(Entry& entry, levels::Level& level) {
    auto& [title, scenery, tiles, start, heading, items, spawns, rooms, hardness, plant_rooms, objects, is_stocked] =
        level;
    entry.field("title", title, kTitleBytes);
    entry.field("scenery", scenery, kSceneryNames);
    entry.field("tiles", tiles, kSavedTileSigns);
    entry.field("start", start);
    entry.field("heading", heading, kAnyHeading);
    entry.field("items", items, kThingsOnLevel);
    entry.field("spawns", spawns, kThingsOnLevel);
    entry.field("rooms", rooms, kThingsOnLevel);
    entry.field("hardness", hardness);
    entry.field("bays", plant_rooms, kThingsOnLevel);
}

// A file keeps what a creature has picked up with the creature.
struct SavedCreature {
    rules::Creature creature;
    std::vector<rules::Object> carried;
};

static void describe(Entry& entry, SavedCreature& saved) {
    auto& [id, kind, cell, temper, burns, quarry, turns_left, turns_held, in_beam, cowed, last_seen, wakes_in,
           ticks_to_act, acted, searching, trail, course, has_hurt, health, full_health, ticks_per_act, enraged] =
        saved.creature;
    entry.field("id", id);
    entry.field("kind", kind, kAnyCount);
    entry.field("cell", cell);
    entry.field("temper", temper, kTemperNames);
    entry.field("burns", burns, kAnyAmount);
    entry.field("quarry", quarry);
    entry.field("turns_left", turns_left, kAnyAmount);
    entry.field("turns_held", turns_held, kAnyAmount);
    entry.field("in_beam", in_beam);
    entry.field("cowed", cowed);
    entry.field("last_seen", last_seen, kAnyTally);
    entry.field("wakes_in", wakes_in, kSomeAmount);
    entry.field("ticks_to_act", ticks_to_act, kAnyStock);
    entry.field("acted", acted);
    entry.field("searching", searching);
    entry.field("trail", trail, kAnyTally);
    entry.field("course", course, kCompassNames);
    entry.field("has_hurt", has_hurt);
    entry.field("health", health, kAnyStock);
    entry.field("full_health", full_health, kAnyStock);
    entry.field("ticks_per_act", ticks_per_act, Range{0, rules::kTicksAtSpeedOne});
    entry.field("enraged", enraged);
    entry.field("carried", saved.carried, kThingsOnLevel);
}

static void describe_creatures(Entry& entry, rules::Floor& floor) {
    std::vector<SavedCreature> list;
    list.reserve(floor.creatures.size());
    for (const rules::Creature& creature : floor.creatures) list.push_back({creature, floor.carried_by(creature)});
    entry.field("creatures", list, kThingsOnLevel);
    if (!entry.is_reading()) return;
    floor.creatures.clear();
    floor.plunder.clear();
    for (auto& [creature, carried] : list) {
        floor.creatures.push_back(creature);
        if (!carried.empty()) floor.plunder[creature.id] = std::move(carried);
    }
}

static void describe(Entry& entry, rules::Floor& floor) {
    auto& [level, creatures, remembered, route, ladders, haunts, traps, spike_ticks, objects, flares, plunder] = floor;
    entry.field("level", level);
    describe_creatures(entry, floor);
    entry.field("remembered", remembered, kMarkSigns);
    entry.field("route", route, kFootprints);
    entry.field("spike_ticks", spike_ticks, kAnyTally);
    entry.field("objects", objects, kThingsOnLevel);
    entry.field("flares", flares, kThingsOnLevel);

    Grid<std::uint8_t> haunted(level.tiles.width(), level.tiles.height());
    for (const Cell cell : haunts) haunted[cell] = 1;
    entry.field("haunts", haunted, kMarkSigns);
    if (!entry.is_reading()) return;
    haunts = haunted.area().cells_where([&](Cell cell) { return haunted[cell] != 0; });
    ladders = levels::find_tiles(level, levels::Tile::Ladder);
    traps = levels::find_tiles(level, levels::Tile::Spikes);
}

static void describe(Entry& entry, rules::Player& player) {
    auto& [cell, heading, sanity, power, batteries, keys, light, relics, brightest_used, healing, amulets, pack, boons,
           carried, worn, gold, learning, vigour] = player;
    entry.field("cell", cell);
    entry.field("heading", heading, kAnyHeading);
    entry.field("sanity", sanity, kAnySanity);
    entry.field("power", power, kAnyAmount);
    entry.field("batteries", batteries, kAnyStock);
    entry.field("keys", keys, kAnyStock);
    entry.field("light", light, kLightNames);
    entry.field("relics", relics, AtMost{levels::kRelicCount}, kRelicNames);
    entry.field("brightest_used", brightest_used, kLightNames);
    entry.field("healing", healing, kAnyAmount);
    entry.field("amulets", amulets, kAnyStock);
    entry.field("pack", pack, kGearKept);
    entry.field("boons", boons, kGearKept);
    entry.field("carried", carried, AtMost{rules::kCarrySlots});
    entry.field("worn", worn);
    entry.field("gold", gold, kAnyStock);
    entry.field("learning", learning, kAnyStock);
    entry.field("vigour", vigour, kAnyStock);
}

static void describe(Entry& entry, rules::Checkpoint& checkpoint) {
    auto& [floor, player] = checkpoint;
    entry.field("floor", floor);
    entry.field("player", player);
}

void describe(Entry& entry, rules::World& world) {
    auto& [mode, seed, random, turn, level_number, player, floors, hits, creatures_made, over, killer, chase_begun,
           impaled, score, restarts, checkpoint] = world;
    entry.field("mode", mode);
    entry.field("seed", seed);
    entry.field("random", random);
    entry.field("turn", turn, kAnyTally);
    entry.field("level_number", level_number, kAnyLevel);
    entry.field("player", player);
    entry.field("floors", floors, AtMost{kAnyLevelCount.most});
    entry.field("hits", hits, kAnyTally);
    entry.field("creatures_made", creatures_made);
    entry.field("over", over, kEndingNames);
    entry.field("killer", killer, kAnyCount);
    entry.field("chase_begun", chase_begun);
    entry.field("impaled", impaled);
    entry.field("score", score, kAnyTally);
    entry.field("restarts", restarts, kAnyTally);
    entry.field("checkpoint", checkpoint);
    if (!entry.is_reading()) return;
    if (const std::optional<std::string> flaw = rules::validate_world(world))
        entry.refuse("cannot be played: " + *flaw);
}

}  // namespace shadowlight::files
