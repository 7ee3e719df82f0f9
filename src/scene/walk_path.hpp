// Smooth paths between tiles: a walk, and the arc of a leap.
#pragma once

#include <glm/glm.hpp>

#include <array>
#include <deque>

#include "levels/leaps.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {

// Glides along the steps that the rules have already taken. Steps that follow each other join into an even walk.
// It is smoothed along its path, and rounds a turn by too little to meet the rock, however it hurries.
class WalkPath {
public:
    // A straight stretch: a step, or a whole leap or sprint.
    struct Segment {
        glm::vec2 end{};
        float steps = 1.0F;  // that it lasts
        float footfalls = 1.0F;
    };

    explicit WalkPath(glm::vec2 place) : segments_{{place}} {}

    void step_to(glm::vec2 place) { add({place}); }
    // Returns its number, for `share_of`.
    int add(const Segment& segment);
    // The velocity that it has been moved at, which is carried into the next segment and dies away there.
    void set_momentum(glm::vec2 velocity) { momentum_ = velocity; }
    void advance(float seconds, float seconds_per_step);

    // For a walk that is worked out elsewhere: it is at `place`, after so many more footfalls, and has nowhere to go.
    void move_to(glm::vec2 place, float footfalls, float pace);

    glm::vec2 place() const;
    // Where it will come to rest.
    glm::vec2 goal() const { return segments_.back().end; }
    // How much of a segment is behind, 0 to 1.
    float share_of(int segment) const;
    // Footfalls so far, with the fraction.
    float steps() const;
    // 1 at a steady walk; 0 at rest, and while the feet have nothing to do.
    float pace() const { return pace_; }

private:
    // The one that is under way at a position, or the last.
    const Segment& segment_at(float position) const;
    glm::vec2 point_at(float position) const;
    float steps_left() const;

    std::deque<Segment> segments_;  // the first is over, and says only where the second begins
    int segments_passed_ = 0;
    float footfalls_passed_ = 0.0F;
    // Positions along `segments_`: one that moves evenly, and two that trail it. Their mean rounds each turn a little.
    float even_ = 0.0F;
    float quick_ = 0.0F;
    float slow_ = 0.0F;
    float pace_ = 0.0F;
    glm::vec2 momentum_{};
    float since_moved_ = 0.0F;  // seconds
};

// The line that a leap takes through the air. The camera follows it, and the preview draws it.

struct LeapArc {
    // As shares of the flight.
    static constexpr float kSecondLeap = 0.48F;
    static constexpr float kMeetsWall = 0.24F;
    static constexpr float kLeavesWall = 0.74F;
    static constexpr std::array kKicksAlongWall{kMeetsWall, 0.5F, kLeavesWall};

    Cell from;
    levels::LeapPath path;

    int tiles() const { return steps_between(from, path.landing); }
    // The flight runs from 0, at the edge, to 1. `share` is of the way between the middles of the two tiles.
    float flight_at(float share) const;
    // Away from the straight line along the ground: up, and toward the wall of a wall kick.
    glm::vec3 offset_at(float flight) const;
    // Of the feet.
    glm::vec3 place_at(float flight) const;
    // 1 while they are on the wall.
    float on_wall_at(float flight) const;
};

}  // namespace shadowlight::scene
