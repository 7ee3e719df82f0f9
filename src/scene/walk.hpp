// Smooth paths between tiles: a walk, and the arc of a leap.
#pragma once

#include <deque>

#include <glm/glm.hpp>

namespace shadowlight {

// Glides along the steps that the rules have already taken. Steps that follow each other join into an even walk.
// It is smoothed along its path, and rounds a turn by too little to meet the rock, however it hurries.
class Walk {
public:
    // A straight stretch: a step, or a whole leap or sprint.
    struct Leg {
        glm::vec2 end{};
        float steps = 1.0F;  // that it lasts
        float footfalls = 1.0F;
    };

    explicit Walk(glm::vec2 place) : legs_{{place}} {}

    void step_to(glm::vec2 place) { add({place}); }
    // Returns its number, for `share_of`.
    int add(const Leg& leg);
    void advance(float seconds, float seconds_per_step);

    glm::vec2 place() const;
    // Where it will come to rest.
    glm::vec2 goal() const { return legs_.back().end; }
    // How much of a segment is behind, 0 to 1.
    float share_of(int leg) const;
    // Footfalls so far, with the fraction.
    float steps() const;
    // 1 at a steady walk; 0 at rest, and while the feet have nothing to do.
    float pace() const { return pace_; }

private:
    // The one that is under way at a position, or the last.
    const Leg& leg_at(float position) const;
    glm::vec2 point_at(float position) const;
    float steps_left() const;

    std::deque<Leg> legs_;  // the first is over, and says only where the second begins
    int legs_passed_ = 0;
    float footfalls_passed_ = 0.0F;
    // Positions along `legs_`: one that moves evenly, and two that trail it. Their mean rounds each turn a little.
    float even_ = 0.0F;
    float quick_ = 0.0F;
    float slow_ = 0.0F;
    float pace_ = 0.0F;
};

}  // namespace shadowlight
