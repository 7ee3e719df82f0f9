// The free commands that keep the rules' heading and tilt with the gaze.
#pragma once

#include <glm/vec2.hpp>

#include <deque>
#include <optional>

#include "input/gaze.hpp"
#include "rules/command.hpp"
#include "rules/world.hpp"

namespace shadowlight::input {

// Where a `place` is given, the player looks from there and not from the middle of their tile.
class LookCommands {
public:
    // With `goes_by_eye`, a turn counts as the eye comes through it, and not as soon as its key is pressed.
    explicit LookCommands(bool goes_by_eye = false) : goes_by_eye_(goes_by_eye) {}

    // Queues what brings the rules up to date. The queue must have been emptied.
    void follow(const rules::World& world, Gaze& gaze, std::optional<glm::vec2> place);
    // For each frame in which no command may be given, so that all that the beam has swept still counts.
    void defer(Gaze& gaze);
    // Queues a command that goes along the heading, after the Look that points it at what the player is sighting.
    void sight(const rules::World& world, const Gaze& gaze, glm::vec2 place, const rules::Command& command);

    std::optional<rules::Command> take();
    void clear() { queue_.clear(); }

private:
    std::deque<rules::Command> queue_;
    bool goes_by_eye_;
};

// The heading for a step on to `tile` by a body that is at `place`.
int heading_on(const rules::World& world, Cell tile, const Gaze& gaze, glm::vec2 place);

// From the middle of the player's tile to the nearest creature on the line of the gaze, or else along that line.
float sighted_bearing(const rules::World& world, const Gaze& gaze, glm::vec2 place);

}  // namespace shadowlight::input
