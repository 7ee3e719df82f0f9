#include "ui/hints/plant_wording.hpp"

#include <fmt/format.h>

#include "rules/crafting.hpp"
#include "rules/missiles.hpp"
#include "rules/power.hpp"
#include "ui/gear_words.hpp"
#include "ui/hints/wording.hpp"

namespace shadowlight {

Hint hint_on_line_of_fire(const Reader& /*reader*/) {
    return {{}, "Step aside, out of the red line. It shoots next turn, and only in a straight line."};
}

Hint hint_on_shunner(const Reader& reader) {
    const char* const rule = "It cannot move while any light is on it. In the dark, it runs.";
    if (reader.world.player.light == Light::Off) return {keys_to_brighten(reader), fmt::format("Light up. {}", rule)};
    return {{}, fmt::format("Do not look away. {}", rule)};
}

Hint hint_on_plan(const Reader& reader) {
    return {{},
            fmt::format("Start {}: each is a bolt on the plan. Then take the lift, in the red room.",
                        counted(generators_needed(reader.world), "generator"))};
}

Hint hint_on_crafting(const Reader& reader) {
    const Mode& mode = reader.world.mode;
    const auto made = std::ranges::find_if(
        mode.gear, [&](const GearKind& gear) { return can_craft(mode, reader.world.player.pack, gear); });
    return {keys_for(reader, {Action::Inventory}),
            made == mode.gear.end() ? "Open the inventory, to make things from parts."
                                    : fmt::format("Open the inventory. You have the parts for {}.", batch_of(*made))};
}

Hint hint_on_seam(const Reader& /*reader*/) {
    return {{}, "That heap is a seam of salvage. Walk into it to break it open, then over the parts."};
}

Hint hint_on_generator(const Reader& reader) {
    return {{}, "A generator. Walk into it with a fuse. " + how_to_make(reader.world.mode, Effect::Fuse)};
}

Hint hint_on_switch(const Reader& /*reader*/) {
    return {{}, "A switch. With a fuse in it, the room has lamps. You can take the fuse back as you leave."};
}

Hint hint_on_leaping(const Reader& reader) {
    return {keys_for(reader, {Action::Leap}),
            "Leap from the edge: two tiles anywhere, or four along a wall. You cannot fall."};
}

Hint hint_on_throwing(const Reader& reader) {
    const std::optional<Throw> cast = next_throw(reader.world);
    const bool is_flare = cast && reader.world.mode.gear[cast->gear].effect == Effect::Flare;
    return {keys_for(reader, {Action::Shoot}), is_flare ? "Throw a flare, to light what the beam cannot."
                                                        : "Throw, when the red mark shows. It flies over chasms."};
}

Hint hint_on_bulkhead(const Reader& /*reader*/) {
    return {{}, "A bulkhead leads to the next room. Whatever is in there cannot follow you out."};
}

Hint hint_on_sprinting(const Reader& reader) {
    return {keys_for(reader, {Action::Sprint}), "Sprint as you step: three tiles in two turns. It is loud."};
}

}  // namespace shadowlight
