#include "ui/map/map_memory.hpp"

#include "grid/arc.hpp"
#include "support/catch.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

struct MappedGame {
    explicit MappedGame(rules::World start) : world(std::move(start)) { update(); }

    void update(const rules::Events& events = {}) { memory.update(world, rules::perceive(world), events); }
    void play(const rules::Command& command) { update(rules::step(world, command)); }

    rules::World world;
    MapMemory memory;
};

constexpr rules::Look kAboutTurn{180};

}  // namespace

TEST_CASE("a creature behind the player is a noise on the map until it is faced") {
    MappedGame game(world_from_ascii({".", "@", ".", "S"}));
    REQUIRE(rules::perceive(game.world).creatures.size() == 1);
    CHECK(game.memory.perception().creatures.empty());
    REQUIRE(game.memory.perception().noises.size() == 1);
    CHECK(game.memory.perception().noises[0].direction == Direction::South);
    game.play(kAboutTurn);
    CHECK(game.memory.perception().creatures.size() == 1);
    CHECK(game.memory.perception().noises.empty());
}

TEST_CASE("neither the map, its legend nor the minimap shows what lies behind the player") {
    const View view = GENERATE(View::Map, View::FirstPerson);
    TestGame bare(world_from_ascii({".", "@", ".", "."}));
    TestGame rich(world_from_ascii({".", "@", "b", "S"}));
    bare.world = rich.world;
    bare.world.floor().items.clear();
    bare.settings.picture.minimap = rich.settings.picture.minimap = true;
    CHECK((shapes_of(bare.begin(view).draw()) == shapes_of(rich.begin(view).draw())));
    CHECK_FALSE(rich.shows("shadow"));
    bare.play(kAboutTurn);
    rich.play(kAboutTurn);
    CHECK(rich.draw().vertices.size() > bare.draw().vertices.size());
}

TEST_CASE("the map of a mode that asks for it shows all round") {
    const MappedGame game(rules::start_world(escape_mode("classic"), 1, levels::level_from_rows({"@", "b", ".", "S"})));
    CHECK(game.memory.perception().creatures.size() == rules::perceive(game.world).creatures.size());
    CHECK(game.memory.floor().items.size() == 1);
}

TEST_CASE("what changes out of sight stays on the map as it was last seen") {
    MappedGame game(world_from_ascii({"#", "b", ".", ".", ".", "@"}));
    const Cell rock = game.world.player.cell + Cell{0, -5};
    game.play(kAboutTurn);
    game.world.floor().items.clear();
    game.world.floor().level.tiles[rock] = levels::Tile::Floor;
    game.update();
    CHECK(game.memory.floor().items.size() == 1);
    CHECK(levels::is_rock(game.memory.floor().level.tiles[rock]));
    game.play(kAboutTurn);
    CHECK(game.memory.floor().items.empty());
    CHECK(game.memory.floor().level.tiles[rock] == levels::Tile::Floor);
}

TEST_CASE("a sleeper that has left unseen is on the map until its place is seen again") {
    MappedGame game(world_from_ascii({"S", ".", ".", ".", "@", "#", "."}));
    rules::Creature& sleeper = game.world.floor().creatures.at(0);
    sleeper.temper = rules::Temper::Asleep;
    game.update();
    game.world.player.heading = 180;
    sleeper.temper = rules::Temper::Idle;
    sleeper.cell.y += 6;
    game.update();
    CHECK(game.memory.floor().creatures.at(0).temper == rules::Temper::Asleep);
    game.play(kAboutTurn);
    CHECK(game.memory.floor().creatures.at(0).temper != rules::Temper::Asleep);
}

TEST_CASE("a scroll maps what has never been seen") {
    MappedGame game(rules::start_world(content::read_mode("depths", "normal"), 1, levels::level_from_rows({"@.#..."})));
    const Cell beyond = game.world.player.cell + Cell{4, 0};
    const std::vector<rules::ItemKind>& kinds = game.world.mode.items;
    const auto scroll = std::ranges::find(kinds, rules::Effect::Map, &rules::ItemKind::effect);
    REQUIRE(scroll != kinds.end());
    game.world.player.inventory.carried = {{.kind = static_cast<int>(scroll - kinds.begin())}};
    CHECK(game.memory.floor().remembered[beyond] == 0);
    game.play(rules::Handle{rules::Verb::Use, 0});
    CHECK(game.memory.floor().remembered[beyond] == 1);
}

TEST_CASE("a game that is loaded keeps its map") {
    MappedGame played(world_from_ascii({"b", ".", ".", ".", "@"}));
    played.play(kAboutTurn);
    const MappedGame loaded(played.world);
    REQUIRE(loaded.memory.floor().items.size() == 1);
    CHECK(loaded.memory.floor().remembered[loaded.memory.floor().items[0].cell] == 1);
}

TEST_CASE("in any mode the map learns all that the beam lights, and nothing far behind the player") {
    const std::string mode = GENERATE("escape", "night", "endless", "depths", "works");
    MappedGame game(rules::start_world(content::read_mode(mode, "normal"), 3));
    Random random = Random::stream(3, 1);
    int mistakes = 0;
    for (int turn = 0; turn < 60 && !game.world.over; ++turn) {
        const rules::World& world = game.world;
        const Grid<std::uint8_t> before = game.memory.floor().remembered;
        const std::pair visit(world.level_number, world.restarts);
        game.play(stride(kDirections[random.below(8)]));
        if (visit != std::pair(world.level_number, world.restarts)) continue;

        const Grid<std::uint8_t>& known = game.memory.floor().remembered;
        const Arc ahead(world.player.heading, 120);
        for (const Cell cell : rules::perceive(world).lit) mistakes += known[cell] == 0 ? 1 : 0;
        for (const Cell cell : rules::perceive(world).seen) {
            const bool may_be_learnt =
                ahead.contains(cell - world.player.cell) || is_within(cell, world.player.cell, world.mode.senses.sight);
            mistakes += known[cell] != before[cell] && !may_be_learnt ? 1 : 0;
        }
        for (const rules::Creature& creature : game.memory.perception().creatures)
            mistakes += ahead.contains(creature.cell - world.player.cell) ? 0 : 1;
    }
    CHECK(mistakes == 0);
}

}  // namespace shadowlight::ui
