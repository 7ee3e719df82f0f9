#include "ui/hud/plant_words.hpp"

#include <fmt/format.h>

#include "levels/bays.hpp"
#include "rules/crafting.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/hud/fight_words.hpp"

namespace shadowlight {

PlantWords::Words PlantWords::operator()(const Teetered& /*teetered*/) const {
    return Message{"You stop at the edge. There is no bottom to it.", Tone::Aside, true};
}

PlantWords::Words PlantWords::operator()(const Swung& swung) const {
    if (swung.met) return {};
    return Message{"You strike at nothing.", Tone::Aside, true};
}

PlantWords::Words PlantWords::operator()(const Threw& threw) const {
    const GearKind& gear = world.mode.gear[threw.gear];
    if (gear.effect == Effect::Flare)
        return Message{fmt::format("The {} spits, and catches.", gear.name), Tone::News, true};
    if (threw.hit) return {};
    return Message{"It clatters away into the dark.", Tone::Aside, true};
}

PlantWords::Words PlantWords::operator()(const FlareDied& died) const {
    if (!is_within(died.cell, world.player.cell, world.mode.senses.hearing)) return {};
    return Message{"The flare gutters, and goes out.", Tone::News};
}

PlantWords::Words PlantWords::operator()(const Crafted& crafted) const {
    return Message{fmt::format("You make {}.", batch_of(world.mode.gear[crafted.gear])), Tone::News};
}

PlantWords::Words PlantWords::operator()(const CreatureFell& fell) const {
    return Message{capitalised(as_perceived(world, fell.creature)) + " goes over the edge. You never hear it land.",
                   Tone::News};
}

PlantWords::Words PlantWords::operator()(const PowerDrained& drained) const {
    if (drained.power == 0) return {};
    return Message{fmt::format("The touch draws {} from your battery.", drained.power), Tone::Danger, true};
}

PlantWords::Words PlantWords::operator()(const SeamBroken& /*broken*/) const {
    return Message{"The seam crashes apart. The sound carries.", Tone::News};
}

PlantWords::Words PlantWords::operator()(const SwitchThrown& thrown) const {
    if (thrown.on) return Message{"The fuse holds, and the lamps are lit. Now they can see you too.", Tone::News};
    const std::optional<int> bay = bay_at(world.level(), thrown.cell);
    const bool stays_lit = bay && world.level().bays[*bay].powered;
    return Message{stays_lit ? "You take the fuse back. The lamps burn on." : "You take the fuse back. The lamps die.",
                   Tone::News};
}

PlantWords::Words PlantWords::operator()(const GeneratorStarted& started) const {
    if (started.lacking == 0) return Message{"The generator catches. Far off, the lift has power.", Tone::News};
    return Message{fmt::format("The generator catches. The lift needs {} more.", started.lacking), Tone::News};
}

PlantWords::Words PlantWords::operator()(const ShutterRose& /*rose*/) const {
    return Message{"A shutter grinds upward.", Tone::News};
}

PlantWords::Words PlantWords::operator()(const Conveyed& /*conveyed*/) const {
    return Message{"The belt carries you along.", Tone::Aside, true};
}

PlantWords::Words PlantWords::operator()(const LiftStalled& stalled) const {
    return Message{fmt::format("The lift is dead. It needs {} running.", counted(stalled.lacking, "more generator")),
                   Tone::News};
}

Message PlantWords::of_salvage(const GearKind& gear) const {
    const std::vector<Stack>& pack = world.player.pack;
    const int held = count_in_pack(world.mode, pack, gear.sign);
    std::string words = fmt::format("{}: you have {}.", capitalised(gear.name), held);
    const auto is_just_enough = [&](const Ingredient& part) { return part.sign == gear.sign && part.count == held; };
    for (const GearKind& made : world.mode.gear)
        if (can_craft(world.mode, pack, made) && std::ranges::any_of(made.recipe, is_just_enough))
            return {fmt::format("{} Enough for {}.", words, batch_of(made)), Tone::News};
    return {words, Tone::News};
}

}  // namespace shadowlight
