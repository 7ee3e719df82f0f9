// What the player has found and heard: the relics' tapes, a plant's loudspeakers, or else the words between levels.
#include <fmt/format.h>

#include <algorithm>

#include "rules/power.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"
#include "ui/place_names.hpp"

namespace shadowlight {
namespace {

constexpr const char* kNoRelicsYet = "Others were down here before you.\nWhat they left will be written here.";
constexpr const char* kNoInterludesYet = "What is said between the levels\nwill be written here.";
constexpr const char* kNoAnnouncementsYet = "The loudspeakers have no power.\nWhat they say will be written here.";

void draw_transcript(Canvas& canvas, Rect leaf, float top, const std::vector<std::string>& lines) {
    std::string words;
    for (const std::string& line : lines) words += line + "\n";
    const Point at{leaf.low.x, top + 200.0F};
    const Point room = leaf.high - at - Point(0.0F, 14.0F);
    write_paragraph(canvas, words, at, room.x,
                    shrunk_to_fit(canvas, words, room, {.size = 18.0F, .colour = kInk, .leading = 1.5F}));
}

// Lays out both pages, and fills the first.
std::array<Rect, 2> draw_journal_index(const MenuView& view, std::string_view remark) {
    constexpr std::size_t kMostEntries = 12;
    const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
    const float top = draw_leaf_heading(view.canvas, leaves[0], "Journal");
    draw_leaf_remark(view.canvas, leaves[0], remark);
    MenuStyle style = kLeafMenu;
    style.most_rows = kMostEntries;
    draw_rows(view, {leaves[0].low.x + 22.0F, top + 12.0F}, style);
    return leaves;
}

class RelicJournal : public MenuPage {
public:
    explicit RelicJournal(MenuNavigator& navigator) : MenuPage(navigator), found_(menus.lobby().game.player.relics) {
        std::ranges::sort(found_);
        found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    }

    Screen screen() const override { return Screen::Journal; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> tapes;
        for (const Relic relic : found_)
            tapes.push_back(
                {capitalised(tape_of(relic).name), Button{[this, relic] { menus.request(ReplayTape{relic}); }}});
        return tapes;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        const auto [index, leaf] = draw_journal_index(view, fmt::format("{} of {} relics", found_.size(), kRelicCount));
        draw_menu_prompts(view, index.low.x);
        if (found_.empty()) return draw_blank_leaf(canvas, leaf, sketch_relic_mark, kNoRelicsYet);
        const Relic relic = found_[view.menu.selected];
        const float top = draw_leaf_heading(canvas, leaf, capitalised(tape_of(relic).name));
        sketch_relic({canvas, {leaf.centre().x, top + 72.0F}, 82.0F, kInk, 2.3F, -5.0F}, relic);
        draw_transcript(canvas, leaf, top, tape_of(relic).lines);
        draw_leaf_prompt(view, leaf, "play the tape");
    }

    PageWords in_words(const Menu& menu, const Situation& /*situation*/) const override {
        if (found_.empty()) return {"Journal", {kNoRelicsYet}};
        return {.heading = fmt::format("Journal: {} of {} relics", found_.size(), kRelicCount),
                .below = tape_of(found_[menu.selected]).lines};
    }

private:
    const RelicStory& tape_of(Relic relic) const {
        return menus.lobby().game.story.relics[static_cast<std::size_t>(relic)];
    }

    std::vector<Relic> found_;  // in the order of the story
};

class InterludeJournal : public MenuPage {
public:
    explicit InterludeJournal(MenuNavigator& navigator) : MenuPage(navigator) {
        const GameInHand& game = menus.lobby().game;
        for (const auto& [level, recording] : game.story.interludes) {
            if (level > game.level_number) break;
            const std::string name = name_in_story(game.story, game.mode, level);
            heard_.push_back({name.empty() ? fmt::format("Level {}", level) : name});
            for (const Subtitle& subtitle : recording.subtitles) heard_.back().lines.push_back(subtitle.text);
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
        const auto [index, leaf] = draw_journal_index(view, menus.lobby().game.story.title);
        draw_menu_prompts(view, index.low.x, {});
        if (heard_.empty()) return draw_blank_leaf(canvas, leaf, sketch_noise, kNoInterludesYet);
        const Heard& heard = heard_[view.menu.selected];
        const float top = draw_leaf_heading(canvas, leaf, heard.place);
        sketch_relic_mark({canvas, {leaf.centre().x, top + 72.0F}, 70.0F, kInk, 2.3F, -5.0F});
        draw_transcript(canvas, leaf, top, heard.lines);
    }

    PageWords in_words(const Menu& menu, const Situation& /*situation*/) const override {
        if (heard_.empty()) return {"Journal", {kNoInterludesYet}};
        return {.heading = "Journal", .below = heard_[menu.selected].lines};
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
        const World& world = view.situation.world;
        const auto [index, leaf] = draw_journal_index(view, menus.lobby().game.story.title);
        const std::string rooms = rooms_entered(world);
        const Point at = index.low + Point(0.0F, 80.0F);
        write_paragraph(canvas, rooms, at, index.size().x, shrunk_to_fit(canvas, rooms, index.high - at, kLeafProse));
        draw_menu_prompts(view, index.low.x, {});

        const std::vector<std::string> lines = announcements(world);
        if (lines.empty()) return draw_blank_leaf(canvas, leaf, sketch_noise, kNoAnnouncementsYet);
        const float top = draw_leaf_heading(canvas, leaf, "Over the loudspeakers");
        sketch_noise({canvas, {leaf.centre().x, top + 72.0F}, 60.0F, kInk, 2.3F, -5.0F});
        draw_transcript(canvas, leaf, top, lines);
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& situation) const override {
        std::vector<std::string> lines = announcements(situation.world);
        if (lines.empty()) lines = {kNoAnnouncementsYet};
        return {"Journal", {rooms_entered(situation.world)}, lines};
    }

private:
    static std::string rooms_entered(const World& world) {
        const std::vector<Bay>& bays = world.level().bays;
        std::string words =
            fmt::format("Rooms entered: {} of {}.\n\n", std::ranges::count_if(bays, &Bay::entered), bays.size());
        for (const Bay& bay : bays)
            if (bay.entered && !bay.title.empty()) words += capitalised(bay.title) + ". ";
        return words;
    }

    std::vector<std::string> announcements(const World& world) const {
        const Story& story = menus.lobby().game.story;
        const int running = generators_running(world.level());
        std::vector<Recording> heard = story.started_lines;
        heard.resize(std::clamp(std::min(running, generators_needed(world) - 1), 0, static_cast<int>(heard.size())));
        if (running > 0 && generators_lacking(world) == 0 && !story.ready_lines.empty())
            heard.push_back(story.ready_lines.front());
        std::vector<std::string> lines;
        for (const Recording& recording : heard)
            for (const Subtitle& subtitle : recording.subtitles) lines.push_back(subtitle.text);
        return lines;
    }
};

}  // namespace

MenuPagePointer journal_page(MenuNavigator& menus) {
    if (menus.lobby().game.contents.relics) return std::make_shared<RelicJournal>(menus);
    if (menus.lobby().game.contents.plant) return std::make_shared<PlantJournal>(menus);
    return std::make_shared<InterludeJournal>(menus);
}

}  // namespace shadowlight
