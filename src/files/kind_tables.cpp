#include "files/kind_tables.hpp"

#include <fmt/format.h>

#include "files/dice_text.hpp"
#include "files/mode_limits.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

enum class Trait : std::uint8_t { Smart, Telepathic, Tunnelling, Erratic };
constexpr auto kTraitNames = std::to_array<std::string_view>({"smart", "telepathic", "tunnelling", "erratic"});

template <typename Kind>
char sign_in(const LayeredTable& table, std::string_view allowed, const std::vector<Kind>& earlier) {
    const std::string sign = table.text("sign");
    if (sign.size() != 1 || allowed.find(sign) == std::string_view::npos)
        table.refuse("sign", fmt::format("one of {}", allowed));
    const auto owner = std::ranges::find(earlier, sign.front(), &Kind::sign);
    if (owner != earlier.end()) table.refuse("sign", fmt::format("its own, but {} has {}", owner->name, sign));
    return sign.front();
}

// The name is shown to the player, and written in saves.
void check_kind_name(const LayeredTable& kinds, const std::string& name) {
    if (name.empty() || name.size() > kLongestKindName)
        kinds.refuse(name, fmt::format("named in 1 to {} bytes", kLongestKindName));
}

std::string borrowed_in(const LayeredTable& table, std::string_view key, NameList known) {
    if (!table.has(key)) return {};
    return known.empty() ? table.text(key) : std::string(known[table.choice<std::size_t>(key, known)]);
}

int ticks_or(const LayeredTable& table, std::string_view speed, int otherwise) {
    return table.has(speed) ? 100 * kTicksAtSpeedOne / table.hundredths(speed, kAnySpeed) : otherwise;
}

std::string description_in(const LayeredTable& table) {
    std::string text = table.has("description") ? table.text("description") : "";
    if (text.size() > kLongestDescription)
        table.refuse("description", fmt::format("within {} bytes", kLongestDescription));
    return text;
}

void read_fighter(const LayeredTable& table, CreatureKind& kind) {
    kind.health = dice_in(table, "health");
    kind.damage = dice_in(table, "damage");
    table.update("rarity", kind.rarity, kAnyPercent);
    if (table.has("levels")) kind.levels = table.range("levels", kAnyLevel);
    table.update("picks_up", kind.picks_up);
    table.update("destroys", kind.destroys);
    table.update("unique", kind.unique);
    table.update("boss", kind.boss);
    table.update("summons", kind.summons, kAnyReach);
}

void read_likeness(const LayeredTable& table, CreatureKind& kind) {
    kind.description = description_in(table);
    if (table.has("colours")) kind.colours = table.choices<Hue>("colours", kHueNames);
    if (kind.colours.size() > kHueNames.size()) table.refuse("colours", "no more than eight");
    if (!table.has("symbol")) return;
    const std::string symbol = table.text("symbol");
    if (symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~') table.refuse("symbol", "one ASCII character");
    kind.symbol = symbol[0];
}

Traits traits_in(const LayeredTable& table) {
    if (!table.has("traits")) return {};
    const std::vector<Trait> traits = table.choices<Trait>("traits", kTraitNames);
    const auto has = [&](Trait trait) { return std::ranges::count(traits, trait) > 0; };
    return {has(Trait::Smart), has(Trait::Telepathic), has(Trait::Tunnelling), has(Trait::Erratic)};
}

void read_movement(const LayeredTable& table, CreatureKind& kind) {
    kind.traits = traits_in(table);
    kind.ticks_per_act = ticks_or(table, "speed", kind.ticks_per_act);
    kind.chase_ticks_per_act = ticks_or(table, "chase_speed", kind.chase_ticks_per_act);
    table.update("pursuit", kind.pursuit, kPursuitNames);
    table.update("passes_rock", kind.passes_rock);
    table.update("flies", kind.flies);
    table.update("solid", kind.solid);
    table.update("wander_odds", kind.wander_odds, kAnyAmount);
    table.update("roams", kind.roams);
}

void read_mind(const LayeredTable& table, CreatureKind& kind) {
    table.update("sleeps", kind.sleeps);
    table.update("wakes_after", kind.wakes_after, kAnyAmount);
    table.update("returns", kind.returns);
    table.update("needs_sight", kind.needs_sight);
    table.update("patience", kind.patience, kAnyAmount);
    table.update("tracks", kind.tracks);
}

void read_strike(const LayeredTable& table, CreatureKind& kind) {
    const Range harm = table.has("damage") ? Range{} : table.range("harm", kAnyAmount);
    kind.harm = harm.least;
    kind.harm_spread = harm.most - harm.least;
    table.update("strikes_from_rock", kind.strikes_from_rock);
    table.update("warns", kind.warns);
    table.update("lunges", kind.lunges);
    table.update("recoil_turns", kind.recoil_turns, kAnyAmount);
    table.update("dives", kind.dives);
    table.update("catches", kind.catches);
    table.update("points", kind.points, kAnyAmount);
    table.update("shoots", kind.shoots, kAnyReach);
    table.update("drains", kind.drains, kAnyAmount);
}

void read_weaknesses(const LayeredTable& table, CreatureKind& kind) {
    table.update("shuns_light", kind.shuns_light);
    table.update("hold_turns", kind.hold_turns, kAnyAmount);
    table.update("burns_per_throw", kind.burns_per_throw, kAnyAmount);
    table.update("burns_to_destroy", kind.burns_to_destroy, kAnyAmount);
    for (std::size_t light = 1; light < kLightNames.size(); ++light)
        table.table("slowed_by").update(kLightNames[light], kind.slowed_by[light], kAnyCount);
}

std::vector<Ingredient> recipe_in(const LayeredTable& table, const std::vector<GearKind>& gear) {
    std::vector<Ingredient> recipe;
    for (const std::string& name : table.keys()) {
        const auto kind = std::ranges::find(gear, name, &GearKind::name);
        if (kind == gear.end() || !is_carried(kind->effect)) table.refuse(name, "an item of the mode that is carried");
        recipe.push_back({kind->sign, table.number(name, kSomeAmount)});
    }
    return recipe;
}

}  // namespace

DiceRoll dice_in(const LayeredTable& table, std::string_view key) {
    if (!table.has(key)) return {};
    if (!table.is_text(key)) return {.base = table.number(key, kAnyRoll)};
    const std::optional<DiceRoll> dice = dice_from(table.text(key));
    if (!dice) table.refuse(key, "dice, such as \"3+2d6\"");
    return *dice;
}

std::string gear_signs_in(const LayeredTable& table, std::string_view key, const std::vector<GearKind>& gear) {
    if (!table.has(key)) return {};
    if (gear.empty()) table.refuse(key, "left out of a mode that has no items");
    std::vector<std::string_view> names;
    names.reserve(gear.size());
    for (const GearKind& kind : gear) names.emplace_back(kind.name);
    std::string signs;
    for (const std::size_t index : table.choices<std::size_t>(key, names)) signs += gear[index].sign;
    if (signs.size() > kMostSalvage) table.refuse(key, fmt::format("no more than {}", kMostSalvage));
    return signs;
}

std::vector<CreatureKind> creature_kinds_in(const LayeredTable& creatures, const std::vector<GearKind>& gear,
                                            const Wardrobe& wardrobe) {
    std::vector<CreatureKind> kinds;
    for (const std::string& name : creatures.keys()) {
        check_kind_name(creatures, name);
        const LayeredTable table = creatures.required_table(name);
        CreatureKind kind{.name = name,
                          .sign = sign_in(table, kCreatureSigns, kinds),
                          .borrowed_shape = borrowed_in(table, "shape", wardrobe.creature_shapes),
                          .borrowed_voice = borrowed_in(table, "voice", wardrobe.voices)};
        read_movement(table, kind);
        read_mind(table, kind);
        read_strike(table, kind);
        read_weaknesses(table, kind);
        read_fighter(table, kind);
        read_likeness(table, kind);
        kind.drops = gear_signs_in(table, "drops", gear);
        kinds.push_back(kind);
    }
    return kinds;
}

std::vector<ObjectKind> object_kinds_in(const LayeredTable& objects) {
    std::vector<ObjectKind> kinds;
    for (const std::string& name : objects.keys()) {
        check_kind_name(objects, name);
        if (kinds.size() == kMostKinds) objects.refuse(name, fmt::format("among the first {} objects", kMostKinds));
        const LayeredTable table = objects.required_table(name);
        ObjectKind kind{.name = name,
                        .description = description_in(table),
                        .type = table.choice<ObjectType>("type", kObjectTypeNames),
                        .damage = dice_in(table, "damage"),
                        .hit = dice_in(table, "hit"),
                        .dodge = dice_in(table, "dodge"),
                        .defence = dice_in(table, "defence"),
                        .speed = dice_in(table, "speed"),
                        .weight = dice_in(table, "weight"),
                        .attribute = dice_in(table, "attribute"),
                        .value = dice_in(table, "value")};
        table.update("colour", kind.colour, kHueNames);
        table.update("rarity", kind.rarity, kAnyPercent);
        table.update("from_level", kind.from_level, kAnyLevel);
        table.update("artefact", kind.artefact);
        kinds.push_back(kind);
    }
    return kinds;
}

std::vector<GearKind> gear_kinds_in(const LayeredTable& items, const Wardrobe& wardrobe) {
    std::vector<GearKind> kinds;
    for (const std::string& name : items.keys()) {
        check_kind_name(items, name);
        const LayeredTable table = items.required_table(name);
        GearKind kind{.name = name,
                      .sign = sign_in(table, kGearSigns, kinds),
                      .effect = table.choice<Effect>("effect", kEffectNames),
                      .amount = table.number("amount", kSomeAmount),
                      .borrowed_shape = borrowed_in(table, "shape", wardrobe.item_shapes)};
        if (kind.effect == Effect::Arrows || kind.effect == Effect::Blast || is_thrown(kind.effect))
            kind.reach = table.number("reach", kAnyReach);
        if (is_thrown(kind.effect)) kind.damage = dice_in(table, "damage");
        if (kind.effect == Effect::Flare) {
            kind.radius = table.number("radius", kAnyReach);
            kind.turns = table.number("turns", kSomeAmount);
        }
        kinds.push_back(kind);
    }
    for (GearKind& kind : kinds) kind.recipe = recipe_in(items.table(kind.name).table("recipe"), kinds);
    return kinds;
}

}  // namespace shadowlight
