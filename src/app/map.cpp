#include <fmt/core.h>

#include <cstdio>

#include "app/new_game.hpp"
#include "app/subcommands.hpp"
#include "files/level_json.hpp"
#include "files/words.hpp"
#include "levels/signs.hpp"

namespace shadowlight {
namespace {

std::string chosen_distances(const Level& level, const MapOptions& options) {
    const Cell from = options.from.value_or(level.start);
    if (is_rock(level.tile_at(from)))
        throw UsageError(
            fmt::format("--from {},{} is in the rock. Give an open tile, counting from 0,0.", from.x, from.y));
    return options.distances == DistanceChoice::Walk ? walk_distance_rows(level, from)
                                                     : sound_distance_rows(level, from);
}

}  // namespace

void run_map(const MapOptions& options) {
    if (options.out && lower_case(options.out->extension().string()) != ".cave")
        throw UsageError("--out is '" + options.out->string() + "'. Its name chooses the format: end it in .cave.");

    const CaveFile cave = chosen_cave(options.game);
    if (options.out) write_cave(*options.out, cave);
    if (options.distances) {
        std::puts(chosen_distances(cave.level, options).c_str());
    } else if (options.json) {
        std::puts(level_summary(cave.level).c_str());
    } else if (!options.out) {
        for (const std::string& row : rows_of(cave.level)) std::puts(row.c_str());
    }
}

}  // namespace shadowlight
