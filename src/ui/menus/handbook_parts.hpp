// What the instructions and the help's advice are both made of.
#pragma once

#include "input/repertoire.hpp"
#include "ui/contents.hpp"
#include "ui/menus/handbook.hpp"

namespace shadowlight {

// The questions about a mode that decide what is written.
struct Reading {
    explicit Reading(const Mode& read) : mode(read), contents(contents_of(read)) {}

    const LightRules& light(Light setting) const { return mode.lights[static_cast<std::size_t>(setting)]; }
    bool cranks() const { return has_use_for(mode, Action::Crank); }
    bool heals() const { return light(Light::High).turns_per_heal > 0; }
    bool hides() const { return light(Light::Off).noticed_within < light(Light::Low).noticed_within; }
    bool scores_evasion() const { return mode.scoring == Scoring::Evasion; }

    template <typename Test>
    const CreatureKind* kind_that(Test test) const {
        const auto found = std::ranges::find_if(mode.creatures, test);
        return found == mode.creatures.end() ? nullptr : &*found;
    }

    const Mode& mode;
    Contents contents;
};

PlateSketch flashlight_at(Light light);
PlateSketch eye_with(float fear);
PlateSketch plate_sketch_of(const CreatureKind& kind);

// `on_spares` is said only of a mode that has them.
std::string words_on_failing(const Reading& of, std::string_view on_spares);
std::string words_on_spikes(const SpikeRules& spikes);

}  // namespace shadowlight
