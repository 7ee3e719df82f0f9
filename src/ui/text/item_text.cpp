#include "ui/text/item_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "rules/combat/stats.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

std::string multiple_text(int percent) {
    switch (percent) {
        case 0: return "no";
        case 50: return "half";
        case 200: return "double";
        case 300: return "triple";
        default: return fmt::format("{}%", percent);
    }
}

std::string defence_use_text(const rules::GearKind& gear, std::string_view effect_text) {
    if (gear.amount == 1) return fmt::format("{}, once.", effect_text);
    return gear.amount == 2 ? fmt::format("{}, twice.", effect_text)
                            : fmt::format("{}, {} times.", effect_text, gear.amount);
}

constexpr std::array<std::string_view, rules::kObjectTypeCount> kObjectTypeWords{
    "weapon", "offhand", "ranged weapon", "armour", "helmet", "cloak",      "gloves", "boots", "amulet",   "light",
    "ring",   "scroll",  "book",          "flask",  "gold",   "ammunition", "food",   "wand",  "container"};
constexpr std::array<std::string_view, rules::kWornSlots> kWornSlotWords{
    "Weapon", "Offhand", "Ranged", "Armour", "Helmet", "Cloak", "Gloves", "Boots", "Amulet", "Light", "Ring", "Ring"};
constexpr std::array<std::string_view, 6> kVerbWords{"Wear", "Take off", "Drop", "Destroy", "Use", "Take"};

bool does_damage(const rules::ObjectKind& kind) {
    const bool can = rules::is_wearable(kind.type) || kind.type == rules::ObjectType::Ammunition ||
                     kind.type == rules::ObjectType::Wand;
    return can && (kind.damage.least() != 0 || kind.damage.most() != 0);
}

int sight_bonus_of(const rules::Object& light) { return std::clamp(light.attribute, 1, rules::kMaxSightFromLight); }

// Those that are not 0.
std::vector<Fact> signed_facts(std::initializer_list<std::pair<const char*, double>> numbers) {
    std::vector<Fact> facts;
    for (const auto& [label, number] : numbers)
        if (number != 0.0) facts.push_back({label, fmt::format("{:+.8g}", number)});
    return facts;
}

std::vector<Fact> bonuses_of(const rules::ObjectKind& kind, const rules::Object& object) {
    if (!rules::is_wearable(kind.type)) return {};
    return signed_facts(
        {{"hit", object.hit}, {"dodge", object.dodge}, {"defence", object.defence}, {"speed", object.speed}});
}

std::string attribute_text(rules::ObjectType type, const rules::Object& object) {
    switch (type) {
        case rules::ObjectType::Light: return fmt::format("sight +{}", sight_bonus_of(object));
        case rules::ObjectType::Book: return fmt::format("hit {:+}", object.attribute);
        case rules::ObjectType::Flask: return fmt::format("{} sanity", object.attribute);
        case rules::ObjectType::Food: return fmt::format("full sanity {:+}", object.attribute);
        case rules::ObjectType::Gold: return fmt::format("{} gold", object.value);
        case rules::ObjectType::Ammunition: return counted(object.attribute, "shot");
        case rules::ObjectType::Wand: return counted(object.attribute, "bolt");
        default: return {};
    }
}

double mean_of(std::span<const DiceRoll> dice) {
    double sum = 0.0;
    for (const DiceRoll each : dice) sum += (each.least() + each.most()) / 2.0;
    return sum;
}

double mean_shot_of(const rules::Mode& mode, const rules::Player& player) {
    const std::optional<rules::Object>& weapon = player.worn[rules::slot_of(rules::ObjectType::Ranged)];
    return weapon ? mean_of({&mode.objects[weapon->kind].damage, 1}) : 0.0;
}

// A ring goes on a bare finger, or else in place of the first.
int slot_for_wearing(const rules::Player& player, rules::ObjectType type) {
    const bool takes_second =
        type == rules::ObjectType::Ring && player.worn[rules::slot_of(type)] && !player.worn.back();
    return takes_second ? rules::kWornSlots - 1 : rules::slot_of(type);
}

}  // namespace

std::string join_list(std::string_view conjunction, const std::vector<std::string>& things) {
    std::string words;
    for (const std::string& thing : things) {
        if (!words.empty()) words += &thing == &things.back() ? fmt::format(" {} ", conjunction) : ", ";
        words += thing;
    }
    return words;
}

std::string use_text(const rules::GearKind& gear) {
    switch (gear.effect) {
        case rules::Effect::Soothe: return fmt::format("Gives {} sanity at once.", gear.amount);
        case rules::Effect::Haste:
        case rules::Effect::Armour:
        case rules::Effect::Bounty: return capitalised(boon_text(gear)) + ", until the exit.";
        case rules::Effect::Freeze:
            return fmt::format("Creatures and traps stand still for {}.", counted(gear.amount, "turn"));
        case rules::Effect::Arrows:
            return fmt::format("{} for the bow. Each kills the first creature within {}.", counted(gear.amount, "shot"),
                               counted(gear.reach, "tile"));
        case rules::Effect::Part: return "A part, to make things from.";
        case rules::Effect::Fuse: return "Starts a generator for good, or lights a room from its switch.";
        case rules::Effect::Missile:
            return fmt::format("Thrown up to {}, for {} damage.", counted(gear.reach, "tile"), gear.damage.text());
        case rules::Effect::Flare:
            return fmt::format("Thrown, it lights {} round for {}.", counted(gear.radius, "tile"),
                               counted(gear.turns, "turn"));
        case rules::Effect::Spare: return "It goes in by itself when the light dies.";
        case rules::Effect::Block: return defence_use_text(gear, "Stops a blow");
        case rules::Effect::Slay: return defence_use_text(gear, "Kills what strikes you");
        case rules::Effect::Blast:
            return defence_use_text(
                gear, fmt::format("Answers a blow by clearing all within {}", counted(gear.reach, "step")));
    }
    return {};
}

std::string boon_text(const rules::GearKind& gear) {
    switch (gear.effect) {
        case rules::Effect::Haste: return multiple_text(gear.amount) + " speed";
        case rules::Effect::Armour: return multiple_text(gear.amount) + " harm";
        case rules::Effect::Bounty: return multiple_text(gear.amount) + " score";
        case rules::Effect::Freeze: return "all stands still";
        default: return gear.name;
    }
}

std::string batch_text(const rules::GearKind& gear) {
    if (gear.amount == 1) return (gear.name.find_first_of("aeiou") == 0 ? "an " : "a ") + gear.name;
    return gear.name.ends_with('s') ? fmt::format("{} {}", gear.amount, gear.name) : counted(gear.amount, gear.name);
}

std::string recipe_text(const rules::Mode& mode, const rules::GearKind& gear) {
    std::vector<std::string> parts;
    for (const rules::Ingredient& part : gear.recipe) {
        parts.push_back(mode.gear[mode.gear_with_sign(part.sign).value()].name);
        if (part.count > 1) parts.back() += fmt::format("\u00A0×{}", part.count);
    }
    return join_list("and", parts);
}

std::string part_use_text(const rules::Mode& mode, const rules::GearKind& part) {
    std::vector<std::string> batches;
    for (const rules::GearKind& gear : mode.gear)
        if (std::ranges::count(gear.recipe, part.sign, &rules::Ingredient::sign) > 0)
            batches.push_back(batch_text(gear));
    return batches.empty() ? use_text(part) : fmt::format("It goes into {}.", join_list("or", batches));
}

const rules::GearKind* craftable_with(const rules::Mode& mode, rules::Effect effect) {
    const auto found = std::ranges::find_if(
        mode.gear, [effect](const rules::GearKind& gear) { return gear.effect == effect && !gear.recipe.empty(); });
    return found == mode.gear.end() ? nullptr : &*found;
}

std::string how_to_make(const rules::Mode& mode, rules::Effect effect) {
    const rules::GearKind* const gear = craftable_with(mode, effect);
    return gear != nullptr ? fmt::format("Make one from {}.", recipe_text(mode, *gear)) : "Find one.";
}

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string_view name_of_type(rules::ObjectType type) { return kObjectTypeWords[static_cast<std::size_t>(type)]; }
std::string_view name_of_worn_slot(int slot) { return kWornSlotWords[slot]; }
std::string_view name_of_verb(rules::Verb verb) { return kVerbWords[static_cast<std::size_t>(verb)]; }

std::string the_object(const rules::Mode& mode, const rules::Object& object) {
    return with_the(mode.objects[object.kind].name, mode.objects[object.kind].artefact);
}

std::string stats_text(const rules::Mode& mode, const rules::Object& object) {
    const rules::ObjectKind& kind = mode.objects[object.kind];
    std::vector<std::string> parts{does_damage(kind) ? kind.damage.text() : "", attribute_text(kind.type, object)};
    if (kind.damage.least() == kind.damage.most() && does_damage(kind)) parts.front() += " damage";
    for (const Fact& bonus : bonuses_of(kind, object)) parts.push_back(bonus.label + ' ' + bonus.value);
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string object_line(const rules::Mode& mode, const rules::Object& object) {
    const std::string numbers = stats_text(mode, object);
    return mode.objects[object.kind].name + (numbers.empty() ? "" : " (" + numbers + ")");
}

std::string use_text(const rules::Mode& mode, const rules::Object& object) {
    switch (mode.objects[object.kind].type) {
        case rules::ObjectType::Weapon: return "Wear it to strike with it.";
        case rules::ObjectType::Ranged: return "Wear it to shoot the ammunition that you carry.";
        case rules::ObjectType::Light:
            return fmt::format("Wear it to see, and strike as if in the beam, {} further all round.",
                               counted(sight_bonus_of(object), "tile"));
        case rules::ObjectType::Scroll: return "Read it to map this floor.";
        case rules::ObjectType::Book: return fmt::format("Read it for {:+} to hit, for good.", object.attribute);
        case rules::ObjectType::Flask: return fmt::format("Drink it to restore {} sanity.", object.attribute);
        case rules::ObjectType::Gold: return "It adds to your score, and takes no room.";
        case rules::ObjectType::Ammunition: return "A worn ranged weapon shoots it, adding the two dice.";
        case rules::ObjectType::Food: return fmt::format("Eat it to raise your full sanity by {}.", object.attribute);
        case rules::ObjectType::Wand: return "Use it to cast a bolt the way that you face. It never misses.";
        case rules::ObjectType::Container: return "Open it to spill what it holds.";
        default: return "Wear it to add its numbers to yours.";
    }
}

std::string comparison_text(const rules::Mode& mode, const rules::Player& player, const rules::Object& object) {
    const rules::ObjectType type = mode.objects[object.kind].type;
    if (!rules::is_wearable(type)) return {};
    rules::Player equipped = player;
    const std::optional<rules::Object> old = std::exchange(equipped.worn[slot_for_wearing(player, type)], object);
    const rules::CombatStats now = rules::combat_stats_of(player);
    const rules::CombatStats then = rules::combat_stats_of(equipped);
    std::vector<std::string> changes;
    for (const Fact& change : signed_facts(
             {{"damage", mean_of(rules::melee_dice_of(mode, equipped)) - mean_of(rules::melee_dice_of(mode, player))},
              {"shot", mean_shot_of(mode, equipped) - mean_shot_of(mode, player)},
              {"hit", then.hit - now.hit},
              {"dodge", then.dodge - now.dodge},
              {"defence", then.defence - now.defence},
              {"speed", then.speed - now.speed},
              {"sight", rules::reach_of_worn_light(equipped) - rules::reach_of_worn_light(player)}}))
        changes.push_back(change.label + ' ' + change.value);
    if (changes.empty()) changes.emplace_back("no change");
    return fmt::format("{}: {}.", old ? "In place of " + the_object(mode, *old) : "If worn", fmt::join(changes, ", "));
}

Inspection inspect(const rules::Mode& mode, const rules::Player& player, const rules::Object& object,
                   bool is_on_player) {
    const rules::ObjectKind& kind = mode.objects[object.kind];
    Inspection inspection{.title = capitalised(kind.name), .paragraphs = paragraphs_of(kind.description)};
    inspection.summary =
        capitalised(std::string(name_of_type(kind.type))) + (kind.artefact ? ", and the only one of its kind." : ".");
    if (!is_on_player) inspection.summary += ' ' + use_text(mode, object);
    if (!is_on_player && rules::is_wearable(kind.type))
        inspection.summary += ' ' + comparison_text(mode, player, object);

    std::vector<Fact>& facts = inspection.facts;
    if (does_damage(kind)) facts.push_back({"Damage", kind.damage.text()});
    for (const Fact& bonus : bonuses_of(kind, object)) facts.push_back({capitalised(bonus.label), bonus.value});
    if (kind.type == rules::ObjectType::Light) facts.push_back({"Sight", fmt::format("{:+}", sight_bonus_of(object))});
    if (kind.type == rules::ObjectType::Ammunition) facts.push_back({"Shots", std::to_string(object.attribute)});
    if (kind.type == rules::ObjectType::Wand) facts.push_back({"Bolts", std::to_string(object.attribute)});
    if (rules::is_wearable(kind.type)) facts.push_back({"Weight", std::to_string(object.weight)});
    facts.push_back({"Value", std::to_string(object.value)});
    return inspection;
}

std::string dice_text(std::span<const DiceRoll> dice) {
    std::string words;
    for (const DiceRoll each : dice) words += (words.empty() ? "" : " + ") + each.text();
    return words.empty() ? "1" : words;  // a hit always does some damage
}

std::vector<Fact> player_stats(const rules::Mode& mode, const rules::Player& player) {
    const rules::CombatStats combat_stats = rules::combat_stats_of(player);
    constexpr int kWholeStrike = 100;
    return {
        {"Blow", dice_text(rules::melee_dice_of(mode, player))},
        {"Hit in light", fmt::format("{}%", rules::chance_to_hit(combat_stats, rules::Temper::Hunting, true))},
        {"Hit in the dark", fmt::format("{}%", rules::chance_to_hit(combat_stats, rules::Temper::Hunting, false))},
        {"They miss", fmt::format("{}%", 100 - rules::chance_to_be_hit(combat_stats))},
        {"Harm taken", fmt::format("{}%", rules::harm_after_defence(combat_stats, kWholeStrike))},
        {"Speed", std::to_string(combat_stats.speed)},
        {"Weight", std::to_string(combat_stats.weight)},
        {"Gold", std::to_string(player.gold)},
    };
}

int shots_carried(const rules::Mode& mode, const rules::Player& player) {
    int shots = 0;
    for (const rules::Object& object : player.carried)
        if (mode.objects[object.kind].type == rules::ObjectType::Ammunition) shots += std::max(1, object.attribute);
    return shots;
}

}  // namespace shadowlight::ui
