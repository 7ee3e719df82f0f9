#include "ui/gear_words.hpp"

#include <fmt/core.h>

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

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace shadowlight
