#include "ui/map/knowledge.hpp"

#include "rules/light/sight.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kLightOfSeen = 0.45F;
constexpr float kLightOfLowBeam = 0.8F;

TileKnowledge blend_knowledge(TileKnowledge a, TileKnowledge b, float share) {
    return {glm::mix(a.open, b.open, share), glm::mix(a.rock, b.rock, share), glm::mix(a.light, b.light, share)};
}

}  // namespace

MapKnowledge::MapKnowledge(const rules::World& world, const MapMemory& memory, Area area)
    : remembers_(world.mode.senses.remembers),
      floor_(memory.floor()),
      area_(area),
      tiles_(area.width(), area.height()) {
    if (remembers_) {
        add_remembered();
    } else {
        for (const Cell cell : rules::view_from_player(world, world.mode.beam.reach + 1).cells())
            if (area.contains(cell)) add_tile(world.level(), cell);
    }

    const auto light_up = [&](const std::vector<Cell>& cells, float light) {
        for (const Cell cell : cells)
            if (area.contains(cell)) tiles_[cell - area.first].light = light;
    };
    light_up(memory.perception().seen, kLightOfSeen);
    light_up(memory.perception().lit, world.player.light == rules::Light::High ? 1.0F : kLightOfLowBeam);
}

MapKnowledge::MapKnowledge(const rules::Floor& floor, Area area)
    : floor_(floor), area_(area), tiles_(area.width(), area.height()) {
    add_remembered();
}

void MapKnowledge::add_tile(const levels::Level& level, Cell cell) {
    TileKnowledge& tile = tiles_[cell - area_.first];
    (levels::is_rock(level.tile_at(cell)) ? tile.rock : tile.open) = 1.0F;
}

// Outside the level is bedrock, and is known where the tile inside it is.
void MapKnowledge::add_remembered() {
    area_.for_each_cell([&](Cell cell) {
        if (floor_.remembered[floor_.remembered.area().nearest_to(cell)] != 0) add_tile(floor_.level, cell);
    });
}

TileKnowledge MapKnowledge::at(Point place) const {
    const Cell first = tile_under(place - 0.5F);
    const Point share = place - centre_of_tile(first);
    return blend_knowledge(blend_knowledge(of(first), of(first + Direction::East), share.x),
                           blend_knowledge(of(first + Direction::South), of(first + Direction::SouthEast), share.x),
                           share.y);
}

}  // namespace shadowlight::ui
