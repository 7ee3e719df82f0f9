// The interface of a game of chambers, supplies and evasion.
#include <set>

#include "rules/fixtures/spikes.hpp"
#include "support/endless.hpp"
#include "ui/hud/markers.hpp"
#include "ui/map/sheet.hpp"
#include "ui/menu_user.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

struct DepthsGame : TestGame {
    explicit DepthsGame(const levels::Rows& rows, const rules::Mode& mode = endless_mode())
        : TestGame(rules::start_world(mode, 1, levels::level_from_rows(rows), {.heading = 90})) {
        begin();
    }

    void go_east(int steps) {
        while (steps-- > 0) play(stride(Direction::East));
    }
};

void finish_chamber(TestGame& game) {
    for (const int level = game.world.level_number; game.world.level_number == level;)
        game.play(next_on_errand(game.world));
}

}  // namespace

TEST_CASE("the errand goes from the key to the chest to the door, and each refusal says what is missing") {
    DepthsGame game({"@k.=", "|$.."});
    CHECK(game.says("Find the key"));
    game.play(stride(Direction::SouthEast));
    CHECK(game.says("The chest is locked"));
    game.play(stride(Direction::South));
    CHECK(game.says("There is no way back"));
    game.go_east(3);
    CHECK(game.says("a hollow for an amulet"));
    CHECK(game.says("Open the chest"));
    game.play(stride(Direction::SouthWest));
    CHECK(game.says("Take the amulet to the door"));
    game.go_east(1);
    CHECK(game.says("Go through the door"));
}

TEST_CASE("the HUD shows what is at stake, and each buff while it lasts") {
    DepthsGame game({"@gi#3"});
    CHECK(game.says("SCORE 0 +5 at stake"));
    game.go_east(2);
    CHECK(game.says("+10 at stake"));
    CHECK(game.says("all stands still: 7 turns"));
    for (int turn = 0; turn < 7; ++turn) game.play(rules::Wait{});
    CHECK_FALSE(game.says("all stands still"));
    CHECK(game.says("Everything moves again"));
    CHECK(game.says("double score"));
}

TEST_CASE("meters go by the mode's full readings") {
    DepthsGame game({"@."});
    game.world.player.sanity = 11;
    CHECK_FALSE(game.says("SANITY LOW"));
    game.world.player.sanity = 10;
    CHECK(game.says("SANITY LOW"));
    game.world.mode.full_power = 300;
    game.world.player.power = 150;
    CHECK(game.says(" ////////// "));
}

TEST_CASE("the tally sets out the sum, does not stop play, and goes by itself") {
    DepthsGame game({"@."});
    game.ui.set_view(GENERATE(View::FirstPerson, View::Map));
    game.world.score = 60;
    game.ui.present(game.world, {rules::CreaturesTallied{{0, 2, 1, 0}}, rules::CreaturesTallied{{2, 3, 0, 1}},
                                 rules::LevelScored{6, 200, 34}});
    CHECK(
        game.says("Level 6 is behind you flitter evaded 2x1 2 hound evaded 3x5 15 flitter hurt you 1x0 0 hound slain "
                  "1x0 0 idol: double score x2 SCORE 60 +34"));
    CHECK(game.ui.screen() == Screen::Play);
    game.ui.advance(20.0F, game.frame_state());
    CHECK_FALSE(game.says("behind you"));
}

TEST_CASE("the aiming mark is for a creature that is in sight and would be hit") {
    DepthsGame game({"@a........1"});
    const auto aim = [&] { return aim_of(game.world, rules::perceive(game.world)); };
    CHECK_FALSE(aim());
    game.go_east(1);
    CHECK(aim().value().target == game.world.floor().creatures.at(0).cell);
    const std::size_t marked = game.draw().vertices.size();
    game.play(rules::Look{20});
    CHECK_FALSE(aim().value().target);
    CHECK(game.draw().vertices.size() != marked);
    game.play(rules::Look{-20});
    game.play(rules::DimLight{});
    CHECK_FALSE(aim().value().target);
}

TEST_CASE("the inventory explains what is carried, and each device can put a defence first") {
    DepthsGame game({"@dsf"});
    game.go_east(3);
    MenuUser user(game, GENERATE(Hands::OnKeys, Hands::OnPad, Hands::OnMouse));
    user.tap(GENERATE(settings::Control::I, settings::Control::PadB));
    CHECK(game.says("Stops a blow, once."));
    CHECK(game.says("At work Boots to the exit"));
    user.choose("Sword");
    game.play(request_of<GiveCommand>(user.asked).value().command);
    CHECK(game.ui.menu().rows.front().label == "Sword");
    CHECK(game.says("This will answer the next blow"));
    user.tap(settings::Control::I);
    CHECK(game.says("sword first; T changes"));
}

TEST_CASE("a mode with no items of its own has no inventory") {
    TestGame game;
    game.begin().press({settings::Action::Inventory});
    CHECK(game.ui.screen() == Screen::Play);
    game.press({settings::Action::Pause});
    CHECK_FALSE(game.says("Inventory"));
}

TEST_CASE("an item that is added by data reads properly") {
    rules::Mode mode = endless_mode();
    mode.items.push_back({.name = "old {coat}", .sign = 'c', .effect = rules::Effect::Armour, .amount = {75}});
    DepthsGame game({"@c"}, mode);
    game.go_east(1);
    CHECK(game.says("Old {coat}. 75% harm, until the exit."));
    CHECK(use_text({.effect = rules::Effect::Block, .amount = {3}}) == "Stops a blow, 3 times.");
    CHECK(use_text({.effect = rules::Effect::Freeze, .amount = {1}}) == "Creatures and traps stand still for 1 turn.");
}

TEST_CASE("spikes are drawn in three ways, and the legend names only what the mode has") {
    DepthsGame game({"@.*"});
    game.ui.set_view(View::Map);
    const auto ink_at = [&](bool out, int turns) {
        for (int& ticks = game.world.floor().spike_ticks;; ticks += rules::kTicksPerTurn) {
            const rules::SpikeState spikes = rules::spikes_at(game.world, {2, 0});
            if (spikes.out == out && spikes.turns_to_change == turns) return game.draw().vertices.size();
        }
    };
    CHECK(std::set{ink_at(true, 3), ink_at(false, 3), ink_at(false, 1)}.size() == 3);
    CHECK(game.says("about to rise"));
    CHECK_FALSE(game.says("ladder"));
    CHECK_FALSE(game.says("relic"));
}

TEST_CASE("an arrow's flight is drawn on the map, and fades") {
    DepthsGame game({"@......"});
    game.ui.set_view(View::Map);
    const auto ink_after = [&](float seconds) {
        game.ui.advance(seconds, game.frame_state());
        return game.ui.draw({1280, 720}, game.frame_state(), false).vertices.size();
    };
    const std::size_t bare = ink_after(0.0F);
    game.ui.present(game.world, {rules::MissileFired{.from = {0, 0}, .cell = {6, 0}}});
    CHECK(ink_after(0.2F) > bare);
    CHECK(ink_after(3.0F) == bare);
}

TEST_CASE("after many chambers the map is what a game begun there would show, with the chamber in the middle") {
    TestGame game(rules::start_world(tame_endless(), 5));
    game.begin(View::Map);
    for (int level = 1; level < 12; ++level) finish_chamber(game);
    TestGame fresh(game.world);
    const auto map_of = [](TestGame& of) {
        of.ui.settle(of.frame_state());
        return shapes_of(of.ui.draw({1280, 720}, of.frame_state(), false));
    };
    CHECK((map_of(game) == map_of(fresh.begin(View::Map))));

    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin({1280, 720}, 1.0F);
    MapCamera framing;
    framing.settle(game.world, centre_of_tile(game.world.player.cell));
    const Area chamber = game.world.level().rooms.front();
    for (const Cell corner : {chamber.first, chamber.last})
        CHECK(canvas.screen().contains(framing.sheet_on(canvas).point_of(centre_of_tile(corner))));
}

TEST_CASE("a death on spikes says so, with the score and the level") {
    TestGame game(rules::start_world(endless_mode(), 5, 9));
    game.begin().world.over = rules::Ending::Dead;
    game.world.killer.fixture = levels::Tile::Spikes;
    game.world.score = 41;
    CHECK(game.says("The spikes came up"));
    CHECK(game.says("41 points by level 9"));
    CHECK_FALSE(game.says("relics"));
    game.world.over = rules::Ending::Won;
    game.story.escapes.clear();
    CHECK_FALSE(game.begin().says("Taken"));
}

TEST_CASE("a chamber's hints are of the key and the bow, and not of healing") {
    DepthsGame game({"@.a" + std::string(40, '.')});
    game.settings.controls.hints = true;
    game.world.player.sanity = 20;
    std::string told;
    for (int turn = 0; turn < 40; ++turn) {
        game.play(rules::Look{1});
        game.ui.advance(10.0F, game.frame_state());
        told += game.all_said();
        game.go_east(1);
    }
    for (const char* words :
         {"Somewhere there is a key", "amulet opens the door", "Right click Shoot", "I Open the inventory"})
        CHECK(told.find(words) != std::string::npos);
    for (const char* words : {"mends", "ladder"}) CHECK(told.find(words) == std::string::npos);
}

}  // namespace shadowlight::ui
