#include "ui/object_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "rules/prowess.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {
namespace {

constexpr std::array<std::string_view, kObjectTypeCount> kObjectTypeWords{
    "weapon", "offhand", "ranged weapon", "armour", "helmet", "cloak",      "gloves", "boots", "amulet",   "light",
    "ring",   "scroll",  "book",          "flask",  "gold",   "ammunition", "food",   "wand",  "container"};
constexpr std::array<std::string_view, kWornSlots> kWornSlotWords{
    "Weapon", "Offhand", "Ranged", "Armour", "Helmet", "Cloak", "Gloves", "Boots", "Amulet", "Light", "Ring", "Ring"};
constexpr std::array<std::string_view, 6> kVerbWords{"Wear", "Take off", "Drop", "Destroy", "Use", "Take"};

bool does_damage(const ObjectKind& kind) {
    const bool can = is_worn(kind.type) || kind.type == ObjectType::Ammunition || kind.type == ObjectType::Wand;
    return can && (kind.damage.least() != 0 || kind.damage.most() != 0);
}

int glow_of(const Object& light) { return std::clamp(light.attribute, 1, kMostSightFromLight); }

// Those that are not 0.
std::vector<Fact> signed_facts(std::initializer_list<std::pair<const char*, double>> numbers) {
    std::vector<Fact> facts;
    for (const auto& [label, number] : numbers)
        if (number != 0.0) facts.push_back({label, fmt::format("{:+.8g}", number)});
    return facts;
}

std::vector<Fact> bonuses_of(const ObjectKind& kind, const Object& object) {
    if (!is_worn(kind.type)) return {};
    return signed_facts(
        {{"hit", object.hit}, {"dodge", object.dodge}, {"defence", object.defence}, {"speed", object.speed}});
}

std::string attribute_in_words(ObjectType type, const Object& object) {
    switch (type) {
        case ObjectType::Light: return fmt::format("sight +{}", glow_of(object));
        case ObjectType::Book: return fmt::format("hit {:+}", object.attribute);
        case ObjectType::Flask: return fmt::format("{} sanity", object.attribute);
        case ObjectType::Food: return fmt::format("full sanity {:+}", object.attribute);
        case ObjectType::Gold: return fmt::format("{} gold", object.value);
        case ObjectType::Ammunition: return counted(object.attribute, "shot");
        case ObjectType::Wand: return counted(object.attribute, "bolt");
        default: return {};
    }
}

double mean_of(std::span<const DiceRoll> dice) {
    double sum = 0.0;
    for (const DiceRoll each : dice) sum += (each.least() + each.most()) / 2.0;
    return sum;
}

double mean_shot_of(const Mode& mode, const Player& player) {
    const std::optional<Object>& weapon = player.worn[slot_of(ObjectType::Ranged)];
    return weapon ? mean_of({&mode.objects[weapon->kind].damage, 1}) : 0.0;
}

// A ring goes on a bare finger, or else in place of the first.
int slot_for_wearing(const Player& player, ObjectType type) {
    const bool takes_second = type == ObjectType::Ring && player.worn[slot_of(type)] && !player.worn.back();
    return takes_second ? kWornSlots - 1 : slot_of(type);
}

}  // namespace

std::string_view name_of_type(ObjectType type) { return kObjectTypeWords[static_cast<std::size_t>(type)]; }
std::string_view name_of_worn_slot(int slot) { return kWornSlotWords[slot]; }
std::string_view name_of_verb(Verb verb) { return kVerbWords[static_cast<std::size_t>(verb)]; }

std::string the_object(const Mode& mode, const Object& object) {
    return with_the(mode.objects[object.kind].name, mode.objects[object.kind].artefact);
}

std::string numbers_of(const Mode& mode, const Object& object) {
    const ObjectKind& kind = mode.objects[object.kind];
    std::vector<std::string> parts{does_damage(kind) ? kind.damage.text() : "", attribute_in_words(kind.type, object)};
    if (kind.damage.least() == kind.damage.most() && does_damage(kind)) parts.front() += " damage";
    for (const Fact& bonus : bonuses_of(kind, object)) parts.push_back(bonus.label + ' ' + bonus.value);
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string object_line(const Mode& mode, const Object& object) {
    const std::string numbers = numbers_of(mode, object);
    return mode.objects[object.kind].name + (numbers.empty() ? "" : " (" + numbers + ")");
}

std::string use_of(const Mode& mode, const Object& object) {
    switch (mode.objects[object.kind].type) {
        case ObjectType::Weapon: return "Wear it to strike with it.";
        case ObjectType::Ranged: return "Wear it to shoot the ammunition that you carry.";
        case ObjectType::Light:
            return fmt::format("Wear it to see, and strike as if in the beam, {} further all round.",
                               counted(glow_of(object), "tile"));
        case ObjectType::Scroll: return "Read it to map this floor.";
        case ObjectType::Book: return fmt::format("Read it for {:+} to hit, for good.", object.attribute);
        case ObjectType::Flask: return fmt::format("Drink it to restore {} sanity.", object.attribute);
        case ObjectType::Gold: return "It adds to your score, and takes no room.";
        case ObjectType::Ammunition: return "A worn ranged weapon shoots it, adding the two dice.";
        case ObjectType::Food: return fmt::format("Eat it to raise your full sanity by {}.", object.attribute);
        case ObjectType::Wand: return "Use it to cast a bolt the way that you face. It never misses.";
        case ObjectType::Container: return "Open it to spill what it holds.";
        default: return "Wear it to add its numbers to yours.";
    }
}

std::string comparison_of(const Mode& mode, const Player& player, const Object& object) {
    const ObjectType type = mode.objects[object.kind].type;
    if (!is_worn(type)) return {};
    Player dressed = player;
    const std::optional<Object> old = std::exchange(dressed.worn[slot_for_wearing(player, type)], object);
    const Prowess now = prowess_of(player);
    const Prowess then = prowess_of(dressed);
    std::vector<std::string> changes;
    for (const Fact& change :
         signed_facts({{"damage", mean_of(blow_of(mode, dressed)) - mean_of(blow_of(mode, player))},
                       {"shot", mean_shot_of(mode, dressed) - mean_shot_of(mode, player)},
                       {"hit", then.hit - now.hit},
                       {"dodge", then.dodge - now.dodge},
                       {"defence", then.defence - now.defence},
                       {"speed", then.speed - now.speed},
                       {"sight", reach_of_worn_light(dressed) - reach_of_worn_light(player)}}))
        changes.push_back(change.label + ' ' + change.value);
    if (changes.empty()) changes.emplace_back("no change");
    return fmt::format("{}: {}.", old ? "In place of " + the_object(mode, *old) : "If worn", fmt::join(changes, ", "));
}

Inspection inspect(const Mode& mode, const Player& player, const Object& object, bool is_on_player) {
    const ObjectKind& kind = mode.objects[object.kind];
    Inspection inspection{.title = capitalised(kind.name), .paragraphs = paragraphs_of(kind.description)};
    inspection.summary =
        capitalised(std::string(name_of_type(kind.type))) + (kind.artefact ? ", and the only one of its kind." : ".");
    if (!is_on_player) inspection.summary += ' ' + use_of(mode, object);
    if (!is_on_player && is_worn(kind.type)) inspection.summary += ' ' + comparison_of(mode, player, object);

    std::vector<Fact>& facts = inspection.facts;
    if (does_damage(kind)) facts.push_back({"Damage", kind.damage.text()});
    for (const Fact& bonus : bonuses_of(kind, object)) facts.push_back({capitalised(bonus.label), bonus.value});
    if (kind.type == ObjectType::Light) facts.push_back({"Sight", fmt::format("{:+}", glow_of(object))});
    if (kind.type == ObjectType::Ammunition) facts.push_back({"Shots", std::to_string(object.attribute)});
    if (kind.type == ObjectType::Wand) facts.push_back({"Bolts", std::to_string(object.attribute)});
    if (is_worn(kind.type)) facts.push_back({"Weight", std::to_string(object.weight)});
    facts.push_back({"Value", std::to_string(object.value)});
    return inspection;
}

std::string dice_in_words(std::span<const DiceRoll> dice) {
    std::string words;
    for (const DiceRoll each : dice) words += (words.empty() ? "" : " + ") + each.text();
    return words.empty() ? "1" : words;  // a hit always does some damage
}

std::vector<Fact> totals_of(const Mode& mode, const Player& player) {
    const Prowess prowess = prowess_of(player);
    constexpr int kWholeStrike = 100;
    return {
        {"Blow", dice_in_words(blow_of(mode, player))},
        {"Hit in light", fmt::format("{}%", chance_to_hit(prowess, Temper::Hunting, true))},
        {"Hit in the dark", fmt::format("{}%", chance_to_hit(prowess, Temper::Hunting, false))},
        {"They miss", fmt::format("{}%", 100 - chance_to_be_hit(prowess))},
        {"Harm taken", fmt::format("{}%", harm_through(prowess, kWholeStrike))},
        {"Speed", std::to_string(prowess.speed)},
        {"Weight", std::to_string(prowess.weight)},
        {"Gold", std::to_string(player.gold)},
    };
}

int shots_carried(const Mode& mode, const Player& player) {
    int shots = 0;
    for (const Object& object : player.carried)
        if (mode.objects[object.kind].type == ObjectType::Ammunition) shots += std::max(1, object.attribute);
    return shots;
}

}  // namespace shadowlight
