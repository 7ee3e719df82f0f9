#include "scene/creatures/corpses.hpp"

#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kSecondsToDisintegrate = 1.3F;
constexpr float kSecondsToFall = 0.8F;
constexpr float kSecondsToLie = 3.5F;
constexpr float kSecondsToSink = 2.5F;
constexpr float kSecondsOnBrink = 0.25F;
constexpr float kPlungeGravity = 3.2F;  // tiles a second, each second

}  // namespace

void Corpses::plunge(const Figure& figure, glm::vec2 chasm, float delay, bool is_rigid) {
    plunging_.push_back({figure, chasm, -delay, is_rigid});
}

void Corpses::burn_away(Figure& figure, float seconds) {
    figure.time += seconds;
    figure.decay += seconds / kSecondsToDisintegrate;
    ease(figure.burn, 1.0F, 0.08F, seconds);
    ease(figure.cower, 1.0F, 0.1F, seconds);
    ease(figure.flatness, 0.0F, 0.35F, seconds);
}

void Corpses::lie_down(Corpse& corpse, float seconds) {
    auto& [figure, seconds_dead] = corpse;
    seconds_dead += seconds;
    figure.time += seconds * ramp(2.0F * kSecondsToFall, 0.0F, seconds_dead);  // its twitching runs down
    figure.fall = ramp(0.0F, kSecondsToFall, seconds_dead);
    figure.spurt = 1.0F;
    figure.shot = 0.0F;
    figure.cower = swell(0.1F, kSecondsToFall, seconds_dead);
    for (float* share : {&figure.pace, &figure.alert, &figure.wind_up, &figure.strike, &figure.burn, &figure.decay,
                         &figure.buried, &figure.lean, &figure.keel, &figure.roar, &figure.altitude, &figure.flatness})
        ease(*share, 0.0F, 0.15F, seconds);
    figure.buried = std::max(figure.buried, (seconds_dead - kSecondsToLie) / kSecondsToSink);
}

void Corpses::drop_away(Plunge& plunge, float seconds) {
    auto& [figure, chasm, seconds_falling, is_rigid] = plunge;
    seconds_falling += seconds;
    if (seconds_falling <= 0.0F) return;
    const float dropping = std::max(seconds_falling - kSecondsOnBrink, 0.0F);
    ease(figure.place, chasm, 0.1F, seconds);
    figure.altitude -= kPlungeGravity * dropping * seconds;
    figure.keel = 50.0F * ramp(0.0F, 1.6F, seconds_falling);
    figure.spurt = 1.0F;
    figure.shot = figure.range = 0.0F;
    if (is_rigid) return;

    // It twists round to the edge, runs on air, and claws at it.
    if (glm::distance(figure.place, chasm) > 0.01F)
        ease_bearing(figure.facing, terrain::bearing_along(figure.place - chasm), 0.1F, seconds);
    figure.time += 3.0F * seconds;
    figure.steps += 3.0F * seconds;
    for (float* share : {&figure.pace, &figure.alert, &figure.cower}) ease(*share, 1.0F, 0.06F, seconds);
    for (float* share : {&figure.strike, &figure.sleep}) ease(*share, 0.0F, 0.06F, seconds);
    ease(figure.wind_up, 0.5F + 0.5F * std::sin(15.0F * seconds_falling), 0.04F, seconds);
    ease(figure.lean, 10.0F * std::sin(7.0F * seconds_falling), 0.04F, seconds);
}

void Corpses::advance(float seconds) {
    for (Figure& figure : disintegrating_) burn_away(figure, seconds);
    for (Corpse& corpse : slain_) lie_down(corpse, seconds);
    for (Plunge& plunge : plunging_) drop_away(plunge, seconds);
    std::erase_if(disintegrating_, [](const Figure& figure) { return figure.decay >= 1.0F; });
    std::erase_if(slain_, [](const Corpse& corpse) { return corpse.seconds_dead >= kSecondsToLie + kSecondsToSink; });
    std::erase_if(plunging_, [](const Plunge& plunge) { return plunge.figure.altitude < -kDepthOfDarkness; });
}

std::vector<Figure> Corpses::figures() const {
    std::vector<Figure> all = disintegrating_;
    for (const Corpse& corpse : slain_) all.push_back(corpse.figure);
    for (const Plunge& plunge : plunging_) all.push_back(plunge.figure);
    return all;
}

}  // namespace shadowlight::scene
