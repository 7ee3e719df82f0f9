#include "rules/checkpoint.hpp"

namespace shadowlight {

void keep_checkpoint(World& world) {
    if (std::ranges::any_of(world.mode.creatures, &CreatureKind::catches))
        world.checkpoint = Checkpoint{world.floor(), world.player};
}

void restart_level(World& world, const Creature& catcher, Events& events) {
    if (!world.checkpoint) return;
    events.emplace_back(Restarted{catcher});
    Checkpoint restored = *world.checkpoint;
    restored.floor.remembered = std::move(world.floor().remembered);
    restored.player.sanity = world.player.sanity;
    world.floor() = std::move(restored.floor);
    world.player = std::move(restored.player);
    world.restarts += 1;
}

}  // namespace shadowlight
