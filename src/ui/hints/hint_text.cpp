#include "ui/hints/hint_text.hpp"

#include <fmt/format.h>

#include "rules/combat/missiles.hpp"
#include "rules/fixtures/plant_rooms.hpp"
#include "rules/items/gear.hpp"
#include "ui/mode_features.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

bool uses_gamepad(const HintContext& context) { return context.prompts.device == settings::InputDevice::Gamepad; }

// The inventory does for any verb that has no key of its own.
std::vector<std::string> keys_to_handle(const HintContext& context, settings::Action verb) {
    return keys_for(context, {context.prompts.name_of(verb).empty() ? settings::Action::Inventory : verb});
}

std::string goal_text(const rules::World& world) {
    const rules::Mode& mode = world.mode;
    if (mode.has_plant()) return "Somewhere there is a lift.";
    if (mode.descends)
        return world.on_last_level() ? "Find something to fight with." : "Somewhere there is a stair down.";
    return has_chambers(mode) ? "Somewhere there is a key." : "Somewhere there is a ladder.";
}

bool low_beam_burns(const rules::World& world) {
    return world.light_rules(rules::Light::Low).effect == rules::BeamEffect::Burn;
}

std::string low_beam_use_text(const rules::World& world) {
    const rules::LightRules& low = world.light_rules(rules::Light::Low);
    if (low.sanity_cost > 0) return "Low beam lasts longer, but your sanity ebbs in it.";
    if (low.noticed_within >= world.light_rules(rules::Light::High).noticed_within)
        return "Low beam is for travelling: it lasts far longer.";
    return "Low beam is for travelling: it lasts longer, and draws fewer eyes.";
}

}  // namespace

std::vector<std::string> keys_for(const HintContext& context, std::initializer_list<settings::Action> actions) {
    std::vector<std::string> keys;
    for (const settings::Action action : actions) {
        const std::string name = context.prompts.name_of(action);
        keys.push_back(name.empty() ? "Not bound" : name);
    }
    return keys;
}

// One press of the switch always goes up from off or low, and not every mouse has a wheel.
std::vector<std::string> keys_to_brighten(const HintContext& context) {
    return keys_for(context, {uses_gamepad(context) ? settings::Action::BrightenLight : settings::Action::CycleLight});
}

Hint hint_on_warning(const HintContext& context) {
    if (context.world.player.light == rules::Light::Off)
        return {keys_to_brighten(context), "Light up, and face it. Out of the beam, it strikes next turn."};
    return {keys_for(context, {settings::Action::Wait}),
            "Face it first, then stand your ground. Out of the beam, it strikes next turn."};
}

Hint hint_on_burrower(const HintContext& /*reader*/) {
    return {{}, "A burrower. Rock does not stop it, and light only slows it. Keep moving."};
}

Hint hint_on_stalker(const HintContext& /*reader*/) {
    return {{}, "A stalker. It will not burn. Back away, then put out the light: the dark loses it."};
}

Hint hint_on_sleeper(const HintContext& /*reader*/) {
    return {{}, "A sleeper. The least touch of the beam wakes one, for good. Awake, it crawls: you can outwalk it."};
}

Hint hint_on_shadow(const HintContext& context) {
    if (low_beam_burns(context.world))
        return {{}, "Face the shadow. Either beam throws it off, and a second hit kills it."};
    if (context.world.player.light != rules::Light::High)
        return {keys_to_brighten(context), "Brighten. High beam burns a shadow; low beam only holds it a while."};
    return {keys_for(context, {settings::Action::Wait}),
            "Wait, with the beam on the shadow. High beam burns it every turn."};
}

Hint hint_on_darkness(const HintContext& context) {
    const rules::World& world = context.world;
    const bool hides =
        world.light_rules(rules::Light::Off).noticed_within < world.light_rules(rules::Light::Low).noticed_within;
    return {keys_to_brighten(context), hides ? "Light up. The dark hides you and saves power, but it eats your sanity."
                                             : "Light up. The dark saves power, but it eats your sanity."};
}

Hint hint_on_dead_light(const HintContext& context) {
    if (context.world.mode.crank_power == 0 && context.world.mode.exits_recharge)
        return {{}, "Without light your sanity drains. Feel your way to the ladder."};
    if (context.world.mode.crank_power == 0)
        return {{}, "Without light your sanity drains. Find a battery, or the ladder."};
    return {keys_for(context, {settings::Action::Crank}),
            "Crank the light back to life. The dark is eating your sanity."};
}

Hint hint_on_power(const HintContext& context) {
    if (context.world.mode.crank_power > 0 && can_make_spares(context.world.mode))
        return {keys_for(context, {settings::Action::Crank}),
                "Crank for a little power, at a cost in sanity. Or make a battery."};
    if (context.world.mode.crank_power == 0 && context.world.mode.exits_recharge)
        return {{}, "The battery is running down. Only the next level brings a fresh one."};
    if (context.world.mode.crank_power == 0) return {{}, "You have no spare battery. Find one: it goes in by itself."};
    return {keys_for(context, {settings::Action::Crank}),
            "Crank for a little power. It costs sanity, and things hear it."};
}

Hint hint_on_sanity(const HintContext& context) {
    if (context.world.player.light == rules::Light::High && context.world.mode.has_plant())
        return {{}, "Sanity is all the health you have. High beam slowly mends it, as does lighting a room."};
    if (context.world.player.light == rules::Light::High)
        return {{},
                fmt::format("Sanity is all the health you have. High beam slowly mends it, and so do {}.",
                            context.world.mode.objects.empty() ? "relics" : "flasks")};
    return {keys_to_brighten(context), "Brighten. Sanity is all the health you have, and high beam slowly mends it."};
}

Hint hint_on_gate(const HintContext& context) {
    if (context.world.player.keys > 0) return {{}, "Walk into the gate to spend a key on it."};
    return {{}, "A gate needs a key. What is behind it is worth having, but it is not the way out."};
}

Hint hint_on_ladder(const HintContext& context) {
    return {{},
            context.world.on_last_level() ? "The ladder. Walk on to it, and you are out."
                                          : "The ladder. Walk on to it to climb to the next level."};
}

Hint hint_on_walking(const HintContext& context) {
    const std::string goal = goal_text(context.world);
    const std::string text = "Walk. " + goal;
    if (uses_gamepad(context)) return {{"Left stick"}, text};
    if (context.view == View::Map || context.prompts.name_of(settings::Action::StepLeft).empty())
        return {keys_for(context, {settings::Action::North, settings::Action::West, settings::Action::South,
                                   settings::Action::East}),
                "Walk north, west, south, east. " + goal};
    return {keys_for(context, {settings::Action::Forward, settings::Action::StepLeft, settings::Action::Back,
                               settings::Action::StepRight}),
            text};
}

Hint hint_on_looking(const HintContext& context) {
    return {{uses_gamepad(context) ? "Right stick" : "Mouse"}, "Look round. It takes no turn."};
}

Hint hint_on_journal(const HintContext& context) {
    if (context.prompts.name_of(settings::Action::Journal).empty())
        return {keys_for(context, {settings::Action::Pause}),
                "Pause, and open the journal. It keeps every tape that you find."};
    return {keys_for(context, {settings::Action::Journal}), "Open the journal. It keeps every tape that you find."};
}

Hint hint_on_waiting(const HintContext& context) {
    return {keys_for(context, {settings::Action::Wait}),
            "Let a turn pass. Nothing moves until you do, so take your time."};
}

Hint hint_on_low_beam(const HintContext& context) {
    const std::string use = low_beam_use_text(context.world);
    if (context.world.player.light != rules::Light::High) return {{}, use};
    if (!context.world.mode.beam.switches_off && !uses_gamepad(context))
        return {keys_for(context, {settings::Action::CycleLight}), "Dim the light. " + use};
    if (uses_gamepad(context) || context.prompts.name_of(settings::Action::CycleLight).empty())
        return {keys_for(context, {settings::Action::DimLight}), "Dim the light. " + use};
    return {keys_for(context, {settings::Action::DimLight}),
            "Dim the light, or press " + context.prompts.name_of(settings::Action::CycleLight) + " twice. " + use};
}

Hint hint_on_draught(const HintContext& context) {
    return {{},
            context.view == View::Map
                ? "A draught leads to the ladder. Follow the blue arrow."
                : "A draught leads to the ladder. Follow the dust, or the blue arrow under the compass."};
}

Hint hint_on_map(const HintContext& context) {
    return {keys_for(context, {settings::Action::ToggleMap}),
            context.world.mode.senses.remembers
                ? "Open the map. It keeps all that you have seen."
                : "Open the map. It shows what the beam lights, and where each sound is."};
}

Hint hint_on_sweeping(const HintContext& context) {
    if (context.view != View::Map)
        return {{}, "This light will not go off. Practise stepping sideways and backward, with the beam kept still."};
    const std::string text = "Aim the beam. Steps leave it where it points.";
    if (uses_gamepad(context)) return {{"Right stick"}, text};
    std::vector<std::string> keys = keys_for(context, {settings::Action::AimLeft, settings::Action::AimRight});
    keys.insert(keys.begin(), "Mouse");
    return {keys, text};
}

Hint hint_on_breathing(const HintContext& /*reader*/) {
    return {{}, "Breathing: something is asleep nearby. The least sweep of the beam wakes it, so look the other way."};
}

Hint hint_on_catcher(const HintContext& context) {
    if (context.world.player.light != rules::Light::Low)
        return {{}, "You have woken it, and its touch sends you back. High beam slows it, and at last breaks it."};
    return {keys_to_brighten(context),
            "Brighten to slow it, or outwalk it. It will not sleep again, and its touch sends you back."};
}

Hint hint_on_objective(const HintContext& /*reader*/) {
    return {{}, "The key opens the chest, and the chest's amulet opens the door. Walk into each."};
}

Hint hint_on_evasion(const HintContext& /*reader*/) {
    return {{}, "Keep out of its way. At the door you score each creature that is alive and never hurt you."};
}

Hint hint_on_dodging(const HintContext& /*reader*/) {
    return {{}, "Step away. It strikes next turn, and then it is worth nothing."};
}

Hint hint_on_spikes(const HintContext& context) {
    return {{},
            fmt::format("Spikes keep time: out for {}, in for {}. Cross while they are in.",
                        counted(context.world.mode.spikes.turns_out, "turn"), context.world.mode.spikes.turns_in)};
}

Hint hint_on_bow(const HintContext& context) {
    return {keys_for(context, {settings::Action::Shoot}),
            context.world.mode.scoring == rules::Scoring::Evasion
                ? "Shoot, when the red mark shows. What you kill scores nothing."
                : "Shoot, when the red mark shows."};
}

Hint hint_on_defences(const HintContext& context) {
    return {keys_for(context, {settings::Action::NextGear}),
            "Put another defence first. The ringed one answers the next blow."};
}

Hint hint_on_inventory(const HintContext& context) {
    return {keys_for(context, {settings::Action::Inventory}), "Open the inventory. It says what each thing does."};
}

Hint hint_on_fighting(const HintContext& context) {
    const std::string why = context.world.mode.moves.strikes ? " A blow drives it back, and over any edge."
                                                             : " Keep the beam on it: you often miss in the dark.";
    const bool has_control = !context.prompts.name_of(settings::Action::Strike).empty() &&
                             (context.view != View::Map || uses_gamepad(context) || context.world.mode.moves.strikes);
    if (!has_control) return {{}, "Step into it to strike." + why};
    return {keys_for(context, {settings::Action::Strike}), "Strike when it is beside you, or step into it." + why};
}

Hint hint_on_wearing(const HintContext& context) {
    return {keys_to_handle(context, settings::Action::Wear),
            "Wear what you have found. It does nothing while it is only carried."};
}

Hint hint_on_using(const HintContext& context) {
    return {keys_to_handle(context, settings::Action::Use), "See what you carry, and use it when the need comes."};
}

Hint hint_on_stair(const HintContext& /*reader*/) {
    return {{}, "A stair down. Arm yourself before you take it: worse things live below."};
}

Hint hint_on_creatures(const HintContext& context) {
    return {keys_for(context, {settings::Action::ListCreatures}),
            "Study what is in sight: its health, its dice and your odds. It takes no turn."};
}

Hint hint_on_line_of_fire(const HintContext& /*reader*/) {
    return {{}, "Step aside, out of the red line. It shoots next turn, and only in a straight line."};
}

Hint hint_on_shunner(const HintContext& context) {
    const char* const rule = "It cannot move while any light is on it. In the dark, it runs.";
    if (context.world.player.light == rules::Light::Off)
        return {keys_to_brighten(context), fmt::format("Light up. {}", rule)};
    return {{}, fmt::format("Do not look away. {}", rule)};
}

Hint hint_on_plan(const HintContext& context) {
    return {{},
            fmt::format("Start {}: each is a bolt on the plan. Then take the lift, in the red room.",
                        counted(rules::generators_needed(context.world), "generator"))};
}

Hint hint_on_crafting(const HintContext& context) {
    const rules::Mode& mode = context.world.mode;
    const auto made = std::ranges::find_if(mode.gear, [&](const rules::GearKind& gear) {
        return rules::can_craft(mode, context.world.player.pack, gear);
    });
    return {keys_for(context, {settings::Action::Inventory}),
            made == mode.gear.end() ? "Open the inventory, to make things from parts."
                                    : fmt::format("Open the inventory. You have the parts for {}.", batch_text(*made))};
}

Hint hint_on_seam(const HintContext& /*reader*/) {
    return {{}, "That heap is a seam of salvage. Walk into it to break it open, then over the parts."};
}

Hint hint_on_generator(const HintContext& context) {
    return {{}, "A generator. Walk into it with a fuse. " + how_to_make(context.world.mode, rules::Effect::Fuse)};
}

Hint hint_on_switch(const HintContext& /*reader*/) {
    return {{}, "A switch. With a fuse in it, the room has lamps. You can take the fuse back as you leave."};
}

Hint hint_on_leaping(const HintContext& context) {
    return {keys_for(context, {settings::Action::Leap}),
            "Leap from the edge: two tiles anywhere, or four along a wall. You cannot fall."};
}

Hint hint_on_throwing(const HintContext& context) {
    const std::optional<rules::Throw> cast = rules::next_throw(context.world);
    const bool is_flare = cast && context.world.mode.gear[cast->gear].effect == rules::Effect::Flare;
    return {keys_for(context, {settings::Action::Shoot}),
            is_flare ? "Throw a flare, to light what the beam cannot."
                     : "Throw, when the red mark shows. It flies over chasms."};
}

Hint hint_on_bulkhead(const HintContext& /*reader*/) {
    return {{}, "A bulkhead leads to the next room. Whatever is in there cannot follow you out."};
}

Hint hint_on_sprinting(const HintContext& context) {
    return {keys_for(context, {settings::Action::Sprint}), "Sprint as you step: three tiles in two turns. It is loud."};
}

}  // namespace shadowlight::ui
