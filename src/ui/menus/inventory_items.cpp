#include "ui/menus/inventory_items.hpp"

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "rules/items/crafting.hpp"
#include "rules/items/inventory.hpp"
#include "ui/icons.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

InventoryItem row_for_kind(std::string_view heading_key, const rules::Mode& mode, const rules::ItemKind& kind,
                           int count) {
    return {.heading = content::tr(heading_key),
            .name = files::capitalised(item_name(kind)),
            .sketch = item_icon(kind),
            .amount = count > 0 ? std::to_string(count) : content::tr("inventory.none"),
            .description = purpose_text(mode, kind),
            .is_available = count > 0,
            .held = count};
}

InventoryItem row_for_item(const GameSnapshot& game, const rules::Item& item, InventoryTab tab,
                           std::vector<ItemAction> actions) {
    const rules::ItemKind& kind = game.mode.items[item.kind];
    return {.name = files::capitalised(item_name(kind)),
            .sketch = item_icon(kind),
            .amount = stats_text(game.mode, item),
            .inspection = inspect(game.mode, game.player, item, tab == InventoryTab::Worn),
            .actions = std::move(actions)};
}

void add_paragraph(InventoryItem& row, std::string_view key) { row.description += "\n\n" + content::tr(key); }

void list_slots(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    const std::vector<rules::Item>& carried = game.player.inventory.carried;
    for (int slot = 0; slot < std::ssize(carried); ++slot) {
        std::vector<ItemAction> actions;
        for (const rules::Verb verb : verbs_for_carried(game.mode.items[carried[slot].kind]))
            actions.push_back({{verb, slot}});
        list.push_back(row_for_item(game, carried[slot], InventoryTab::Carried, std::move(actions)));
    }
}

void list_defences(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    const bool explains_evasion = rules::lists(game.mode.presentation.help, "evasion");
    bool is_first = true;
    bool is_answered = false;
    for (const rules::Item& stack : rules::stacks_of(game.mode, game.player.inventory, rules::is_defence)) {
        const rules::ItemKind& kind = game.mode.items[stack.kind];
        InventoryItem defence = row_for_kind("inventory.heading.defences", game.mode, kind, stack.amount);
        if (!std::exchange(is_first, false)) {
            defence.promotion = rules::Prefer{kind.sign};
            defence.confirm_text = content::tr("inventory.do.use_first");
        }
        if (defence.is_available)
            add_paragraph(defence,
                          std::exchange(is_answered, true) ? "inventory.defence.waits" : "inventory.defence.next");
        if (kind.effect != rules::Effect::Block && explains_evasion)
            add_paragraph(defence, "inventory.defence.no_score");
        list.push_back(std::move(defence));
    }
}

void list_recipes(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    const rules::Mode& mode = game.mode;
    const rules::Inventory& inventory = game.player.inventory;
    for (int index = 0; index < std::ssize(mode.items); ++index) {
        const rules::ItemKind& kind = mode.items[index];
        if (kind.recipe.empty()) continue;
        const int held = kind.effect == rules::Effect::Spare ? rules::count_of(mode, inventory, kind.effect)
                                                             : rules::count_of(inventory, index);
        InventoryItem recipe = row_for_kind("inventory.heading.recipes", mode, kind, held);
        recipe.name = content::tr("inventory.recipe", {{"batch", batch_text(kind)}});
        recipe.is_available = rules::can_craft(mode, inventory, kind);
        recipe.craft = rules::Craft{kind.sign};
        if (recipe.is_available) recipe.confirm_text = content::tr("inventory.do.make");
        for (const rules::Ingredient& part : kind.recipe)
            recipe.parts.push_back(
                {&mode.items[mode.item_named(part.item).value()], rules::count_of(mode, inventory, part), part.count});
        list.push_back(std::move(recipe));
    }
}

// They keep their places, so that the selection does too.
void list_throwables(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    std::vector<rules::Item> stacks = rules::stacks_of(game.mode, game.player.inventory, rules::is_thrown);
    const auto next = std::ranges::find_if(stacks, [](const rules::Item& stack) { return stack.amount > 0; });
    const int in_hand = next != stacks.end() ? next->kind : -1;
    std::ranges::sort(stacks, {}, &rules::Item::kind);
    for (const rules::Item& stack : stacks) {
        const rules::ItemKind& kind = game.mode.items[stack.kind];
        InventoryItem thing = row_for_kind("inventory.heading.throwables", game.mode, kind, stack.amount);
        if (stack.kind == in_hand) {
            thing.amount = content::tr("inventory.in_hand", {{"count", stack.amount}});
        } else if (stack.amount > 0) {
            thing.promotion = rules::Prefer{kind.sign};
            thing.confirm_text = content::tr("inventory.do.throw_next");
        }
        list.push_back(std::move(thing));
    }
}

// Those that have a place in the pack, and then one row for each effect that is listed only while it is held.
void list_other_stacks(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    constexpr std::string_view kHeading = "inventory.heading.carried";
    const rules::Mode& mode = game.mode;
    const rules::Inventory& inventory = game.player.inventory;
    for (const rules::Item& stack : rules::stacks_of(mode, inventory, rules::is_packed))
        if (!rules::is_selectable(mode.items[stack.kind].effect))
            list.push_back(row_for_kind(kHeading, mode, mode.items[stack.kind], stack.amount));

    for (const rules::Effect effect : {rules::Effect::Key, rules::Effect::Amulet, rules::Effect::Spare}) {
        const auto held = std::ranges::find_if(inventory.stacks, [&](const rules::Item& stack) {
            return stack.amount > 0 && mode.items[stack.kind].effect == effect;
        });
        if (held == inventory.stacks.end()) continue;
        list.push_back(row_for_kind(kHeading, mode, mode.items[held->kind], rules::count_of(mode, inventory, effect)));
        if (effect == rules::Effect::Key && game.features.chests)
            list.back().description = content::tr("inventory.key_for_chest");
    }
}

void list_buffs(const GameSnapshot& game, std::vector<InventoryItem>& list) {
    for (const rules::Buff& buff : game.player.buffs) {
        InventoryItem row = row_for_kind("inventory.heading.buffs", game.mode, game.mode.items[buff.item.kind], 1);
        row.amount = buff.turns_left ? content::tr("inventory.turns_left", {{"count", *buff.turns_left}})
                                     : content::tr("inventory.until_exit");
        row.description = use_text(game.mode, buff.item);
        list.push_back(std::move(row));
    }
}

std::string lack_of_room(const rules::Inventory& inventory) {
    return std::ssize(inventory.carried) < rules::kCarrySlots ? "" : content::tr("inventory.full");
}

std::vector<InventoryItem> worn_rows(const GameSnapshot& game) {
    const rules::Inventory& inventory = game.player.inventory;
    std::vector<InventoryItem> list;
    for (int slot = 0; slot < rules::kWornSlots; ++slot) {
        if (const std::optional<rules::Item>& item = inventory.worn[slot]) {
            list.push_back(row_for_item(game, *item, InventoryTab::Worn,
                                        {{{rules::Verb::TakeOff, slot}, lack_of_room(inventory)}}));
        } else {
            list.push_back({.name = name_of_worn_slot(slot),
                            .sketch = type_icon(rules::type_in_slot(slot)),
                            .amount = content::tr("inventory.none"),
                            .description = content::tr("inventory.empty.slot"),
                            .is_available = false});
        }
    }
    return list;
}

std::vector<InventoryItem> underfoot_rows(const GameSnapshot& game) {
    const rules::Inventory& inventory = game.player.inventory;
    std::vector<InventoryItem> list;
    for (int place = 0; place < std::ssize(game.underfoot); ++place) {
        const rules::Item& item = game.underfoot[place];
        const rules::ItemKind& kind = game.mode.items[item.kind];
        const bool joins_others = kind.type == rules::ItemType::Ammunition &&
                                  std::ranges::count(inventory.carried, item.kind, &rules::Item::kind) > 0;
        const bool needs_room = kind.storage() == rules::Storage::Slot && !joins_others;
        list.push_back(row_for_item(game, item, InventoryTab::Underfoot,
                                    {{{rules::Verb::Take, place}, needs_room ? lack_of_room(inventory) : ""}}));
    }
    return list;
}

}  // namespace

const ItemAction* InventoryItem::action_with(rules::Verb verb) const {
    const auto found = std::ranges::find(actions, verb, [](const ItemAction& action) { return action.command.verb; });
    return found != actions.end() ? &*found : nullptr;
}

std::vector<rules::Verb> verbs_for_carried(const rules::ItemKind& kind) {
    using enum rules::Verb;
    if (rules::is_wearable(kind.type)) return {Wear, Drop, Destroy};
    if (rules::is_spent_on_use(kind.effect)) return {Use, Drop, Destroy};
    return {Drop, Destroy};
}

std::vector<InventoryItem> inventory_items_in(const GameSnapshot& game, InventoryTab tab) {
    if (tab == InventoryTab::Worn) return worn_rows(game);
    if (tab == InventoryTab::Underfoot) return underfoot_rows(game);
    std::vector<InventoryItem> list;
    list_slots(game, list);
    list_defences(game, list);
    list_recipes(game, list);
    list_throwables(game, list);
    list_other_stacks(game, list);
    list_buffs(game, list);
    if (game.features.equipment)  // the tabs are headings enough
        for (InventoryItem& item : list) item.heading = {};
    return list;
}

}  // namespace shadowlight::ui
