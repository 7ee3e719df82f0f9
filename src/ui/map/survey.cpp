#include "ui/map/survey.hpp"

namespace shadowlight {
namespace {

constexpr float kLightOfSeen = 0.45F;
constexpr float kLightOfLowBeam = 0.8F;

Knowledge blend_knowledge(Knowledge a, Knowledge b, float share) {
    return {glm::mix(a.open, b.open, share), glm::mix(a.rock, b.rock, share), glm::mix(a.light, b.light, share)};
}

}  // namespace

Survey::Survey(const World& world, const Perception& perception, Area area)
    : area_(area), tiles_(area.width(), area.height()) {
    const Floor& floor = world.floor();
    area.for_each_cell([&](Cell cell) {
        // Outside the level is bedrock, and is known where the tile inside it is.
        const Cell inside{std::clamp(cell.x, 0, floor.remembered.width() - 1),
                          std::clamp(cell.y, 0, floor.remembered.height() - 1)};
        if (floor.remembered[inside] == 0) return;
        Knowledge& tile = tiles_[cell - area.first];
        (is_rock(floor.level.tile_at(cell)) ? tile.rock : tile.open) = 1.0F;
    });

    const auto light_up = [&](const std::vector<Cell>& cells, float light) {
        for (const Cell cell : cells)
            if (area.contains(cell)) tiles_[cell - area.first].light = light;
    };
    light_up(perception.seen, kLightOfSeen);
    light_up(perception.lit, world.player.light == Light::High ? 1.0F : kLightOfLowBeam);
}

Knowledge Survey::at(Point place) const {
    const Cell first = tile_under(place - 0.5F);
    const Point share = place - centre_of_tile(first);
    return blend_knowledge(blend_knowledge(of(first), of(first + Direction::East), share.x),
                           blend_knowledge(of(first + Direction::South), of(first + Direction::SouthEast), share.x),
                           share.y);
}

}  // namespace shadowlight
