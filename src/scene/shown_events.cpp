#include "scene/shown_events.hpp"

#include "grid/arc.hpp"

namespace shadowlight {

Events shown_events(const World& world, const Command& command, Events events) {
    const bool is_ignored = world.mode.fights && !world.mode.moves.strikes && !world.over;
    if (is_ignored && std::holds_alternative<Strike>(command))
        events.emplace_back(Swung{world.player.cell + direction_along(world.player.heading), false});
    return events;
}

}  // namespace shadowlight
