#include "levels/generate.hpp"

#include <stdexcept>

#include "levels/caverns.hpp"
#include "levels/furnishing.hpp"
#include "levels/strata.hpp"
#include "levels/tunnels.hpp"

namespace shadowlight {
namespace {

constexpr int kDiggingAttempts = 200;

Level solid_rock(const LevelPlan& plan) {
    Level level{.scenery = plan.scenery, .tiles = Grid<Tile>(plan.side, plan.side, Tile::Bedrock)};
    level.tiles.area().shrunk(1).for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Rock; });
    return level;
}

bool dig(Level& level, const LevelPlan& plan, Random& random) {
    switch (plan.generator) {
        case Generator::Tunnels: return dig_tunnels(level, plan, random);
        case Generator::Caverns: return dig_caverns(level, plan, random);
    }
    return false;
}

}  // namespace

Level generate(const LevelPlan& plan, Random random) {
    for (int attempt = 0; attempt < kDiggingAttempts; ++attempt) {
        Level level = solid_rock(plan);
        if (!dig(level, plan, random) || !furnish(level, plan.furnishing, random)) continue;
        lay_strata(level, random);
        return level;
    }
    throw std::runtime_error("no level fits the mode's numbers. Give it a longer side, or less to hold.");
}

}  // namespace shadowlight
