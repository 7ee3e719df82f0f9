#include "levels/exits.hpp"
#include "support/catch.hpp"
#include "support/vault.hpp"
#include "terminal/hostile_text.hpp"
#include "terminal/text_game.hpp"

namespace shadowlight::terminal {
namespace {

// The mode's first items are one of each type, in order, and its first creature is a "brute" that sleeps.
rules::World crypt_for_text() {
    rules::Mode mode = content::read_mode("depths", "normal");
    mode.items = vault_mode().items;
    rules::World world = rules::start_world(mode, 1, levels::level_from_rows(hall_round_player()), {.heading = 90});
    world.mode.creatures[0] = {.name = "brute", .sleeps = true, .symbol = 'p'};
    world.floor().items.clear();
    world.floor().creatures.clear();
    return world;
}

rules::Item plain_item(rules::ItemType type) { return {.kind = static_cast<int>(type), .amount = 5}; }

void add_brute(rules::World& world, Cell offset) {
    world.floor().creatures.push_back({.id = rules::CreatureId{++world.creatures_made},
                                       .cell = world.player.cell + offset,
                                       .temper = rules::Temper::Asleep,
                                       .health = 90,
                                       .full_health = 99});
}

}  // namespace

TEST_CASE("a floor of Depths fits 80x24 whole, with each tile in its own column") {
    TextGame game(rules::start_world(content::read_mode("depths", "normal"), GENERATE(1, 2, 3)));
    game.type(U".");
    const TextBlock print = game.ui.print({80, 24});
    REQUIRE(print.size() == 24);
    CHECK(print[game.world.player.cell.y + 1].at(game.world.player.cell.x).character == U'@');
    CHECK(text_of(print[22]).starts_with("Sanity"));
}

TEST_CASE("no words cover the player, wherever on the floor they stand") {
    TextGame game(rules::start_world(content::read_mode("depths", "normal"), 1));
    game.type(U"fff");
    game.ui.advance(0.1F);
    for (int line = 0; line < 8; ++line) game.ui.notify(std::string(70, 'n'));
    for (int y = 1; y < 20; ++y) {
        game.world.player.cell = {40, y};
        CHECK(game.ui.print({80, 24})[y + 1].at(40).character == U'@');
    }
}

TEST_CASE("every page that the pause leads to has a heading") {
    TextGame game(crypt_for_text());
    for (const Keystroke row : std::u32string_view(U"23456789")) {
        game.ui.begin_game(game.world, story_of("depths"));
        game.type(std::u32string{keystrokes::kEscape, row});
        const std::string screen = game.screen();
        CAPTURE(screen);
        CHECK(screen[screen.find_first_not_of(" \n")] != '-');
    }
}

TEST_CASE("items and creatures have their symbols, and a pile has its own") {
    TextGame game(crypt_for_text());
    const Cell here = game.world.player.cell;
    game.world.floor().items = {{here + Cell{1, 0}, plain_item(rules::ItemType::Weapon)},
                                {here + Cell{2, 0}, plain_item(rules::ItemType::Flask)},
                                {here + Cell{3, 0}, plain_item(rules::ItemType::Ring)},
                                {here + Cell{3, 0}, plain_item(rules::ItemType::Wand)}};
    add_brute(game.world, {4, 0});
    CHECK(game.shows("@|!&p"));
    CHECK(game.shows("Brute 90/99"));
}

TEST_CASE("the roguelike keys wear, take off, use, drop, take and destroy") {
    TextGame game(crypt_for_text(), settings::Keymap::Roguelike);
    rules::Player& player = game.world.player;
    player.inventory.carried = {plain_item(rules::ItemType::Flask), plain_item(rules::ItemType::Helmet)};
    player.inventory.worn = {};
    game.type(U"w0");
    CHECK(game.shows("Wear what?"));
    game.type(U"1");
    CHECK(player.inventory.worn[rules::slot_of(rules::ItemType::Helmet)].has_value());
    game.type(U"e");
    CHECK(game.shows("e  Helmet  ] thing 4"));
    game.type(U"\033tea0");
    CHECK(player.inventory.carried == std::vector{plain_item(rules::ItemType::Helmet)});
    game.type(U"d0");
    CHECK(game.world.floor().items.size() == 1);
    game.type(U"gmx0");
    CHECK(game.world.floor().items.empty());
    CHECK(player.inventory.carried.empty());
}

TEST_CASE("the inventory alone reaches every verb, and scrolls when it is full") {
    TextGame game(crypt_for_text());
    rules::Player& player = game.world.player;
    player.inventory.carried.assign(rules::kCarrySlots, plain_item(rules::ItemType::Flask));
    for (int slot = 0; slot < rules::kWornSlots; ++slot)
        player.inventory.worn[slot] = plain_item(rules::type_in_slot(slot));
    game.type(U"i");
    CHECK_FALSE(game.shows("l  Ring"));
    game.type({&keystrokes::kUp, 1});
    CHECK(game.shows("> l  Ring"));
    game.type(U"93il1");
    CHECK_FALSE(player.inventory.worn.back().has_value());
    CHECK(player.inventory.carried.back() == plain_item(rules::ItemType::Ring));
}

TEST_CASE("creatures are listed and inspected, and a long or hostile description is tamed") {
    TextGame game(crypt_for_text(), settings::Keymap::Roguelike);
    rules::CreatureKind& kind = game.world.mode.creatures[0];
    kind.description = hostile_text() + std::string(2000, 'x') + " Finis.";
    add_brute(game.world, {3, -1});
    game.type(U"m");
    CHECK(game.shows("p brute, 1 north, 3 east"));
    game.type(U"\033L1");
    for (const TextLine& line : game.ui.print({80, 24})) CHECK(has_no_hostile_codes(text_of(line)));
    CHECK_FALSE(game.shows("Finis."));
    game.type(std::u32string(20, keystrokes::kDown));
    CHECK(game.shows("Finis."));
}

TEST_CASE("the roguelike letters and digits step, and > takes a stair") {
    TextGame game(rules::start_world(content::read_mode("depths", "normal"), 1), settings::Keymap::Roguelike);
    game.world.floor().creatures.clear();
    game.world.player.cell = *levels::find_tile(game.world.level(), levels::Tile::Hatch);
    game.type(U"5");
    CHECK(game.shows("On stair >"));
    game.type(U">");
    CHECK(game.world.level_number == 2);

    TextGame hall(crypt_for_text(), settings::Keymap::Roguelike);
    const Cell start = hall.world.player.cell;
    hall.type(U"ukl9");
    CHECK(hall.world.player.cell == start + Cell{3, -3});
}

}  // namespace shadowlight::terminal
