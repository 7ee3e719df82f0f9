#include "ui/menus/advice.hpp"

#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/menus/fighting_handbook.hpp"
#include "ui/menus/handbook_parts.hpp"
#include "ui/menus/plant_handbook.hpp"

namespace shadowlight {
namespace {

void add_advice_on_way(const Reading& of, std::vector<Plate>& advice) {
    if (of.contents.stairs)
        advice.push_back({sketch_stair_down, {}, goal_of_descent(of.mode) + " Nothing moves until you do."});
    if (of.mode.fights) add_advice_on_fighting(of.mode, advice);
    if (of.contents.chests)
        advice.push_back(
            {sketch_chest, {}, "The key opens the chest, and its amulet opens the door. Nothing moves until you do."});
    if (of.contents.ladders)
        advice.push_back({sketch_ladder,
                          {},
                          of.mode.senses.draught > 0
                              ? "Find each ladder: a draught leads to it. Nothing moves until you do."
                              : "Find the ladder on each level, and climb to daylight. Nothing moves until you do."});
    if (of.scores_evasion())
        advice.push_back({sketch_door, {}, "At the door you score each creature that is alive and never hurt you."});
}

std::string advice_on_light(const Reading& of) {
    if (!of.mode.beam.switches_off)
        return "The light will not go off. High beam slows what is awake and at last breaks it, but eats the battery.";
    if (of.mode.fights && of.heals())
        return "High beam slowly heals you, but draws them. Low beam lasts. Off hides you.";
    switch (of.light(Light::Low).effect) {
        case BeamEffect::Burn: return "High beam slowly heals you, but drains the battery twice as fast as low.";
        case BeamEffect::Hold:
            return "High beam burns shadows and slowly heals you. Low beam holds them, and lasts. Off hides you.";
        case BeamEffect::None: break;
    }
    return "High beam slows creatures, and draws them. Low beam lasts. Off hides you.";
}

void add_advice_on_dangers(const Reading& of, std::vector<Plate>& advice) {
    if (of.mode.fights) return;
    if (const CreatureKind* shadow = of.kind_that([](const CreatureKind& kind) { return kind.name == "shadow"; }))
        advice.push_back({plate_sketch_of(*shadow),
                          {},
                          of.light(Light::Low).effect == BeamEffect::Burn
                              ? "Shadows pass through rock. Either beam throws one off; a second hit kills it."
                              : "Shadows pass through rock. Listen for them. When one rears up, turn the beam on it."});
    if (const CreatureKind* catcher = of.kind_that(&CreatureKind::catches)) {
        advice.push_back({plate_sketch_of(*catcher),
                          {},
                          "What the beam so much as sweeps wakes two turns later, for good. Its touch sends you back "
                          "to the start."});
        advice.push_back(
            {sketch_noise,
             {},
             "Find sleepers by their breathing. Step sideways or backward to pass one with the beam turned away."});
    }
    if (of.contents.spikes)
        advice.push_back({sketch_spikes_out, {}, "Spikes keep time. " + words_on_spikes(of.mode.spikes)});
    if (has_use_for(of.mode, Action::Shoot))
        advice.push_back(
            {sketch_bow, {}, "Arrows kill, and defences answer a blow by themselves. The dead score nothing."});
}

}  // namespace

Chapter advice_on(const Mode& mode) {
    if (mode.has_plant()) return advice_on_plant(mode);
    const Reading of(mode);
    std::vector<Plate> advice;
    add_advice_on_way(of, advice);
    advice.push_back({eye_with(0.3F),
                      {},
                      mode.fights || of.kind_that(&CreatureKind::harm) != nullptr
                          ? "Sanity is all the health you have. The dark eats it, and what lives there eats faster."
                          : "Sanity is all the health you have. The dark eats it."});
    advice.push_back({flashlight_at(Light::High), {}, advice_on_light(of)});
    add_advice_on_dangers(of, advice);
    advice.push_back({sketch_battery, {}, words_on_failing(of, "Spare batteries go in by themselves.")});
    if (of.contents.gates) advice.push_back({sketch_key, {}, "A key opens one gate. The way out needs none."});
    if (of.contents.relics)
        advice.push_back({sketch_relic_mark,
                          {},
                          "Relics steady your mind, and each has a tape. What you find changes how it ends."});
    if (mode.descends) return {"To reach the bottom", advice};
    return {has_chambers(mode) ? "To get one room further" : "To get out alive", advice};
}

}  // namespace shadowlight
