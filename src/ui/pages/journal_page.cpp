// What the player has found and heard: the relics' tapes, a plant's loudspeakers, or else the words between levels.
#include <algorithm>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/inventory.hpp"
#include "ui/icons.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/pages/pages.hpp"
#include "ui/text/place_names.hpp"

namespace shadowlight::ui {
namespace {

void draw_transcript(Canvas& canvas, Rect page, float top, const std::vector<std::string>& lines) {
    std::string words;
    for (const std::string& line : lines) words += line + "\n";
    const Point at{page.low.x, top + 200.0F};
    const Point room = page.high - at - Point(0.0F, 14.0F);
    draw_paragraph(canvas, words, at, room.x,
                   fit_to_box(canvas, words, room, {.size = 18.0F, .colour = kInk, .leading = 1.5F}));
}

// Lays out both pages, and fills the first.
std::array<Rect, 2> draw_journal_index(const MenuView& view, std::string_view remark) {
    constexpr std::size_t kMostEntries = 12;
    const std::array<Rect, 2> pages = lay_out_notebook(view.canvas);
    const float top = draw_notebook_heading(view.canvas, pages[0], content::tr("journal.title"));
    draw_notebook_remark(view.canvas, pages[0], remark);
    MenuStyle style = kNotebookMenu;
    style.most_rows = kMostEntries;
    draw_rows(view, {pages[0].low.x + 22.0F, top + 12.0F}, style);
    return pages;
}

class RelicJournal : public MenuPage {
public:
    explicit RelicJournal(MenuNavigator& navigator) : MenuPage(navigator) {
        const GameSnapshot& game = menus.model().game;
        const std::vector<int> relics = relic_kinds_of(game.mode);
        total_ = relics.size();
        for (const int kind : relics)
            if (rules::count_of(game.player.inventory, kind) > 0) found_.push_back(game.mode.items[kind]);
    }

    Screen screen() const override { return Screen::Journal; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> tapes;
        for (const rules::ItemKind& relic : found_)
            tapes.push_back({files::capitalised(tape_of(relic).name),
                             Button{[this, name = relic.name] { menus.request(ReplayTape{name}); }}});
        return tapes;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        const auto [index, page] =
            draw_journal_index(view, content::tr("journal.relics", {{"found", found_.size()}, {"count", total_}}));
        draw_menu_prompts(view, index.low.x);
        if (found_.empty()) return draw_blank_page(canvas, page, icon("relic"), content::tr("journal.no_relics"));
        const rules::ItemKind& relic = found_[view.menu.selected];
        const float top = draw_notebook_heading(canvas, page, files::capitalised(tape_of(relic).name));
        item_icon(relic).draw({canvas, {page.centre().x, top + 72.0F}, 82.0F, kInk, 2.3F, -5.0F});
        draw_transcript(canvas, page, top, tape_of(relic).lines);
        draw_notebook_prompt(view, page, content::tr("journal.play_tape"));
    }

    PageText as_text(const Menu& menu, const FrameState& /*frame_state*/) const override {
        if (found_.empty()) return {content::tr("journal.title"), {content::tr("journal.no_relics")}};
        return {.heading = content::tr("journal.title_with_relics", {{"found", found_.size()}, {"count", total_}}),
                .below = tape_of(found_[menu.selected]).lines};
    }

private:
    const content::RelicStory& tape_of(const rules::ItemKind& relic) const {
        return menus.model().game.story.relic_named(relic.name);
    }

    std::vector<rules::ItemKind> found_;  // in the mode's order
    std::size_t total_ = 0;
};

class InterludeJournal : public MenuPage {
public:
    explicit InterludeJournal(MenuNavigator& navigator) : MenuPage(navigator) {
        const GameSnapshot& game = menus.model().game;
        for (const auto& [level, recording] : game.story.interludes) {
            if (level > game.level_number) break;
            const std::string name = name_in_story(game.story, game.mode, level);
            heard_.push_back({name.empty() ? content::tr("journal.level", {{"level", level}}) : name});
            for (const content::Subtitle& subtitle : recording.subtitles) heard_.back().lines.push_back(subtitle.text);
        }
    }

    Screen screen() const override { return Screen::Journal; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> entries;
        for (const Heard& heard : heard_) entries.push_back({heard.place, Button{}});
        return entries;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        const auto [index, page] = draw_journal_index(view, menus.model().game.story.title);
        draw_menu_prompts(view, index.low.x, {});
        if (heard_.empty()) return draw_blank_page(canvas, page, icon("noise"), content::tr("journal.no_interludes"));
        const Heard& heard = heard_[view.menu.selected];
        const float top = draw_notebook_heading(canvas, page, heard.place);
        icon("relic").draw({canvas, {page.centre().x, top + 72.0F}, 70.0F, kInk, 2.3F, -5.0F});
        draw_transcript(canvas, page, top, heard.lines);
    }

    PageText as_text(const Menu& menu, const FrameState& /*frame_state*/) const override {
        if (heard_.empty()) return {content::tr("journal.title"), {content::tr("journal.no_interludes")}};
        return {.heading = content::tr("journal.title"), .below = heard_[menu.selected].lines};
    }

private:
    struct Heard {
        std::string place;
        std::vector<std::string> lines;
    };

    std::vector<Heard> heard_;
};

// The rooms that have been entered, and what was announced as each generator started.
class PlantJournal : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Journal; }
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        const rules::World& world = view.frame_state.world;
        const auto [index, page] = draw_journal_index(view, menus.model().game.story.title);
        const std::string rooms = rooms_entered(world);
        const Point at = index.low + Point(0.0F, 80.0F);
        draw_paragraph(canvas, rooms, at, index.size().x, fit_to_box(canvas, rooms, index.high - at, kNotebookProse));
        draw_menu_prompts(view, index.low.x, {});

        const std::vector<std::string> lines = announcements(world);
        if (lines.empty()) return draw_blank_page(canvas, page, icon("noise"), content::tr("journal.no_announcements"));
        const float top = draw_notebook_heading(canvas, page, content::tr("journal.announcements"));
        icon("noise").draw({canvas, {page.centre().x, top + 72.0F}, 60.0F, kInk, 2.3F, -5.0F});
        draw_transcript(canvas, page, top, lines);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        std::vector<std::string> lines = announcements(frame_state.world);
        if (lines.empty()) lines = {content::tr("journal.no_announcements")};
        return {content::tr("journal.title"), {rooms_entered(frame_state.world)}, lines};
    }

private:
    static std::string rooms_entered(const rules::World& world) {
        const std::vector<levels::PlantRoom>& plant_rooms = world.level().plant_rooms;
        const auto entered = std::ranges::count_if(plant_rooms, &levels::PlantRoom::entered);
        std::string words =
            content::tr("journal.rooms", {{"entered", entered}, {"total", plant_rooms.size()}}) + "\n\n";
        for (const levels::PlantRoom& plant_room : plant_rooms)
            if (plant_room.entered && !plant_room.title.empty())
                words += content::tr("journal.room", {{"room", files::capitalised(plant_room.title)}}) + " ";
        return words;
    }

    std::vector<std::string> announcements(const rules::World& world) const {
        const content::Story& story = menus.model().game.story;
        const int running = rules::generators_running(world.level());
        std::vector<content::Recording> heard = story.lines_named("started");
        heard.resize(
            std::clamp(std::min(running, rules::generators_needed(world) - 1), 0, static_cast<int>(heard.size())));
        if (running > 0 && rules::generators_lacking(world) == 0 && !story.lines_named("ready").empty())
            heard.push_back(story.lines_named("ready").front());
        std::vector<std::string> lines;
        for (const content::Recording& recording : heard)
            for (const content::Subtitle& subtitle : recording.subtitles) lines.push_back(subtitle.text);
        return lines;
    }
};

}  // namespace

MenuPagePointer journal_page(MenuNavigator& menus) {
    if (menus.model().game.features.relics) return std::make_shared<RelicJournal>(menus);
    if (menus.model().game.features.plant) return std::make_shared<PlantJournal>(menus);
    return std::make_shared<InterludeJournal>(menus);
}

}  // namespace shadowlight::ui
