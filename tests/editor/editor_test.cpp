// The editor as a player works it.
#include <thread>

#include "editor/editing.hpp"

namespace shadowlight::editor {
namespace {

DraftFile small_cave() { return {draft_of({"#####", "#@###", "#####"})}; }

}  // namespace

TEST_CASE("the mouse paints, erases and picks, and each stroke is one step of the history") {
    Editing at(small_cave());
    at.drag({2, 1}, {4, 1});
    CHECK(at.rows()[1] == "#@...");
    at.click(at.pixel_of_brush('b'));
    at.drag({3, 1}, {4, 1});
    at.drag({2, 1}, {3, 1}, settings::Control::MouseRight);
    CHECK(at.rows()[1] == "#@#.b");

    at.click(at.pixel_of_button(Edit::Undo));
    CHECK(at.rows()[1] == "#@.bb");
    at.tap_with_ctrl(settings::Control::Z);
    at.tap_with_ctrl(settings::Control::Z);
    CHECK_FALSE(at.editor.file_manager().has_changes());
    at.tap_with_ctrl(settings::Control::Y);
    CHECK(at.rows()[1] == "#@...");

    at.send(input::Pressed{settings::Control::LeftCtrl});
    at.click(at.pixel_of({1, 1}));
    at.send(input::Released{settings::Control::LeftCtrl});
    at.drag({2, 1}, {4, 1});
    CHECK(at.rows()[1] == "#...@");
}

TEST_CASE("a box follows the pointer until it is let go") {
    Editing at(small_cave());
    at.tap(settings::Control::B);
    at.send(input::PointerClicked{at.pixel_of({2, 0})});
    at.send(input::PointerMoved{at.pixel_of({4, 2})});
    at.send(input::PointerMoved{at.pixel_of({3, 1})});
    at.send(input::PointerReleased{});
    CHECK(at.rows() == levels::Rows{"##..#", "#@..#", "#####"});
}

TEST_CASE("keys paint while Space is held, and a held arrow repeats") {
    Editing at(small_cave());
    at.tap(settings::Control::Down);
    at.send(input::Pressed{settings::Control::Space});
    at.send(input::Pressed{settings::Control::Right});
    at.editor.advance(1.0F);
    at.send(input::Released{settings::Control::Right});
    at.send(input::Released{settings::Control::Space});
    at.tap(settings::Control::Right);
    CHECK(at.rows()[2] == "#...#");
    CHECK(at.says("Space"));
}

TEST_CASE("Ctrl+Z goes by the letter on the key") {
    Editing at(small_cave());
    at.editor.set_prompts(
        input::make_prompts(settings::InputDevice::Keyboard, {},
                            input::KeyboardLayout({{settings::Control::Y, "z"}, {settings::Control::Z, "y"}})));
    at.drag({2, 1}, {2, 1});
    at.tap_with_ctrl(settings::Control::Y);
    CHECK(at.rows()[1] == "#@###");
}

TEST_CASE("zooming keeps the tile under the pointer, and the cursor is kept in sight") {
    Editing at({blank_map()});
    const input::InputVector pointer = at.pixel_of({20, 10});
    at.send(input::PointerMoved{pointer});
    for (int notch = 0; notch < 4; ++notch) at.tap(settings::Control::WheelUp);
    CHECK(std::abs(at.pixel_of({20, 10}).x - pointer.x) < 1.0F);
    CHECK_FALSE(at.editor.workspace().viewport.visible_tiles().contains({0, 10}));
    at.send(input::Pressed{settings::Control::LeftShift});
    for (int stride = 0; stride < 4; ++stride) at.tap(settings::Control::Left);
    CHECK(at.editor.workspace().viewport.visible_tiles().contains({0, 10}));
}

TEST_CASE("a pad alone draws a room, names it and saves it") {
    Editing at({blank_map()}, {640, 360});
    at.choose_from_menu("New room");
    CHECK(at.says("It has no door"));
    while (at.editor.workspace().brush != '/') at.tap(settings::Control::PadRightBumper);
    at.send(input::SticksMoved{.left = {0.0F, -1.0F}});
    for (int repeat = 0; repeat < 8; ++repeat) at.editor.advance(1.0F);
    at.send(input::SticksMoved{});
    at.tap(settings::Control::PadA);
    CHECK(at.says("Nothing amiss"));
    CHECK(at.says("Bumpers"));

    at.choose_from_menu("Save");
    at.choose("B");
    at.tap(settings::Control::PadStart);
    CHECK_FALSE(at.editor.is_in_menu());
    CHECK(rows_of(at.store.files.at("B.room"))[0] == "#######/#######");
}

TEST_CASE("the menu resizes, clears and sets the details, all of which can be undone") {
    Editing at(small_cave());
    at.choose_from_menu("Resize");
    at.choose("Width");
    at.type("3");
    at.choose("Resize");
    CHECK(at.rows() == levels::Rows{"###", "#@#", "###"});
    at.choose_from_menu("Clear");
    CHECK(at.says("It has no start"));

    at.choose_from_menu("Details");
    at.choose("Title");
    at.type("Sump");
    at.choose("Mode");
    at.choose("Mode");
    at.choose("Heading");
    CHECK(at.draft().details == DraftDetails{"Sump", "works", levels::Scenery::Plant, 45});
    CHECK(std::ranges::count(at.editor.workspace().brushes(), 'M', &Brush::sign) == 1);

    at.tap(settings::Control::PadB);
    at.tap(settings::Control::PadB);
    while (at.editor.workspace().history().can_undo()) at.tap(settings::Control::PadLeftTrigger);
    CHECK(at.draft() == small_cave().draft);
}

TEST_CASE("nothing that would lose changes is done without asking") {
    const std::string way = GENERATE("New map", "New room", "Open", "Go to the title", "Quit", "the window");
    Editing at(small_cave());
    at.store.files["other.cave"] = blank_map();
    at.drag({2, 1}, {2, 1});
    const Draft drawn = at.draft();
    const auto set_off = [&] {
        way == "the window" ? at.editor.ask_to_quit() : at.choose_from_menu(way);
        if (way == "Open") at.choose("other.cave");
    };
    const auto has_gone = [&] {
        return at.draft() != drawn || at.has_asked<ui::Quit>() || at.has_asked<ui::LeaveGame>();
    };

    CAPTURE(way);
    set_off();
    at.tap(settings::Control::PadA);  // the answer that is ready
    CHECK_FALSE(has_gone());
    while (at.editor.is_in_menu()) at.tap(settings::Control::PadB);
    set_off();
    at.choose("Lose the changes");
    CHECK(has_gone());
}

TEST_CASE("a save that fails says why, and neither leaves nor loses anything") {
    Editing at({small_cave().draft, "mine.cave"});
    at.drag({2, 1}, {2, 1});
    at.store.is_broken = true;
    at.choose_from_menu("Quit");
    at.choose("Save");
    CHECK(at.says("the disk is full"));
    CHECK(at.editor.file_manager().has_changes());
    CHECK_FALSE(at.has_asked<ui::Quit>());

    at.store.is_broken = false;
    at.choose("Save under another name");
    at.type("a/b");
    CHECK(at.store.files.at("ab.cave") == at.draft());
    CHECK(at.has_asked<ui::Quit>());
}

TEST_CASE("saving over another file asks, and a file that cannot be opened changes nothing") {
    Editing at(small_cave());
    at.store.files["old.cave"] = blank_map();
    at.tap_with_ctrl(settings::Control::S);
    at.type("old");
    CHECK(at.store.files.at("old.cave") == blank_map());
    at.choose("Replace");
    CHECK(at.store.files.at("old.cave") == at.draft());

    at.store.is_broken = true;
    at.tap_with_ctrl(settings::Control::O);
    at.choose("old.cave");
    CHECK(at.says("line 3 is spoilt"));
    CHECK(at.draft() == small_cave().draft);
}

TEST_CASE("a trial begins at the cursor, if there is anywhere to stand") {
    Editing at({draft_of({"@..###"})});
    at.send(input::PointerMoved{at.pixel_of({5, 0})});
    at.tap(kPlaytestKey);
    CHECK_FALSE(at.has_asked<ui::StartPlaytest>());
    CHECK_FALSE(at.editor.preview_rect());

    at.send(input::PointerMoved{at.pixel_of({2, 0})});
    at.tap(settings::Control::E);
    at.tap(kPlaytestKey);
    CHECK(at.has_asked<ui::StartPlaytest>());
    CHECK(at.editor.playtest_world().player.cell == Cell{2, 0});
    CHECK(at.editor.playtest_world().player.heading == 45);
}

TEST_CASE("a large map is marked on another thread, and its cursor goes from mark to mark") {
    Draft draft{.signs = Grid<char>(400, 400, '#')};
    draft.signs[{0, 0}] = '@';
    draft.signs[{300, 390}] = '^';
    Editing at({draft});
    while (at.editor.issues().list.empty()) {
        std::this_thread::yield();
        at.editor.take_requests();
    }
    at.tap(settings::Control::N);
    CHECK(at.editor.workspace().cursor() == Cell{300, 390});
}

TEST_CASE("the editor's letters and marks go by what is printed on the keys") {
    const input::KeyboardLayout german({{settings::Control::Y, "z"},
                                        {settings::Control::Z, "y"},
                                        {settings::Control{']'}, "+"},
                                        {settings::Control::Slash, "-"},
                                        {settings::Control{'-'}, "ß"}});
    const input::Prompts prompts{.layout = german};
    CHECK(edit_for({settings::Control::Y}, {.ctrl = true}, prompts) == Edit::Undo);
    CHECK(edit_for({settings::Control::Z}, {.ctrl = true}, prompts) == Edit::Redo);
    CHECK(edit_for({settings::Control{']'}}, {}, prompts) == Edit::ZoomIn);
    CHECK(edit_for({settings::Control::Slash}, {}, prompts) == Edit::ZoomOut);
    CHECK_FALSE(edit_for({settings::Control{'-'}}, {}, prompts));
    CHECK(edit_for({settings::Control{'1'}, true, U'+'}, {.shift = true}, prompts) ==
          Edit::ZoomIn);  // as in Switzerland

    const input::Prompts turkish{.layout = input::KeyboardLayout({{settings::Control::R, "ı"},
                                                                  {settings::Control::S, "i"},
                                                                  {settings::Control::E, "ğ"},
                                                                  {settings::Control::D, "e"}})};
    CHECK(edit_for({settings::Control::R}, {}, turkish) == Edit::Pick);
    CHECK(edit_for({settings::Control::D}, {}, turkish) == Edit::TurnRight);
    CHECK_FALSE(edit_for({settings::Control::E}, {}, turkish));
}

}  // namespace shadowlight::editor
