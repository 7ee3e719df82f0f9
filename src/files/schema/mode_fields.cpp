// A field added to a struct will not compile until it is described.
#include "files/schema/mode_fields.hpp"

#include "files/migrations.hpp"
#include "files/schema/common_fields.hpp"

namespace shadowlight::files {
namespace {

constexpr AtMost kDescriptionBytes{kLongestDescription};
constexpr Range kTicksBetweenActs{rules::kMinTicksPerAct, rules::kTicksAtSpeedOne};
static_assert(rules::kTicksAtSpeedOne / kAnySpeed.most == rules::kMinTicksPerAct);

constexpr AtMost kPlannedThings{100'000};

}  // namespace

void describe(Entry& entry, rules::ObjectKind& kind) {
    auto& [name, description, type, colour, damage, hit, dodge, defence, speed, weight, attribute, value, rarity,
           from_level, artefact] = kind;
    entry.field("name", name, kNameBytes);
    entry.field("description", description, kDescriptionBytes);
    entry.field("type", type, kObjectTypeNames);
    entry.field("colour", colour, kHueNames);
    entry.field("damage", damage);
    entry.field("hit", hit);
    entry.field("dodge", dodge);
    entry.field("defence", defence);
    entry.field("speed", speed);
    entry.field("weight", weight);
    entry.field("attribute", attribute);
    entry.field("value", value);
    entry.field("rarity", rarity, kAnyPercent);
    entry.field("from_level", from_level, kAnyLevel);
    entry.field("artefact", artefact);
}

static void describe(Entry& entry, rules::Traits& traits) {
    auto& [smart, telepathic, tunnelling, erratic] = traits;
    entry.field("smart", smart);
    entry.field("telepathic", telepathic);
    entry.field("tunnelling", tunnelling);
    entry.field("erratic", erratic);
}

void describe(Entry& entry, rules::CreatureKind& kind) {
    auto& [name, sign, traits, ticks_per_act, chase_ticks_per_act, sleeps, wakes_after, returns, pursuit, passes_rock,
           solid, needs_sight, patience, tracks, wander_odds, harm, strikes_from_rock, warns, lunges, recoil_turns,
           dives, hold_turns, burns_per_throw, burns_to_destroy, slowed_by, flies, roams, harm_spread, catches, points,
           borrowed_shape, borrowed_voice, health, damage, speed, rarity, levels, picks_up, destroys, unique, boss,
           summons, shoots, shuns_light, drains, drops, symbol, colours, description] = kind;
    entry.field("name", name, kNameBytes);
    entry.field("sign", sign);
    entry.field("traits", traits);
    entry.field("ticks_per_act", ticks_per_act, kTicksBetweenActs);
    entry.field("chase_ticks_per_act", chase_ticks_per_act, Range{0, kTicksBetweenActs.most});
    entry.field("sleeps", sleeps);
    entry.field("wakes_after", wakes_after, kAnyAmount);
    entry.field("returns", returns);
    entry.field("pursuit", pursuit, kPursuitNames);
    entry.field("passes_rock", passes_rock);
    entry.field("solid", solid);
    entry.field("needs_sight", needs_sight);
    entry.field("patience", patience, kAnyAmount);
    entry.field("tracks", tracks);
    entry.field("wander_odds", wander_odds, kAnyAmount);
    entry.field("harm", harm, kAnyAmount);
    entry.field("strikes_from_rock", strikes_from_rock);
    entry.field("warns", warns);
    entry.field("lunges", lunges);
    entry.field("recoil_turns", recoil_turns, kAnyAmount);
    entry.field("dives", dives);
    entry.field("hold_turns", hold_turns, kAnyAmount);
    entry.field("burns_per_throw", burns_per_throw, kAnyAmount);
    entry.field("burns_to_destroy", burns_to_destroy, kAnyAmount);
    entry.field("slowed_by", slowed_by, kAnyCount);
    entry.field("flies", flies);
    entry.field("roams", roams);
    entry.field("harm_spread", harm_spread, kAnyAmount);
    entry.field("catches", catches);
    entry.field("points", points, kAnyAmount);
    entry.field("borrowed_shape", borrowed_shape, kNameBytes);
    entry.field("borrowed_voice", borrowed_voice, kNameBytes);
    entry.field("health", health);
    entry.field("damage", damage);
    entry.field("speed", speed);
    entry.field("rarity", rarity, kAnyPercent);
    entry.field("levels", levels, kAnyLevel);
    entry.field("picks_up", picks_up);
    entry.field("destroys", destroys);
    entry.field("unique", unique);
    entry.field("boss", boss);
    entry.field("summons", summons, kAnyReach);
    entry.field("shoots", shoots, kAnyReach);
    entry.field("shuns_light", shuns_light);
    entry.field("drains", drains, kAnyAmount);
    entry.field("drops", drops, kSignsOfGear);
    entry.field("symbol", symbol);
    entry.field("colours", colours, AtMost{kHueNames.size()}, kHueNames);
    entry.field("description", description, kDescriptionBytes);
}

static void describe(Entry& entry, rules::Ingredient& ingredient) {
    auto& [sign, count] = ingredient;
    entry.field("sign", sign);
    entry.field("count", count, kSomeAmount);
}

void describe(Entry& entry, rules::GearKind& kind) {
    auto& [name, sign, effect, amount, reach, borrowed_shape, damage, radius, turns, recipe] = kind;
    entry.field("damage", damage);
    entry.field("radius", radius, kAnyReach);
    entry.field("turns", turns, kAnyAmount);
    entry.field("recipe", recipe, kKindsOfThing);
    entry.field("name", name, kNameBytes);
    entry.field("sign", sign);
    entry.field("effect", effect, kEffectNames);
    entry.field("amount", amount, kSomeAmount);
    entry.field("reach", reach, kAnyReach);
    entry.field("borrowed_shape", borrowed_shape, kNameBytes);
}

// A field added to a struct will not compile until it is described.

static void describe(Entry& entry, levels::TunnelPlan& plan) {
    auto& [count, length, ladder_offset] = plan;
    entry.field("count", count, kAnyCount);
    entry.field("length", length);
    entry.field("ladder_offset", ladder_offset, kAnyCount);
}

static void describe(Entry& entry, levels::CavernPlan& plan) {
    auto& [chambers, radius, spacing, loops, dead_ends, ladder_steps] = plan;
    entry.field("chambers", chambers, kAnyCount);
    entry.field("radius", radius);
    entry.field("spacing", spacing, kAnyCount);
    entry.field("loops", loops, kAnyCount);
    entry.field("dead_ends", dead_ends, kAnyCount);
    entry.field("ladder_steps", ladder_steps);
}

static void describe(Entry& entry, levels::RoomPlan& plan) {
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

static void describe(Entry& entry, levels::FurnishingPlan& plan) {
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

static void describe(Entry& entry, levels::ChamberSpawnEntry& offering) {
    auto& [sign, from_level, chance] = offering;
    entry.field("sign", sign);
    entry.field("from_level", from_level, kAnyLevel);
    entry.field("chance", chance, kAnyPercent);
}

static void describe(Entry& entry, levels::ChamberPlan& plan) {
    auto& [size, pillars, obstacles, decorations, traps, creature_count, levels_per_creature, creatures, gear] = plan;
    entry.field("size", size, levels::kChamberSides);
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
void describe(Entry& entry, levels::LevelPlan& plan) {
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

// Each struct is taken apart by a structured binding, so a field added to one will not compile until it is described.
// The functions are static, not in an unnamed namespace, where Entry's templates would not find them.

static void describe(Entry& entry, rules::StockingRules& stocking) {
    auto& [creatures, objects] = stocking;
    entry.field("creatures", creatures, kAnyCount);
    entry.field("objects", objects, kAnyCount);
}

static void describe(Entry& entry, rules::MoveRules& moves) {
    auto& [leaps, sprints, strikes, blow, sprint_heard_within, landing_heard_within] = moves;
    entry.field("leaps", leaps);
    entry.field("sprints", sprints);
    entry.field("strikes", strikes);
    entry.field("blow", blow);
    entry.field("sprint_heard_within", sprint_heard_within, kAnyReach);
    entry.field("landing_heard_within", landing_heard_within, kAnyReach);
}

static void describe(Entry& entry, rules::PlantRules& plant) {
    auto& [generators_needed, lamp_comfort, belt_turns, work_heard_within, seam_gives, seam_may_give] = plant;
    entry.field("generators_needed", generators_needed, kAnyCount);
    entry.field("lamp_comfort", lamp_comfort, kAnyAmount);
    entry.field("belt_turns", belt_turns, kAnyBeltTurns);
    entry.field("work_heard_within", work_heard_within, kAnyReach);
    entry.field("seam_gives", seam_gives, kSignsOfGear);
    entry.field("seam_may_give", seam_may_give, kSignsOfGear);
}

static void describe(Entry& entry, rules::SpikeRules& spikes) {
    auto& [harm, turns_out, turns_in] = spikes;
    entry.field("harm", harm, kAnyAmount);
    entry.field("turns_out", turns_out, kSomeAmount);
    entry.field("turns_in", turns_in, kSomeAmount);
}

static void describe(Entry& entry, rules::BeamRules& beam) {
    auto& [angle, reach, switches_off, tilts] = beam;
    entry.field("switches_off", switches_off);
    entry.field("tilts", tilts);
    entry.field("angle", angle, kAnyBeamAngle);
    entry.field("reach", reach, kAnyReach);
}

static void describe(Entry& entry, rules::LightRules& light) {
    auto& [power_cost, sanity_cost, turns_per_heal, noticed_within, trail_fade, effect] = light;
    entry.field("power_cost", power_cost, kAnyAmount);
    entry.field("sanity_cost", sanity_cost, kAnyAmount);
    entry.field("turns_per_heal", turns_per_heal, kAnyAmount);
    entry.field("noticed_within", noticed_within, kAnyReach);
    entry.field("trail_fade", trail_fade, kAnyAmount);
    entry.field("effect", effect, kBeamEffectNames);
}

static void describe(Entry& entry, rules::SenseRules& senses) {
    auto& [sight, hearing, draught, remembers] = senses;
    entry.field("sight", sight, kAnyReach);
    entry.field("hearing", hearing, kAnyReach);
    entry.field("draught", draught, kAnyPath);
    entry.field("remembers", remembers);
}

static void describe(Entry& entry, rules::HauntingRules& haunting) {
    auto& [return_odds, jump_clearance, arrival_clearance, path_reach] = haunting;
    entry.field("return_odds", return_odds, kAnyAmount);
    entry.field("jump_clearance", jump_clearance, kAnyReach);
    entry.field("arrival_clearance", arrival_clearance, kAnyReach);
    entry.field("path_reach", path_reach, kAnyPath);
}

static void describe(Entry& entry, rules::ChaseRules& chase) {
    auto& [ladder_within, head_start] = chase;
    entry.field("ladder_within", ladder_within, kAnyPath);
    entry.field("head_start", head_start, kAnyReach);
}

static void describe(Entry& entry, rules::Presentation& presentation) {
    constexpr AtMost kNames{kMostDeclaredNames};
    auto& [hud, map, actions, hints, help, results, words, weapon, bot] = presentation;
    entry.field("hud", hud, kNames, kNameBytes);
    entry.field("map", map, kNames, kNameBytes);
    entry.field("actions", actions, kNames, kNameBytes);
    entry.field("hints", hints, kNames, kNameBytes);
    entry.field("help", help, kNames, kNameBytes);
    entry.field("results", results, kNames, kNameBytes);
    entry.field("words", words, kNameBytes);
    entry.field("weapon", weapon, kNameBytes);
    entry.field("bot", bot, kNameBytes);
}

void describe(Entry& entry, rules::Mode& mode) {
    auto& [name, difficulty, level_count, full_sanity, full_power, crank_power, crank_sanity_cost, crank_heard_within,
           sanity_stops_at_zero, bumps_take_a_turn, looking_costs_power, arrivals_face_view, beam, lights, senses,
           haunting, chase, relic_sanity, creatures, levels, endless, scoring, first_light, exits_recharge,
           levels_per_harm, spikes, gear, fights, descends, stocking, objects, moves, plant, presentation] = mode;
    entry.field("name", name, kNameBytes);
    entry.field("difficulty", difficulty, kNameBytes);
    entry.field("level_count", level_count, kAnyLevelCount);
    entry.field("full_sanity", full_sanity, kSomeAmount);
    entry.field("full_power", full_power, kSomeAmount);
    entry.field("crank_power", crank_power, kAnyAmount);
    entry.field("crank_sanity_cost", crank_sanity_cost, kAnyAmount);
    entry.field("crank_heard_within", crank_heard_within, kAnyReach);
    entry.field("sanity_stops_at_zero", sanity_stops_at_zero);
    entry.field("bumps_take_a_turn", bumps_take_a_turn);
    entry.field("looking_costs_power", looking_costs_power);
    entry.field("arrivals_face_view", arrivals_face_view);
    entry.field("beam", beam);
    entry.field("lights", lights);
    entry.field("senses", senses);
    entry.field("haunting", haunting);
    entry.field("chase", chase);
    entry.field("relic_sanity", relic_sanity, kAnyAmount);
    entry.field("creatures", creatures, kKindsOfThing);
    entry.field("levels", levels, AtMost{kAnyLevelCount.most});
    entry.field("endless", endless);
    entry.field("scoring", scoring, kScoringNames);
    entry.field("first_light", first_light, kLightNames);
    entry.field("exits_recharge", exits_recharge);
    entry.field("levels_per_harm", levels_per_harm, kAnyCount);
    entry.field("spikes", spikes);
    entry.field("gear", gear, kKindsOfThing);
    entry.field("fights", fights);
    entry.field("descends", descends);
    entry.field("stocking", stocking);
    entry.field("objects", objects, kKindsOfThing);
    entry.field("moves", moves);
    entry.field("plant", plant);
    std::optional declared = presentation;
    entry.field("presentation", declared);
    if (entry.is_reading()) presentation = declared ? *declared : infer_presentation(mode);
    entry.require(is_plain_name(name), "must have a name of small letters, digits and dashes");
    entry.require(std::ssize(levels) == level_count, "must have as many levels as its level_count");
}

}  // namespace shadowlight::files
