#include "levels/generators/generate.hpp"

#include <stdexcept>

#include "levels/generators/carving.hpp"
#include "levels/generators/caverns.hpp"
#include "levels/generators/chamber.hpp"
#include "levels/generators/furnishing.hpp"
#include "levels/generators/plant.hpp"
#include "levels/generators/rooms.hpp"
#include "levels/generators/tunnels.hpp"
#include "levels/orientation.hpp"

namespace shadowlight::levels {
namespace {

constexpr int kDiggingAttempts = 200;

Level solid_rock(const LevelPlan& plan) {
    Level level{.scenery = plan.scenery, .tiles = Grid<Tile>(plan.side, plan.side, Tile::Bedrock)};
    level.tiles.area().shrunk(1).for_each_cell([&](Cell cell) { level.tiles[cell] = Tile::Rock; });
    return level;
}

using DigFunction = bool (*)(Level&, const LevelPlan&, Random&);

Level dig_cave(DigFunction dig, const LevelPlan& plan, Random& random) {
    for (int attempt = 0; attempt < kDiggingAttempts; ++attempt) {
        Level level = solid_rock(plan);
        if (!dig(level, plan, random) || !furnish(level, plan.furnishing, random)) continue;
        generate_hardness(level, random);
        return level;
    }
    throw std::runtime_error("no level fits the mode's numbers. Give it a longer side, or less to hold.");
}

}  // namespace

Level generate(const LevelPlan& plan, std::uint64_t seed, int level_number) {
    Random random = Random::stream(seed, level_number);
    switch (plan.generator) {
        case Generator::Tunnels: return dig_cave(dig_tunnels, plan, random);
        case Generator::Caverns: return dig_cave(dig_caverns, plan, random);
        case Generator::Drawn: return oriented(plan.drawn.level, plan.drawn.turns ? random.below(kOrientations) : 0);
        case Generator::Rooms: return build_rooms(plan, random);
        case Generator::Plant: return build_plant(plan, random);
        case Generator::Chamber: return make_chamber(plan, chamber_slot_of(plan.chamber, seed, level_number), random);
    }
    return {};
}

}  // namespace shadowlight::levels
