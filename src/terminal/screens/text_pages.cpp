#include "terminal/screens/text_pages.hpp"

#include <fmt/format.h>

#include "rules/perception.hpp"
#include "terminal/commentary.hpp"
#include "terminal/screens/map_letters.hpp"
#include "terminal/screens/text_plan.hpp"
#include "ui/creature_words.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {
namespace {

constexpr int kEntryColumns = 25;

Print in_columns(const Print& entries, int columns) {
    Print print;
    for (const PrintLine& entry : entries) {
        const int width = (static_cast<int>(entry.size()) / kEntryColumns + 1) * kEntryColumns;
        if (print.empty() || std::ssize(print.back()) + width > columns) print.emplace_back();
        extend(print.back(), fitted(entry, std::min(width, columns)));
    }
    return print;
}

Print print_legend(const std::vector<LetterMeaning>& letters, int columns) {
    Print entries;
    for (const LetterMeaning& entry : letters) {
        entries.push_back({entry.letter});
        extend(entries.back(), line_of(" " + entry.meaning));
    }
    return in_columns(entries, columns);
}

class SurroundingsPage : public TextPage {
public:
    SurroundingsPage(MenuNavigator& navigator, const World& world, bool has_legend)
        : TextPage(navigator),
          world_(world),
          creatures_(creatures_in_sight(world)),
          noises_(perceive(world).noises),
          has_legend_(has_legend) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Creature& creature : creatures_) {
            const std::string letter = text_of({letter_of_creature(world_.mode, creature)});
            if (world_.mode.fights) {
                const auto look = [this, &creature] { menus.open(particulars_page(menus, inspect(world_, creature))); };
                rows.push_back(
                    {letter + " " + creature_line(world_, creature), Button{look}, "Choose it to inspect it."});
            } else {
                rows.push_back(
                    {fmt::format("{} {}, {}: {}", letter, world_.kind_of(creature).name,
                                 offset_in_words(creature.cell - world_.player.cell), temper_in_words(creature))});
            }
        }
        return rows;
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        PageWords words{"Round about you"};
        if (creatures_.empty()) words.above = {"No creature is in sight."};
        for (const Noise& noise : noises_)
            words.below.push_back(fmt::format("You hear something {}to the {}, about {} off.",
                                              noise.asleep ? "asleep " : "", compass_point(noise.direction),
                                              counted(noise.distance, "step")));
        return words;
    }

    Print appendix(int columns) const override {
        if (!has_legend_) return {};
        Print print = print_legend(letters_in(world_.mode, menus.lobby().game.contents), columns);
        extend(print, wrapped("A creature is underlined while it sleeps, and reversed when about to strike.", columns));
        if (!world_.mode.has_plant()) return print;
        extend(print, wrapped("\nOn the plan", columns, kBoldLetters));
        extend(print, print_legend(letters_of_plan(), columns));
        return print;
    }

private:
    const World& world_;
    std::vector<Creature> creatures_;
    std::vector<Noise> noises_;
    bool has_legend_;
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

class ParticularsPage : public TextPage {
public:
    ParticularsPage(MenuNavigator& navigator, Inspection inspection, std::vector<MenuRow> rows)
        : TextPage(navigator), inspection_(std::move(inspection)), rows_(std::move(rows)) {}

    std::vector<MenuRow> rows() override { return rows_; }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        return {inspection_.title, {inspection_.summary}};
    }

    Print appendix(int columns) const override {
        Print print = print_facts(inspection_.facts, columns);
        for (const std::string& paragraph : inspection_.paragraphs) extend(print, wrapped("\n" + paragraph, columns));
        return print;
    }

private:
    Inspection inspection_;
    std::vector<MenuRow> rows_;
};

}  // namespace

TextPagePointer surroundings_page(MenuNavigator& menus, const World& world, bool has_legend) {
    return std::make_shared<SurroundingsPage>(menus, world, has_legend);
}

TextPagePointer history_page(MenuNavigator& menus, const std::deque<std::string>& history) {
    return std::make_shared<HistoryPage>(menus, history);
}

TextPagePointer particulars_page(MenuNavigator& menus, Inspection inspection, std::vector<MenuRow> rows) {
    return std::make_shared<ParticularsPage>(menus, std::move(inspection), std::move(rows));
}

Print print_facts(const std::vector<Fact>& facts, int columns) {
    Print entries;
    for (const Fact& fact : facts) {
        entries.push_back(line_of(fact.label + " "));
        extend(entries.back(), line_of(fact.value, kBoldLetters));
    }
    return in_columns(entries, columns);
}

}  // namespace shadowlight
