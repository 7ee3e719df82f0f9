#include "ui/hints/wording.hpp"

namespace shadowlight {
namespace {

bool holds_pad(const Reader& reader) { return reader.prompts.device == InputDevice::Gamepad; }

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

bool low_beam_burns(const World& world) { return world.light_rules(Light::Low).effect == BeamEffect::Burn; }

}  // namespace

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
    if (reader.world.mode.crank_power == 0)
        return {{}, "Without light your sanity drains. Find a battery, or the ladder."};
    return {keys_for(reader, {Action::Crank}), "Crank the light back to life. The dark is eating your sanity."};
}

Hint hint_on_power(const Reader& reader) {
    if (reader.world.mode.crank_power == 0) return {{}, "You have no spare battery. Find one: it goes in by itself."};
    return {keys_for(reader, {Action::Crank}), "Crank for a little power. It costs sanity, and things hear it."};
}

Hint hint_on_sanity(const Reader& reader) {
    if (reader.world.player.light == Light::High)
        return {{}, "Sanity is all the health you have. High beam slowly mends it, and so do relics."};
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
    const std::string text = "Walk. Somewhere there is a ladder.";
    if (holds_pad(reader)) return {{"Left stick"}, text};
    if (reader.view == View::Map || reader.prompts.name_of(Action::StepLeft).empty())
        return {keys_for(reader, {Action::North, Action::West, Action::South, Action::East}),
                "Walk north, west, south, east. Somewhere there is a ladder."};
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
    const std::string use = reader.world.light_rules(Light::Low).sanity_cost > 0
                                ? "Low beam lasts longer, but your sanity ebbs in it."
                                : "Low beam is for travelling: it lasts longer, and draws fewer eyes.";
    if (reader.world.player.light != Light::High) return {{}, use};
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
    return {keys_for(reader, {Action::ToggleMap}), "Open the map. It keeps all that you have seen."};
}

}  // namespace shadowlight
