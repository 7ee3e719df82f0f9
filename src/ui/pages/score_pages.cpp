#include "ui/pages/score_pages.hpp"

#include <fmt/format.h>

#include <array>

#include "content/words/words.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/pages/game_pages.hpp"
#include "ui/pages/pages.hpp"
#include "ui/pages/results.hpp"
#include "ui/pages/text_input_page.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kTopScoresMargin = 26.0F;
constexpr float kTopScoresHead = 58.0F;
constexpr float kMinTopScoreLine = 25.0F;
constexpr float kTopScoreFigureWidth = 38.0F;

std::vector<rules::ScoreEntry> table_of_game(const MenuModel& menu_model) {
    return menu_model.scores.table(menu_model.game.mode.name, menu_model.game.mode.difficulty);
}

std::string top_score_remark(const rules::ScoreEntry& entry) {
    return entry.won ? content::tr("scores.top.won", {{"pace", pace_text(entry.live)}}) : pace_text(entry.live);
}

// `line` has its baseline at its foot.
void draw_top_score_line(Canvas& canvas, Rect line, std::size_t place, const rules::ScoreEntry* entry, bool is_latest) {
    const Colour ink = is_latest ? kRedInk : kInk;
    const float size = std::min(25.0F, 0.82F * line.size().y);
    const Point start{line.low.x + 20.0F, line.high.y};
    draw_text(
        canvas, std::to_string(place), start,
        {.face = Face::Roman, .size = 0.9F * size, .colour = faded(ink, entry ? 1.0F : 0.35F), .align = Align::Right});
    if (entry == nullptr) return;
    const TextStyle hand{.face = Face::Italic, .size = size, .colour = ink};
    const TextStyle small_print{.size = 13.0F, .colour = kBlueInk, .align = Align::Right};
    const std::string remark = top_score_remark(*entry);
    const float name_width =
        line.high.x - start.x - kTopScoreFigureWidth - text_width(canvas, remark, small_print) - 20.0F;
    const std::string name = player_name_of(*entry);
    draw_text(canvas, name, start + Point(14.0F, 0.0F), fit_to_width(canvas, name, name_width, hand));
    draw_text(canvas, remark, line.high - Point(kTopScoreFigureWidth, 0.0F), small_print);
    draw_text(canvas, std::to_string(entry->points), line.high,
              {.face = Face::Roman, .size = size, .colour = ink, .align = Align::Right});
    if (is_latest)
        draw_rule(canvas, {line.low.x - 6.0F, line.high.y + 6.0F}, line.high + Point(6.0F, 6.0F), 2.4F, kRedInk);
}

constexpr Point kScoresMinSize{900.0F, 700.0F};
constexpr float kScoresWidth = 800.0F;
constexpr float kScoreLineHeight = 34.0F;

struct ScoreColumn {
    float x;
    float width;
    Align align;
    Face face;
    float size;
};

constexpr auto kScoreColumns = std::to_array<ScoreColumn>({
    {24.0F, 30.0F, Align::Right, Face::Roman, 22.0F},
    {48.0F, 200.0F, Align::Left, Face::Italic, 25.0F},
    {330.0F, 76.0F, Align::Right, Face::Roman, 25.0F},
    {396.0F, 84.0F, Align::Centre, Face::Italic, 22.0F},
    {488.0F, 84.0F, Align::Centre, Face::Italic, 22.0F},
    {676.0F, 136.0F, Align::Right, Face::Typewriter, 15.0F},
    {800.0F, 110.0F, Align::Right, Face::Typewriter, 15.0F},
});

std::array<std::string, kScoreColumns.size()> score_headings(const rules::Mode& mode) {
    const auto heading = [&](std::string_view key) { return content::tr_in(mode.presentation.words, key); };
    return {"",
            heading("scores.column.name"),
            heading(shows_kills(mode) ? "scores.column.kills" : "scores.column.points"),
            heading("scores.column.end"),
            heading("scores.column.pace"),
            heading("scores.column.seed"),
            heading("scores.column.date")};
}

std::array<std::string, kScoreColumns.size()> score_cells(std::size_t place, const rules::ScoreEntry& entry,
                                                          const rules::Mode& mode) {
    const std::string end =
        content::tr_in(mode.presentation.words, entry.won ? "scores.won" : "scores.died", {{"level", entry.level}});
    return {std::to_string(place),
            player_name_of(entry),
            std::to_string(entry.points),
            end,
            pace_text(entry.live),
            std::to_string(entry.seed),
            entry.date};
}

void draw_score_line(Canvas& canvas, Point at, const std::array<std::string, kScoreColumns.size()>& cells,
                     Colour colour) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const ScoreColumn& column = kScoreColumns[i];
        const TextStyle style{.face = column.face, .size = column.size, .colour = colour, .align = column.align};
        draw_text(canvas, cells[i], at + Point(column.x, 0.0F), fit_to_width(canvas, cells[i], column.width, style));
    }
}

class ScoresPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        return {difficulty_row(menus.model(), table_), mode_row(menus.model(), table_)};
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.require_size(kScoresMinSize);
        canvas.fill(canvas.screen(), faded(kSoot, 0.84F));
        const Point corner = canvas.size() / 2.0F - Point(kScoresWidth / 2.0F, 272.0F);
        draw_menu_heading(canvas, content::tr("scores.title"), corner, kScoresWidth);
        MenuStyle style{.width = 420.0F};
        style.text.size = 25.0F;
        const float below = draw_rows(view, corner + Point(0.0F, 62.0F), style);
        draw_table(canvas, {corner.x, below + 18.0F});
        draw_menu_prompts(view, corner.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        const auto line = [](const std::array<std::string, kScoreColumns.size()>& cells) {
            return fmt::format("{:>2} {:<16} {:>7} {:>7} {:>8} {:>20} {}", cells[0], cells[1], cells[2], cells[3],
                               cells[4], cells[5], cells[6]);
        };
        const std::vector<rules::ScoreEntry> entries = menus.model().scores.table(table_.mode, table_.difficulty);
        if (entries.empty()) return {.heading = content::tr("scores.title"), .below = {content::tr("scores.none")}};
        PageText words{.heading = content::tr("scores.title"), .below = {line(score_headings(mode()))}};
        for (std::size_t i = 0; i < entries.size(); ++i)
            words.below.push_back(line(score_cells(i + 1, entries[i], mode())) +
                                  (entries[i] == menus.model().result ? " *" : ""));
        return words;
    }

private:
    const rules::Mode& mode() const { return menus.model().option_of(table_).rules; }

    void draw_table(Canvas& canvas, Point at) const {
        const auto headings = score_headings(mode());
        for (std::size_t i = 0; i < headings.size(); ++i) {
            TextStyle style = kMenuSmallPrint;
            style.align = kScoreColumns[i].align;
            draw_text(canvas, headings[i], at + Point(kScoreColumns[i].x, 0.0F), style);
        }
        const std::vector<rules::ScoreEntry> entries = menus.model().scores.table(table_.mode, table_.difficulty);
        for (std::size_t i = 0; i < rules::kScoresPerTable; ++i) {
            at.y += kScoreLineHeight;
            const Rect line{at - Point(12.0F, 24.0F), at + Point(kScoresWidth + 12.0F, 10.0F)};
            if (i % 2 == 0) canvas.fill(line, faded(kChalk, 0.035F));
            if (i >= entries.size()) {
                draw_text(canvas, std::to_string(i + 1), at + Point(kScoreColumns[0].x, 0.0F),
                          {.face = Face::Roman,
                           .size = kScoreColumns[0].size,
                           .colour = faded(kAsh, 0.4F),
                           .align = Align::Right});
                continue;
            }
            const bool is_latest = entries[i] == menus.model().result;
            if (is_latest) draw_frame(canvas, line, 1.0F, faded(kLamplight, 0.6F));
            draw_score_line(canvas, at, score_cells(i + 1, entries[i], mode()), is_latest ? kLamplight : kChalk);
        }
        if (entries.empty())
            draw_text(canvas, content::tr("scores.none"), at + Point(kScoresWidth / 2.0F, -5.0F * kScoreLineHeight),
                      {.face = Face::Italic, .size = 24.0F, .colour = kAsh, .align = Align::Centre});
    }

    NewGame table_ = menus.model().next;  // for its mode and difficulty
};

}  // namespace

void draw_top_scores(Canvas& canvas, Rect card, const MenuModel& menu_model) {
    draw_paper_sheet(canvas, card, shaded(kPaper, 0.74F), 4);
    draw_text(canvas, content::tr("scores.top"), {card.centre().x, card.low.y + 38.0F},
              {.face = Face::Roman, .size = 28.0F, .colour = kInk, .align = Align::Centre});
    const Rect room{card.low + Point(kTopScoresMargin, kTopScoresHead), card.high - kTopScoresMargin};
    draw_rule(canvas, room.low - Point(0.0F, 8.0F), {room.high.x, room.low.y - 8.0F}, 1.6F, kFadedInk);

    const std::vector<rules::ScoreEntry> entries = table_of_game(menu_model);
    const auto latest =
        static_cast<std::size_t>(std::find(entries.begin(), entries.end(), menu_model.result) - entries.begin());
    const std::size_t lines =
        std::min<std::size_t>(rules::kScoresPerTable, static_cast<std::size_t>(room.size().y / kMinTopScoreLine));
    const float height = room.size().y / static_cast<float>(lines);
    for (std::size_t line = 0; line < lines; ++line) {
        const std::size_t index = line + 1 == lines && latest < entries.size() ? std::max(line, latest) : line;
        const float top = room.low.y + height * static_cast<float>(line);
        const bool is_filled = index < entries.size();
        draw_top_score_line(canvas, {{room.low.x, top}, {room.high.x, top + height}}, index + 1,
                            is_filled ? &entries[index] : nullptr, is_filled && index == latest);
    }
}

std::vector<std::string> top_scores_text(const MenuModel& menu_model) {
    std::vector<std::string> lines;
    for (const rules::ScoreEntry& entry : table_of_game(menu_model)) {
        if (lines.empty()) lines.emplace_back(content::tr("scores.top"));
        lines.push_back(fmt::format("{:>2} {:<16} {:>4} {}{}", lines.size(), player_name_of(entry), entry.points,
                                    top_score_remark(entry), entry == menu_model.result ? " *" : ""));
    }
    return lines;
}

std::string player_name_of(const rules::ScoreEntry& entry) {
    return entry.name.empty() ? content::tr("scores.nameless") : entry.name;
}

MenuPagePointer scores_page(MenuNavigator& menus) { return std::make_shared<ScoresPage>(menus); }

MenuPagePointer name_page(MenuNavigator& menus) {
    return text_input_page(menus, {.heading = content::tr("scores.leave_name"),
                                   .text = menus.model().scores.last_name,
                                   .placeholder = player_name_of({}),
                                   .max_length = rules::kMaxNameLength,
                                   .keypads = alphabets(),
                                   .accept = [&menus](const std::string& name) { menus.request(SetScoreName{name}); }});
}

}  // namespace shadowlight::ui
