#include "ui/editor/editor_pages.hpp"

#include <fmt/format.h>

#include <charconv>

#include "levels/room_template.hpp"
#include "ui/editor/brushes.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/typing_page.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestDraftTitle = 32;
constexpr std::array<std::string_view, kSceneryCount> kSceneryWords{"Wet rock", "Dripstone", "Old mine", "Crypt",
                                                                    "Plant"};
constexpr std::array<std::string_view, 8> kFacingWords{"North", "North-east", "East", "South-east",
                                                       "South", "South-west", "West", "North-west"};

class ListPage : public MenuPage {
public:
    ListPage(MenuNavigator& navigator, std::string heading, std::function<std::vector<MenuRow>()> rows)
        : MenuPage(navigator), heading_(std::move(heading)), rows_(std::move(rows)) {}

    std::vector<MenuRow> rows() override { return rows_(); }
    void draw(const MenuView& view) const override { draw_list_page(view, heading_); }

private:
    std::string heading_;
    std::function<std::vector<MenuRow>()> rows_;
};

MenuRow typed_row(MenuNavigator& menus, const TypingForm& form, std::string note) {
    MenuRow row = menus.link(
        form.heading, [form](MenuNavigator& from) { return typing_page(from, form); }, std::move(note));
    std::get<Button>(row.widget).value = form.text.empty() ? form.when_empty : form.text;
    return row;
}

// "Any" comes before the first mode. A mode brings its own scenery with it.
MenuRow draft_mode_row(const Lobby& lobby, Workbench& bench) {
    const auto step = [&lobby, &bench](int steps) {
        const auto named = std::ranges::find(lobby.modes, bench.draft().details.mode, &ModeOffer::name);
        const std::size_t index = step_round(named - lobby.modes.begin(), steps, lobby.modes.size() + 1);
        bench.change([&](Draft& draft) {
            draft.details.mode = index < lobby.modes.size() ? lobby.modes[index].name : "";
            draft.details.scenery = rules_for(lobby, draft).plan_of(1).scenery;
        });
    };
    const std::string& mode = bench.draft().details.mode;
    return {"Mode", Choice{mode.empty() ? "Any" : lobby.title_of(mode), step},
            "Its creatures, items and tiles are the ones to paint with."};
}

std::vector<MenuRow> detail_rows(MenuNavigator& menus, Workbench& bench) {
    const DraftDetails& details = bench.draft().details;
    const auto entitle = [&bench](const std::string& title) {
        bench.change([&](Draft& draft) { draft.details.title = title; });
    };
    const auto scenery = static_cast<std::size_t>(details.scenery);
    const auto step_scenery = [&bench, scenery](int steps) {
        const auto next = static_cast<Scenery>(step_round(scenery, steps, kSceneryCount));
        bench.change([&](Draft& draft) { draft.details.scenery = next; });
    };
    const Direction facing = direction_along(details.heading);
    const auto step_facing = [&bench, facing](int steps) {
        bench.change([&](Draft& draft) { draft.details.heading = heading_of(rotated(facing, steps)); });
    };

    std::vector<MenuRow> rows{typed_row(menus,
                                        {.heading = "Title",
                                         .text = details.title,
                                         .when_empty = "Untitled",
                                         .longest = kLongestDraftTitle,
                                         .keypads = alphabets(),
                                         .accept = entitle},
                                        "The player reads it on arriving.")};
    if (bench.draft().kind == DraftKind::Map) {
        rows.push_back(draft_mode_row(menus.lobby(), bench));
        rows.push_back(
            {"Scenery", Choice{std::string(kSceneryWords[scenery]), step_scenery}, "How it looks and sounds."});
    }
    rows.push_back({"Heading", Choice{std::string(kFacingWords[static_cast<std::size_t>(facing)]), step_facing},
                    "The way that the player faces at the start."});
    return rows;
}

class ResizePage : public MenuPage {
public:
    ResizePage(MenuNavigator& navigator, Workbench& bench)
        : MenuPage(navigator), bench_(bench), size_{bench.draft().signs.width(), bench.draft().signs.height()} {}

    std::vector<MenuRow> rows() override {
        const auto step_anchor = [this](int steps) { anchor_ = step_round(anchor_, steps, kAnchors.size()); };
        const auto resize = [this] {
            bench_.change([this](Draft& draft) { resize_draft(draft, size_.x, size_.y, shift_for(draft)); });
            bench_.viewport.show_all();
            menus.reset_to(nullptr);
        };
        return {side_row("Width", size_.x),
                side_row("Height", size_.y),
                {"Keep in place", Choice{kAnchors[anchor_].name, step_anchor}, "The far edges are the ones that move."},
                {"Resize", Button{resize}, "What is added is rock. What is cut off comes back with Undo."}};
    }

    void draw(const MenuView& view) const override { draw_list_page(view, "Resize"); }

private:
    struct Anchor {
        const char* name;
        Cell halves;  // of the growth, that go to the west and to the north
    };
    static constexpr std::array<Anchor, 5> kAnchors{{{"North-west corner", {0, 0}},
                                                     {"North-east corner", {2, 0}},
                                                     {"South-east corner", {2, 2}},
                                                     {"South-west corner", {0, 2}},
                                                     {"Middle", {1, 1}}}};

    Cell shift_for(const Draft& draft) const {
        const Cell halves = kAnchors[anchor_].halves;
        return {(size_.x - draft.signs.width()) * halves.x / 2, (size_.y - draft.signs.height()) * halves.y / 2};
    }

    // Or 0, if it is none that a level can have.
    static int side_from(const std::string& digits) {
        int side = 0;
        const char* const end = digits.data() + digits.size();
        return std::from_chars(digits.data(), end, side).ptr == end && side > 0 && side <= kMaxLevelSide ? side : 0;
    }

    MenuRow side_row(const char* label, int& side) {
        const std::string now = std::to_string(side);
        const auto accept = [&side](const std::string& text) { side = text.empty() ? side : side_from(text); };
        return typed_row(menus,
                         {.heading = label,
                          .text = now,
                          .when_empty = now,
                          .longest = std::to_string(kMaxLevelSide).size(),
                          .keypads = {{"", {U"12345", U"67890"}}},
                          .allows = [](const std::string& text) { return side_from(text) > 0; },
                          .accept = accept},
                         fmt::format("From 1 to {} tiles.", kMaxLevelSide));
    }

    Workbench& bench_;
    Cell size_;
    std::size_t anchor_ = 0;
};

MenuRow resize_row(MenuNavigator& menus, Workbench& bench) {
    MenuRow row =
        menus.link("Resize", [&bench](MenuNavigator& from) { return std::make_shared<ResizePage>(from, bench); });
    const Grid<char>& signs = bench.draft().signs;
    std::get<Button>(row.widget).value = fmt::format("{} by {}", signs.width(), signs.height());
    row.enabled = bench.draft().kind == DraftKind::Map || signs.width() != kRoomSide || signs.height() != kRoomSide;
    if (!row.enabled) row.note = "All rooms are of this size.";
    return row;
}

std::vector<MenuRow> editor_menu_rows(MenuNavigator& menus, Workbench& bench, Filing& filing,
                                      const std::function<void()>& try_draft) {
    const auto details_page = [&bench](MenuNavigator& from) {
        return list_page(from, "Details", [&from, &bench] { return detail_rows(from, bench); });
    };
    const auto clear = [&] {
        bench.change(clear_draft);
        menus.reset_to(nullptr);
    };
    const auto leave = [&](const Request& request) {
        return Button{[&, request] { filing.before_leaving([&menus, request] { menus.request(request); }); }};
    };
    const ModeOffer& plant = offer_for(menus.lobby(), {.kind = DraftKind::Room});
    return {{"Keep editing", Button{[&] { menus.go_back(); }}},
            {"Save", Button{[&] { filing.save(); }}, filing.file() ? filing.file()->string() : ""},
            {"Save as", Button{[&] { filing.save_as(); }}, "Among your own maps and rooms, where the game finds it."},
            menus.link("Open", [&filing](MenuNavigator&) { return filing.open_page(); }),
            {"New map", Button{[&] { filing.begin(blank_map()); }}, "A whole level, for the New game menu."},
            {"New room", Button{[&] { filing.begin(blank_room(plant.name)); }},
             fmt::format("One room, which {} builds into every level.", plant.title)},
            {"Play from the cursor", Button{try_draft}},
            menus.link("Details", details_page, "Its title, mode, scenery and heading."),
            resize_row(menus, bench),
            {"Clear", Button{clear}, "Erases all of it. Undo brings it back."},
            {"Go to the title", leave(LeaveGame{})},
            {"Quit", leave(Quit{})}};
}

}  // namespace

MenuPagePointer editor_menu_page(MenuNavigator& menus, Workbench& bench, Filing& filing,
                                 const std::function<void()>& try_draft) {
    return list_page(menus, "Editor", [&, try_draft] { return editor_menu_rows(menus, bench, filing, try_draft); });
}

MenuPagePointer list_page(MenuNavigator& menus, std::string heading, std::function<std::vector<MenuRow>()> rows) {
    return std::make_shared<ListPage>(menus, std::move(heading), std::move(rows));
}

}  // namespace shadowlight
