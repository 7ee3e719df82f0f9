// What the player has: gear, objects carried and worn, and the pile underfoot.
#include <fmt/format.h>

#include "rules/crafting.hpp"
#include "rules/handling.hpp"
#include "terminal/screens/text_pages.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/menus/belongings.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

enum class KeptAt : std::uint8_t { Pack, Body, Floor };

// The key for each slot, indexed by KeptAt. There is no q, which goes back.
constexpr std::array<std::string_view, 3> kSlotKeys{"0123456789", "abcdefghijkl", "mnoprstuvwxyz"};

struct ObjectSlot {
    KeptAt place;
    int number = 0;  // as Handle counts
    std::optional<Object> object;
};

// What an action asks for.
struct ObjectQuestion {
    Action action;
    std::string_view heading;
    std::optional<KeptAt> place;  // if not every one
    std::optional<Verb> verb;     // or else the answer is inspected
};

constexpr auto kObjectQuestions = std::to_array<ObjectQuestion>({
    {Action::Inventory, "Inventory"},
    {Action::InspectItem, "Inspect what?"},
    {Action::Equipment, "Equipment", KeptAt::Body},
    {Action::Wear, "Wear what?", KeptAt::Pack, Verb::Wear},
    {Action::TakeOff, "Take off what?", KeptAt::Body, Verb::TakeOff},
    {Action::Drop, "Drop what?", KeptAt::Pack, Verb::Drop},
    {Action::Destroy, "Destroy what, for good?", KeptAt::Pack, Verb::Destroy},
    {Action::Use, "Use what?", KeptAt::Pack, Verb::Use},
    {Action::Take, "Take what?", KeptAt::Floor, Verb::Take},
});

std::vector<ObjectSlot> slots_for(const World& world, const ObjectQuestion& question) {
    const Player& player = world.player;
    std::vector<ObjectSlot> slots;
    slots.reserve(kCarrySlots + kWornSlots);
    for (int i = 0; i < std::ssize(player.carried); ++i) slots.push_back({KeptAt::Pack, i, player.carried[i]});
    for (int i = 0; i < kWornSlots; ++i)
        if (player.worn[i] || question.action == Action::Equipment) slots.push_back({KeptAt::Body, i, player.worn[i]});
    const std::vector<Object> pile = pile_at(world.floor(), player.cell);
    for (int i = 0; i < std::ssize(pile); ++i) slots.push_back({KeptAt::Floor, i, pile[i]});
    std::erase_if(slots, [&](const ObjectSlot& slot) { return question.place && slot.place != question.place; });
    return slots;
}

std::vector<Verb> verbs_for(KeptAt place, ObjectType type) {
    if (place != KeptAt::Pack) return {place == KeptAt::Body ? Verb::TakeOff : Verb::Take};
    std::vector<Verb> verbs{Verb::Drop, Verb::Destroy};
    if (is_worn(type) || is_used(type)) verbs.insert(verbs.begin(), is_worn(type) ? Verb::Wear : Verb::Use);
    return verbs;
}

std::string label_of_slot(const World& world, const ObjectSlot& slot) {
    const std::string_view place = slot.place == KeptAt::Body    ? name_of_worn_slot(slot.number)
                                   : slot.place == KeptAt::Floor ? "Floor"
                                                                 : "Pack";
    if (!slot.object) return fmt::format("{:<7}", place);
    return fmt::format("{:<7} {} {}", place, symbol_of_type(world.kind_of(*slot.object).type),
                       object_line(world.mode, *slot.object));
}

// It goes back to the game, where what comes of it is seen.
Button handling_button(MenuNavigator& menus, Handle command) {
    return {[&menus, command] {
        menus.reset_to(nullptr);
        menus.request(GiveCommand{command});
    }};
}

TextPagePointer object_page(MenuNavigator& menus, const World& world, const ObjectSlot& slot) {
    std::vector<MenuRow> rows;
    for (const Verb verb : verbs_for(slot.place, world.kind_of(*slot.object).type))
        rows.push_back({std::string(name_of_verb(verb)), handling_button(menus, {verb, slot.number})});
    return particulars_page(menus, inspect(world.mode, world.player, *slot.object, slot.place == KeptAt::Body), rows);
}

// "cell 1/2, scrap 3/1": held, of those needed.
std::string parts_in_words(const Belonging& recipe) {
    std::string words;
    for (const PartWanted& part : recipe.parts)
        words += fmt::format("{}{} {}/{}", words.empty() ? "" : ", ", part.gear->name, part.held, part.needed);
    return words;
}

class BelongingsPage : public TextPage {
public:
    BelongingsPage(MenuNavigator& navigator, const World& world, const ObjectQuestion& question)
        : TextPage(navigator), world_(world), question_(question), slots_(slots_for(world, question)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const ObjectSlot& slot : slots_) rows.push_back(row_of(slot));
        if (question_.action == Action::Inventory) has_recipes(world_.mode) ? add_workshop(rows) : add_gear(rows);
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

    PageWords in_words(const Menu& menu, const Situation& /*situation*/) const override {
        PageWords words{std::string(question_.heading)};
        if (menu.rows.empty()) words.above = {question_.place ? "There is nothing." : "Your pockets are empty."};
        return words;
    }

    Print appendix(int columns) const override {
        if (question_.verb || world_.mode.objects.empty()) return {};
        std::vector<Fact> totals = totals_of(world_.mode, world_.player);
        totals.push_back({"Pack", fmt::format("{} of {}", world_.player.carried.size(), kCarrySlots)});
        return print_facts(totals, columns);
    }

private:
    MenuRow row_of(const ObjectSlot& slot) {
        MenuRow row{.label = label_of_slot(world_, slot)};
        if (!slot.object) return row;
        const Object& object = *slot.object;
        if (slot.place != KeptAt::Body) row.note = comparison_of(world_.mode, world_.player, object);
        if (slot.place != KeptAt::Body && row.note.empty()) row.note = use_of(world_.mode, object);
        if (question_.verb) {
            row.widget = handling_button(menus, {*question_.verb, slot.number});
            row.enabled = std::ranges::count(verbs_for(slot.place, world_.kind_of(object).type), *question_.verb) > 0;
        } else {
            row.widget = Button{[this, slot] { menus.open(object_page(menus, world_, slot)); }};
        }
        return row;
    }

    // The page stays open for the next thing to make, unless there is something to be watched.
    void add_workshop(std::vector<MenuRow>& rows) {
        for (const Belonging& belonging : belongings_in(menus.lobby().game, Pocket::Carried)) {
            if (belonging.inspection) continue;
            Button button{.value = belonging.craft ? parts_in_words(belonging) : belonging.amount};
            if (belonging.promotion)
                button.press = [this, prefer = *belonging.promotion] { menus.request(GiveCommand{prefer}); };
            if (belonging.craft)
                button.press = [this, craft = *belonging.craft] {
                    if (menus.lobby().game.is_beset) menus.reset_to(nullptr);
                    menus.request(GiveCommand{craft});
                };
            const std::string choice =
                belonging.promise.empty() ? "" : fmt::format(" Choose this to {}.", belonging.promise);
            rows.push_back({belonging.name, button, belonging.words + choice});
            rows.back().enabled = !belonging.craft || belonging.is_in_hand;
        }
    }

    void add_gear(std::vector<MenuRow>& rows) {
        for (const Stack& stack : world_.player.pack) {
            const GearKind& gear = world_.mode.gear[stack.gear];
            if (stack.count == 0) continue;
            rows.push_back({capitalised(gear.name), Button{.value = std::to_string(stack.count)}, use_of(gear)});
            if (!is_defence(gear.effect)) continue;
            rows.back().note += " Defences are used from the top down: choose this to put it first.";
            std::get<Button>(rows.back().widget).press = [this, &gear] {
                menus.request(GiveCommand{Prefer{gear.sign}});
            };
        }
        for (const Boon& boon : world_.player.boons) {
            const GearKind& gear = world_.mode.gear[boon.gear];
            const std::string left = boon.turns_left ? counted(*boon.turns_left, "turn") : "to the exit";
            rows.push_back({capitalised(gear.name), Button{.value = left}, use_of(gear)});
        }
    }

    const World& world_;
    const ObjectQuestion& question_;
    std::vector<ObjectSlot> slots_;
};

}  // namespace

TextPagePointer belongings_page(MenuNavigator& menus, const World& world, Action action) {
    return std::make_shared<BelongingsPage>(menus, world,
                                            *std::ranges::find(kObjectQuestions, action, &ObjectQuestion::action));
}

}  // namespace shadowlight
