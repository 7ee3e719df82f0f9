#include "content/level_tables.hpp"

#include "files/map_file.hpp"
#include "files/mode_limits.hpp"
#include "files/room_file.hpp"
#include "levels/exits.hpp"

namespace shadowlight::content {
namespace {

levels::FurnishingPlan read_furnishing_plan(const LayeredTable& table, const std::vector<rules::CreatureKind>& kinds) {
    levels::FurnishingPlan plan{.vaults = table.range("vaults", files::kAnyCount),
                                .batteries = table.number("batteries", files::kAnyCount),
                                .supplies = table.number("supplies", files::kAnyCount),
                                .key_per_vault = table.flag("key_per_vault"),
                                .relics = table.choices<levels::Relic>("relics", files::kRelicNames),
                                .relics_in_order = table.flag("relics_in_order"),
                                .relic_on_route = table.flag("relic_on_route"),
                                .lessons_on_route = table.flag("lessons_on_route"),
                                .creature_clearance = table.number("creature_clearance", files::kAnyReach),
                                .spread = table.number("spread", {1, 100})};
    for (const rules::CreatureKind& kind : kinds)
        (kind.sleeps ? plan.sleepers : plan.creatures)
            .append(table.table("creatures").number_or(kind.name, files::kAnyCount, 0), kind.sign);
    return plan;
}

levels::TunnelPlan read_tunnel_plan(const LayeredTable& table) {
    return {.count = table.number("count", files::kAnyCount),
            .length = table.range("length", files::kAnyCount),
            .ladder_offset = table.number("ladder_offset", {1, 256})};
}

levels::CavernPlan read_cavern_plan(const LayeredTable& table) {
    return {.chambers = table.number("chambers", {2, 100}),
            .radius = table.range("radius", {2, 20}),
            .spacing = table.number("spacing", {4, 256}),
            .loops = table.number("loops", files::kAnyCount),
            .dead_ends = table.number("dead_ends", files::kAnyCount),
            .ladder_steps = table.range("ladder_steps", {4, 10'000})};
}

// A file may hold the numbers of both, for its difficulties to choose between.
void read_dug_level(const LayeredTable& table, const rules::Mode& mode, levels::LevelPlan& plan) {
    plan.side = table.number("side", {20, 512});
    if (plan.generator == levels::Generator::Tunnels || table.has("tunnels"))
        plan.tunnels = read_tunnel_plan(table.required_table("tunnels"));
    if (plan.generator == levels::Generator::Caverns || table.has("caverns"))
        plan.caverns = read_cavern_plan(table.required_table("caverns"));
    plan.furnishing = read_furnishing_plan(table, mode.creatures);
}

levels::DrawnPlan read_drawn_plan(const LayeredTable& table, const rules::Mode& mode,
                                  const std::filesystem::path& map_folder) {
    const std::filesystem::path path = map_folder / table.text("map");
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) table.refuse("map", "a file in " + map_folder.string());
    levels::DrawnPlan plan{.level = files::playable_level(files::read_map_for(mode, path), path)};
    if (!levels::find_tile(plan.level, levels::Tile::Ladder) && !levels::find_tile(plan.level, levels::Tile::Door) &&
        !levels::find_tile(plan.level, levels::Tile::Lift))
        table.refuse("map", "a map with a ladder, a door or a lift to leave by");
    table.update("turns", plan.turns);
    return plan;
}

levels::RoomPlan read_room_plan(const LayeredTable& table, int number, int level_count) {
    return {.width = table.number("width", {20, 512}),
            .height = table.number("height", {10, 512}),
            .count = table.range("count", {2, 100}),
            .room_width = table.range("room_width", {3, 100}),
            .room_height = table.range("room_height", {3, 100}),
            .batteries = table.number("batteries", files::kAnyCount),
            .stair_up = number > 1,
            .stair_down = number < level_count};
}

// Each creature and item says in its own table from which level on it is found.
levels::ChamberPlan read_chamber_plan(const LayeredTable& table, const LayeredTable& file, const rules::Mode& mode) {
    levels::ChamberPlan plan{.size = table.range("size", levels::kChamberSides),
                             .pillars = table.range("pillars", files::kAnyCount),
                             .obstacles = table.range("obstacles", files::kAnyCount),
                             .decorations = table.range("decorations", files::kAnyCount),
                             .traps = table.range("traps", files::kAnyCount),
                             .creature_count = table.number("creatures", files::kAnyCount),
                             .levels_per_creature = table.number("levels_per_creature", files::kAnyCount)};
    for (const rules::CreatureKind& kind : mode.creatures)
        plan.creatures.push_back(
            {kind.sign, file.table("creature").table(kind.name).number("from_level", files::kAnyLevel)});
    for (const rules::GearKind& kind : mode.gear) {
        const LayeredTable item = file.table("item").table(kind.name);
        plan.gear.push_back(
            {kind.sign, item.number("from_level", files::kAnyLevel), item.number("chance", files::kAnyPercent)});
    }
    return plan;
}

// Each creature says in its own table how often, and how near the hub, it is met.
levels::PlantPlan read_plant_plan(const LayeredTable& table, const LayeredTable& file, const rules::Mode& mode,
                                  const std::filesystem::path& map_folder) {
    levels::PlantPlan plan{.generators = table.number("generators", {mode.plant.generators_needed, 20}),
                           .least_seams = table.number("least_seams", {0, 100}),
                           .creatures_per_room = table.number("creatures_per_room", {0, 20})};
    for (const rules::CreatureKind& kind : mode.creatures) {
        const LayeredTable creature = file.table("creature").table(kind.name);
        plan.creatures.push_back({kind.sign, kind.rarity, creature.number_or("from_depth", files::kAnyCount, 0),
                                  creature.number_or("most_in_room", files::kAnyCount, plan.creatures_per_room)});
    }
    for (const std::filesystem::path& path : files::list_rooms(map_folder / "rooms"))
        plan.templates.push_back(files::read_room_for(mode, path));
    return plan;
}

}  // namespace

levels::LevelPlan read_level_plan(const LayeredTable& file, int number, const rules::Mode& mode,
                                  const std::filesystem::path& map_folder) {
    const LayeredTable table = file.table("level", std::to_string(number));
    levels::LevelPlan plan{.generator = table.choice<levels::Generator>("generator", files::kGeneratorNames)};
    if (mode.endless && plan.generator != levels::Generator::Chamber)
        table.refuse("generator", "chamber in an endless mode");
    if (plan.generator == levels::Generator::Drawn) {
        plan.drawn = read_drawn_plan(table, mode, map_folder);
        plan.scenery = plan.drawn.level.scenery;
        return plan;
    }
    plan.scenery = table.choice<levels::Scenery>("scenery", files::kSceneryNames);
    if (plan.generator == levels::Generator::Chamber) {
        plan.chamber = read_chamber_plan(table.required_table("chamber"), file, mode);
    } else if (plan.generator == levels::Generator::Plant) {
        if (!mode.has_plant()) table.refuse("generator", "other than plant, unless the lift needs generators");
        plan.plant = read_plant_plan(table.required_table("plant"), file, mode, map_folder);
    } else if (plan.generator == levels::Generator::Rooms) {
        if (!mode.descends) table.refuse("generator", "other than rooms, unless the mode descends");
        plan.rooms = read_room_plan(table.required_table("rooms"), number, mode.level_count);
    } else {
        plan.has_hatch = number > 1;
        read_dug_level(table, mode, plan);
    }
    return plan;
}

}  // namespace shadowlight::content
