// A field added to a struct will not compile until it is described.
#include "files/plan_fields.hpp"

#include "files/number_fields.hpp"

namespace shadowlight {
namespace {

constexpr AtMost kPlannedThings{100'000};

}  // namespace

static void describe(Entry& entry, TunnelPlan& plan) {
    auto& [count, length, ladder_offset] = plan;
    entry.field("count", count, kAnyCount);
    entry.field("length", length);
    entry.field("ladder_offset", ladder_offset, kAnyCount);
}

static void describe(Entry& entry, CavernPlan& plan) {
    auto& [chambers, radius, spacing, loops, dead_ends, ladder_steps] = plan;
    entry.field("chambers", chambers, kAnyCount);
    entry.field("radius", radius);
    entry.field("spacing", spacing, kAnyCount);
    entry.field("loops", loops, kAnyCount);
    entry.field("dead_ends", dead_ends, kAnyCount);
    entry.field("ladder_steps", ladder_steps);
}

static void describe(Entry& entry, RoomPlan& plan) {
    auto& [width, height, count, room_width, room_height, batteries, stair_up, stair_down] = plan;
    entry.field("width", width, kAnyAmount);
    entry.field("height", height, kAnyAmount);
    entry.field("count", count);
    entry.field("room_width", room_width);
    entry.field("room_height", room_height);
    entry.field("batteries", batteries, kAnyCount);
    entry.field("stair_up", stair_up);
    entry.field("stair_down", stair_down);
}

static void describe(Entry& entry, FurnishingPlan& plan) {
    auto& [vaults, batteries, supplies, key_per_vault, relics, relics_in_order, relic_on_route, lessons_on_route,
           creatures, sleepers, creature_clearance, spread] = plan;
    entry.field("vaults", vaults);
    entry.field("batteries", batteries, kAnyCount);
    entry.field("supplies", supplies, kAnyCount);
    entry.field("key_per_vault", key_per_vault);
    entry.field("relics", relics, kPlannedThings, kRelicNames);
    entry.field("relics_in_order", relics_in_order);
    entry.field("relic_on_route", relic_on_route);
    entry.field("lessons_on_route", lessons_on_route);
    entry.field("creatures", creatures, kPlannedThings);
    entry.field("sleepers", sleepers, kPlannedThings);
    entry.field("creature_clearance", creature_clearance, kAnyReach);
    entry.field("spread", spread, kAnyCount);
}

static void describe(Entry& entry, Offering& offering) {
    auto& [sign, from_level, chance] = offering;
    entry.field("sign", sign);
    entry.field("from_level", from_level, kAnyLevel);
    entry.field("chance", chance, kAnyPercent);
}

static void describe(Entry& entry, ChamberPlan& plan) {
    auto& [size, pillars, obstacles, decorations, traps, creature_count, levels_per_creature, creatures, gear] = plan;
    entry.field("size", size, kChamberSides);
    entry.field("pillars", pillars, kAnyCount);
    entry.field("obstacles", obstacles, kAnyCount);
    entry.field("decorations", decorations, kAnyCount);
    entry.field("traps", traps, kAnyCount);
    entry.field("creature_count", creature_count, kAnyCount);
    entry.field("levels_per_creature", levels_per_creature, kAnyCount);
    entry.field("creatures", creatures, kKindsOfThing);
    entry.field("gear", gear, kKindsOfThing);
}

// Only an endless game makes levels from a plan that has been read. In the others the levels come with it, so a
// drawing is not written twice, and a plant needs none of its templates.
void describe(Entry& entry, LevelPlan& plan) {
    auto& [generator, scenery, side, has_hatch, tunnels, caverns, furnishing, drawn, chamber, rooms, plant] = plan;
    entry.field("generator", generator, kGeneratorNames);
    entry.field("scenery", scenery, kSceneryNames);
    entry.field("side", side, kAnyAmount);
    entry.field("has_hatch", has_hatch);
    entry.field("tunnels", tunnels);
    entry.field("caverns", caverns);
    entry.field("furnishing", furnishing);
    entry.field("chamber", chamber);
    entry.field("rooms", rooms);
}

}  // namespace shadowlight
