// What the inventory lists, whatever the mode.
#pragma once

#include <array>
#include <functional>

#include "ui/draw/pen.hpp"
#include "ui/inspection.hpp"
#include "ui/menus/lobby.hpp"

namespace shadowlight {

// A mode without objects has only the first.
enum class Pocket : std::uint8_t { Carried, Worn, Underfoot };
inline constexpr std::array<std::string_view, 3> kPocketNames{"Carried", "Worn", "Underfoot"};

struct Handling {
    Handle command;
    std::string hindrance;  // why it cannot be done just now, if so
};

// One line of a recipe.
struct PartWanted {
    const GearKind* gear = nullptr;
    int held = 0;
    int needed = 0;
};

struct Belonging {
    std::string_view heading;  // that it is listed under, if any
    std::string name;
    std::function<void(const Pen&)> sketch;
    std::string amount;
    std::string words;
    bool is_in_hand = true;
    std::optional<Prefer> promotion;  // for a defence, or a thing to throw, that is not the first
    std::string_view promise;         // of what choosing it does

    // For a recipe. It is available while it can be made.
    std::optional<Craft> craft;
    std::vector<PartWanted> parts;

    // For an object.
    std::optional<Inspection> inspection;
    std::vector<Handling> deeds;  // the likeliest first

    const Handling* deed_with(Verb verb) const;
};

std::vector<Belonging> belongings_in(const GameInHand& game, Pocket pocket);

}  // namespace shadowlight
