#include "content/kind_tables.hpp"

#include <fmt/format.h>

#include "files/mode_limits.hpp"
#include "files/names.hpp"
#include "levels/signs.hpp"

namespace shadowlight::content {
namespace {

enum class Trait : std::uint8_t { Smart, Telepathic, Tunnelling, Erratic };
constexpr auto kTraitNames = std::to_array<std::string_view>({"smart", "telepathic", "tunnelling", "erratic"});

template <typename Kind>
char read_sign(const LayeredTable& table, std::string_view allowed, const std::vector<Kind>& earlier) {
    const std::string sign = table.text("sign");
    if (sign.size() != 1 || allowed.find(sign) == std::string_view::npos)
        table.refuse("sign", fmt::format("one of {}", allowed));
    const auto owner = std::ranges::find(earlier, sign.front(), &Kind::sign);
    if (owner != earlier.end()) table.refuse("sign", fmt::format("its own, but {} has {}", owner->name, sign));
    return sign.front();
}

// The name is shown to the player, and written in saves.
void validate_kind_name(const LayeredTable& kinds, const std::string& name) {
    if (name.empty() || name.size() > files::kLongestKindName)
        kinds.refuse(name, fmt::format("named in 1 to {} bytes", files::kLongestKindName));
}

std::string read_asset_name(const LayeredTable& table, std::string_view key, files::NameList known) {
    if (!table.has(key)) return {};
    return known.empty() ? table.text(key) : std::string(known[table.choice<std::size_t>(key, known)]);
}

int ticks_or(const LayeredTable& table, std::string_view speed, int otherwise) {
    return table.has(speed) ? 100 * rules::kTicksAtSpeedOne / table.hundredths(speed, files::kAnySpeed) : otherwise;
}

std::string read_description(const LayeredTable& table) {
    std::string text = table.has("description") ? table.text("description") : "";
    if (text.size() > files::kLongestDescription)
        table.refuse("description", fmt::format("within {} bytes", files::kLongestDescription));
    return text;
}

void read_combat(const LayeredTable& table, rules::CreatureKind& kind) {
    kind.health = read_dice(table, "health");
    kind.damage = read_dice(table, "damage");
    table.update("rarity", kind.rarity, files::kAnyPercent);
    if (table.has("levels")) kind.levels = table.range("levels", files::kAnyLevel);
    table.update("picks_up", kind.picks_up);
    table.update("destroys", kind.destroys);
    table.update("unique", kind.unique);
    table.update("boss", kind.boss);
    table.update("summons", kind.summons, files::kAnyReach);
}

void read_appearance(const LayeredTable& table, rules::CreatureKind& kind) {
    kind.description = read_description(table);
    if (table.has("colours")) kind.colours = table.choices<rules::Hue>("colours", files::kHueNames);
    if (kind.colours.size() > files::kHueNames.size()) table.refuse("colours", "no more than eight");
    if (!table.has("symbol")) return;
    const std::string symbol = table.text("symbol");
    if (symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~') table.refuse("symbol", "one ASCII character");
    kind.symbol = symbol[0];
}

rules::Traits read_traits(const LayeredTable& table) {
    if (!table.has("traits")) return {};
    const std::vector<Trait> traits = table.choices<Trait>("traits", kTraitNames);
    const auto has = [&](Trait trait) { return std::ranges::count(traits, trait) > 0; };
    return {has(Trait::Smart), has(Trait::Telepathic), has(Trait::Tunnelling), has(Trait::Erratic)};
}

void read_movement(const LayeredTable& table, rules::CreatureKind& kind) {
    kind.traits = read_traits(table);
    kind.ticks_per_act = ticks_or(table, "speed", kind.ticks_per_act);
    kind.chase_ticks_per_act = ticks_or(table, "chase_speed", kind.chase_ticks_per_act);
    table.update("pursuit", kind.pursuit, files::kPursuitNames);
    table.update("passes_rock", kind.passes_rock);
    table.update("flies", kind.flies);
    table.update("solid", kind.solid);
    table.update("wander_odds", kind.wander_odds, files::kAnyAmount);
    table.update("roams", kind.roams);
}

void read_behaviour(const LayeredTable& table, rules::CreatureKind& kind) {
    table.update("sleeps", kind.sleeps);
    table.update("wakes_after", kind.wakes_after, files::kAnyAmount);
    table.update("returns", kind.returns);
    table.update("needs_sight", kind.needs_sight);
    table.update("patience", kind.patience, files::kAnyAmount);
    table.update("tracks", kind.tracks);
}

void read_attack(const LayeredTable& table, rules::CreatureKind& kind) {
    const Range harm = table.has("damage") ? Range{} : table.range("harm", files::kAnyAmount);
    kind.harm = harm.least;
    kind.harm_spread = harm.most - harm.least;
    table.update("strikes_from_rock", kind.strikes_from_rock);
    table.update("warns", kind.warns);
    table.update("lunges", kind.lunges);
    table.update("recoil_turns", kind.recoil_turns, files::kAnyAmount);
    table.update("dives", kind.dives);
    table.update("catches", kind.catches);
    table.update("points", kind.points, files::kAnyAmount);
    table.update("shoots", kind.shoots, files::kAnyReach);
    table.update("drains", kind.drains, files::kAnyAmount);
}

void read_weaknesses(const LayeredTable& table, rules::CreatureKind& kind) {
    table.update("shuns_light", kind.shuns_light);
    table.update("hold_turns", kind.hold_turns, files::kAnyAmount);
    table.update("burns_per_throw", kind.burns_per_throw, files::kAnyAmount);
    table.update("burns_to_destroy", kind.burns_to_destroy, files::kAnyAmount);
    for (std::size_t light = 1; light < files::kLightNames.size(); ++light)
        table.table("slowed_by").update(files::kLightNames[light], kind.slowed_by[light], files::kAnyCount);
}

std::vector<rules::Ingredient> read_recipe(const LayeredTable& table, const std::vector<rules::GearKind>& gear) {
    std::vector<rules::Ingredient> recipe;
    for (const std::string& name : table.keys()) {
        const auto kind = std::ranges::find(gear, name, &rules::GearKind::name);
        if (kind == gear.end() || !rules::is_carried(kind->effect))
            table.refuse(name, "an item of the mode that is carried");
        recipe.push_back({kind->sign, table.number(name, files::kSomeAmount)});
    }
    return recipe;
}

}  // namespace

DiceRoll read_dice(const LayeredTable& table, std::string_view key) {
    if (!table.has(key)) return {};
    if (!table.is_text(key)) return {.base = table.number(key, files::kAnyRoll)};
    const std::optional<DiceRoll> dice = files::parse_dice(table.text(key));
    if (!dice) table.refuse(key, "dice, such as \"3+2d6\"");
    return *dice;
}

std::string read_gear_signs(const LayeredTable& table, std::string_view key, const std::vector<rules::GearKind>& gear) {
    if (!table.has(key)) return {};
    if (gear.empty()) table.refuse(key, "left out of a mode that has no items");
    std::vector<std::string_view> names;
    names.reserve(gear.size());
    for (const rules::GearKind& kind : gear) names.emplace_back(kind.name);
    std::string signs;
    for (const std::size_t index : table.choices<std::size_t>(key, names)) signs += gear[index].sign;
    if (signs.size() > files::kMostSalvage) table.refuse(key, fmt::format("no more than {}", files::kMostSalvage));
    return signs;
}

std::vector<rules::CreatureKind> read_creature_kinds(const LayeredTable& creatures,
                                                     const std::vector<rules::GearKind>& gear,
                                                     const AssetNames& asset_names) {
    std::vector<rules::CreatureKind> kinds;
    for (const std::string& name : creatures.keys()) {
        validate_kind_name(creatures, name);
        const LayeredTable table = creatures.required_table(name);
        rules::CreatureKind kind{.name = name,
                                 .sign = read_sign(table, levels::kCreatureSigns, kinds),
                                 .borrowed_shape = read_asset_name(table, "shape", asset_names.creature_shapes),
                                 .borrowed_voice = read_asset_name(table, "voice", asset_names.voices)};
        read_movement(table, kind);
        read_behaviour(table, kind);
        read_attack(table, kind);
        read_weaknesses(table, kind);
        read_combat(table, kind);
        read_appearance(table, kind);
        kind.drops = read_gear_signs(table, "drops", gear);
        kinds.push_back(kind);
    }
    return kinds;
}

std::vector<rules::ObjectKind> read_object_kinds(const LayeredTable& objects) {
    std::vector<rules::ObjectKind> kinds;
    for (const std::string& name : objects.keys()) {
        validate_kind_name(objects, name);
        if (kinds.size() == files::kMostKinds)
            objects.refuse(name, fmt::format("among the first {} objects", files::kMostKinds));
        const LayeredTable table = objects.required_table(name);
        rules::ObjectKind kind{.name = name,
                               .description = read_description(table),
                               .type = table.choice<rules::ObjectType>("type", files::kObjectTypeNames),
                               .damage = read_dice(table, "damage"),
                               .hit = read_dice(table, "hit"),
                               .dodge = read_dice(table, "dodge"),
                               .defence = read_dice(table, "defence"),
                               .speed = read_dice(table, "speed"),
                               .weight = read_dice(table, "weight"),
                               .attribute = read_dice(table, "attribute"),
                               .value = read_dice(table, "value")};
        table.update("colour", kind.colour, files::kHueNames);
        table.update("rarity", kind.rarity, files::kAnyPercent);
        table.update("from_level", kind.from_level, files::kAnyLevel);
        table.update("artefact", kind.artefact);
        kinds.push_back(kind);
    }
    return kinds;
}

std::vector<rules::GearKind> read_gear_kinds(const LayeredTable& items, const AssetNames& asset_names) {
    std::vector<rules::GearKind> kinds;
    for (const std::string& name : items.keys()) {
        validate_kind_name(items, name);
        const LayeredTable table = items.required_table(name);
        rules::GearKind kind{.name = name,
                             .sign = read_sign(table, levels::kGearSigns, kinds),
                             .effect = table.choice<rules::Effect>("effect", files::kEffectNames),
                             .amount = table.number("amount", files::kSomeAmount),
                             .borrowed_shape = read_asset_name(table, "shape", asset_names.item_shapes)};
        if (kind.effect == rules::Effect::Arrows || kind.effect == rules::Effect::Blast ||
            rules::is_thrown(kind.effect))
            kind.reach = table.number("reach", files::kAnyReach);
        if (rules::is_thrown(kind.effect)) kind.damage = read_dice(table, "damage");
        if (kind.effect == rules::Effect::Flare) {
            kind.radius = table.number("radius", files::kAnyReach);
            kind.turns = table.number("turns", files::kSomeAmount);
        }
        kinds.push_back(kind);
    }
    for (rules::GearKind& kind : kinds) kind.recipe = read_recipe(items.table(kind.name).table("recipe"), kinds);
    return kinds;
}

}  // namespace shadowlight::content
