// What the player has found, heard and learnt: tapes, announcements, notes on creatures, and the latest messages.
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

using JournalLines = std::vector<std::string>;

struct JournalEntry {
    std::string title;
    const Icon* sketch = nullptr;  // without one, the words have the whole page
    std::function<JournalLines(const rules::World&)> lines;
    std::string relic;  // whose tape can be played again
};

auto fixed_lines(JournalLines lines) {
    return [lines = std::move(lines)](const rules::World& /*world*/) { return lines; };
}

void append_subtitles(const content::Recording& recording, JournalLines& lines) {
    for (const content::Subtitle& subtitle : recording.subtitles) lines.push_back(subtitle.text);
}

// In the mode's order.
std::vector<JournalEntry> relic_entries(const GameSnapshot& game) {
    std::vector<JournalEntry> entries;
    for (const int kind : relic_kinds_of(game.mode)) {
        if (rules::count_of(game.player.inventory, kind) == 0) continue;
        const rules::ItemKind& relic = game.mode.items[kind];
        const content::RelicStory& tape = game.story.relic_named(relic.name);
        entries.push_back({files::capitalised(tape.name), &item_icon(relic), fixed_lines(tape.lines), relic.name});
    }
    return entries;
}

std::vector<JournalEntry> interlude_entries(const GameSnapshot& game) {
    std::vector<JournalEntry> entries;
    for (const auto& [level, recording] : game.story.interludes) {
        if (level > game.level_number) break;
        const std::string name = name_in_story(game.story, game.mode, level);
        JournalLines lines;
        append_subtitles(recording, lines);
        entries.push_back({name.empty() ? content::tr("journal.level", {{"level", level}}) : name, &icon("relic"),
                           fixed_lines(std::move(lines))});
    }
    return entries;
}

JournalLines rooms_entered(const rules::World& world) {
    const std::vector<levels::PlantRoom>& plant_rooms = world.level().plant_rooms;
    const auto entered = std::ranges::count_if(plant_rooms, &levels::PlantRoom::entered);
    std::string titles;
    for (const levels::PlantRoom& plant_room : plant_rooms)
        if (plant_room.entered && !plant_room.title.empty())
            titles += content::tr("journal.room", {{"room", files::capitalised(plant_room.title)}}) + " ";
    return {content::tr("journal.rooms", {{"entered", entered}, {"total", plant_rooms.size()}}), titles};
}

// What was said as each generator started.
JournalLines announcements(const rules::World& world, const content::Story& story) {
    const int running = rules::generators_running(world.level());
    std::vector<content::Recording> heard = story.lines_named("started");
    heard.resize(std::clamp(std::min(running, rules::generators_needed(world) - 1), 0, static_cast<int>(heard.size())));
    if (running > 0 && rules::generators_lacking(world) == 0 && !story.lines_named("ready").empty())
        heard.push_back(story.lines_named("ready").front());
    JournalLines lines;
    for (const content::Recording& recording : heard) append_subtitles(recording, lines);
    if (lines.empty()) lines.push_back(content::tr("journal.no_announcements"));
    return lines;
}

std::vector<JournalEntry> story_entries(const GameSnapshot& game) {
    if (game.features.relics) return relic_entries(game);
    if (!game.features.plant) return interlude_entries(game);
    return {{content::tr("journal.announcements"), &icon("noise"),
             [&game](const rules::World& world) { return announcements(world, game.story); }},
            {content::tr("journal.rooms_title"), &icon("room_map"), rooms_entered}};
}

JournalEntry creature_entry(const GameSnapshot& game, int kind) {
    JournalLines lines = game.notes.lines_about(game.mode, game.features, kind);
    if (lines.empty()) lines.push_back(content::tr("journal.no_notes"));
    return {game.notes.title_of(game.mode, kind), &creature_icon(game.mode.creatures[kind]),
            fixed_lines(std::move(lines))};
}

class JournalPage : public MenuPage {
public:
    explicit JournalPage(MenuNavigator& navigator) : MenuPage(navigator), entries_(story_entries(game())) {
        for (const files::Encounter& encounter : game().notes.encounters())
            entries_.push_back(creature_entry(game(), encounter.kind));
        if (!game().log.empty()) entries_.push_back({content::tr("journal.log"), nullptr, fixed_lines(game().log)});
    }

    Screen screen() const override { return Screen::Journal; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const JournalEntry& entry : entries_) {
            Button button;
            if (!entry.relic.empty()) button = {[this, relic = entry.relic] { menus.request(ReplayTape{relic}); }};
            rows.push_back({entry.title, button});
        }
        return rows;
    }

    void draw(const MenuView& view) const override {
        const auto [index, page] = lay_out_notebook(view.canvas);
        draw_index(view, index);
        if (entries_.empty())
            return draw_blank_page(view.canvas, page, icon(game().features.relics ? "relic" : "noise"), nothing_yet());
        draw_entry(view, page, entries_[view.menu.selected]);
    }

    PageText as_text(const Menu& menu, const FrameState& frame_state) const override {
        if (entries_.empty()) return {content::tr("journal.title"), {nothing_yet()}};
        return {.heading =
                    game().features.relics ? count_relics("journal.title_with_relics") : content::tr("journal.title"),
                .below = entries_[menu.selected].lines(frame_state.world)};
    }

private:
    const GameSnapshot& game() const { return menus.model().game; }

    std::string nothing_yet() const {
        return content::tr(game().features.relics ? "journal.no_relics" : "journal.no_interludes");
    }

    std::string count_relics(std::string_view key) const {
        const auto found =
            std::ranges::count_if(entries_, [](const JournalEntry& entry) { return !entry.relic.empty(); });
        return content::tr(key, {{"found", found}, {"count", relic_kinds_of(game().mode).size()}});
    }

    void draw_index(const MenuView& view, Rect page) const {
        constexpr std::size_t kMostEntries = 12;
        const float top = draw_notebook_heading(view.canvas, page, content::tr("journal.title"));
        draw_notebook_remark(view.canvas, page,
                             game().features.relics ? count_relics("journal.relics") : game().story.title);
        MenuStyle style = kNotebookMenu;
        style.most_rows = kMostEntries;
        draw_rows(view, {page.low.x + 22.0F, top + 12.0F}, style);
        draw_menu_prompts(view, page.low.x, {});
    }

    static void draw_entry(const MenuView& view, Rect page, const JournalEntry& entry) {
        constexpr float kRoomForSketch = 200.0F;
        Canvas& canvas = view.canvas;
        const float top = draw_notebook_heading(canvas, page, entry.title);
        if (entry.sketch != nullptr)
            entry.sketch->draw({canvas, {page.centre().x, top + 72.0F}, 76.0F, kInk, 2.3F, -5.0F});

        std::string words;
        for (const std::string& line : entry.lines(view.frame_state.world)) words += line + "\n";
        const Point at{page.low.x, top + (entry.sketch != nullptr ? kRoomForSketch : 0.0F)};
        const Point room = page.high - at - Point(0.0F, 14.0F);
        draw_paragraph(canvas, words, at, room.x,
                       fit_to_box(canvas, words, room, {.size = 18.0F, .colour = kInk, .leading = 1.5F}));
        if (!entry.relic.empty()) draw_notebook_prompt(view, page, content::tr("journal.play_tape"));
    }

    std::vector<JournalEntry> entries_;
};

}  // namespace

MenuPagePointer journal_page(MenuNavigator& menus) { return std::make_shared<JournalPage>(menus); }

}  // namespace shadowlight::ui
