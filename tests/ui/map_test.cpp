#include "scene/timing.hpp"
#include "support/catch.hpp"
#include "ui/map/cave_sketch.hpp"
#include "ui/rehearsal.hpp"

namespace shadowlight {
namespace {

World remembered_hall(int side) {
    Rows rows(side, std::string(side, '.'));
    for (int y = 0; y < side; y += 3)
        for (int x = 0; x < side; x += 3) rows[y][x] = '#';
    rows[40][40] = '@';
    World world = world_from_ascii(rows);
    std::ranges::fill(world.floor().remembered.values(), 1);
    return world;
}

}  // namespace

TEST_CASE("one key toggles the map, on which play goes on") {
    Rehearsal game;
    game.begin().press({Action::ToggleMap});
    CHECK(game.ui.input_context() == InputContext::Map);
    CHECK(game.ui.hides_view());
    CHECK_FALSE(game.ui.is_paused());
    CHECK(game.shows("ladder up"));
    game.press({Action::ToggleMap});
    CHECK(game.ui.input_context() == InputContext::FirstPerson);
}

TEST_CASE("the sketch never contradicts the grid") {
    World world = generated_world(GENERATE(1, 2, 3), GENERATE("normal", "classic"));
    std::ranges::fill(world.floor().remembered.values(), 1);
    const Grid<Tile>& tiles = world.level().tiles;
    const Survey survey(world, {}, {{0, 0}, {tiles.width() - 1, tiles.height() - 1}});
    int contradictions = 0;
    tiles.for_each_cell([&](Cell cell) {
        contradictions += (floor_depth(survey, centre_of_tile(cell)) > 0.0F) == is_rock(tiles[cell]);
        for (const Direction direction : kDirections) {
            if (!survey.is_open(cell) || !survey.is_open(cell + direction)) continue;
            const Point on_the_way = glm::mix(centre_of_tile(cell), centre_of_tile(cell + direction), 1.0F / 3.0F);
            contradictions += floor_depth(survey, on_the_way) <= 0.0F;
        }
    });
    CHECK(contradictions == 0);
}

TEST_CASE("the map gives away nothing that has not been sensed") {
    Rehearsal bare(world_from_ascii({"###########", "#@.########", "###########"}));
    Rehearsal rich(world_from_ascii({"###########", "#@.##.k^b+#", "###########"}));
    CHECK((shapes_of(bare.begin(View::Map).draw()) == shapes_of(rich.begin(View::Map).draw())));
    std::ranges::fill(rich.world.floor().remembered.values(), 1);
    CHECK(rich.draw().vertices.size() > bare.draw().vertices.size());
}

TEST_CASE("the map is dark until the eye has followed a climb") {
    Rehearsal game;
    game.begin(View::Map).ui.present(game.world, {Climbed{}});
    CHECK(game.ui.draw({640, 360}, game.situation(), false).vertices.size() == 4);
    game.ui.advance(kClimbSeconds, game.situation());
    CHECK(game.ui.draw({640, 360}, game.situation(), false).vertices.size() > 4);
}

TEST_CASE("a ladder off the screen is pointed to only once it has been seen") {
    Rehearsal game(world_from_ascii({"@" + std::string(60, '#') + "^"}));
    const std::size_t unseen = game.begin(View::Map).draw().vertices.size();
    CHECK(Rehearsal(world_from_ascii({"@" + std::string(61, '#')})).begin(View::Map).draw().vertices.size() == unseen);
    game.world.floor().remembered[{61, 0}] = 1;
    CHECK(game.draw().vertices.size() > unseen);
}

TEST_CASE("the map costs the same however large the level is") {
    Rehearsal small(remembered_hall(81));
    Rehearsal large(remembered_hall(600));
    CHECK(small.begin(View::Map).draw().indices.size() == large.begin(View::Map).draw().indices.size());
}

TEST_CASE("the map drifts after the player, and says where they are drawn") {
    Rehearsal game;
    game.begin(View::Map).draw({2560, 1440});
    const Point middle{1280.0F, 720.0F};
    CHECK(glm::distance(game.ui.player_on_map(), middle) < 1.0F);

    game.play(stride(Direction::East));
    game.ui.advance(0.02F, game.situation());
    game.ui.draw({2560, 1440}, game.situation());
    CHECK(game.ui.player_on_map().x > middle.x + 40.0F);
    game.ui.advance(3.0F, game.situation());
    game.ui.draw({2560, 1440}, game.situation());
    CHECK(glm::distance(game.ui.player_on_map(), middle) < 1.0F);
}

}  // namespace shadowlight
