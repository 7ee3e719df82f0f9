#include "scene/plant/power_train.hpp"

#include "cave/space.hpp"
#include "scene/airborne.hpp"
#include "scene/easing.hpp"
#include "scene/models/ironwork.hpp"
#include "scene/models/lift_cage.hpp"
#include "scene/models/salvage.hpp"
#include "scene/models/switchgear.hpp"
#include "scene/models/weathering.hpp"
#include "scene/plant/shop_floor.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kPilotRed{1.0F, 0.02F, 0.005F};
constexpr glm::vec3 kPilotAmber{1.0F, 0.42F, 0.04F};
constexpr glm::vec3 kPilotGreen{0.12F, 1.0F, 0.3F};
constexpr glm::vec3 kCageLight{1.0F, 0.8F, 0.5F};
constexpr float kLeverSeconds = 0.22F;
constexpr float kLeverOpenDegrees = 128.0F;
constexpr float kSpinUpLag = 1.6F;  // seconds; it catches after as long
constexpr float kFlywheelDegreesASecond = 400.0F;
constexpr float kCageGateSeconds = 0.7F;

// Its halo keeps its size with distance, so that it can be found from across a dark room.
void add_pilot_light(glm::vec3 position, glm::vec3 colour, float strength, Stage& stage) {
    Modeller(stage.moving)
        .of({0.12F * colour + 0.002F, 0.9F, 9.0F * strength, 0.0F})
        .ball(position, glm::vec3(0.032F), 7);
    if (strength <= 0.0F || stage.lamp.is_only_light) return;
    const float range = glm::distance(position, stage.eye.position);
    const glm::vec3 place = glm::mix(position, stage.eye.position, 0.06F / std::max(range, 0.1F));
    const float shown = strength * ramp(kHallViewDistance + 2.0F, kHallViewDistance, range);
    stage.particles.push_back({.position = place, .radius = 0.02F + 0.005F * range, .glow = 0.9F * shown * colour});
    stage.particles.push_back({.position = place, .radius = 0.11F + 0.012F * range, .glow = 0.1F * shown * colour});
}

// A lamp that waits breathes, so that it is told from one that is satisfied by more than its colour.
float waiting_pulse(const Stage& stage) { return 0.65F + 0.35F * std::sin(2.4F * stage.time); }

void add_fitted_fuse(const Modeller& holder, float seconds) {
    add_fuse_cartridge(holder.at({0.0F, 0.0F, -0.12F * ramp(kSecondsToFit, 0.0F, seconds)}).grimy());
}

void add_exhaust_smoke(glm::vec3 source, float seconds, Stage& stage) {
    constexpr int kPuffs = 4;
    const float density = swell(0.3F, 5.0F, seconds);
    for (int puff = 0; puff < kPuffs && density > 0.0F; ++puff) {
        const float share = static_cast<float>(puff + 1) / kPuffs;
        const float age = glm::fract(0.8F * seconds + share);
        const float thickness = density * swell(0.2F, 1.0F, age);
        stage.particles.push_back(
            {.position = source + at_height(0.25F * age * toward_bearing(360.0F * share), 0.5F * age),
             .radius = 0.1F + 0.25F * age,
             .opacity = 0.7F * thickness,
             .reflectance = 0.04F * thickness,
             .wisp = share});
    }
}

// There is a row over each side, on whichever face of it the eye is before.
void add_cage_pilots(const Modeller& cage, LiftState state, Stage& stage) {
    constexpr float kThroughFascia = 0.07F;
    const auto count = static_cast<float>(state.generators_needed);
    const float spacing = std::min(0.15F, 0.46F / std::max(count, 1.0F));
    const glm::vec2 eye = plan_of(stage.eye.position - cage.place_of({}));
    const bool is_inside = std::max(std::abs(eye.x), std::abs(eye.y)) < -kCagePilots.z;
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F}) {
        if (!is_inside && glm::dot(toward_bearing(bearing), eye) < -kCagePilots.z) continue;
        const Modeller row = cage.turned(bearing).at(kCagePilots).at({0.0F, 0.0F, is_inside ? kThroughFascia : 0.0F});
        for (int lamp = 0; lamp < state.generators_needed; ++lamp) {
            const bool is_lit = lamp < state.generators_running;
            add_pilot_light(row.place_of({spacing * (0.5F * (count - 1.0F) - static_cast<float>(lamp)), 0.0F, 0.0F}),
                            is_lit ? kPilotGreen : kPilotRed, is_lit ? 1.0F : 0.15F * waiting_pulse(stage), stage);
        }
    }
}

}  // namespace

void stage_switch(Cell cell, float seconds, const ComfortSettings& comfort, Stage& stage) {
    static const Mesh lever = weathered_part(add_switch_lever);
    const bool is_on = stage.level->tile_at(cell) == Tile::ThrownSwitch;
    const float pulled = is_on ? seconds - kSecondsToFit : seconds;
    const float moved = ramp(0.0F, kLeverSeconds, pulled);
    const float closed = is_on ? moved : 1.0F - moved;
    const Modeller cabinet = on_tile(stage.moving, cell).turned(bearing_to_open_floor(*stage.level, cell));
    add_part(lever, cabinet.at(kSwitchHinge).tipped(-kLeverOpenDegrees * (1.0F - closed)), stage.eye.position,
             stage.moving);
    add_dial_needle(cabinet.at(kSwitchDial), kPanelDialRadius, closed * (0.7F + 0.04F * noise(5.0F * stage.time, 1)));
    if (is_on) add_fitted_fuse(cabinet.at(kSwitchFuse), seconds);
    add_pilot_light(cabinet.place_of(kSwitchPilot), is_on ? kPilotGreen : kPilotAmber,
                    is_on ? 0.8F : 0.45F * waiting_pulse(stage), stage);
    if (comfort.flicker)
        add_sparks(cabinet.place_of(kSwitchHinge + kSwitchBladeLength * kUp), pulled - (is_on ? kLeverSeconds : 0.0F),
                   1.2F, stage);
}

void stage_generator(Cell cell, float seconds, const ComfortSettings& comfort, Stage& stage) {
    static const Mesh engine = weathered_part(add_generator_engine);
    static const Mesh flywheel = weathered_part(add_generator_flywheel);
    const bool is_running = stage.level->tile_at(cell) == Tile::RunningGenerator;
    const float run = is_running ? seconds : 0.0F;
    const float speed = 1.0F - std::exp(-run / kSpinUpLag);
    const float turned = std::fmod(kFlywheelDegreesASecond * (run - kSpinUpLag * speed), 360.0F);
    const float shudder = comfort.motion ? 0.002F * speed + 0.012F * swell(0.25F, 2.5F, run) : 0.0F;

    const Modeller set = on_tile(stage.moving, cell).turned(bearing_to_open_floor(*stage.level, cell));
    add_part(engine, set.at(shudder * glm::sin(glm::vec3(43.0F, 57.0F, 31.0F) * stage.time)), stage.eye.position,
             stage.moving);
    add_part(flywheel, set.at(kFlywheelHub).rolled(turned), stage.eye.position, stage.moving);
    for (const glm::vec3 dial : kGeneratorDials)
        add_dial_needle(set.at(dial), kPanelDialRadius,
                        speed * (0.65F + dial.x + 0.06F * noise(4.0F * stage.time + 9.0F * dial.x, 2)));
    if (is_running) add_fitted_fuse(set.at(kGeneratorFuse), seconds);
    add_exhaust_smoke(set.place_of({0.1F, 1.05F, 0.3F}), run, stage);
    if (comfort.flicker) add_sparks(set.place_of(kGeneratorFuse), run - kSecondsToFit, 1.5F, stage);

    const bool has_caught = run > kSpinUpLag;
    const glm::vec3 colour = has_caught ? kPilotGreen : kPilotRed;
    const float strength = has_caught ? 1.0F : waiting_pulse(stage);
    add_pilot_light(set.place_of(kGeneratorPilot), colour, strength, stage);
    stage.glows.push_back(
        {set.place_of(kGeneratorPilot + glm::vec3(0.0F, -0.1F, -0.3F)), 1.7F, 0.3F * strength * colour});
}

void stage_lift(Cell cell, float seconds, LiftState state, Stage& stage) {
    static const Mesh body = weathered_part(add_lift_cage);
    // Stepped on too soon, it sags on its cables and its gates twitch.
    const float stall = state.is_leaving ? 0.0F : swell(0.1F, 0.9F, seconds) * std::abs(std::sin(11.0F * seconds));
    const float risen = state.is_leaving ? std::max(0.0F, stage.eye.position.y - kEyeHeight) : 0.0F;
    const Modeller cage = on_tile(stage.moving, cell).at((risen - 0.012F * stall) * kUp);
    add_part(body, cage, stage.eye.position, stage.moving);
    const float shut = state.is_leaving ? ramp(0.3F, 0.3F + kCageGateSeconds, seconds) : 0.2F * stall;
    // The gates at its corners fold back by themselves for whoever comes near.
    const float range = glm::distance(plan_of(stage.eye.position), middle_of(cell));
    add_lift_gates(cage, shut, std::max(shut, ramp(1.5F, 2.2F, range)));
    add_lift_cables(cage);
    add_cage_pilots(cage, state, stage);

    const bool is_ready = state.generators_running >= state.generators_needed;
    add_pilot_light(cage.place_of(kCageLamp), kCageLight, is_ready ? 1.5F : 0.0F, stage);
    stage.glows.push_back({cage.place_of(kCageLamp - 0.3F * kUp), is_ready ? 3.5F : 1.8F,
                           is_ready ? 1.2F * kCageLight : 0.15F * kPilotRed});
}

}  // namespace shadowlight
