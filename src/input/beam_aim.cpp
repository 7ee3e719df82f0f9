#include "input/beam_aim.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

#include "grid/field_of_view.hpp"
#include "rules/command.hpp"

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
    Exposure seen = Exposure::Dark;
    bool must_sleep_on = false;
};

int whole(float value) { return static_cast<int>(std::lround(value)); }

int shorter_turn(int from, int to) { return wrap_heading(to - from + 180) - 180; }

// The tilt at which a Look is made on the way from one to another.
int tilt_while_turning(int from, int to) { return std::abs(to) > std::abs(from) ? to : from; }

Exposure exposure_to(const rules::Beam& beam, const Target& target) {
    if (!is_within(target.offset, {}, beam.reach())) return Exposure::Dark;
    return beam.exposure_at(rules::fine_middle_of(target.offset));
}

// One inside rock is drawn at its face.
Cell drawn_place_of(const levels::Level& level, Cell creature, Cell player) {
    const Cell middle = rules::fine_middle_of(creature);
    if (!levels::is_rock(level.tile_at(creature))) return middle;
    return middle +
           (rules::open_face_of(level, creature, player).value_or(creature) - creature) * (rules::kFineUnits / 2);
}

class AimSearch {
public:
    AimSearch(const rules::World& world, Cell tile, const BodyPose& body)
        : world_(world),
          tile_(tile),
          gaze_{wrap_heading(whole(body.yaw)), tilt_for(world, body.pitch)},
          lamp_{whole((body.place.x - 0.5F) * rules::kFineUnits), whole((body.place.y - 0.5F) * rules::kFineUnits)} {
        if (world.player.light != rules::Light::Off && world.mode.beam.core > 0) find_targets();
    }

    rules::Aim best() const {
        rules::Aim best = gaze_;
        int least = disagreement(gaze_);
        const auto consider = [&](rules::Aim aim, int cost) {
            if (cost < least) cost += disagreement(aim);
            if (cost >= least) return;
            least = cost;
            best = aim;
        };
        for (int turn = 0; turn <= 180 && turn < least; ++turn) {
            for (const int heading : {wrap_heading(gaze_.heading + turn), wrap_heading(gaze_.heading - turn)})
                for (const int steps : {0, 1, -1, 2, -2})
                    if (const std::optional<int> tilt = tilt_steps_away(steps))
                        consider({heading, *tilt}, turn + kCostOfTiltStep * std::abs(steps));
        }
        return best;
    }

private:
    void find_targets() {
        const rules::Beam drawn(world_.mode.beam, gaze_);
        const auto is_in_reach = [&](const rules::Creature& creature) {
            return is_within(creature.cell, tile_, drawn.reach());
        };
        if (std::ranges::none_of(world_.floor().creatures, is_in_reach)) return;

        const levels::Level& level = world_.level();
        const rules::Beam swept = beam_turning_to(gaze_);
        const FieldOfView view(tile_, drawn.reach(), [&](Cell cell) { return levels::is_opaque(level.tile_at(cell)); });
        for (const rules::Creature& creature : world_.floor().creatures) {
            if (!is_in_reach(creature)) continue;
            const auto is_in_line_of = [&](Cell lamp) {
                return rules::is_in_line_of_lamp(level, lamp, creature.cell, tile_);
            };
            if (!view.contains(creature.cell) || !is_in_line_of(rules::fine_middle_of(tile_))) continue;

            const Cell from_lamp = drawn_place_of(level, creature.cell, tile_) - lamp_;
            const bool is_hidden = !is_in_line_of(lamp_);
            const Exposure seen = is_hidden ? Exposure::Dark : drawn.exposure_at(from_lamp);
            const bool is_touched = seen != Exposure::Dark || (!is_hidden && swept.covers(from_lamp));
            const bool sleeps = creature.temper == rules::Temper::Asleep && !creature.is_stirring();
            targets_.push_back({creature.cell - tile_, seen, sleeps && !is_touched});
        }
    }

    // All that the Look covers. A Step sweeps nothing.
    rules::Beam beam_turning_to(rules::Aim aim) const {
        const rules::Player& player = world_.player;
        if (tile_ != player.cell) return {world_.mode.beam, aim};
        return {world_.mode.beam,
                {player.heading, tilt_while_turning(player.tilt, aim.tilt)},
                shorter_turn(player.heading, aim.heading)};
    }

    // Nothing if it would lower or raise the lamp, which shows.
    std::optional<int> tilt_steps_away(int steps) const {
        if (steps == 0) return gaze_.tilt;
        const int tilt = gaze_.tilt + kTiltStep * steps;
        const bool is_alike =
            (std::abs(tilt) >= rules::kLoweredFromDegrees) == (std::abs(gaze_.tilt) >= rules::kLoweredFromDegrees);
        return gaze_.tilt != 0 && is_alike && std::abs(tilt) <= rules::kSteepestTilt ? std::optional(tilt)
                                                                                     : std::nullopt;
    }

    int disagreement(rules::Aim aim) const {
        if (targets_.empty()) return 0;
        const rules::Beam beam(world_.mode.beam, aim);
        const rules::Beam swept = beam_turning_to(aim);
        const bool has_one_part = world_.player.light == rules::Light::Low;
        int cost = 0;
        for (const Target& target : targets_) {
            const Exposure told = exposure_to(beam, target);
            if (target.must_sleep_on && (told != Exposure::Dark || exposure_to(swept, target) != Exposure::Dark))
                cost += kCostOfWaking;
            else if ((told == Exposure::Dark) != (target.seen == Exposure::Dark))
                cost += kCostOfWrongLight;
            else if (told != target.seen && !has_one_part)
                cost += kCostOfWrongPart;
        }
        return cost;
    }

    const rules::World& world_;
    Cell tile_;
    rules::Aim gaze_;
    Cell lamp_;  // in fine units
    std::vector<Target> targets_;
};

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
    return AimSearch(world, tile, body).best();
}

}  // namespace shadowlight::input
