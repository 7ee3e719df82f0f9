#include "terminal/screens/text_pages.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "input/mode_actions.hpp"
#include "rules/items/crafting.hpp"
#include "rules/items/ground.hpp"
#include "rules/items/inventory.hpp"
#include "rules/player/perception.hpp"
#include "terminal/message_log.hpp"
#include "terminal/screens/map_glyphs.hpp"
#include "terminal/screens/text_map.hpp"
#include "ui/menus/inventory_items.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/names.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::terminal {
namespace {

constexpr int kEntryColumns = 25;

TextBlock in_columns(const TextBlock& entries, int columns) {
    TextBlock block;
    for (const TextLine& entry : entries) {
        const int width = (static_cast<int>(entry.size()) / kEntryColumns + 1) * kEntryColumns;
        if (block.empty() || std::ssize(block.back()) + width > columns) block.emplace_back();
        extend(block.back(), fitted(entry, std::min(width, columns)));
    }
    return block;
}

TextBlock print_legend(const std::vector<GlyphMeaning>& glyphs, int columns) {
    TextBlock entries;
    for (const GlyphMeaning& entry : glyphs) {
        entries.push_back({entry.glyph});
        extend(entries.back(), line_of(" " + entry.meaning));
    }
    return in_columns(entries, columns);
}

class SurroundingsPage : public TextPage {
public:
    SurroundingsPage(ui::MenuNavigator& navigator, const rules::World& world, bool has_legend)
        : TextPage(navigator),
          world_(world),
          creatures_(ui::creatures_in_sight(world)),
          noises_(rules::perceive(world).noises),
          has_legend_(has_legend) {}

    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> rows;
        for (const rules::Creature& creature : creatures_) {
            const std::string glyph = text_of({glyph_of_creature(world_.mode, creature)});
            if (input::is_action_available(world_.mode, settings::Action::InspectCreature)) {
                const auto look = [this, &creature] {
                    menus.open(text_details_page(menus, ui::inspect(world_, creature)));
                };
                rows.push_back({glyph + " " + ui::creature_line(world_, creature), ui::Button{look},
                                content::tr("terminal.surroundings.inspect")});
            } else {
                rows.push_back(
                    {glyph + " " +
                     content::tr("terminal.sighting", {{"creature", ui::creature_name(world_.kind_of(creature))},
                                                       {"place", ui::offset_text(creature.cell - world_.player.cell)},
                                                       {"temper", ui::temper_text(creature)}})});
            }
        }
        return rows;
    }

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*frame_state*/) const override {
        ui::PageText words{content::tr("terminal.surroundings")};
        if (creatures_.empty()) words.above = {content::tr("terminal.surroundings.none")};
        for (const rules::Noise& noise : noises_)
            words.below.push_back(
                content::tr(noise.asleep ? "terminal.noise_asleep" : "terminal.noise",
                            {{"direction", ui::compass_point(noise.direction)}, {"count", noise.distance}}));
        return words;
    }

    TextBlock appendix(int columns) const override {
        if (!has_legend_) return {};
        TextBlock block = print_legend(glyph_legend_of(world_.mode, menus.model().game.features), columns);
        extend(block, wrapped(content::tr("terminal.legend.creatures"), columns));
        if (world_.level().plant_rooms.empty()) return block;
        extend(block, wrapped("\n" + content::tr("terminal.legend.plan"), columns, kBoldStyle));
        extend(block, print_legend(glyph_legend_of_plan(), columns));
        return block;
    }

private:
    const rules::World& world_;
    std::vector<rules::Creature> creatures_;
    std::vector<rules::Noise> noises_;
    bool has_legend_;
};

class HistoryPage : public TextPage {
public:
    HistoryPage(ui::MenuNavigator& navigator, const std::deque<std::string>& history)
        : TextPage(navigator), newest_first_(history.rbegin(), history.rend()) {}

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*frame_state*/) const override {
        return {content::tr("terminal.history"), newest_first_};
    }

private:
    std::vector<std::string> newest_first_;
};

class TextDetailsPage : public TextPage {
public:
    TextDetailsPage(ui::MenuNavigator& navigator, ui::Inspection inspection, std::vector<ui::MenuRow> rows)
        : TextPage(navigator), inspection_(std::move(inspection)), rows_(std::move(rows)) {}

    std::vector<ui::MenuRow> rows() override { return rows_; }

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*frame_state*/) const override {
        return {inspection_.title, {inspection_.summary}};
    }

    TextBlock appendix(int columns) const override {
        TextBlock block = print_facts(inspection_.facts, columns);
        for (const std::string& paragraph : inspection_.paragraphs) extend(block, wrapped("\n" + paragraph, columns));
        return block;
    }

private:
    ui::Inspection inspection_;
    std::vector<ui::MenuRow> rows_;
};

enum class ItemPlace : std::uint8_t { Pack, Body, Floor };

// The key for each slot, indexed by ItemPlace. There is no q, which goes back.
constexpr std::array<std::string_view, 3> kSlotKeys{"0123456789", "abcdefghijkl", "mnoprstuvwxyz"};

struct ItemSlot {
    ItemPlace place;
    int number = 0;  // as Handle counts
    std::optional<rules::Item> item;
};

// What an action asks for.
struct ItemPrompt {
    settings::Action action;
    std::string_view heading_key;
    std::optional<ItemPlace> place;   // if not every one
    std::optional<rules::Verb> verb;  // or else the answer is inspected
};

constexpr auto kItemPrompts = std::to_array<ItemPrompt>({
    {settings::Action::Inventory, "action.inventory"},
    {settings::Action::InspectItem, "terminal.ask.inspect"},
    {settings::Action::Equipment, "action.equipment", ItemPlace::Body},
    {settings::Action::Wear, "terminal.ask.wear", ItemPlace::Pack, rules::Verb::Wear},
    {settings::Action::TakeOff, "terminal.ask.take_off", ItemPlace::Body, rules::Verb::TakeOff},
    {settings::Action::Drop, "terminal.ask.drop", ItemPlace::Pack, rules::Verb::Drop},
    {settings::Action::Destroy, "terminal.ask.destroy", ItemPlace::Pack, rules::Verb::Destroy},
    {settings::Action::Use, "terminal.ask.use", ItemPlace::Pack, rules::Verb::Use},
    {settings::Action::Take, "terminal.ask.take", ItemPlace::Floor, rules::Verb::Take},
});

std::vector<ItemSlot> slots_for(const rules::World& world, const ItemPrompt& prompt) {
    const rules::Player& player = world.player;
    std::vector<ItemSlot> slots;
    slots.reserve(rules::kCarrySlots + rules::kWornSlots);
    for (int i = 0; i < std::ssize(player.inventory.carried); ++i)
        slots.push_back({ItemPlace::Pack, i, player.inventory.carried[i]});
    for (int i = 0; i < rules::kWornSlots; ++i)
        if (player.inventory.worn[i] || prompt.action == settings::Action::Equipment)
            slots.push_back({ItemPlace::Body, i, player.inventory.worn[i]});
    const std::vector<rules::Item> pile = rules::pile_at(world.floor(), player.cell);
    for (int i = 0; i < std::ssize(pile); ++i) slots.push_back({ItemPlace::Floor, i, pile[i]});
    std::erase_if(slots, [&](const ItemSlot& slot) { return prompt.place && slot.place != prompt.place; });
    return slots;
}

std::vector<rules::Verb> verbs_for(ItemPlace place, const rules::ItemKind& kind) {
    if (place == ItemPlace::Pack) return ui::verbs_for_carried(kind);
    return {place == ItemPlace::Body ? rules::Verb::TakeOff : rules::Verb::Take};
}

std::string label_of_slot(const rules::World& world, const ItemSlot& slot) {
    const std::string place =
        slot.place == ItemPlace::Body
            ? ui::name_of_worn_slot(slot.number)
            : content::tr(slot.place == ItemPlace::Floor ? "terminal.place.floor" : "terminal.place.pack");
    if (!slot.item) return fmt::format("{:<7}", place);
    return fmt::format("{:<7} {} {}", place, rules::symbol_of_type(world.kind_of(*slot.item).type),
                       ui::item_line(world.mode, *slot.item));
}

// It goes back to the game, where what comes of it is seen.
ui::Button handling_button(ui::MenuNavigator& menus, rules::Handle command) {
    return {[&menus, command] {
        menus.reset_to(nullptr);
        menus.request(ui::GiveCommand{command});
    }};
}

TextPagePointer item_page(ui::MenuNavigator& menus, const rules::World& world, const ItemSlot& slot) {
    std::vector<ui::MenuRow> rows;
    for (const rules::Verb verb : verbs_for(slot.place, world.kind_of(*slot.item)))
        rows.push_back({ui::name_of_verb(verb), handling_button(menus, {verb, slot.number})});
    return text_details_page(menus, ui::inspect(world.mode, world.player, *slot.item, slot.place == ItemPlace::Body),
                             rows);
}

// "cell 1/2, scrap 3/1": held, of those needed.
std::string parts_in_words(const ui::InventoryItem& recipe) {
    std::vector<std::string> parts;
    parts.reserve(recipe.parts.size());
    for (const ui::RecipePart& part : recipe.parts)
        parts.push_back(fmt::format("{} {}/{}", ui::item_name(*part.kind), part.held, part.needed));
    return ui::plain_list(parts);
}

class TextInventoryPage : public TextPage {
public:
    TextInventoryPage(ui::MenuNavigator& navigator, const rules::World& world, const ItemPrompt& prompt)
        : TextPage(navigator), world_(world), prompt_(prompt), slots_(slots_for(world, prompt)) {}

    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> rows;
        for (const ItemSlot& slot : slots_) rows.push_back(row_of(slot));
        if (prompt_.action == settings::Action::Inventory)
            rules::has_recipes(world_.mode) ? add_recipes(rows) : add_pack_and_buffs(rows);
        return rows;
    }

    std::optional<std::string> shortcuts() const override {
        if (!menus.model().game.features.equipment) return std::nullopt;
        std::string keys;
        for (const ItemSlot& slot : slots_)
            if (const std::string_view all = kSlotKeys[static_cast<std::size_t>(slot.place)];
                slot.number < std::ssize(all))
                keys += all[slot.number];
        return keys;
    }

    ui::PageText as_text(const ui::Menu& menu, const ui::FrameState& /*frame_state*/) const override {
        ui::PageText words{content::tr(prompt_.heading_key)};
        if (menu.rows.empty())
            words.above = {content::tr(prompt_.place ? "terminal.inventory.nothing" : "terminal.inventory.empty")};
        return words;
    }

    TextBlock appendix(int columns) const override {
        if (prompt_.verb || !menus.model().game.features.equipment) return {};
        std::vector<ui::Fact> totals = ui::player_stats(world_.mode, world_.player);
        totals.push_back({content::tr("terminal.place.pack"),
                          content::tr("terminal.inventory.slots", {{"used", world_.player.inventory.carried.size()},
                                                                   {"total", rules::kCarrySlots}})});
        return print_facts(totals, columns);
    }

private:
    ui::MenuRow row_of(const ItemSlot& slot) {
        ui::MenuRow row{.label = label_of_slot(world_, slot)};
        if (!slot.item) return row;
        const rules::Item& item = *slot.item;
        if (slot.place != ItemPlace::Body) row.note = ui::comparison_text(world_.mode, world_.player, item);
        if (slot.place != ItemPlace::Body && row.note.empty()) row.note = ui::use_text(world_.mode, item);
        if (prompt_.verb) {
            row.widget = handling_button(menus, {*prompt_.verb, slot.number});
            row.enabled = std::ranges::count(verbs_for(slot.place, world_.kind_of(item)), *prompt_.verb) > 0;
        } else {
            row.widget = ui::Button{[this, slot] { menus.open(item_page(menus, world_, slot)); }};
        }
        return row;
    }

    // The page stays open for the next thing to make, unless there is something to be watched.
    void add_recipes(std::vector<ui::MenuRow>& rows) {
        for (const ui::InventoryItem& inventory_item :
             ui::inventory_items_in(menus.model().game, ui::InventoryTab::Carried)) {
            if (inventory_item.inspection) continue;
            ui::Button button{.value = inventory_item.craft ? parts_in_words(inventory_item) : inventory_item.amount};
            if (inventory_item.promotion)
                button.press = [this, prefer = *inventory_item.promotion] { menus.request(ui::GiveCommand{prefer}); };
            if (inventory_item.craft)
                button.press = [this, craft = *inventory_item.craft] {
                    if (menus.model().game.is_in_danger) menus.reset_to(nullptr);
                    menus.request(ui::GiveCommand{craft});
                };
            rows.push_back({inventory_item.name, button, inventory_item.description});
            if (!inventory_item.confirm_text.empty())
                rows.back().note +=
                    " " + content::tr("terminal.inventory.choose_to", {{"action", inventory_item.confirm_text}});
            rows.back().enabled = !inventory_item.craft || inventory_item.is_available;
        }
    }

    void add_pack_and_buffs(std::vector<ui::MenuRow>& rows) {
        for (const rules::Item& stack : rules::stacks_of(world_.mode, world_.player.inventory, rules::is_packed)) {
            if (stack.amount == 0) continue;
            const rules::ItemKind& kind = world_.kind_of(stack);
            rows.push_back({files::capitalised(ui::item_name(kind)), ui::Button{.value = std::to_string(stack.amount)},
                            ui::use_text(kind)});
            if (!rules::is_defence(kind.effect)) continue;
            rows.back().note += " " + content::tr("terminal.inventory.promote_defence");
            std::get<ui::Button>(rows.back().widget).press = [this, sign = kind.sign] {
                menus.request(ui::GiveCommand{rules::Prefer{sign}});
            };
        }
        for (const rules::Buff& buff : world_.player.buffs) {
            const std::string left = buff.turns_left
                                         ? content::tr("terminal.inventory.turns_left", {{"count", *buff.turns_left}})
                                         : content::tr("terminal.inventory.until_exit");
            rows.push_back({files::capitalised(ui::item_name(world_.kind_of(buff.item))), ui::Button{.value = left},
                            ui::use_text(world_.mode, buff.item)});
        }
    }

    const rules::World& world_;
    const ItemPrompt& prompt_;
    std::vector<ItemSlot> slots_;
};

}  // namespace

TextPagePointer surroundings_page(ui::MenuNavigator& menus, const rules::World& world, bool has_legend) {
    return std::make_shared<SurroundingsPage>(menus, world, has_legend);
}

TextPagePointer history_page(ui::MenuNavigator& menus, const std::deque<std::string>& history) {
    return std::make_shared<HistoryPage>(menus, history);
}

TextPagePointer text_details_page(ui::MenuNavigator& menus, ui::Inspection inspection, std::vector<ui::MenuRow> rows) {
    return std::make_shared<TextDetailsPage>(menus, std::move(inspection), std::move(rows));
}

TextBlock print_facts(const std::vector<ui::Fact>& facts, int columns) {
    TextBlock entries;
    for (const ui::Fact& fact : facts) {
        entries.push_back(line_of(fact.label + " "));
        extend(entries.back(), line_of(fact.value, kBoldStyle));
    }
    return in_columns(entries, columns);
}

// What the player has: the pack, what is carried and worn, and the pile underfoot.

TextPagePointer text_inventory_page(ui::MenuNavigator& menus, const rules::World& world, settings::Action action) {
    return std::make_shared<TextInventoryPage>(menus, world,
                                               *std::ranges::find(kItemPrompts, action, &ItemPrompt::action));
}

}  // namespace shadowlight::terminal
