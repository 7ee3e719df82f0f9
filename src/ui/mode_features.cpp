#include "ui/mode_features.hpp"

#include <algorithm>
#include "rules/level_change.hpp"

namespace shadowlight::ui {
namespace {

void add_contents_of(const levels::Level& level, ModeFeatures& contents) {
    for (const levels::Tile tile : level.tiles.values()) {
        contents.ladders |= tile == levels::Tile::Ladder;
        contents.hatches |= tile == levels::Tile::Hatch;
        contents.gates |= tile == levels::Tile::Gate;
        contents.doors |= levels::is_door(tile);
        contents.chests |= tile == levels::Tile::Chest;
        contents.obstacles |= tile == levels::Tile::Obstacle;
        contents.decorations |= tile == levels::Tile::Decoration;
        contents.spikes |= tile == levels::Tile::Spikes;
        contents.chasms |= tile == levels::Tile::Chasm;
        contents.plant |= tile == levels::Tile::Lift;
    }
    for (const levels::Item& item : level.items) {
        contents.keys |= item.kind == levels::ItemKind::Key;
        contents.batteries |= item.kind == levels::ItemKind::Battery;
        contents.relics |= item.kind == levels::ItemKind::Relic;
    }
}

void add_contents_of(const levels::ChamberPlan& chamber, ModeFeatures& contents) {
    contents.doors = contents.chests = contents.keys = true;
    contents.obstacles |= chamber.obstacles.most > 0;
    contents.decorations |= chamber.decorations.most > 0;
    contents.spikes |= chamber.traps.most > 0;
}

void add_contents_of(const levels::FurnishingPlan& furnishing, ModeFeatures& contents) {
    contents.ladders = true;
    contents.gates |= furnishing.vaults.most > 0;
    contents.keys |= furnishing.supplies > 0 || (furnishing.key_per_vault && furnishing.vaults.most > 0);
    contents.batteries |= furnishing.supplies > 0 || furnishing.batteries > 0;
    contents.relics |= !furnishing.relics.empty();
}

ModeFeatures adjusted_for(const rules::Mode& mode, ModeFeatures contents) {
    contents.objects = !mode.objects.empty();
    contents.stairs = rules::is_stair(mode, levels::Tile::Hatch);
    contents.batteries |= std::ranges::count(mode.gear, rules::Effect::Spare, &rules::GearKind::effect) > 0;
    if (contents.stairs) contents.ladders = contents.hatches = false;
    return contents;
}

}  // namespace

ModeFeatures features_of(const rules::Mode& mode) {
    ModeFeatures contents;
    for (const levels::LevelPlan& plan : mode.levels) {
        switch (plan.generator) {
            case levels::Generator::Drawn: add_contents_of(plan.drawn.level, contents); break;
            case levels::Generator::Rooms:
                contents.ladders = contents.hatches = true;
                contents.batteries |= plan.rooms.batteries > 0;
                break;
            case levels::Generator::Plant:
                contents.plant = contents.chasms = contents.obstacles = contents.decorations = contents.batteries =
                    true;
                break;
            case levels::Generator::Chamber: add_contents_of(plan.chamber, contents); break;
            case levels::Generator::Tunnels:
            case levels::Generator::Caverns:
                add_contents_of(plan.furnishing, contents);
                contents.hatches |= plan.has_hatch;
                break;
        }
    }
    return adjusted_for(mode, contents);
}

ModeFeatures features_of(const rules::World& world) {
    ModeFeatures contents = features_of(world.mode);
    add_contents_of(world.level(), contents);
    contents.keys |= world.player.keys > 0;
    contents.batteries |= world.player.batteries > 0;
    contents.relics |= !world.player.relics.empty();
    return adjusted_for(world.mode, contents);
}

int first_level_of(const rules::Mode& mode, char sign) {
    const levels::ChamberPlan& chamber = mode.levels.front().chamber;
    for (const std::vector<levels::ChamberSpawnEntry>* offerings : {&chamber.creatures, &chamber.gear}) {
        const auto offering = std::ranges::find(*offerings, sign, &levels::ChamberSpawnEntry::sign);
        if (offering != offerings->end()) return offering->from_level;
    }
    return 1;
}

}  // namespace shadowlight::ui
