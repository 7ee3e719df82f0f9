// The HUD, the plan, the map, the inventory and the pages of a plant.
#include "scene/creatures/figure.hpp"
#include "ui/help/handbook.hpp"
#include "ui/hud/markers.hpp"
#include "ui/interactions.hpp"
#include "ui/map/legend.hpp"
#include "ui/map/room_map.hpp"
#include "ui/map/symbols.hpp"
#include "ui/menu_user.hpp"
#include "ui/text/event_messages.hpp"

namespace shadowlight::ui {
namespace {

const levels::Rows& three_plant_rooms() {
    static const levels::Rows rows{"###########",  //
                                   "#@?#.&#.&.#",  //
                                   "#../../..{#",  //
                                   "#..#..#...#",  //
                                   "#.#########",  //
                                   "###########"};
    return rows;
}

void stock_pack(rules::World& world, std::string_view signs) {
    for (const char sign : signs)
        rules::add_to_stack(world.player.inventory, world.mode.item_with_sign(sign).value(), 1);
}

constexpr rules::Step kStepEastInPlant{Direction::East, 90};

}  // namespace

TEST_CASE("the plan has every room from the start, with its doors, its generator and its power") {
    rules::World world = works_from_ascii(three_plant_rooms());
    stock_pack(world, "f");
    rules::step(world, kStepEastInPlant);
    const RoomMap plan = map_rooms(world.level());
    REQUIRE(plan.rooms.size() == 3);
    CHECK((plan.rooms[0].role == levels::PlantRoomRole::Hub && plan.rooms[0].entered && plan.rooms[0].powered));
    CHECK((plan.rooms[1].generators == GeneratorState::Stopped && !plan.rooms[1].entered && !plan.rooms[1].powered));
    CHECK(plan.rooms[2].role == levels::PlantRoomRole::End);
    REQUIRE(plan.doors.size() == 2);
    CHECK(plan.doors[1].rooms == std::array{1, 2});
    CHECK(plan.rooms[0].blocks.back().width() == 1);  // the alcove
}

TEST_CASE("the plan of a generated plant joins every room to another, and no two of them twice") {
    const RoomMap plan = map_rooms(rules::start_world(works_mode(), 5).level());
    for (int room = 0; room < std::ssize(plan.rooms); ++room)
        CHECK(std::ranges::any_of(plan.doors,
                                  [room](const MappedDoor& door) { return std::ranges::count(door.rooms, room) > 0; }));
    for (const MappedDoor& door : plan.doors)
        CHECK(std::ranges::count(plan.doors, door.rooms, &MappedDoor::rooms) == 1);
}

TEST_CASE("in both views the HUD counts kills and generators, and names no level") {
    TestGame game(works_from_ascii({"#####", "#@&&#", "#####"}));
    stock_pack(game.world, "fr");
    game.world.score = 4;
    game.settings.picture.numbers = true;
    game.begin(GENERATE(View::FirstPerson, View::Map));
    CHECK(game.says("KILLS 4 0 of 2 generators"));
    CHECK(game.says("throw rivets"));
    CHECK(game.says("Fit a fuse, and start the generator"));
    CHECK_FALSE(game.says("LEVEL"));
    game.play(kStepEastInPlant);
    CHECK(game.says("1 of 2 generators"));
    CHECK(game.says("The lift needs 1 more."));
}

TEST_CASE("an edge is named for the move that crosses it") {
    const auto named = [](const levels::Rows& rows) {
        return leap_interaction(works_from_ascii(rows), Direction::East);
    };
    CHECK(named({"@~."}).text == "Leap");
    CHECK(named({"@~~."}).text == "Double leap");
    CHECK(named({"@~~~~."}).text == "Wall kick");
    CHECK(named({"@~%."}).text == "Nowhere to land");
    CHECK(named({"@~~~~~."}).text == "Too wide to leap");
    const Interaction in_the_open = named({".....", "@~~~.", "....."});
    CHECK(in_the_open.text == "Too wide to leap, except along a wall");
    CHECK_FALSE(in_the_open.action);
}

TEST_CASE("the prompt at an edge names the control of the device in use, and the map shows the leap") {
    TestGame game(works_from_ascii({"......", "@~~...", "......"}));
    game.begin(View::Map);
    game.prompts = input::make_prompts(settings::InputDevice::Gamepad, {}, {}, input::ActionSet(game.world.mode));
    CHECK(game.says("A Double leap"));
    game.prompts = input::make_prompts(settings::InputDevice::Keyboard, {}, {}, input::ActionSet(game.world.mode));
    CHECK(game.says("Space Double leap"));

    const auto ink_on_bare_map = [&] { return game.ui.draw({1280, 720}, game.frame_state(), false).vertices.size(); };
    const std::size_t with_leap = ink_on_bare_map();
    game.world.mode.moves.leaps = false;
    CHECK(ink_on_bare_map() < with_leap);
}

TEST_CASE("a line of fire runs over what is low, to the first wall, and only once aim is taken") {
    rules::World world = works_from_ascii({"A%~@.#."});
    rules::Creature& archer = world.floor().creatures.front();
    archer.course = Direction::East;
    CHECK(line_of_fire(world, archer).empty());
    archer.temper = rules::Temper::WindingUp;
    CHECK(line_of_fire(world, archer) == std::vector<Cell>{{1, 0}, {2, 0}, {3, 0}, {4, 0}});
}

TEST_CASE("a room is named as it is entered") {
    TestGame game(works_from_ascii({"@/.."}));
    game.world.floor().level.plant_rooms[1].title = "Boiler House";
    game.begin();
    CHECK(game.says("Open the bulkhead"));
    CHECK_FALSE(game.says("Boiler House"));
    game.play(kStepEastInPlant);
    CHECK(game.says("Boiler House"));
}

TEST_CASE("any one device makes several things in a row, and chooses what to throw") {
    TestGame game(works_from_ascii({"@.."}));
    stock_pack(game.world, "wwwwwrx");
    game.begin().press({settings::Action::Inventory});
    MenuUser user(game, GENERATE(Hands::OnKeys, Hands::OnPad, Hands::OnMouse));
    CHECK(game.says("5/2"));
    for (const char* label : {"Make a fuse", "Make a fuse", "Make a fuse", "Flare"}) {
        user.choose(label);
        if (const auto order = request_of<GiveCommand>(std::exchange(user.asked, {}))) game.play(order->command);
        REQUIRE(game.ui.screen() == Screen::Inventory);
    }
    CHECK(held(game.world, 'f') == 2);
    CHECK(game.world.turn == 2);
    game.press({settings::Action::Cancel});
    CHECK(game.says("throw flare"));
}

TEST_CASE("with a creature near, making a thing closes the inventory") {
    TestGame game(works_from_ascii({"@.W"}));
    stock_pack(game.world, "ww");
    game.begin().press({settings::Action::Inventory});
    CHECK(request_of<GiveCommand>(game.ui.choose("Make a fuse").value()));
    CHECK(game.ui.screen() == Screen::Play);
}

TEST_CASE("a part says what it has just made possible") {
    rules::World world = works_from_ascii({"@www"});
    const auto words_of_next = [&] {
        for (const rules::Event& event : rules::step(world, kStepEastInPlant))
            if (rules::name_of(event) == "item.taken") return message_for(event, world, {}).value().text;
        return std::string();
    };
    CHECK(words_of_next() == "Wire: you have 1.");
    CHECK(words_of_next() == "Wire: you have 2. Enough for a fuse.");
    CHECK(words_of_next() == "Wire: you have 3.");
}

TEST_CASE("the legend names only what is known of the player's room") {
    const rules::World world = works_from_ascii(three_plant_rooms());
    Legend legend;
    legend.update(world, world.floor());
    CHECK(legend.symbols == std::vector{Symbol::Player, Symbol::Bulkhead, Symbol::Switch, Symbol::Noise});
}

TEST_CASE("no two tiles of a plant, nor two of its items, are drawn alike") {
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    std::vector<std::vector<glm::vec2>> drawings;
    const auto add = [&](auto draw) {
        canvas.begin({1280, 720}, 1.0F);
        draw();
        CHECK(std::ranges::count(drawings, shapes_of(canvas.list())) == 0);
        drawings.push_back(shapes_of(canvas.list()));
    };
    for (int tile = static_cast<int>(levels::Tile::Rock); tile <= static_cast<int>(levels::Tile::Lift); ++tile)
        add([&] { draw_tile(canvas, static_cast<levels::Tile>(tile), levels::Scenery::Plant, {{}, Point(30.0F)}); });
    for (const rules::ItemKind& kind : works_mode().items)
        if (!is_base_item(kind)) add([&] { draw_item_symbol(canvas, kind, {}, 1.0F); });
}

TEST_CASE("a stranger is told the goal, then of the seam and of making a fuse") {
    TestGame game(works_from_ascii({"........", "@......;", "........"}));
    game.settings.controls.hints = true;
    game.ui.restore_hints({"walking", "looking", "striking"});
    game.begin();
    CHECK(game.says("Then take the lift"));
    game.ui.restore_hints({"plan"});
    game.play(kStepEastInPlant);
    CHECK(game.says("seam of salvage"));
    game.ui.restore_hints({"seam"});
    stock_pack(game.world, "ww");
    game.play(kStepEastInPlant);
    CHECK(game.says("You have the parts for a fuse."));
}

TEST_CASE("the handbook of a plant tells of its own things, and of no other mode's") {
    std::vector<std::string> paragraphs;
    for (const Chapter& chapter : handbook_of(works_mode()).chapters) append_chapter_text(chapter, paragraphs);
    append_chapter_text(handbook_of(works_mode()).summary, paragraphs);
    std::string all;
    for (const std::string& paragraph : paragraphs) all += paragraph + '\n';
    for (const char* word :
         {"Start 3 generators", "Wall kick", "Sprint", "seams", "foreman cannot move", "Made from wire"})
        CHECK_THAT(all, ContainsSubstring(word));
    for (const char* word : {"ladder", "relic", "amulet", "wear"}) CHECK_THAT(all, !ContainsSubstring(word));
}

TEST_CASE("the journal keeps what the loudspeakers have said, and no more") {
    TestGame game(works_from_ascii({"@&&&"}));
    game.story.lines["started"] = {{.subtitles = {{"First."}}}, {.subtitles = {{"Second."}}}};
    stock_pack(game.world, "f");
    game.begin().play(kStepEastInPlant);
    game.press({settings::Action::Journal});
    CHECK(game.says("First."));
    CHECK_FALSE(game.says("Second."));
}

TEST_CASE("a death shows the kills, and the top scores") {
    TestGame game(works_from_ascii({"@&."}));
    game.begin();
    game.ui.menu_model().scores.entries.push_back(
        {.mode = "works", .difficulty = "normal", .name = "Edith", .points = 31});
    game.world.score = 7;
    game.world.over = rules::Ending::Dead;
    CHECK(game.says("Most kills 1 Edith by turns 31"));
    CHECK(game.says("7 kills"));
    CHECK(game.says("0 of 1 generator / 1 of 1 room"));
}

TEST_CASE("a creature behind a bulkhead is not marked until the leaf has slid aside") {
    TestGame game(works_from_ascii({"######", "@/.M..", "######"}));
    game.world.mode.presentation.hud = {"overhead_bars"};
    --game.world.floor().creatures.at(0).health;
    game.begin().play(kStepEastInPlant);
    REQUIRE(rules::perceive(game.world).creatures.size() == 1);
    const auto is_marked_after = [&](float seconds) {
        game.ui.advance(seconds, game.frame_state());
        return !game.ui.draw({1280, 720}, game.frame_state()).indices.empty();
    };
    CHECK_FALSE(is_marked_after(0.0F));
    CHECK_FALSE(is_marked_after(0.3F));
    CHECK(is_marked_after(0.8F));
}

TEST_CASE("no creature's health covers its face, at any range") {
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    const input::Prompts prompts;
    for (const rules::CreatureKind& kind : works_mode().creatures) {
        for (int range = 1; range <= 6; ++range) {
            const rules::World world = works_from_ascii({"@" + std::string(range - 1, '.') + kind.sign});
            const ViewCamera lens{{terrain::at_height(terrain::middle_of({0, 0}), terrain::kEyeHeight), 90.0F}, 65.0F};
            WorldMarkers marks;
            marks.present(world, {});
            canvas.begin({1280, 720}, 1.0F);
            marks.draw_health(canvas, lens, {world, prompts}, world.floor().creatures);

            constexpr float kHalfHead = 0.1F;
            const auto on_screen = [&](float aside, float up) {
                const Point place = centre_of_tile({range, 0}) + Point(0.0F, aside);
                return canvas.size() / 2.0F +
                       lens.project(canvas, place, scene::height_of_face(kind) + up).value_or(Point());
            };
            const Rect face{on_screen(-kHalfHead, kHalfHead), on_screen(kHalfHead, -3.0F * kHalfHead)};
            const std::vector<glm::vec2> drawn = shapes_of(canvas.list());
            REQUIRE_FALSE(drawn.empty());
            Rect mark{drawn.front(), drawn.front()};
            for (const Point point : drawn) mark = {glm::min(mark.low, point), glm::max(mark.high, point)};
            CAPTURE(kind.name, range);
            CHECK((mark.high.y < face.low.y || mark.low.x > face.high.x));
        }
    }
}

TEST_CASE("the plan of a vast plant has only the rooms round the player") {
    constexpr int kSide = 400;
    levels::Rows rows(kSide, std::string(kSide, '.'));
    for (int y = 0; y < kSide; ++y)
        for (int x = 0; x < kSide; ++x)
            if (x % 8 == 7 || y % 8 == 7) rows[y][x] = x % 8 == 3 || y % 8 == 3 ? '/' : '#';
    rows[0][0] = '@';
    const rules::World world = works_from_ascii(rows);
    const Cell player = GENERATE(Cell{0, 0}, Cell{200, 200}, Cell{398, 10});
    const RoomMap plan = map_rooms_around(world.level(), player);
    CHECK(plan.bounds.contains(player));
    CHECK(plan.rooms.size() >= 256);
    CHECK(plan.rooms.size() < 300);
    CHECK(plan.doors.size() > plan.rooms.size());
}

TEST_CASE("the plan of a generated plant is whole from anywhere in it") {
    const rules::World world = rules::start_world(works_mode(), 5);
    CHECK(map_rooms_around(world.level(), world.level().tiles.area().last).rooms.size() ==
          world.level().plant_rooms.size());
}

}  // namespace shadowlight::ui
