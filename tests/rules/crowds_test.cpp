// What spares a crowded floor's turn from searching, each checked against the search.
#include "levels/paths.hpp"
#include "rules/arena.hpp"
#include "rules/creatures/path_cache.hpp"
#include "rules/creatures/spawning.hpp"

namespace shadowlight::rules {
namespace {

levels::Rows scattered_rows(Random& random, std::string_view signs) {
    levels::Rows rows(14, std::string(18, '.'));
    for (std::string& row : rows)
        for (char& sign : row) sign = random.pick(signs);
    rows[random.below(14)][random.below(18)] = '@';
    return rows;
}

}  // namespace

TEST_CASE("a free spawn cell is drawn as from a list of them all, while creatures come and go") {
    Random random(GENERATE(range(1, 11)));
    World world = arena(scattered_rows(random, "...#SS"), plain_kind());
    FreeSpawnCells free_haunts(world);
    for (int draw = 0; draw < 40; ++draw) {
        const int clearance = random.below(18);
        std::vector<Cell> listed = world.floor().spawn_cells;
        std::erase_if(listed, [&](Cell cell) {
            return is_occupied(world, cell) || steps_between(cell, world.player.cell) <= clearance;
        });
        Random twin = world.random;
        const std::optional<Cell> drawn = free_haunts.pick_beyond(clearance);
        REQUIRE(drawn == (listed.empty() ? std::nullopt : std::optional(twin.pick(listed))));

        Creature& creature = world.floor().creatures[draw];
        const Cell to = drawn.value_or(Cell{-1, draw});
        free_haunts.move(std::exchange(creature.cell, to), to);
    }
}

TEST_CASE("distances that are mended after digging are those that would be found afresh") {
    constexpr int kReach = 9;
    const Travel travel = GENERATE(Travel::Walk, Travel::Tunnel);
    Random random(GENERATE(range(1, 6)));
    levels::Level level = arena(scattered_rows(random, "...####B"), plain_kind()).level();
    PathCache wayfinder(level, kReach);
    for (int blow = 0; blow < 150; ++blow) {
        const Cell rock{random.below(18), random.below(14)};
        if (level.tiles[rock] != levels::Tile::Rock) continue;
        level.hardness[rock] = static_cast<std::uint8_t>(std::max(0, level.hardness[rock] - levels::kHardnessPerBlow));
        if (level.hardness[rock] == 0) level.tiles[rock] = levels::Tile::Floor;
        wayfinder.on_rock_dug(rock);

        const DistanceMap fresh = travel == Travel::Walk ? levels::walk_distances(level, level.start, kReach)
                                                         : levels::tunnel_distances(level, level.start, kReach);
        REQUIRE(level.tiles.area()
                    .cells_where([&](Cell cell) {
                        return wayfinder.distances(level.start, cell, travel).at(cell) != fresh.at(cell);
                    })
                    .empty());
    }
}

}  // namespace shadowlight::rules
