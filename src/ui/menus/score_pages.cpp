// The tables of scores, and the signing of one.
#include <fmt/format.h>

#include <array>

#include "ui/draw/pen.hpp"
#include "ui/menus/game_rows.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"
#include "ui/menus/typing_page.hpp"

namespace shadowlight {
namespace {

constexpr Point kScoresRoom{860.0F, 700.0F};
constexpr float kScoresWidth = 740.0F;
constexpr float kScoreLineHeight = 34.0F;

struct ScoreColumn {
    float x;
    float width;
    Align align;
    Face face;
    float size;
};

constexpr std::array<ScoreColumn, 6> kScoreColumns{{{24.0F, 30.0F, Align::Right, Face::Roman, 22.0F},
                                                    {48.0F, 220.0F, Align::Left, Face::Italic, 25.0F},
                                                    {350.0F, 76.0F, Align::Right, Face::Roman, 25.0F},
                                                    {424.0F, 84.0F, Align::Centre, Face::Italic, 22.0F},
                                                    {610.0F, 136.0F, Align::Right, Face::Typewriter, 15.0F},
                                                    {740.0F, 110.0F, Align::Right, Face::Typewriter, 15.0F}}};

constexpr const char* kNoScores = "Nobody has left a mark here yet.";

// A plant has but one level.
std::array<std::string, kScoreColumns.size()> score_headings(const Mode& mode) {
    return {"",     "name", mode.scoring == Scoring::Kills ? "kills" : "score", mode.has_plant() ? "end" : "level",
            "seed", "date"};
}

std::array<std::string, kScoreColumns.size()> score_cells(std::size_t place, const ScoreEntry& entry,
                                                          const Mode& mode) {
    const std::string victory = mode.fights && !mode.has_plant() ? "won" : "escaped";
    const std::string defeat = mode.has_plant() ? "died" : std::to_string(entry.level);
    return {std::to_string(place),        signature_of(entry),        std::to_string(entry.points),
            entry.won ? victory : defeat, std::to_string(entry.seed), entry.date};
}

void draw_score_line(Canvas& canvas, Point at, const std::array<std::string, kScoreColumns.size()>& cells,
                     Colour colour) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const ScoreColumn& column = kScoreColumns[i];
        const TextStyle style{.face = column.face, .size = column.size, .colour = colour, .align = column.align};
        write(canvas, cells[i], at + Point(column.x, 0.0F), narrowed_to(canvas, cells[i], column.width, style));
    }
}

class ScoresPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        return {difficulty_row(menus.lobby(), table_), mode_row(menus.lobby(), table_)};
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.make_room(kScoresRoom);
        canvas.fill(canvas.screen(), faded(kSoot, 0.84F));
        const Point corner = canvas.size() / 2.0F - Point(kScoresWidth / 2.0F, 272.0F);
        draw_menu_heading(canvas, "Scores", corner, kScoresWidth);
        MenuStyle style{.width = 420.0F};
        style.text.size = 25.0F;
        const float below = draw_rows(view, corner + Point(0.0F, 62.0F), style);
        draw_table(canvas, {corner.x, below + 18.0F});
        draw_menu_prompts(view, corner.x);
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        const auto line = [](const std::array<std::string, kScoreColumns.size()>& cells) {
            return fmt::format("{:>2} {:<16} {:>8} {:>8} {:>20} {}", cells[0], cells[1], cells[2], cells[3], cells[4],
                               cells[5]);
        };
        const std::vector<ScoreEntry> entries = menus.lobby().scores.table(table_.mode, table_.difficulty);
        if (entries.empty()) return {.heading = "Scores", .below = {kNoScores}};
        PageWords words{.heading = "Scores", .below = {line(score_headings(mode()))}};
        for (std::size_t i = 0; i < entries.size(); ++i)
            words.below.push_back(line(score_cells(i + 1, entries[i], mode())) +
                                  (entries[i] == menus.lobby().result ? " *" : ""));
        return words;
    }

private:
    const Mode& mode() const { return menus.lobby().offer_of(table_).rules; }

    void draw_table(Canvas& canvas, Point at) const {
        const auto headings = score_headings(mode());
        for (std::size_t i = 0; i < headings.size(); ++i) {
            TextStyle style = kMenuSmallPrint;
            style.align = kScoreColumns[i].align;
            write(canvas, headings[i], at + Point(kScoreColumns[i].x, 0.0F), style);
        }
        const std::vector<ScoreEntry> entries = menus.lobby().scores.table(table_.mode, table_.difficulty);
        for (std::size_t i = 0; i < kScoresInATable; ++i) {
            at.y += kScoreLineHeight;
            const Rect line{at - Point(12.0F, 24.0F), at + Point(kScoresWidth + 12.0F, 10.0F)};
            if (i % 2 == 0) canvas.fill(line, faded(kChalk, 0.035F));
            if (i >= entries.size()) {
                write(canvas, std::to_string(i + 1), at + Point(kScoreColumns[0].x, 0.0F),
                      {.face = Face::Roman,
                       .size = kScoreColumns[0].size,
                       .colour = faded(kAsh, 0.4F),
                       .align = Align::Right});
                continue;
            }
            const bool is_latest = entries[i] == menus.lobby().result;
            if (is_latest) draw_frame(canvas, line, 1.0F, faded(kLamplight, 0.6F));
            draw_score_line(canvas, at, score_cells(i + 1, entries[i], mode()), is_latest ? kLamplight : kChalk);
        }
        if (entries.empty())
            write(canvas, kNoScores, at + Point(kScoresWidth / 2.0F, -5.0F * kScoreLineHeight),
                  {.face = Face::Italic, .size = 24.0F, .colour = kAsh, .align = Align::Centre});
    }

    NewGame table_ = menus.lobby().next;  // for its mode and difficulty
};

}  // namespace

std::string signature_of(const ScoreEntry& entry) { return entry.name.empty() ? "Nameless" : entry.name; }

MenuPagePointer scores_page(MenuNavigator& menus) { return std::make_shared<ScoresPage>(menus); }

MenuPagePointer name_page(MenuNavigator& menus) {
    return typing_page(menus, {.heading = "Leave your name",
                               .text = menus.lobby().scores.last_name,
                               .when_empty = signature_of({}),
                               .longest = kLongestName,
                               .keypads = alphabets(),
                               .accept = [&menus](const std::string& name) { menus.request(SignScore{name}); }});
}

}  // namespace shadowlight
