#include "input/look_commands.hpp"

#include <cmath>

#include "input/beam_aim.hpp"
#include "input/input_event.hpp"
#include "terrain/space.hpp"

namespace shadowlight::input {
namespace {

constexpr float kSightedWithinTiles = 0.6F;  // of the line of the gaze
constexpr float kConvergenceTiles = 8.0F;    // where the two lines meet, if nothing is sighted

int degrees_from(int heading, float bearing) {
    return static_cast<int>(std::lround(turn_between(static_cast<float>(heading), bearing)));
}

BodyPose pose_of(const Gaze& gaze, glm::vec2 place) {
    return {place, static_cast<float>(gaze.told_heading()), gaze.aimed_pitch()};
}

}  // namespace

void LookCommands::follow(const rules::World& world, Gaze& gaze, std::optional<glm::vec2> place) {
    const rules::Player& player = world.player;
    const int correction_before = degrees_from(gaze.told_heading(), static_cast<float>(player.heading));
    const int turn = goes_by_eye_ ? gaze.take_shown_turn() : gaze.take_pending_turn();
    const rules::Aim aim = place ? aim_beam(world, player.cell, pose_of(gaze, *place))
                                 : rules::Aim{gaze.told_heading(), tilt_for(world, gaze.aimed_pitch())};
    const int degrees = turn + degrees_from(gaze.told_heading(), static_cast<float>(aim.heading)) - correction_before;

    // The turn is made at the steeper tilt, which lights less; or at the steepest, which lights no creature, to pass a
    // sleeper that the drawn beam has missed.
    int tilt = std::abs(aim.tilt) > std::abs(player.tilt) ? aim.tilt : player.tilt;
    const rules::Beam swept(world.mode.beam, {player.heading, tilt}, degrees);
    if (place && degrees != 0 && sweeps_untouched_sleeper(world, swept, pose_of(gaze, *place), turn))
        tilt = aim.tilt > 0 ? rules::kSteepestTilt : -rules::kSteepestTilt;
    if (tilt != player.tilt) queue_.emplace_back(rules::Tilt{tilt});
    if (degrees != 0) queue_.emplace_back(rules::Look{degrees});
    if (aim.tilt != tilt) queue_.emplace_back(rules::Tilt{aim.tilt});
}

void LookCommands::defer(Gaze& gaze) {
    const int degrees = goes_by_eye_ ? gaze.take_shown_turn() : 0;
    if (degrees == 0) return;
    auto* last = queue_.empty() ? nullptr : std::get_if<rules::Look>(&queue_.back());
    if (last != nullptr && (last->degrees < 0) == (degrees < 0))
        last->degrees += degrees;
    else
        queue_.emplace_back(rules::Look{degrees});
}

void LookCommands::sight(const rules::World& world, const Gaze& gaze, glm::vec2 place, const rules::Command& command) {
    const int degrees = degrees_from(world.player.heading, sighted_bearing(world, gaze, place));
    if (degrees != 0) queue_.emplace_back(rules::Look{degrees});
    queue_.push_back(command);
}

std::optional<rules::Command> LookCommands::take() {
    if (queue_.empty()) return std::nullopt;
    const rules::Command command = queue_.front();
    queue_.pop_front();
    return command;
}

int heading_on(const rules::World& world, Cell tile, const Gaze& gaze, glm::vec2 place) {
    return aim_beam(world, tile, pose_of(gaze, place)).heading;
}

float sighted_bearing(const rules::World& world, const Gaze& gaze, glm::vec2 place) {
    const glm::vec2 ahead = terrain::toward_bearing(gaze.aim());
    glm::vec2 target = place + kConvergenceTiles * ahead;
    std::optional<float> nearest;
    for (const rules::Creature& creature : world.floor().creatures) {
        const glm::vec2 offset = terrain::middle_of(creature.cell) - place;
        const float along = glm::dot(offset, ahead);
        const bool is_sighted = along > 0.0F && glm::distance(offset, along * ahead) <= kSightedWithinTiles;
        if (!is_sighted || along >= nearest.value_or(kConvergenceTiles) || creature.cell == world.player.cell) continue;
        nearest = along;
        target = place + offset;
    }
    return terrain::bearing_along(target - terrain::middle_of(world.player.cell));
}

}  // namespace shadowlight::input
