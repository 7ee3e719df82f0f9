#include "ui/gear_words.hpp"

#include <fmt/format.h>

#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

std::string multiple_in_words(int percent) {
    switch (percent) {
        case 0: return "no";
        case 50: return "half";
        case 200: return "double";
        case 300: return "triple";
        default: return fmt::format("{}%", percent);
    }
}

std::string use_of_defence(const GearKind& gear, std::string_view deed) {
    if (gear.amount == 1) return fmt::format("{}, once.", deed);
    return gear.amount == 2 ? fmt::format("{}, twice.", deed) : fmt::format("{}, {} times.", deed, gear.amount);
}

}  // namespace

std::string listed_with(std::string_view conjunction, const std::vector<std::string>& things) {
    std::string words;
    for (const std::string& thing : things) {
        if (!words.empty()) words += &thing == &things.back() ? fmt::format(" {} ", conjunction) : ", ";
        words += thing;
    }
    return words;
}

std::string use_of(const GearKind& gear) {
    switch (gear.effect) {
        case Effect::Soothe: return fmt::format("Gives {} sanity at once.", gear.amount);
        case Effect::Haste:
        case Effect::Armour:
        case Effect::Bounty: return capitalised(boon_in_words(gear)) + ", until the exit.";
        case Effect::Freeze:
            return fmt::format("Creatures and traps stand still for {}.", counted(gear.amount, "turn"));
        case Effect::Arrows:
            return fmt::format("{} for the bow. Each kills the first creature within {}.", counted(gear.amount, "shot"),
                               counted(gear.reach, "tile"));
        case Effect::Part: return "A part, to make things from.";
        case Effect::Fuse: return "Starts a generator for good, or lights a room from its switch.";
        case Effect::Missile:
            return fmt::format("Thrown up to {}, for {} damage.", counted(gear.reach, "tile"), gear.damage.text());
        case Effect::Flare:
            return fmt::format("Thrown, it lights {} round for {}.", counted(gear.radius, "tile"),
                               counted(gear.turns, "turn"));
        case Effect::Spare: return "It goes in by itself when the light dies.";
        case Effect::Block: return use_of_defence(gear, "Stops a blow");
        case Effect::Slay: return use_of_defence(gear, "Kills what strikes you");
        case Effect::Blast:
            return use_of_defence(gear,
                                  fmt::format("Answers a blow by clearing all within {}", counted(gear.reach, "step")));
    }
    return {};
}

std::string boon_in_words(const GearKind& gear) {
    switch (gear.effect) {
        case Effect::Haste: return multiple_in_words(gear.amount) + " speed";
        case Effect::Armour: return multiple_in_words(gear.amount) + " harm";
        case Effect::Bounty: return multiple_in_words(gear.amount) + " score";
        case Effect::Freeze: return "all stands still";
        default: return gear.name;
    }
}

std::string batch_of(const GearKind& gear) {
    if (gear.amount == 1) return (gear.name.find_first_of("aeiou") == 0 ? "an " : "a ") + gear.name;
    return gear.name.ends_with('s') ? fmt::format("{} {}", gear.amount, gear.name) : counted(gear.amount, gear.name);
}

std::string recipe_in_words(const Mode& mode, const GearKind& gear) {
    std::vector<std::string> parts;
    for (const Ingredient& part : gear.recipe) {
        parts.push_back(mode.gear[mode.gear_signed(part.sign).value()].name);
        if (part.count > 1) parts.back() += fmt::format("\u00A0×{}", part.count);
    }
    return listed_with("and", parts);
}

std::string use_of_part(const Mode& mode, const GearKind& part) {
    std::vector<std::string> batches;
    for (const GearKind& gear : mode.gear)
        if (std::ranges::count(gear.recipe, part.sign, &Ingredient::sign) > 0) batches.push_back(batch_of(gear));
    return batches.empty() ? use_of(part) : fmt::format("It goes into {}.", listed_with("or", batches));
}

const GearKind* craftable_with(const Mode& mode, Effect effect) {
    const auto found = std::ranges::find_if(
        mode.gear, [effect](const GearKind& gear) { return gear.effect == effect && !gear.recipe.empty(); });
    return found == mode.gear.end() ? nullptr : &*found;
}

std::string how_to_make(const Mode& mode, Effect effect) {
    const GearKind* const gear = craftable_with(mode, effect);
    return gear != nullptr ? fmt::format("Make one from {}.", recipe_in_words(mode, *gear)) : "Find one.";
}

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace shadowlight
