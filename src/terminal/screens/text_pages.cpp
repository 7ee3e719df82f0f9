#include "terminal/screens/text_pages.hpp"

#include <fmt/core.h>

#include "rules/perception.hpp"
#include "terminal/commentary.hpp"
#include "terminal/screens/map_letters.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {
namespace {

constexpr int kLegendEntryColumns = 25;

// "2 north, 14 west"
std::string offset_in_words(Cell offset) {
    const std::string down = fmt::format("{} {}", std::abs(offset.y), offset.y < 0 ? "north" : "south");
    const std::string across = fmt::format("{} {}", std::abs(offset.x), offset.x < 0 ? "west" : "east");
    if (offset == Cell{}) return "here";
    if (offset.x == 0 || offset.y == 0) return offset.x == 0 ? down : across;
    return down + ", " + across;
}

std::string_view temper_in_words(const Creature& creature) {
    switch (creature.temper) {
        case Temper::Asleep: return creature.is_stirring() ? "stirring" : "asleep";
        case Temper::Idle: return "unaware of you";
        case Temper::Hunting: return "hunting you";
        case Temper::WindingUp: return "about to strike";
        case Temper::Recoiling: break;
    }
    return "drawing back";
}

Print print_legend(const std::vector<LetterMeaning>& letters, int columns) {
    Print print;
    for (const LetterMeaning& entry : letters) {
        if (print.empty() || std::ssize(print.back()) + kLegendEntryColumns > columns) print.emplace_back();
        print.back().push_back(entry.letter);
        extend(print.back(), fitted(line_of(" " + entry.meaning), kLegendEntryColumns - 1));
    }
    return print;
}

class SurroundingsPage : public TextPage {
public:
    SurroundingsPage(MenuNavigator& navigator, const World& world)
        : TextPage(navigator), world_(world), perception_(perceive(world)) {
        std::ranges::stable_sort(perception_.creatures, {}, [&](const Creature& creature) {
            return squared_distance(creature.cell, world.player.cell);
        });
    }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Creature& creature : perception_.creatures)
            rows.push_back({text_of({letter_of_creature(world_.mode, creature)}) + " " + world_.kind_of(creature).name,
                            Button{.value = fmt::format("{}; {}", offset_in_words(creature.cell - world_.player.cell),
                                                        temper_in_words(creature))}});
        return rows;
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        PageWords words{"Round about you"};
        if (perception_.creatures.empty()) words.above = {"No creature is in sight."};
        for (const Noise& noise : perception_.noises)
            words.below.push_back(fmt::format("You hear something {}to the {}, about {} off.",
                                              noise.asleep ? "asleep " : "", compass_point(noise.direction),
                                              counted(noise.distance, "step")));
        return words;
    }

    Print appendix(int columns) const override {
        Print print = print_legend(letters_in(world_.mode, menus.lobby().game.contents), columns);
        extend(print, wrapped("A creature is underlined while it sleeps, and reversed when about to strike.", columns));
        return print;
    }

private:
    const World& world_;
    Perception perception_;
};

class HistoryPage : public TextPage {
public:
    HistoryPage(MenuNavigator& navigator, const std::deque<std::string>& history)
        : TextPage(navigator), newest_first_(history.rbegin(), history.rend()) {}

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        return {"Messages, the newest first", newest_first_};
    }

private:
    std::vector<std::string> newest_first_;
};

class BelongingsPage : public TextPage {
public:
    BelongingsPage(MenuNavigator& navigator, const World& world) : TextPage(navigator), world_(world) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Stack& stack : world_.player.pack) {
            const GearKind& gear = world_.mode.gear[stack.gear];
            if (stack.count == 0) continue;
            Button button{.value = std::to_string(stack.count)};
            if (is_defence(gear.effect))
                button.press = [this, &gear] { menus.request(GiveCommand{Prefer{gear.sign}}); };
            rows.push_back({capitalised(gear.name), button, use_of(gear)});
        }
        for (const Boon& boon : world_.player.boons) {
            const GearKind& gear = world_.mode.gear[boon.gear];
            rows.push_back({capitalised(gear.name),
                            Button{.value = boon.turns_left ? counted(*boon.turns_left, "turn") : "to the exit"},
                            use_of(gear)});
        }
        return rows;
    }

    PageWords in_words(const Menu& menu, const Situation& /*situation*/) const override {
        if (menu.rows.empty()) return {"Inventory", {"Your pockets are empty."}};
        return {"Inventory", {"Defences answer a blow in this order. Choose one to put it first."}};
    }

private:
    const World& world_;
};

}  // namespace

TextPagePointer surroundings_page(MenuNavigator& menus, const World& world) {
    return std::make_shared<SurroundingsPage>(menus, world);
}

TextPagePointer history_page(MenuNavigator& menus, const std::deque<std::string>& history) {
    return std::make_shared<HistoryPage>(menus, history);
}

TextPagePointer belongings_page(MenuNavigator& menus, const World& world) {
    return std::make_shared<BelongingsPage>(menus, world);
}

}  // namespace shadowlight
