#include "terminal/screens/text_pages.hpp"

#include <fmt/format.h>

#include "content/words.hpp"
#include "input/mode_actions.hpp"
#include "rules/items/gear.hpp"
#include "rules/items/inventory.hpp"
#include "rules/player/perception.hpp"
#include "terminal/message_log.hpp"
#include "terminal/screens/map_glyphs.hpp"
#include "terminal/screens/text_map.hpp"
#include "ui/menus/inventory_items.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/place_names.hpp"
#include "ui/text/utf8.hpp"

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
                     content::tr("terminal.sighting", {{"creature", world_.kind_of(creature).name},
                                                       {"place", ui::offset_text(creature.cell - world_.player.cell)},
                                                       {"temper", ui::temper_text(creature)}})});
            }
        }
        return rows;
    }

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*situation*/) const override {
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
        TextBlock block = print_legend(glyph_legend_of(world_.mode, menus.model().game.contents), columns);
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

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*situation*/) const override {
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

    ui::PageText as_text(const ui::Menu& /*menu*/, const ui::FrameState& /*situation*/) const override {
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

enum class ObjectPlace : std::uint8_t { Pack, Body, Floor };

// The key for each slot, indexed by ObjectPlace. There is no q, which goes back.
constexpr std::array<std::string_view, 3> kSlotKeys{"0123456789", "abcdefghijkl", "mnoprstuvwxyz"};

struct ObjectSlot {
    ObjectPlace place;
    int number = 0;  // as Handle counts
    std::optional<rules::Object> object;
};

// What an action asks for.
struct ObjectPrompt {
    settings::Action action;
    std::string_view heading_key;
    std::optional<ObjectPlace> place;  // if not every one
    std::optional<rules::Verb> verb;   // or else the answer is inspected
};

constexpr auto kObjectPrompts = std::to_array<ObjectPrompt>({
    {settings::Action::Inventory, "action.inventory"},
    {settings::Action::InspectItem, "terminal.ask.inspect"},
    {settings::Action::Equipment, "action.equipment", ObjectPlace::Body},
    {settings::Action::Wear, "terminal.ask.wear", ObjectPlace::Pack, rules::Verb::Wear},
    {settings::Action::TakeOff, "terminal.ask.take_off", ObjectPlace::Body, rules::Verb::TakeOff},
    {settings::Action::Drop, "terminal.ask.drop", ObjectPlace::Pack, rules::Verb::Drop},
    {settings::Action::Destroy, "terminal.ask.destroy", ObjectPlace::Pack, rules::Verb::Destroy},
    {settings::Action::Use, "terminal.ask.use", ObjectPlace::Pack, rules::Verb::Use},
    {settings::Action::Take, "terminal.ask.take", ObjectPlace::Floor, rules::Verb::Take},
});

std::vector<ObjectSlot> slots_for(const rules::World& world, const ObjectPrompt& prompt) {
    const rules::Player& player = world.player;
    std::vector<ObjectSlot> slots;
    slots.reserve(rules::kCarrySlots + rules::kWornSlots);
    for (int i = 0; i < std::ssize(player.carried); ++i) slots.push_back({ObjectPlace::Pack, i, player.carried[i]});
    for (int i = 0; i < rules::kWornSlots; ++i)
        if (player.worn[i] || prompt.action == settings::Action::Equipment)
            slots.push_back({ObjectPlace::Body, i, player.worn[i]});
    const std::vector<rules::Object> pile = rules::pile_at(world.floor(), player.cell);
    for (int i = 0; i < std::ssize(pile); ++i) slots.push_back({ObjectPlace::Floor, i, pile[i]});
    std::erase_if(slots, [&](const ObjectSlot& slot) { return prompt.place && slot.place != prompt.place; });
    return slots;
}

std::vector<rules::Verb> verbs_for(ObjectPlace place, rules::ObjectType type) {
    if (place != ObjectPlace::Pack) return {place == ObjectPlace::Body ? rules::Verb::TakeOff : rules::Verb::Take};
    std::vector<rules::Verb> verbs{rules::Verb::Drop, rules::Verb::Destroy};
    if (rules::is_wearable(type) || rules::is_usable(type))
        verbs.insert(verbs.begin(), rules::is_wearable(type) ? rules::Verb::Wear : rules::Verb::Use);
    return verbs;
}

std::string label_of_slot(const rules::World& world, const ObjectSlot& slot) {
    const std::string place =
        slot.place == ObjectPlace::Body
            ? std::string(ui::name_of_worn_slot(slot.number))
            : content::tr(slot.place == ObjectPlace::Floor ? "terminal.place.floor" : "terminal.place.pack");
    if (!slot.object) return fmt::format("{:<7}", place);
    return fmt::format("{:<7} {} {}", place, rules::symbol_of_type(world.kind_of(*slot.object).type),
                       ui::object_line(world.mode, *slot.object));
}

// It goes back to the game, where what comes of it is seen.
ui::Button handling_button(ui::MenuNavigator& menus, rules::Handle command) {
    return {[&menus, command] {
        menus.reset_to(nullptr);
        menus.request(ui::GiveCommand{command});
    }};
}

TextPagePointer object_page(ui::MenuNavigator& menus, const rules::World& world, const ObjectSlot& slot) {
    std::vector<ui::MenuRow> rows;
    for (const rules::Verb verb : verbs_for(slot.place, world.kind_of(*slot.object).type))
        rows.push_back({std::string(ui::name_of_verb(verb)), handling_button(menus, {verb, slot.number})});
    return text_details_page(
        menus, ui::inspect(world.mode, world.player, *slot.object, slot.place == ObjectPlace::Body), rows);
}

// "cell 1/2, scrap 3/1": held, of those needed.
std::string parts_in_words(const ui::InventoryItem& recipe) {
    std::string words;
    for (const ui::RecipePart& part : recipe.parts)
        words += fmt::format("{}{} {}/{}", words.empty() ? "" : ", ", part.gear->name, part.held, part.needed);
    return words;
}

class TextInventoryPage : public TextPage {
public:
    TextInventoryPage(ui::MenuNavigator& navigator, const rules::World& world, const ObjectPrompt& prompt)
        : TextPage(navigator), world_(world), prompt_(prompt), slots_(slots_for(world, prompt)) {}

    std::vector<ui::MenuRow> rows() override {
        std::vector<ui::MenuRow> rows;
        for (const ObjectSlot& slot : slots_) rows.push_back(row_of(slot));
        if (prompt_.action == settings::Action::Inventory)
            rules::has_recipes(world_.mode) ? add_recipes(rows) : add_gear(rows);
        return rows;
    }

    std::optional<std::string> shortcuts() const override {
        if (world_.mode.objects.empty()) return std::nullopt;
        std::string keys;
        for (const ObjectSlot& slot : slots_)
            if (const std::string_view all = kSlotKeys[static_cast<std::size_t>(slot.place)];
                slot.number < std::ssize(all))
                keys += all[slot.number];
        return keys;
    }

    ui::PageText as_text(const ui::Menu& menu, const ui::FrameState& /*situation*/) const override {
        ui::PageText words{content::tr(prompt_.heading_key)};
        if (menu.rows.empty())
            words.above = {content::tr(prompt_.place ? "terminal.inventory.nothing" : "terminal.inventory.empty")};
        return words;
    }

    TextBlock appendix(int columns) const override {
        if (prompt_.verb || world_.mode.objects.empty()) return {};
        std::vector<ui::Fact> totals = ui::player_stats(world_.mode, world_.player);
        totals.push_back({content::tr("terminal.place.pack"),
                          content::tr("terminal.inventory.slots",
                                      {{"used", world_.player.carried.size()}, {"total", rules::kCarrySlots}})});
        return print_facts(totals, columns);
    }

private:
    ui::MenuRow row_of(const ObjectSlot& slot) {
        ui::MenuRow row{.label = label_of_slot(world_, slot)};
        if (!slot.object) return row;
        const rules::Object& object = *slot.object;
        if (slot.place != ObjectPlace::Body) row.note = ui::comparison_text(world_.mode, world_.player, object);
        if (slot.place != ObjectPlace::Body && row.note.empty()) row.note = ui::use_text(world_.mode, object);
        if (prompt_.verb) {
            row.widget = handling_button(menus, {*prompt_.verb, slot.number});
            row.enabled = std::ranges::count(verbs_for(slot.place, world_.kind_of(object).type), *prompt_.verb) > 0;
        } else {
            row.widget = ui::Button{[this, slot] { menus.open(object_page(menus, world_, slot)); }};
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

    void add_gear(std::vector<ui::MenuRow>& rows) {
        for (const rules::Stack& stack : world_.player.pack) {
            const rules::GearKind& gear = world_.mode.gear[stack.gear];
            if (stack.count == 0) continue;
            rows.push_back(
                {ui::capitalised(gear.name), ui::Button{.value = std::to_string(stack.count)}, ui::use_text(gear)});
            if (!rules::is_defence(gear.effect)) continue;
            rows.back().note += " " + content::tr("terminal.inventory.promote_defence");
            std::get<ui::Button>(rows.back().widget).press = [this, &gear] {
                menus.request(ui::GiveCommand{rules::Prefer{gear.sign}});
            };
        }
        for (const rules::Boon& boon : world_.player.boons) {
            const rules::GearKind& gear = world_.mode.gear[boon.gear];
            const std::string left = boon.turns_left
                                         ? content::tr("terminal.inventory.turns_left", {{"count", *boon.turns_left}})
                                         : content::tr("terminal.inventory.until_exit");
            rows.push_back({ui::capitalised(gear.name), ui::Button{.value = left}, ui::use_text(gear)});
        }
    }

    const rules::World& world_;
    const ObjectPrompt& prompt_;
    std::vector<ObjectSlot> slots_;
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

// What the player has: gear, objects carried and worn, and the pile underfoot.

TextPagePointer text_inventory_page(ui::MenuNavigator& menus, const rules::World& world, settings::Action action) {
    return std::make_shared<TextInventoryPage>(menus, world,
                                               *std::ranges::find(kObjectPrompts, action, &ObjectPrompt::action));
}

}  // namespace shadowlight::terminal
