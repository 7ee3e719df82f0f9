// What the inventory lists, whatever the mode.
#pragma once

#include <functional>

#include "ui/draw/pen.hpp"
#include "ui/menus/menu_model.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {

// A mode without equipment has only the first.
enum class InventoryTab : std::uint8_t { Carried, Worn, Underfoot };
inline constexpr std::size_t kInventoryTabCount = 3;

struct ItemAction {
    rules::Handle command;
    std::string refusal_reason;  // why it cannot be done just now, if so
};

// One line of a recipe.
struct RecipePart {
    const rules::ItemKind* kind = nullptr;
    int held = 0;
    int needed = 0;
};

struct InventoryItem {
    std::string_view heading;  // that it is listed under, if any
    std::string name;
    std::function<void(const Pen&)> sketch;
    std::string amount;
    std::string description;
    bool is_available = true;
    int held = 0;                            // of one that is stacked
    std::optional<rules::Prefer> promotion;  // for a defence, or a thing to throw, that is not the first
    std::string_view confirm_text;           // of what choosing it does

    // For a recipe. It is available while it can be made.
    std::optional<rules::Craft> craft;
    std::vector<RecipePart> parts;

    // For one that is handled by itself.
    std::optional<Inspection> inspection;
    std::vector<ItemAction> actions;  // the likeliest first

    const ItemAction* action_with(rules::Verb verb) const;
};

// What can be done with one in a carry slot, the likeliest first.
std::vector<rules::Verb> verbs_for_carried(const rules::ItemKind& kind);

std::vector<InventoryItem> inventory_items_in(const GameSnapshot& game, InventoryTab tab);

}  // namespace shadowlight::ui
