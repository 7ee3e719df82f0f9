// A field added to a struct will not compile until it is described.
#include "files/kind_fields.hpp"

#include "files/number_fields.hpp"

namespace shadowlight {
namespace {

constexpr AtMost kDescriptionBytes{kLongestDescription};
constexpr Range kTicksBetweenActs{kLeastTicksPerAct, kTicksAtSpeedOne};
static_assert(kTicksAtSpeedOne / kAnySpeed.most == kLeastTicksPerAct);

}  // namespace

void describe(Entry& entry, ObjectKind& kind) {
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

static void describe(Entry& entry, Traits& traits) {
    auto& [smart, telepathic, tunnelling, erratic] = traits;
    entry.field("smart", smart);
    entry.field("telepathic", telepathic);
    entry.field("tunnelling", tunnelling);
    entry.field("erratic", erratic);
}

void describe(Entry& entry, CreatureKind& kind) {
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

static void describe(Entry& entry, Ingredient& ingredient) {
    auto& [sign, count] = ingredient;
    entry.field("sign", sign);
    entry.field("count", count, kSomeAmount);
}

void describe(Entry& entry, GearKind& kind) {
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

}  // namespace shadowlight
