// The flashlight's switch, crank and battery, and what each setting does to sanity.
#pragma once

#include "rules/command.hpp"
#include "rules/event.hpp"

namespace shadowlight::rules {

constexpr Light brighter(Light light) { return light == Light::Off ? Light::Low : Light::High; }
constexpr Light dimmer(Light light) { return light == Light::High ? Light::Low : Light::Off; }
constexpr Light next_in_cycle(Light light, const BeamRules& beam) {
    if (light != Light::High) return brighter(light);
    return beam.switches_off ? Light::Off : Light::Low;
}

void insert_spare_if_empty(World& world, Events& events);

// Fills the battery that is in the flashlight.
void recharge(World& world, Events& events);

// With no power, every setting is off.
void switch_light(World& world, Light light, Events& events);

// The player has looked around at the present setting, and will be charged for it at the turn's end.
void mark_light_used(World& world);

Cost crank_flashlight(World& world, Events& events);

// A turn's worth of power, and of what the light or the dark does to sanity.
void update_battery_and_sanity(World& world, Events& events);

}  // namespace shadowlight::rules
