#include "ui/hints/wording.hpp"

#include <fmt/format.h>

#include "ui/contents.hpp"
#include "ui/gear_words.hpp"

namespace shadowlight {
namespace {

bool holds_pad(const Reader& reader) { return reader.prompts.device == InputDevice::Gamepad; }

// The inventory does for any verb that has no key of its own.
std::vector<std::string> keys_to_handle(const Reader& reader, Action verb) {
    return keys_for(reader, {reader.prompts.name_of(verb).empty() ? Action::Inventory : verb});
}

std::string goal_in_words(const World& world) {
    const Mode& mode = world.mode;
    if (mode.has_plant()) return "Somewhere there is a lift.";
    if (mode.descends)
        return world.on_last_level() ? "Find something to fight with." : "Somewhere there is a stair down.";
    return has_chambers(mode) ? "Somewhere there is a key." : "Somewhere there is a ladder.";
}

bool low_beam_burns(const World& world) { return world.light_rules(Light::Low).effect == BeamEffect::Burn; }

std::string use_of_low_beam(const World& world) {
    const LightRules& low = world.light_rules(Light::Low);
    if (low.sanity_cost > 0) return "Low beam lasts longer, but your sanity ebbs in it.";
    if (low.noticed_within >= world.light_rules(Light::High).noticed_within)
        return "Low beam is for travelling: it lasts far longer.";
    return "Low beam is for travelling: it lasts longer, and draws fewer eyes.";
}

}  // namespace

std::vector<std::string> keys_for(const Reader& reader, std::initializer_list<Action> actions) {
    std::vector<std::string> keys;
    for (const Action action : actions) {
        const std::string name = reader.prompts.name_of(action);
        keys.push_back(name.empty() ? "Not bound" : name);
    }
    return keys;
}

// One press of the switch always goes up from off or low, and not every mouse has a wheel.
std::vector<std::string> keys_to_brighten(const Reader& reader) {
    return keys_for(reader, {holds_pad(reader) ? Action::BrightenLight : Action::CycleLight});
}

Hint hint_on_warning(const Reader& reader) {
    if (reader.world.player.light == Light::Off)
        return {keys_to_brighten(reader), "Light up, and face it. Out of the beam, it strikes next turn."};
    return {keys_for(reader, {Action::Wait}),
            "Face it first, then stand your ground. Out of the beam, it strikes next turn."};
}

Hint hint_on_burrower(const Reader& /*reader*/) {
    return {{}, "A burrower. Rock does not stop it, and light only slows it. Keep moving."};
}

Hint hint_on_stalker(const Reader& /*reader*/) {
    return {{}, "A stalker. It will not burn. Back away, then put out the light: the dark loses it."};
}

Hint hint_on_sleeper(const Reader& /*reader*/) {
    return {{}, "A sleeper. The least touch of the beam wakes one, for good. Awake, it crawls: you can outwalk it."};
}

Hint hint_on_shadow(const Reader& reader) {
    if (low_beam_burns(reader.world))
        return {{}, "Face the shadow. Either beam throws it off, and a second hit kills it."};
    if (reader.world.player.light != Light::High)
        return {keys_to_brighten(reader), "Brighten. High beam burns a shadow; low beam only holds it a while."};
    return {keys_for(reader, {Action::Wait}), "Wait, with the beam on the shadow. High beam burns it every turn."};
}

Hint hint_on_darkness(const Reader& reader) {
    const World& world = reader.world;
    const bool hides = world.light_rules(Light::Off).noticed_within < world.light_rules(Light::Low).noticed_within;
    return {keys_to_brighten(reader), hides ? "Light up. The dark hides you and saves power, but it eats your sanity."
                                            : "Light up. The dark saves power, but it eats your sanity."};
}

Hint hint_on_dead_light(const Reader& reader) {
    if (reader.world.mode.crank_power == 0 && reader.world.mode.exits_recharge)
        return {{}, "Without light your sanity drains. Feel your way to the ladder."};
    if (reader.world.mode.crank_power == 0)
        return {{}, "Without light your sanity drains. Find a battery, or the ladder."};
    return {keys_for(reader, {Action::Crank}), "Crank the light back to life. The dark is eating your sanity."};
}

Hint hint_on_power(const Reader& reader) {
    if (reader.world.mode.crank_power > 0 && can_make_spares(reader.world.mode))
        return {keys_for(reader, {Action::Crank}), "Crank for a little power, at a cost in sanity. Or make a battery."};
    if (reader.world.mode.crank_power == 0 && reader.world.mode.exits_recharge)
        return {{}, "The battery is running down. Only the next level brings a fresh one."};
    if (reader.world.mode.crank_power == 0) return {{}, "You have no spare battery. Find one: it goes in by itself."};
    return {keys_for(reader, {Action::Crank}), "Crank for a little power. It costs sanity, and things hear it."};
}

Hint hint_on_sanity(const Reader& reader) {
    if (reader.world.player.light == Light::High && reader.world.mode.has_plant())
        return {{}, "Sanity is all the health you have. High beam slowly mends it, as does lighting a room."};
    if (reader.world.player.light == Light::High)
        return {{},
                fmt::format("Sanity is all the health you have. High beam slowly mends it, and so do {}.",
                            reader.world.mode.objects.empty() ? "relics" : "flasks")};
    return {keys_to_brighten(reader), "Brighten. Sanity is all the health you have, and high beam slowly mends it."};
}

Hint hint_on_gate(const Reader& reader) {
    if (reader.world.player.keys > 0) return {{}, "Walk into the gate to spend a key on it."};
    return {{}, "A gate needs a key. What is behind it is worth having, but it is not the way out."};
}

Hint hint_on_ladder(const Reader& reader) {
    return {{},
            reader.world.on_last_level() ? "The ladder. Walk on to it, and you are out."
                                         : "The ladder. Walk on to it to climb to the next level."};
}

Hint hint_on_walking(const Reader& reader) {
    const std::string goal = goal_in_words(reader.world);
    const std::string text = "Walk. " + goal;
    if (holds_pad(reader)) return {{"Left stick"}, text};
    if (reader.view == View::Map || reader.prompts.name_of(Action::StepLeft).empty())
        return {keys_for(reader, {Action::North, Action::West, Action::South, Action::East}),
                "Walk north, west, south, east. " + goal};
    return {keys_for(reader, {Action::Forward, Action::StepLeft, Action::Back, Action::StepRight}), text};
}

Hint hint_on_looking(const Reader& reader) {
    return {{holds_pad(reader) ? "Right stick" : "Mouse"}, "Look round. It takes no turn."};
}

Hint hint_on_journal(const Reader& reader) {
    if (reader.prompts.name_of(Action::Journal).empty())
        return {keys_for(reader, {Action::Pause}), "Pause, and open the journal. It keeps every tape that you find."};
    return {keys_for(reader, {Action::Journal}), "Open the journal. It keeps every tape that you find."};
}

Hint hint_on_waiting(const Reader& reader) {
    return {keys_for(reader, {Action::Wait}), "Let a turn pass. Nothing moves until you do, so take your time."};
}

Hint hint_on_low_beam(const Reader& reader) {
    const std::string use = use_of_low_beam(reader.world);
    if (reader.world.player.light != Light::High) return {{}, use};
    if (!reader.world.mode.beam.switches_off && !holds_pad(reader))
        return {keys_for(reader, {Action::CycleLight}), "Dim the light. " + use};
    if (holds_pad(reader) || reader.prompts.name_of(Action::CycleLight).empty())
        return {keys_for(reader, {Action::DimLight}), "Dim the light. " + use};
    return {keys_for(reader, {Action::DimLight}),
            "Dim the light, or press " + reader.prompts.name_of(Action::CycleLight) + " twice. " + use};
}

Hint hint_on_draught(const Reader& reader) {
    return {{},
            reader.view == View::Map
                ? "A draught leads to the ladder. Follow the blue arrow."
                : "A draught leads to the ladder. Follow the dust, or the blue arrow under the compass."};
}

Hint hint_on_map(const Reader& reader) {
    return {keys_for(reader, {Action::ToggleMap}),
            reader.world.mode.senses.remembers
                ? "Open the map. It keeps all that you have seen."
                : "Open the map. It shows what the beam lights, and where each sound is."};
}

Hint hint_on_sweeping(const Reader& reader) {
    if (reader.view != View::Map)
        return {{}, "This light will not go off. Practise stepping sideways and backward, with the beam kept still."};
    const std::string text = "Aim the beam. Steps leave it where it points.";
    if (holds_pad(reader)) return {{"Right stick"}, text};
    std::vector<std::string> keys = keys_for(reader, {Action::AimLeft, Action::AimRight});
    keys.insert(keys.begin(), "Mouse");
    return {keys, text};
}

Hint hint_on_breathing(const Reader& /*reader*/) {
    return {{}, "Breathing: something is asleep nearby. The least sweep of the beam wakes it, so look the other way."};
}

Hint hint_on_catcher(const Reader& reader) {
    if (reader.world.player.light != Light::Low)
        return {{}, "You have woken it, and its touch sends you back. High beam slows it, and at last breaks it."};
    return {keys_to_brighten(reader),
            "Brighten to slow it, or outwalk it. It will not sleep again, and its touch sends you back."};
}

Hint hint_on_errand(const Reader& /*reader*/) {
    return {{}, "The key opens the chest, and the chest's amulet opens the door. Walk into each."};
}

Hint hint_on_evasion(const Reader& /*reader*/) {
    return {{}, "Keep out of its way. At the door you score each creature that is alive and never hurt you."};
}

Hint hint_on_dodging(const Reader& /*reader*/) {
    return {{}, "Step away. It strikes next turn, and then it is worth nothing."};
}

Hint hint_on_spikes(const Reader& reader) {
    return {{},
            fmt::format("Spikes keep time: out for {}, in for {}. Cross while they are in.",
                        counted(reader.world.mode.spikes.turns_out, "turn"), reader.world.mode.spikes.turns_in)};
}

Hint hint_on_bow(const Reader& reader) {
    return {keys_for(reader, {Action::Shoot}), reader.world.mode.scoring == Scoring::Evasion
                                                   ? "Shoot, when the red mark shows. What you kill scores nothing."
                                                   : "Shoot, when the red mark shows."};
}

Hint hint_on_defences(const Reader& reader) {
    return {keys_for(reader, {Action::NextGear}), "Put another defence first. The ringed one answers the next blow."};
}

Hint hint_on_inventory(const Reader& reader) {
    return {keys_for(reader, {Action::Inventory}), "Open the inventory. It says what each thing does."};
}

Hint hint_on_fighting(const Reader& reader) {
    const std::string why = reader.world.mode.moves.strikes ? " A blow drives it back, and over any edge."
                                                            : " Keep the beam on it: you often miss in the dark.";
    const bool has_control = !reader.prompts.name_of(Action::Strike).empty() &&
                             (reader.view != View::Map || holds_pad(reader) || reader.world.mode.moves.strikes);
    if (!has_control) return {{}, "Step into it to strike." + why};
    return {keys_for(reader, {Action::Strike}), "Strike when it is beside you, or step into it." + why};
}

Hint hint_on_wearing(const Reader& reader) {
    return {keys_to_handle(reader, Action::Wear),
            "Wear what you have found. It does nothing while it is only carried."};
}

Hint hint_on_using(const Reader& reader) {
    return {keys_to_handle(reader, Action::Use), "See what you carry, and use it when the need comes."};
}

Hint hint_on_stair(const Reader& /*reader*/) {
    return {{}, "A stair down. Arm yourself before you take it: worse things live below."};
}

Hint hint_on_creatures(const Reader& reader) {
    return {keys_for(reader, {Action::ListCreatures}),
            "Study what is in sight: its health, its dice and your odds. It takes no turn."};
}

}  // namespace shadowlight
