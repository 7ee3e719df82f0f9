// The interface of a game in which nothing outside the beam shows, and a touch restarts the level.
#include "support/night.hpp"
#include "ui/menu_user.hpp"

namespace shadowlight::ui {
namespace {

// Whether the last thing drawn on that pixel is solid black.
bool is_blacked_out(const DrawList& list, Point pixel) {
    for (std::size_t end = list.indices.size(); end >= 3; end -= 3) {
        std::array<OverlayVertex, 3> corners{};
        for (std::size_t i = 0; i < 3; ++i) corners[i] = list.vertices[list.indices[end - 3 + i]];
        int sides = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const float side =
                glm::dot(right_of(corners[(i + 1) % 3].position - corners[i].position), pixel - corners[i].position);
            sides += static_cast<int>(glm::sign(side));
        }
        if (std::abs(sides) < 3) continue;
        return std::ranges::all_of(
            corners, [](const OverlayVertex& corner) { return corner.colour[0] == 0 && corner.colour[3] == 255; });
    }
    return false;
}

levels::Rows hall_with(char sign, Cell place) {
    levels::Rows rows(15, std::string(15, '.'));
    rows[7][7] = '@';
    rows[place.y][place.x] = sign;
    return rows;
}

void offer_every_mode(TestGame& game) {
    game.ui.menu_model().modes.push_back({"night", "Long Night", "", {{"normal", "", night_mode()}}});
    game.ui.menu_model().modes.push_back({"endless", "Endless", "", {{"normal", "", endless_mode()}}});
}

}  // namespace

TEST_CASE("a map that remembers nothing is black outside the beam, and one that remembers is not") {
    TestGame game(night_on(hall_with('.', {0, 0})));
    game.world.mode.senses.remembers = GENERATE(false, true);
    game.begin(View::Map).play(rules::Look{360});
    game.draw();
    const DrawList& list = game.ui.draw({1280, 720}, game.frame_state(), false);
    const auto is_black_at = [&](float bearing, float pixels) {
        return is_blacked_out(list, game.ui.player_on_map() + toward(bearing) * pixels);
    };
    for (const float bearing : {70.3F, 90.3F, 110.3F}) CHECK_FALSE(is_black_at(bearing, 100.0F));
    for (const float bearing : {3.0F, 55.0F, 125.0F, 200.0F, 271.0F, 298.0F})
        for (const float pixels : {80.0F, 340.0F})
            CHECK(is_black_at(bearing, pixels) != game.world.mode.senses.remembers);
}

TEST_CASE("a lowered lamp lights only the tile or two ahead on the map") {
    TestGame game(night_on(hall_with('.', {0, 0})));
    const bool is_lowered = GENERATE(false, true);
    game.begin(View::Map).play(rules::Tilt{is_lowered ? -60 : 0});
    game.draw();
    const DrawList& list = game.ui.draw({1280, 720}, game.frame_state(), false);
    CHECK_FALSE(is_blacked_out(list, game.ui.player_on_map() + toward(90.3F) * 20.0F));
    CHECK(is_blacked_out(list, game.ui.player_on_map() + toward(90.3F) * 160.0F) == is_lowered);
}

TEST_CASE("what has left the beam leaves no ink, on the map or the minimap") {
    const View view = GENERATE(View::Map, View::FirstPerson);
    const auto drawn_with = [&](char sign) {
        TestGame game(night_on(hall_with(sign, {3, 7})));
        game.world.mode.senses.hearing = game.world.mode.senses.draught = 0;
        game.settings.picture.minimap = true;
        game.begin(view);
        std::ranges::fill(game.world.floor().remembered.values(), 1);
        for (rules::Creature& creature : game.world.floor().creatures) creature.last_seen = 0;
        game.draw();
        return shapes_of(game.ui.draw({1280, 720}, game.frame_state(), view == View::FirstPerson));
    };
    CHECK((drawn_with(GENERATE('Z', '^', 'b')) == drawn_with('.')));
}

TEST_CASE("a restart is told and counted, and the map is dark until the eye has followed it") {
    TestGame game(night_on({"@..Z"}));
    game.begin(View::Map).play(rules::DimLight{});
    CHECK(game.says("will not go off"));
    while (game.world.restarts == 0) game.play(rules::Wait{});
    CHECK(game.ui.draw({640, 360}, game.frame_state(), false).vertices.size() == 4);
    CHECK(game.says("You wake where you began"));
    CHECK(game.says("caught 1"));
    CHECK_FALSE(game.says("You lose"));
    game.world.over = rules::Ending::Won;
    CHECK(game.says("caught once / level 1"));
}

TEST_CASE(
    "after two catches, breathing and waking each bring their hint, in place of the one for a sleeper that only "
    "hurts") {
    TestGame game(night_on({"Z...@."}));
    game.settings.controls.hints = true;
    CHECK_FALSE(game.begin().says("Breathing"));
    const rules::LevelChanged caught{.how = rules::LevelChanged::Restarted,
                                     .creature = game.world.floor().creatures.at(0)};
    for (int times = 0; times < 2; ++times) game.ui.present(game.world, {caught});
    CHECK(game.says("Breathing. The beam wakes it: look at your feet"));
    game.play(rules::Look{180});
    CHECK(game.says("outwalk it"));
    CHECK_FALSE(game.says("A sleeper."));
}

TEST_CASE("without relics, the journal keeps what has been said so far") {
    TestGame game(rules::start_world(night_mode(), 1, 2));
    game.story.interludes = {{2, {.subtitles = {{"Heard."}}}}, {3, {.subtitles = {{"To come."}}}}};
    game.begin().press({settings::Action::Journal});
    CHECK(game.says("Heard."));
    CHECK(game.ui.menu().rows.size() == 1);
    CHECK_FALSE(game.says("relics"));
}

TEST_CASE("the instructions, the help and today's seed are of the mode chosen") {
    TestGame game;
    offer_every_mode(game);
    MenuUser user(game, GENERATE(Hands::OnKeys, Hands::OnPad, Hands::OnMouse));
    const auto whole_book = [&] {
        std::string book;
        do {
            book += game.all_said();
            user.choose("Page");
        } while (!game.says("Page 1 of"));
        return book;
    };
    for (const char* label : {"Instructions", "Mode"}) user.choose(label);
    const std::string night = whole_book();
    user.choose("Mode");
    const std::string endless = whole_book();
    for (const char* words : {"Long Night", "Never off", "Seeker"}) CHECK(night.find(words) != std::string::npos);
    for (const char* words : {"rank", "Relic", "Shoot", "Shadow"}) CHECK(night.find(words) == std::string::npos);
    for (const char* words : {"Warden", "From level 30", "Hourglass", "Shoot"})
        CHECK(endless.find(words) != std::string::npos);
    for (const char* words : {"ladder", "Relic"}) CHECK(endless.find(words) == std::string::npos);

    user.go_back();
    user.choose("New game");
    user.choose("Today's seed");
    CHECK(request_of<NewGame>(user.asked).value().mode == "endless");
}

}  // namespace shadowlight::ui
