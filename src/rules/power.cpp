#include "rules/power.hpp"

#include "levels/bays.hpp"
#include "rules/crafting.hpp"
#include "rules/creatures.hpp"
#include "rules/gear.hpp"
#include "rules/prowess.hpp"

namespace shadowlight {

namespace {

int count_tiles(const Level& level, Tile tile) {
    return static_cast<int>(std::ranges::count(level.tiles.values(), tile));
}

void take_comfort(World& world) {
    int& sanity = world.player.sanity;
    sanity = std::max(sanity, std::min(sanity + world.mode.plant.lamp_comfort, full_sanity_of(world)));
}

// The plant room round `source` has power while any switch or generator in it is live.
void settle_power(World& world, Cell source, Events& events) {
    Level& level = world.floor().level;
    const std::optional<int> index = bay_at(level, source);
    if (!index) return;
    Bay& bay = level.bays[*index];
    const bool has_power = is_fed(level, *index);
    if (std::exchange(bay.powered, has_power) != has_power) events.emplace_back(LampsSwitched{*index, has_power});
    if (!has_power) return;
    if (!std::exchange(bay.ever_powered, true)) take_comfort(world);
    for (const Cell shutter : raise_shutters(level, *index)) events.emplace_back(ShutterRose{shutter});
}

}  // namespace

int generators_running(const Level& level) { return count_tiles(level, Tile::RunningGenerator); }

int generators_needed(const World& world) {
    const int built = count_tiles(world.level(), Tile::Generator) + generators_running(world.level());
    return std::min(world.mode.plant.generators_needed, built);
}

int generators_lacking(const World& world) {
    return std::max(0, generators_needed(world) - generators_running(world.level()));
}

int fuses_gained(const World& world) {
    const int fitted = generators_running(world.level()) + count_tiles(world.level(), Tile::ThrownSwitch);
    return fitted + count_in_pack(world.mode, world.player.pack, Effect::Fuse);
}

bool fit_fuse(World& world, Cell cell, Events& events) {
    if (!spend_gear(world, is_fuse)) return false;
    Tile& tile = world.floor().level.tiles[cell];
    if (tile == Tile::Generator) {
        tile = Tile::RunningGenerator;
        events.emplace_back(GeneratorStarted{cell, generators_lacking(world)});
        make_noise(world, world.mode.plant.work_heard_within, events);
    } else {
        tile = Tile::ThrownSwitch;
        events.emplace_back(SwitchThrown{cell, true});
    }
    settle_power(world, cell, events);
    return true;
}

void pull_fuse(World& world, Cell cell, Events& events) {
    world.floor().level.tiles[cell] = Tile::Switch;
    regain_gear(world, is_fuse);
    events.emplace_back(SwitchThrown{cell, false});
    settle_power(world, cell, events);
}

}  // namespace shadowlight
