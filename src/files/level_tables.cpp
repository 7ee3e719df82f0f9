#include "files/level_tables.hpp"

#include "files/map_file.hpp"
#include "files/mode_limits.hpp"
#include "files/room_file.hpp"
#include "levels/exits.hpp"

namespace shadowlight {
namespace {

FurnishingPlan furnishing_in(const LayeredTable& table, const std::vector<CreatureKind>& kinds) {
    FurnishingPlan plan{.vaults = table.range("vaults", kAnyCount),
                        .batteries = table.number("batteries", kAnyCount),
                        .supplies = table.number("supplies", kAnyCount),
                        .key_per_vault = table.flag("key_per_vault"),
                        .relics = table.choices<Relic>("relics", kRelicNames),
                        .relics_in_order = table.flag("relics_in_order"),
                        .relic_on_route = table.flag("relic_on_route"),
                        .lessons_on_route = table.flag("lessons_on_route"),
                        .creature_clearance = table.number("creature_clearance", kAnyReach),
                        .spread = table.number("spread", {1, 100})};
    for (const CreatureKind& kind : kinds)
        (kind.sleeps ? plan.sleepers : plan.creatures)
            .append(table.table("creatures").number_or(kind.name, kAnyCount, 0), kind.sign);
    return plan;
}

TunnelPlan tunnels_in(const LayeredTable& table) {
    return {.count = table.number("count", kAnyCount),
            .length = table.range("length", kAnyCount),
            .ladder_offset = table.number("ladder_offset", {1, 256})};
}

CavernPlan caverns_in(const LayeredTable& table) {
    return {.chambers = table.number("chambers", {2, 100}),
            .radius = table.range("radius", {2, 20}),
            .spacing = table.number("spacing", {4, 256}),
            .loops = table.number("loops", kAnyCount),
            .dead_ends = table.number("dead_ends", kAnyCount),
            .ladder_steps = table.range("ladder_steps", {4, 10'000})};
}

// A file may hold the numbers of both, for its difficulties to choose between.
void read_dug_level(const LayeredTable& table, const Mode& mode, LevelPlan& plan) {
    plan.side = table.number("side", {20, 512});
    if (plan.generator == Generator::Tunnels || table.has("tunnels"))
        plan.tunnels = tunnels_in(table.required_table("tunnels"));
    if (plan.generator == Generator::Caverns || table.has("caverns"))
        plan.caverns = caverns_in(table.required_table("caverns"));
    plan.furnishing = furnishing_in(table, mode.creatures);
}

DrawnPlan drawn_level_in(const LayeredTable& table, const Mode& mode, const std::filesystem::path& map_folder) {
    const std::filesystem::path path = map_folder / table.text("map");
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) table.refuse("map", "a file in " + map_folder.string());
    DrawnPlan plan{.level = playable_level(read_map_for(mode, path), path)};
    if (!find_tile(plan.level, Tile::Ladder) && !find_tile(plan.level, Tile::Door) &&
        !find_tile(plan.level, Tile::Lift))
        table.refuse("map", "a map with a ladder, a door or a lift to leave by");
    table.update("turns", plan.turns);
    return plan;
}

RoomPlan rooms_in(const LayeredTable& table, int number, int level_count) {
    return {.width = table.number("width", {20, 512}),
            .height = table.number("height", {10, 512}),
            .count = table.range("count", {2, 100}),
            .room_width = table.range("room_width", {3, 100}),
            .room_height = table.range("room_height", {3, 100}),
            .batteries = table.number("batteries", kAnyCount),
            .stair_up = number > 1,
            .stair_down = number < level_count};
}

// Each creature and item says in its own table from which level on it is found.
ChamberPlan chamber_in(const LayeredTable& table, const LayeredTable& file, const Mode& mode) {
    ChamberPlan plan{.size = table.range("size", kChamberSides),
                     .pillars = table.range("pillars", kAnyCount),
                     .obstacles = table.range("obstacles", kAnyCount),
                     .decorations = table.range("decorations", kAnyCount),
                     .traps = table.range("traps", kAnyCount),
                     .creature_count = table.number("creatures", kAnyCount),
                     .levels_per_creature = table.number("levels_per_creature", kAnyCount)};
    for (const CreatureKind& kind : mode.creatures)
        plan.creatures.push_back({kind.sign, file.table("creature").table(kind.name).number("from_level", kAnyLevel)});
    for (const GearKind& kind : mode.gear) {
        const LayeredTable item = file.table("item").table(kind.name);
        plan.gear.push_back({kind.sign, item.number("from_level", kAnyLevel), item.number("chance", kAnyPercent)});
    }
    return plan;
}

// Each creature says in its own table how often, and how near the hub, it is met.
PlantPlan plant_in(const LayeredTable& table, const LayeredTable& file, const Mode& mode,
                   const std::filesystem::path& map_folder) {
    PlantPlan plan{.generators = table.number("generators", {mode.plant.generators_needed, 20}),
                   .least_seams = table.number("least_seams", {0, 100}),
                   .creatures_per_room = table.number("creatures_per_room", {0, 20})};
    for (const CreatureKind& kind : mode.creatures) {
        const LayeredTable creature = file.table("creature").table(kind.name);
        plan.tenants.push_back({kind.sign, kind.rarity, creature.number_or("from_depth", kAnyCount, 0),
                                creature.number_or("most_in_room", kAnyCount, plan.creatures_per_room)});
    }
    for (const std::filesystem::path& path : list_rooms(map_folder / "rooms"))
        plan.templates.push_back(read_room_for(mode, path));
    return plan;
}

}  // namespace

LevelPlan level_plan_in(const LayeredTable& file, int number, const Mode& mode,
                        const std::filesystem::path& map_folder) {
    const LayeredTable table = file.table("level", std::to_string(number));
    LevelPlan plan{.generator = table.choice<Generator>("generator", kGeneratorNames)};
    if (mode.endless && plan.generator != Generator::Chamber) table.refuse("generator", "chamber in an endless mode");
    if (plan.generator == Generator::Drawn) {
        plan.drawn = drawn_level_in(table, mode, map_folder);
        plan.scenery = plan.drawn.level.scenery;
        return plan;
    }
    plan.scenery = table.choice<Scenery>("scenery", kSceneryNames);
    if (plan.generator == Generator::Chamber) {
        plan.chamber = chamber_in(table.required_table("chamber"), file, mode);
    } else if (plan.generator == Generator::Plant) {
        if (!mode.has_plant()) table.refuse("generator", "other than plant, unless the lift needs generators");
        plan.plant = plant_in(table.required_table("plant"), file, mode, map_folder);
    } else if (plan.generator == Generator::Rooms) {
        if (!mode.descends) table.refuse("generator", "other than rooms, unless the mode descends");
        plan.rooms = rooms_in(table.required_table("rooms"), number, mode.level_count);
    } else {
        plan.has_hatch = number > 1;
        read_dug_level(table, mode, plan);
    }
    return plan;
}

}  // namespace shadowlight
