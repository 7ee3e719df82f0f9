#include "ui/menus/inventory_items.hpp"

#include "rules/items/gear.hpp"
#include "ui/icons.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

InventoryItem inventory_item_of(std::string_view heading, const rules::GearKind& gear, std::string amount) {
    return {heading, capitalised(gear.name), gear_icon(gear), std::move(amount), use_text(gear)};
}

std::string count_text(int count) { return count > 0 ? std::to_string(count) : "none"; }

void list_defences(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    bool is_first = true;
    bool is_answered = false;
    for (const rules::Stack& stack : game.player.pack) {
        const rules::GearKind& gear = game.mode.gear[stack.gear];
        if (!rules::is_defence(gear.effect)) continue;
        InventoryItem defence = inventory_item_of("Defences, in the order used", gear, count_text(stack.count));
        defence.is_available = stack.count > 0;
        if (!std::exchange(is_first, false)) {
            defence.promotion = rules::Prefer{gear.sign};
            defence.confirm_text = "use this first";
        }
        if (defence.is_available)
            defence.description += std::exchange(is_answered, true) ? "\n\nThis waits until those above it are spent."
                                                                    : "\n\nThis will answer the next blow, by itself.";
        if (gear.effect != rules::Effect::Block && game.mode.scoring == rules::Scoring::Evasion)
            defence.description += "\n\nWhat it kills scores nothing.";
        list.push_back(std::move(defence));
    }
}

void list_recipes(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    const rules::Mode& mode = game.mode;
    for (const rules::GearKind& gear : mode.gear) {
        if (gear.recipe.empty()) continue;
        const int held = gear.effect == rules::Effect::Spare ? game.player.batteries
                                                             : rules::count_in_pack(mode, game.player.pack, gear.sign);
        InventoryItem recipe = inventory_item_of("To make", gear, count_text(held));
        recipe.name = "Make " + batch_text(gear);
        recipe.is_available = rules::can_craft(mode, game.player.pack, gear);
        recipe.craft = rules::Craft{gear.sign};
        if (recipe.is_available) recipe.confirm_text = "make it, which takes a turn";
        for (const rules::Ingredient& part : gear.recipe)
            recipe.parts.push_back({&mode.gear[mode.gear_with_sign(part.sign).value()],
                                    rules::count_in_pack(mode, game.player.pack, part.sign), part.count});
        list.push_back(std::move(recipe));
    }
}

// They keep their places, so that the selection does too.
void list_throwables(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    const std::vector<rules::Stack>& pack = game.player.pack;
    const auto next = std::ranges::find_if(pack, [&](const rules::Stack& stack) {
        return stack.count > 0 && rules::is_thrown(game.mode.gear[stack.gear].effect);
    });
    for (const rules::GearKind& gear : game.mode.gear) {
        if (!rules::is_thrown(gear.effect)) continue;
        const int held = rules::count_in_pack(game.mode, pack, gear.sign);
        InventoryItem thing = inventory_item_of("To throw", gear, count_text(held));
        thing.is_available = held > 0;
        if (held > 0 && game.mode.gear[next->gear].sign == gear.sign) {
            thing.amount = "in hand: " + thing.amount;
        } else if (held > 0) {
            thing.promotion = rules::Prefer{gear.sign};
            thing.confirm_text = "throw this next";
        }
        list.push_back(std::move(thing));
    }
}

void list_carried(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    constexpr std::string_view kHeading = "Carried";
    const rules::Player& player = game.player;
    for (const rules::Stack& stack : player.pack) {
        const rules::GearKind& gear = game.mode.gear[stack.gear];
        if (rules::is_selectable(gear.effect)) continue;
        list.push_back(inventory_item_of(kHeading, gear, count_text(stack.count)));
        if (gear.effect == rules::Effect::Part) list.back().description = part_use_text(game.mode, gear);
        list.back().is_available = stack.count > 0;
    }
    if (player.keys > 0)
        list.push_back({kHeading, "Key", item_icon("key"), count_text(player.keys),
                        game.contents.chests ? "Walk into the chest, and this opens it." : "It opens one gate."});
    if (player.amulets > 0)
        list.push_back({kHeading, "Amulet", item_icon("amulet"), count_text(player.amulets),
                        "Walk into the door, and this opens it."});
    if (player.batteries > 0)
        list.push_back({kHeading, "Battery", item_icon("battery"), count_text(player.batteries),
                        "It goes in by itself when the light dies."});
}

InventoryItem inventory_item_of(const GameSnapshot& game, const rules::Object& object, InventoryTab tab,
                                std::vector<ItemAction> actions) {
    const rules::ObjectKind& kind = game.mode.objects[object.kind];
    return {.name = capitalised(kind.name),
            .sketch = object_icon(kind.type),
            .amount = stats_text(game.mode, object),
            .inspection = inspect(game.mode, game.player, object, tab == InventoryTab::Worn),
            .actions = std::move(actions)};
}

std::string lack_of_room(const rules::Player& player) {
    return std::ssize(player.carried) < rules::kCarrySlots ? "" : "Your pack is full. Drop something first.";
}

void list_objects_carried(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    for (int slot = 0; slot < std::ssize(game.player.carried); ++slot) {
        const rules::Object& object = game.player.carried[slot];
        const rules::ObjectType type = game.mode.objects[object.kind].type;
        std::vector<ItemAction> actions{{{rules::Verb::Drop, slot}}, {{rules::Verb::Destroy, slot}}};
        if (rules::is_wearable(type) || rules::is_usable(type))
            actions.insert(
                actions.begin(),
                ItemAction{rules::Handle{rules::is_wearable(type) ? rules::Verb::Wear : rules::Verb::Use, slot}});
        list.push_back(inventory_item_of(game, object, InventoryTab::Carried, std::move(actions)));
    }
}

std::vector<InventoryItem> objects_worn(const GameSnapshot& game) {
    std::vector<InventoryItem> list;
    for (int slot = 0; slot < rules::kWornSlots; ++slot) {
        if (const std::optional<rules::Object>& object = game.player.worn[slot]) {
            list.push_back(inventory_item_of(game, *object, InventoryTab::Worn,
                                             {{{rules::Verb::TakeOff, slot}, lack_of_room(game.player)}}));
        } else {
            list.push_back(
                {.name = std::string(name_of_worn_slot(slot)),
                 .sketch = object_icon(rules::type_in_slot(slot)),
                 .amount = "none",
                 .description = "What you pick up is only carried. It does nothing for you until you wear it.",
                 .is_available = false});
        }
    }
    return list;
}

std::vector<InventoryItem> objects_underfoot(const GameSnapshot& game) {
    std::vector<InventoryItem> list;
    for (int place = 0; place < std::ssize(game.underfoot); ++place) {
        const rules::Object& object = game.underfoot[place];
        const rules::ObjectType type = game.mode.objects[object.kind].type;
        const bool stacks = type == rules::ObjectType::Ammunition &&
                            std::ranges::count(game.player.carried, object.kind, &rules::Object::kind) > 0;
        const bool needs_room = type != rules::ObjectType::Gold && !stacks;
        list.push_back(inventory_item_of(game, object, InventoryTab::Underfoot,
                                         {{{rules::Verb::Take, place}, needs_room ? lack_of_room(game.player) : ""}}));
    }
    return list;
}

}  // namespace

const ItemAction* InventoryItem::action_with(rules::Verb verb) const {
    const auto found = std::ranges::find(actions, verb, [](const ItemAction& action) { return action.command.verb; });
    return found != actions.end() ? &*found : nullptr;
}

std::vector<InventoryItem> inventory_items_in(const GameSnapshot& game, InventoryTab tab) {
    if (tab == InventoryTab::Worn) return objects_worn(game);
    if (tab == InventoryTab::Underfoot) return objects_underfoot(game);
    std::vector<InventoryItem> list;
    list_objects_carried(game, list);
    list_defences(game, list);
    list_recipes(game, list);
    list_throwables(game, list);
    list_carried(game, list);
    for (const rules::Boon& boon : game.player.boons)
        list.push_back(inventory_item_of("At work", game.mode.gear[boon.gear],
                                         boon.turns_left ? counted(*boon.turns_left, "turn") : "to the exit"));
    if (!game.mode.objects.empty())  // the tabs are headings enough
        for (InventoryItem& item : list) item.heading = {};
    return list;
}

}  // namespace shadowlight::ui
