#include "ui/contents.hpp"

#include <algorithm>

namespace shadowlight {
namespace {

void add_contents_of(const Level& level, Contents& contents) {
    for (const Tile tile : level.tiles.values()) {
        contents.ladders |= tile == Tile::Ladder;
        contents.hatches |= tile == Tile::Hatch;
        contents.gates |= tile == Tile::Gate;
        contents.doors |= is_door(tile);
        contents.chests |= tile == Tile::Chest;
        contents.obstacles |= tile == Tile::Obstacle;
        contents.decorations |= tile == Tile::Decoration;
        contents.spikes |= tile == Tile::Spikes;
        contents.chasms |= tile == Tile::Chasm;
    }
    for (const Item& item : level.items) {
        contents.keys |= item.kind == ItemKind::Key;
        contents.batteries |= item.kind == ItemKind::Battery;
        contents.relics |= item.kind == ItemKind::Relic;
    }
}

void add_contents_of(const ChamberPlan& chamber, Contents& contents) {
    contents.doors = contents.chests = contents.keys = true;
    contents.obstacles |= chamber.obstacles.most > 0;
    contents.decorations |= chamber.decorations.most > 0;
    contents.spikes |= chamber.traps.most > 0;
}

void add_contents_of(const FurnishingPlan& furnishing, Contents& contents) {
    contents.ladders = true;
    contents.gates |= furnishing.vaults.most > 0;
    contents.keys |= furnishing.supplies > 0 || (furnishing.key_per_vault && furnishing.vaults.most > 0);
    contents.batteries |= furnishing.supplies > 0 || furnishing.batteries > 0;
    contents.relics |= !furnishing.relics.empty();
}

Contents as_named_by(const Mode& mode, Contents contents) {
    contents.objects = !mode.objects.empty();
    contents.stairs = mode.descends;
    contents.plant = mode.has_plant();
    contents.batteries |= std::ranges::count(mode.gear, Effect::Spare, &GearKind::effect) > 0;
    if (mode.descends) contents.ladders = contents.hatches = false;
    return contents;
}

}  // namespace

Contents contents_of(const Mode& mode) {
    Contents contents;
    for (const LevelPlan& plan : mode.levels) {
        switch (plan.generator) {
            case Generator::Drawn: add_contents_of(plan.drawn.level, contents); break;
            case Generator::Rooms:
                contents.ladders = contents.hatches = true;
                contents.batteries |= plan.rooms.batteries > 0;
                break;
            case Generator::Plant:
                contents.chasms = contents.obstacles = contents.decorations = contents.batteries = true;
                break;
            case Generator::Chamber: add_contents_of(plan.chamber, contents); break;
            case Generator::Tunnels:
            case Generator::Caverns:
                add_contents_of(plan.furnishing, contents);
                contents.hatches |= plan.has_hatch;
                break;
        }
    }
    return as_named_by(mode, contents);
}

Contents contents_of(const World& world) {
    Contents contents = contents_of(world.mode);
    add_contents_of(world.level(), contents);
    contents.keys |= world.player.keys > 0;
    contents.batteries |= world.player.batteries > 0;
    contents.relics |= !world.player.relics.empty();
    return as_named_by(world.mode, contents);
}

int first_level_of(const Mode& mode, char sign) {
    const ChamberPlan& chamber = mode.levels.front().chamber;
    for (const std::vector<Offering>* offerings : {&chamber.creatures, &chamber.gear}) {
        const auto offering = std::ranges::find(*offerings, sign, &Offering::sign);
        if (offering != offerings->end()) return offering->from_level;
    }
    return 1;
}

}  // namespace shadowlight
