#include <set>

#include "support/catch.hpp"
#include "ui/icons.hpp"
#include "ui/test_game.hpp"
#include "ui/text/event_messages.hpp"

namespace shadowlight::ui {

TEST_CASE("each kind has its own sign, and is named when it warns, strikes and kills") {
    TestGame game;
    game.begin().world.over = rules::Ending::Dead;
    std::set<const Icon*> signs;
    for (int kind = 0; kind < std::ssize(game.world.mode.creatures); ++kind) {
        const rules::CreatureKind& data = game.world.mode.creatures[kind];
        CHECK(signs.insert(&creature_icon(data)).second);
        const rules::Creature creature{.kind = kind};
        for (const rules::Event& event :
             rules::Events{rules::CreatureAttacked{rules::CreatureAttacked::Warned, creature},
                           rules::PlayerHurt{.creature = creature, .cell = creature.cell, .amount = 5}})
            CHECK(message_for(event, game.world, {}).value().text.find(data.name) != std::string::npos);
        game.world.killer.creature = kind;
        CHECK(game.shows(data.name));
    }
}

TEST_CASE("a creature that notices the player is named on the map only if it is in sight") {
    TestGame facing(world_from_ascii({"T", ".", ".", ".", ".", ".", "@"}));
    facing.begin(View::Map).play(rules::Wait{});
    CHECK(facing.shows("The stalker has seen you"));

    TestGame turned_away(world_from_ascii({"@", ".", ".", ".", ".", ".", "T"}));
    turned_away.begin(View::Map).play(rules::Wait{});
    CHECK(turned_away.shows("Something knows"));
}

TEST_CASE("a death with no killer is put down to the dark, or to a dead battery") {
    TestGame game;
    game.begin().world.over = rules::Ending::Dead;
    game.world.player.light = rules::Light::Off;
    CHECK(game.shows("while your light was off"));
    game.world.player.power = 0;
    CHECK(game.shows("Your battery died"));
}

TEST_CASE("digging is spoken of only when it is near") {
    const rules::World world = world_from_ascii({"@."});
    const auto dug_at = [](Cell rock) {
        return rules::TerrainChanged{rules::TerrainChanged::Dug, {rock, rock}, rules::Creature{}};
    };
    CHECK(message_for(dug_at(world.player.cell + Cell{3, 0}), world, {}).value().text ==
          "Rock gives way on your right!");
    CHECK_FALSE(message_for(dug_at(world.player.cell + Cell{40, 0}), world, {}));
}

TEST_CASE("the legend names a kind only once it has been seen") {
    TestGame game(world_from_ascii({"@.....Z"}));
    CHECK_FALSE(game.begin(View::Map).shows("sleeper, asleep"));
    game.play(rules::Look{90});
    game.play(rules::Look{180});
    CHECK(game.shows("sleeper, asleep"));
    CHECK(game.shows("sleeper, awake"));
    CHECK_FALSE(game.shows("stalker"));
}

TEST_CASE("rock that is dug away is floor on the map") {
    TestGame dug(world_from_ascii({"@#."}));
    TestGame open(world_from_ascii({"@.."}));
    for (TestGame* game : {&dug, &open}) std::ranges::fill(game->world.floor().remembered.values(), 1);
    const std::vector<Point> goal = shapes_of(open.begin(View::Map).draw());
    CHECK((shapes_of(dug.begin(View::Map).draw()) != goal));
    dug.world.floor().level.tiles[dug.world.player.cell + Direction::East] = levels::Tile::Floor;
    dug.ui.present(dug.world, {});
    CHECK((shapes_of(dug.draw()) == goal));
}

}  // namespace shadowlight::ui
