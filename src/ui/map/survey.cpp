#include "ui/map/survey.hpp"

#include "rules/sight.hpp"

namespace shadowlight {
namespace {

constexpr float kLightOfSeen = 0.45F;
constexpr float kLightOfLowBeam = 0.8F;

Knowledge blend_knowledge(Knowledge a, Knowledge b, float share) {
    return {glm::mix(a.open, b.open, share), glm::mix(a.rock, b.rock, share), glm::mix(a.light, b.light, share)};
}

}  // namespace

Survey::Survey(const World& world, const Perception& perception, Area area)
    : remembers_(world.mode.senses.remembers),
      scenery_(world.level().scenery),
      area_(area),
      tiles_(area.width(), area.height()) {
    if (remembers_) {
        recall(world.floor());
    } else {
        for (const Cell cell : view_from_player(world, world.mode.beam.reach + 1).cells())
            if (area.contains(cell)) note(world.level(), cell);
    }

    const auto light_up = [&](const std::vector<Cell>& cells, float light) {
        for (const Cell cell : cells)
            if (area.contains(cell)) tiles_[cell - area.first].light = light;
    };
    light_up(perception.seen, kLightOfSeen);
    light_up(perception.lit, world.player.light == Light::High ? 1.0F : kLightOfLowBeam);
}

Survey::Survey(const World& world, Area area)
    : scenery_(world.level().scenery), area_(area), tiles_(area.width(), area.height()) {
    recall(world.floor());
}

void Survey::note(const Level& level, Cell cell) {
    Knowledge& tile = tiles_[cell - area_.first];
    (is_rock(level.tile_at(cell)) ? tile.rock : tile.open) = 1.0F;
}

// Outside the level is bedrock, and is known where the tile inside it is.
void Survey::recall(const Floor& floor) {
    area_.for_each_cell([&](Cell cell) {
        if (floor.remembered[floor.remembered.area().nearest_to(cell)] != 0) note(floor.level, cell);
    });
}

Knowledge Survey::at(Point place) const {
    const Cell first = tile_under(place - 0.5F);
    const Point share = place - centre_of_tile(first);
    return blend_knowledge(blend_knowledge(of(first), of(first + Direction::East), share.x),
                           blend_knowledge(of(first + Direction::South), of(first + Direction::SouthEast), share.x),
                           share.y);
}

}  // namespace shadowlight
