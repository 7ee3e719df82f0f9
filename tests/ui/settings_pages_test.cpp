#include "content/words/words.hpp"
#include "settings/bindings.hpp"
#include "settings/setting_table.hpp"
#include "support/catch.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

void go_through(TestGame& game, std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) REQUIRE(game.ui.choose(label).has_value());
}

void click_on_row(TestGame& game, std::string_view label) {
    game.draw();
    const Menu& menu = game.ui.menu();
    const auto row = std::ranges::find(menu.rows, label, &MenuRow::label);
    REQUIRE(row != menu.rows.end());
    game.ui.click(menu.layout.row_layouts[row - menu.rows.begin()].row.centre());
}

std::size_t vertices_in_play(TestGame& game) { return game.draw().vertices.size(); }

}  // namespace

TEST_CASE("every setting is on its page, is changed there, and is reset") {
    TestGame game;
    game.settings = {};
    game.ui.set_sound_devices({"Earphones"});
    go_through(game, {"Settings"});
    for (const settings::Setting& setting : settings::setting_table()) {
        if (!setting.is_listed) continue;
        INFO(setting.name);
        const auto is_usual = [&] {
            return setting.get != nullptr ? setting.get(game.settings) == setting.get({})
                                          : game.settings.sound.device.empty();
        };
        go_through(game, {setting.section});
        while (game.ui.menu().selection()->label != content::tr(setting.label_key()))
            game.press({settings::Action::MenuDown});
        CHECK(request_of<SettingsChanged>(game.press({settings::Action::MenuLeft})));
        CHECK_FALSE(is_usual());
        go_through(game, {"Reset to defaults", "Reset"});
        CHECK(is_usual());
        game.press({settings::Action::Cancel});
    }
}

TEST_CASE("the brightness is listed once, with its picture") {
    TestGame game;
    go_through(game, {"Settings", "Picture"});
    CHECK_FALSE(game.shows("Brightness"));
    game.press({settings::Action::Cancel});
    go_through(game, {"Brightness"});
    CHECK(request_of<SettingsChanged>(game.press({settings::Action::MenuRight})));
    CHECK(game.settings.picture.brightness > 1.0F);
}

TEST_CASE("the keys of é and & can be bound, and are drawn") {
    TestGame game;
    game.prompts.layout = input::KeyboardLayout({{settings::Control{'2'}, "é"}, {settings::Control{'1'}, "&"}});
    go_through(game, {"Settings", "Keys", "Step left"});
    CHECK(request_of<SettingsChanged>(game.ui.intercept(input::Pressed{settings::Control{'2'}}).value()));
    game.press({settings::Action::MenuRight, settings::Action::Confirm});
    game.ui.intercept(input::Pressed{settings::Control{'1'}});
    CHECK(settings::bound_action(game.settings.controls, settings::InputContext::FirstPerson, settings::Control{'2'}) ==
          settings::Action::StepLeft);
    CHECK(game.shows("\né\n&\n"));
}

TEST_CASE("a clash is shown in words, and on the heading of the other action") {
    TestGame game;
    go_through(game, {"Settings", "Buttons", "Turn left"});
    game.ui.intercept(input::Pressed{settings::Control::PadY});
    CHECK(game.shows("also bound to “Crank”"));
    CHECK_FALSE(game.ui.menu().rows[1].warning.empty());
    go_through(game, {"Reset to defaults", "Reset"});
    CHECK(game.settings.controls.rebound.empty());
}

TEST_CASE("any device can leave the wait for a key, with nothing changed") {
    TestGame game;
    go_through(game, {"Settings", "Keys", "Step left"});
    REQUIRE(game.shows("Press a key"));
    SECTION("the keyboard") { game.ui.intercept(input::Pressed{settings::Control::Escape}); }
    SECTION("a pad") {
        CHECK_FALSE(game.ui.intercept(input::Pressed{settings::Control::PadB}).has_value());
        game.press({settings::Action::Cancel});
    }
    SECTION("the mouse") {
        game.ui.point_at({});
        click_on_row(game, "Leave it as it is");
    }
    CHECK(game.shows("On the map"));
    CHECK(game.settings.controls.rebound.empty());
}

TEST_CASE("the mouse alone can bind its left button") {
    TestGame game;
    for (const char* label : {"Settings", "Keys", "Playing", "Flashlight", "Use the left click"})
        click_on_row(game, label);
    CHECK(settings::bound_action(game.settings.controls, settings::InputContext::FirstPerson,
                                 settings::Control::MouseLeft) == settings::Action::CycleLight);
}

TEST_CASE("the minimap is drawn afresh when a look shows more of the cave") {
    const auto sketch_after_looking = [](bool is_drawn_before) {
        TestGame game(world_from_ascii({"###", "#@#", "#.#", "#.#", "#.#", "#.#", "#.#", "###"}));
        game.settings.picture.minimap = true;
        game.world.player.light = rules::Light::High;
        game.begin();
        if (is_drawn_before) game.draw();
        game.play(rules::Look{180});
        return shapes_of(game.draw());
    };
    CHECK(sketch_after_looking(true) == sketch_after_looking(false));
}

TEST_CASE("the text size changes what is read, and not the meters") {
    TestGame game;
    const std::vector<glm::vec2> meters = shapes_of(game.begin().draw());
    game.settings.picture.text_scale = 1.5F;
    CHECK(shapes_of(game.draw()) == meters);
    game.subtitle = "Who is there?";
    const float large = area_drawn(game.draw());
    game.settings.picture.text_scale = 1.0F;
    CHECK(area_drawn(game.draw()) < large);
}

TEST_CASE("the minimap is drawn on request, nearly all in a panel, and gives away nothing") {
    TestGame game;
    const std::size_t without = vertices_in_play(game.begin());
    game.settings.picture.minimap = true;
    const std::size_t with = vertices_in_play(game);
    CHECK(with > without);
    std::size_t loose = 0;
    for (const DrawBatch& batch : game.draw().batches) loose += batch.is_panel ? 0 : batch.index_count;
    CHECK(loose * 4 < game.draw().indices.size());

    const DrawList traced = game.draw();
    game.draw({640, 480});
    CHECK((game.draw().vertices == traced.vertices && game.draw().indices == traced.indices));

    const auto sketch_beside = [](const char* hidden_row) {
        TestGame walled(world_from_ascii({"#####", "#.@.#", "#####", "#####", hidden_row, "#####"}));
        walled.settings.picture.minimap = true;
        return shapes_of(walled.begin().draw());
    };
    CHECK(sketch_beside("#...#") == sketch_beside("#####"));
}

TEST_CASE("a key that types < is bound as that, unless it is for a step") {
    const bool is_step = GENERATE(false, true);
    TestGame game;
    go_through(game, {"Settings", "Keys", is_step ? "Step left" : "Turn left"});
    game.ui.intercept(input::Pressed{.control = settings::Control::World1, .typed = U'<'});
    CHECK(game.settings.controls.rebound.begin()->second.front() ==
          (is_step ? settings::Control::World1 : settings::Control::Less));
}

}  // namespace shadowlight::ui
