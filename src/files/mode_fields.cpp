// Each struct is taken apart by a structured binding, so a field added to one will not compile until it is described.
// The functions are static, not in an unnamed namespace, where Entry's templates would not find them.
#include "files/mode_fields.hpp"

#include "files/kind_fields.hpp"
#include "files/number_fields.hpp"
#include "files/plan_fields.hpp"

namespace shadowlight {

static void describe(Entry& entry, StockingRules& stocking) {
    auto& [creatures, objects] = stocking;
    entry.field("creatures", creatures, kAnyCount);
    entry.field("objects", objects, kAnyCount);
}

static void describe(Entry& entry, MoveRules& moves) {
    auto& [leaps, sprints, strikes, blow, sprint_heard_within, landing_heard_within] = moves;
    entry.field("leaps", leaps);
    entry.field("sprints", sprints);
    entry.field("strikes", strikes);
    entry.field("blow", blow);
    entry.field("sprint_heard_within", sprint_heard_within, kAnyReach);
    entry.field("landing_heard_within", landing_heard_within, kAnyReach);
}

static void describe(Entry& entry, PlantRules& plant) {
    auto& [generators_needed, lamp_comfort, belt_turns, work_heard_within, seam_gives, seam_may_give] = plant;
    entry.field("generators_needed", generators_needed, kAnyCount);
    entry.field("lamp_comfort", lamp_comfort, kAnyAmount);
    entry.field("belt_turns", belt_turns, kAnyBeltTurns);
    entry.field("work_heard_within", work_heard_within, kAnyReach);
    entry.field("seam_gives", seam_gives, kSignsOfGear);
    entry.field("seam_may_give", seam_may_give, kSignsOfGear);
}

static void describe(Entry& entry, SpikeRules& spikes) {
    auto& [harm, turns_out, turns_in] = spikes;
    entry.field("harm", harm, kAnyAmount);
    entry.field("turns_out", turns_out, kSomeAmount);
    entry.field("turns_in", turns_in, kSomeAmount);
}

static void describe(Entry& entry, BeamRules& beam) {
    auto& [angle, reach, switches_off, tilts] = beam;
    entry.field("switches_off", switches_off);
    entry.field("tilts", tilts);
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
    auto& [sight, hearing, draught, remembers] = senses;
    entry.field("sight", sight, kAnyReach);
    entry.field("hearing", hearing, kAnyReach);
    entry.field("draught", draught, kAnyPath);
    entry.field("remembers", remembers);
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

void describe(Entry& entry, Mode& mode) {
    auto& [name, difficulty, level_count, full_sanity, full_power, crank_power, crank_sanity_cost, crank_heard_within,
           sanity_stops_at_zero, bumps_take_a_turn, looking_costs_power, arrivals_face_view, beam, lights, senses,
           haunting, chase, relic_sanity, creatures, levels, endless, scoring, first_light, exits_recharge,
           levels_per_harm, spikes, gear, fights, descends, stocking, objects, moves, plant] = mode;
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
    entry.require(is_plain_name(name), "must have a name of small letters, digits and dashes");
    entry.require(std::ssize(levels) == level_count, "must have as many levels as its level_count");
}

}  // namespace shadowlight
