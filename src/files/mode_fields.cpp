// Each struct is taken apart by a structured binding, so a field added to one will not compile until it is described.
// The functions are static, not in an unnamed namespace, where Entry's templates would not find them.
#include "files/mode_fields.hpp"

#include "files/mode_limits.hpp"

namespace shadowlight {
namespace {

constexpr AtMost kNameBytes{64};
constexpr AtMost kKindsOfCreature{256};
constexpr AtMost kPlannedThings{100'000};
constexpr Range kTicksBetweenActs{kTicksAtSpeedOne / kAnySpeed.most, kTicksAtSpeedOne};

// A mode's name is part of the names of its files.
bool is_plain_name(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

}  // namespace

static void describe(Entry& entry, Range& range) {
    auto& [least, most] = range;
    entry.field("least", least, kAnyAmount);
    entry.field("most", most, kAnyAmount);
}

static void describe(Entry& entry, Traits& traits) {
    auto& [smart, telepathic, tunnelling, erratic] = traits;
    entry.field("smart", smart);
    entry.field("telepathic", telepathic);
    entry.field("tunnelling", tunnelling);
    entry.field("erratic", erratic);
}

static void describe(Entry& entry, CreatureKind& kind) {
    auto& [name, sign, traits, ticks_per_act, chase_ticks_per_act, sleeps, wakes_after, returns, pursuit, passes_rock,
           solid, needs_sight, patience, tracks, wander_odds, harm, strikes_from_rock, warns, lunges, recoil_turns,
           dives, hold_turns, burns_per_throw, burns_to_destroy, slowed_by] = kind;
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
}

static void describe(Entry& entry, BeamRules& beam) {
    auto& [angle, reach] = beam;
    entry.field("angle", angle, kAnyBeamAngle);
    entry.field("reach", reach, kAnyReach);
}

static void describe(Entry& entry, LightRules& light) {
    auto& [power_cost, sanity_cost, turns_per_heal, noticed_within, trail_fade, effect] = light;
    entry.field("power_cost", power_cost, kAnyAmount);
    entry.field("sanity_cost", sanity_cost, kAnyAmount);
    entry.field("turns_per_heal", turns_per_heal, kAnyAmount);
    entry.field("noticed_within", noticed_within, kAnyReach);
    entry.field("trail_fade", trail_fade, kAnyAmount);
    entry.field("effect", effect, kBeamEffectNames);
}

static void describe(Entry& entry, SenseRules& senses) {
    auto& [sight, hearing, draught] = senses;
    entry.field("sight", sight, kAnyReach);
    entry.field("hearing", hearing, kAnyReach);
    entry.field("draught", draught, kAnyPath);
}

static void describe(Entry& entry, HauntingRules& haunting) {
    auto& [return_odds, jump_clearance, arrival_clearance, path_reach] = haunting;
    entry.field("return_odds", return_odds, kAnyAmount);
    entry.field("jump_clearance", jump_clearance, kAnyReach);
    entry.field("arrival_clearance", arrival_clearance, kAnyReach);
    entry.field("path_reach", path_reach, kAnyPath);
}

static void describe(Entry& entry, ChaseRules& chase) {
    auto& [ladder_within, head_start] = chase;
    entry.field("ladder_within", ladder_within, kAnyPath);
    entry.field("head_start", head_start, kAnyReach);
}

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

// No level is made from a plan that has been read: the levels come with it. Bots consult it.
static void describe(Entry& entry, LevelPlan& plan) {
    auto& [generator, scenery, side, has_hatch, tunnels, caverns, furnishing] = plan;
    entry.field("generator", generator, kGeneratorNames);
    entry.field("scenery", scenery, kSceneryNames);
    entry.field("side", side, kAnyAmount);
    entry.field("has_hatch", has_hatch);
    entry.field("tunnels", tunnels);
    entry.field("caverns", caverns);
    entry.field("furnishing", furnishing);
}

void describe(Entry& entry, Mode& mode) {
    auto& [name, difficulty, level_count, full_sanity, full_power, crank_power, crank_sanity_cost, crank_heard_within,
           bumps_take_a_turn, looking_costs_power, arrivals_face_view, beam, lights, senses, haunting, chase,
           relic_sanity, creatures, levels] = mode;
    entry.field("name", name, kNameBytes);
    entry.field("difficulty", difficulty, kNameBytes);
    entry.field("level_count", level_count, kAnyLevelCount);
    entry.field("full_sanity", full_sanity, kSomeAmount);
    entry.field("full_power", full_power, kSomeAmount);
    entry.field("crank_power", crank_power, kAnyAmount);
    entry.field("crank_sanity_cost", crank_sanity_cost, kAnyAmount);
    entry.field("crank_heard_within", crank_heard_within, kAnyReach);
    entry.field("bumps_take_a_turn", bumps_take_a_turn);
    entry.field("looking_costs_power", looking_costs_power);
    entry.field("arrivals_face_view", arrivals_face_view);
    entry.field("beam", beam);
    entry.field("lights", lights);
    entry.field("senses", senses);
    entry.field("haunting", haunting);
    entry.field("chase", chase);
    entry.field("relic_sanity", relic_sanity, kAnyAmount);
    entry.field("creatures", creatures, kKindsOfCreature);
    entry.field("levels", levels, AtMost{kAnyLevelCount.most});
    entry.require(is_plain_name(name), "must have a name of small letters, digits and dashes");
    entry.require(std::ssize(levels) == level_count, "must have as many levels as its level_count");
}

}  // namespace shadowlight
