// What keeps a drawing from being lost.
#include "editor/editing.hpp"
#include "support/depths.hpp"

namespace shadowlight::editor {

TEST_CASE("a recovery copy follows each change within two seconds, and goes when nothing would be lost") {
    Editing at({draft_of({"@###"}), "a.cave"});
    at.editor.advance(2.0F);
    CHECK_FALSE(at.store.own_copy);
    at.drag({1, 0}, {2, 0});
    at.editor.advance(2.0F);
    CHECK(rows_of(at.store.own_copy.value().draft) == levels::Rows{"@..#"});
    CHECK(at.store.own_copy->file == "a.cave");

    SECTION("by saving") { at.choose_from_menu("Save"); }
    SECTION("by undoing") {
        at.tap(settings::Control::PadLeftTrigger);
        at.editor.advance(2.0F);
    }
    SECTION("by choosing to lose it") {
        at.choose_from_menu("Quit");
        at.choose("Lose the changes");
    }
    CHECK_FALSE(at.store.own_copy);
}

TEST_CASE("a trial begins with the recovery copy up to date") {
    Editing at({draft_of({"@###"})});
    at.drag({1, 0}, {1, 0});
    at.tap(kPlaytestKey);
    CHECK(rows_of(at.store.own_copy.value().draft) == levels::Rows{"@.##"});
}

TEST_CASE("changes that an earlier editor left are offered at the start, and belong to their file") {
    Editing at({blank_map()}, {1280, 720}, DraftFile{draft_of({"@.^"}), "mine.cave"});
    CHECK(at.says("Recover your drawing?"));
    SECTION("recovered") {
        at.tap(settings::Control::Enter);
        CHECK(at.rows() == levels::Rows{"@.^"});
        CHECK(at.editor.file_manager().has_changes());
        at.choose_from_menu("Save");
        CHECK(rows_of(at.store.files.at("mine.cave")) == levels::Rows{"@.^"});
    }
    SECTION("put off") {
        at.choose("Not now");
        at.choose_from_menu("Open");
        at.choose("left.cave");
        CHECK(at.rows() == levels::Rows{"@.^"});
    }
    SECTION("given up") {
        at.choose("Lose the changes");
        CHECK(at.draft() == blank_map());
    }
    CHECK_FALSE(at.store.left_copy);
}

TEST_CASE("saving asks before it replaces a file that has changed outside") {
    Editing at({draft_of({"@###"}), "a.cave"});
    at.choose_from_menu("Save");
    at.drag({1, 0}, {1, 0});
    at.store.files["a.cave"] = draft_of({"@##^"});
    at.choose_from_menu("Save");
    CHECK(at.says("changed outside the editor"));
    CHECK(rows_of(at.store.files.at("a.cave")) == levels::Rows{"@##^"});
    at.choose("Replace");
    CHECK(rows_of(at.store.files.at("a.cave")) == levels::Rows{"@.##"});
    at.choose_from_menu("Save");
    CHECK_FALSE(at.editor.is_in_menu());
}

TEST_CASE("no stroke takes a map's start away") {
    const settings::Control button = GENERATE(settings::Control::PadA, settings::Control::PadB);
    Editing at({blank_map()});
    const std::optional<Cell> start = find_sign(at.draft(), kStartSign);
    for (std::size_t tool = 0; tool < kTools.size(); ++tool) {
        at.send(input::PointerMoved{at.pixel_of(*start)});
        at.send(input::Pressed{button});
        at.tap(button == settings::Control::PadA ? settings::Control::PadDown : settings::Control::PadUp);
        at.send(input::Released{button});
        CHECK(find_sign(at.draft(), kStartSign) == start);
        at.tap(settings::Control::PadY);
    }
    CHECK(at.draft() != blank_map());
}

TEST_CASE("items with no sign are placed, picked, tried, moved by a resize and erased") {
    Editing at({draft_of({"@..#"})});
    at.menu_model.modes.push_back({"depths", "Depths", "", {{"normal", "", depths_mode()}}});
    at.store.files["a.cave"] = draft_of({"@..#"}, "depths");
    at.choose_from_menu("Open");
    at.choose("a.cave");
    const Brush brush(std::string("bread knife"));
    at.click(at.pixel_of_brush(brush));
    at.drag({2, 0}, {3, 0});
    CHECK(at.rows() == levels::Rows{"@..."});
    CHECK(at.editor.workspace().brush_at({3, 0}) == brush);
    const rules::World trial = at.editor.playtest_world();
    REQUIRE(trial.floor().items.size() == 2);
    CHECK(trial.kind_of(trial.floor().items.back().item).name == brush.item);

    Draft wider = at.draft();
    resize_draft(wider, 4, 2, {1, 1});
    CHECK(wider.annotations.objects == std::vector<levels::NamedSpawn>{{{3, 1}, brush.item}});
    CHECK(validate(wider, escape_mode()).is_fatal());

    at.drag({3, 0}, {3, 0}, settings::Control::MouseRight);
    CHECK(at.rows() == levels::Rows{"@..."});
    CHECK(at.draft().annotations.objects == std::vector<levels::NamedSpawn>{{{2, 0}, brush.item}});
}

}  // namespace shadowlight::editor
