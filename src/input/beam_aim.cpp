#include "input/beam_aim.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

#include "grid/field_of_view.hpp"
#include "rules/command.hpp"
#include "rules/light/sight.hpp"

namespace shadowlight::input {
namespace {

using rules::Exposure;

constexpr int kTiltStep = 5;
constexpr int kLevelWithin = 10;    // degrees, in which a tilt takes next to nothing from the beam
constexpr float kTiltSlack = 1.0F;  // past the half way between two tilts, so that a tremor does not swap them

// What it costs for the rules to differ from the picture, against a degree's turn away from the gaze.
constexpr int kCostOfTiltStep = 12;
constexpr int kCostOfWrongPart = 60;  // the spill for the core, or the core for the spill
constexpr int kCostOfWrongLight = 400;
constexpr int kCostOfWaking = 100'000;

// A creature that some aim from the tile's middle would light.
struct Target {
    Cell offset;  // in tiles
    rules::Posture posture = rules::Posture::Upright;
    Exposure seen = Exposure::Dark;
    bool must_sleep_on = false;  // it is asleep, and the drawn beam has missed it
};

int whole(float value) { return static_cast<int>(std::lround(value)); }

rules::Aim gaze_of(const rules::World& world, const BodyPose& body) {
    return {wrap_heading(whole(body.yaw)), tilt_for(world, body.pitch)};
}

Exposure exposure_to(const rules::Beam& beam, const Target& target) {
    if (!is_within(target.offset, {}, beam.reach())) return Exposure::Dark;
    return beam.exposure_at(rules::fine_middle_of(target.offset), target.posture);
}

// One inside rock is drawn at its face.
Cell drawn_place_of(const levels::Level& level, Cell creature, Cell player) {
    const Cell middle = rules::fine_middle_of(creature);
    if (!levels::is_rock(level.tile_at(creature))) return middle;
    return middle +
           (rules::open_face_of(level, creature, player).value_or(creature) - creature) * (rules::kFineUnits / 2);
}

// `turn` is how far the gaze has just come round, over all of which the drawn beam has passed.
std::vector<Target> find_targets(const rules::World& world, Cell tile, const BodyPose& body, int turn) {
    if (world.player.light == rules::Light::Off || world.mode.beam.core == 0) return {};
    const rules::Beam drawn(world.mode.beam, gaze_of(world, body), -turn);
    const auto is_in_reach = [&](const rules::Creature& creature) {
        return is_within(creature.cell, tile, drawn.reach());
    };
    if (std::ranges::none_of(world.floor().creatures, is_in_reach)) return {};

    const levels::Level& level = world.level();
    const Cell lamp{whole((body.place.x - 0.5F) * rules::kFineUnits), whole((body.place.y - 0.5F) * rules::kFineUnits)};
    const FieldOfView view(tile, drawn.reach(), [&](Cell cell) { return levels::is_opaque(level.tile_at(cell)); });
    std::vector<Target> targets;
    for (const rules::Creature& creature : world.floor().creatures) {
        const auto is_in_line_of = [&](Cell from) {
            return rules::is_in_line_of_lamp(level, from, creature.cell, tile);
        };
        if (!is_in_reach(creature) || !view.contains(creature.cell) || !is_in_line_of(rules::fine_middle_of(tile)))
            continue;
        const rules::Posture posture = rules::posture_at(world, creature.cell);
        const Exposure seen = is_in_line_of(lamp)
                                  ? drawn.exposure_at(drawn_place_of(level, creature.cell, tile) - lamp, posture)
                                  : Exposure::Dark;
        const bool sleeps = creature.temper == rules::Temper::Asleep && !creature.is_stirring();
        targets.push_back({creature.cell - tile, posture, seen, sleeps && seen == Exposure::Dark});
    }
    return targets;
}

int cost_of_disagreement(const rules::World& world, const std::vector<Target>& targets, rules::Aim aim) {
    const rules::Beam beam(world.mode.beam, aim);
    const bool has_one_part = world.player.light == rules::Light::Low;
    int cost = 0;
    for (const Target& target : targets) {
        const Exposure told = exposure_to(beam, target);
        if ((told == Exposure::Dark) != (target.seen == Exposure::Dark))
            cost += target.must_sleep_on ? kCostOfWaking : kCostOfWrongLight;
        else if (told != target.seen && !has_one_part)
            cost += kCostOfWrongPart;
    }
    return cost;
}

// Nothing if it would lower or raise the lamp, which shows.
std::optional<int> tilt_steps_from(int tilt, int steps) {
    if (steps == 0) return tilt;
    const int other = tilt + kTiltStep * steps;
    const auto is_lowered = [](int degrees) { return std::abs(degrees) >= rules::kLoweredFromDegrees; };
    if (tilt == 0 || is_lowered(other) != is_lowered(tilt) || std::abs(other) > rules::kSteepestTilt)
        return std::nullopt;
    return other;
}

}  // namespace

int tilt_for(const rules::World& world, float pitch) {
    if (!world.mode.beam.tilts || (world.mode.beam.core == 0 && world.mode.beam.lowered_reach == 0)) return 0;
    const auto nearest = [](float degrees) {
        const int tilt = kTiltStep * whole(glm::clamp(degrees, -90.0F, 90.0F) / kTiltStep);
        return std::abs(tilt) <= kLevelWithin ? 0 : tilt;
    };
    const int present = world.player.tilt;
    return nearest(pitch - kTiltSlack) == present || nearest(pitch + kTiltSlack) == present ? present : nearest(pitch);
}

rules::Aim aim_beam(const rules::World& world, Cell tile, const BodyPose& body) {
    const std::vector<Target> targets = find_targets(world, tile, body, 0);
    const rules::Aim gaze = gaze_of(world, body);
    rules::Aim best = gaze;
    int least = cost_of_disagreement(world, targets, gaze);
    const auto consider = [&](rules::Aim aim, int cost) {
        if (cost < least) cost += cost_of_disagreement(world, targets, aim);
        if (cost >= least) return;
        least = cost;
        best = aim;
    };
    for (int turn = 0; turn <= 180 && turn < least; ++turn) {
        for (const int heading : {wrap_heading(gaze.heading + turn), wrap_heading(gaze.heading - turn)})
            for (const int steps : {0, 1, -1, 2, -2})
                if (const std::optional<int> tilt = tilt_steps_from(gaze.tilt, steps))
                    consider({heading, *tilt}, turn + kCostOfTiltStep * std::abs(steps));
    }
    return best;
}

bool sweeps_untouched_sleeper(const rules::World& world, const rules::Beam& swept, const BodyPose& body, int turn) {
    return std::ranges::any_of(find_targets(world, world.player.cell, body, turn), [&](const Target& target) {
        return target.must_sleep_on && exposure_to(swept, target) != Exposure::Dark;
    });
}

}  // namespace shadowlight::input
