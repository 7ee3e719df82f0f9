#pragma once

#include <deque>

#include <glm/glm.hpp>

namespace shadowlight {

// Glides along the steps that the rules have already taken. Steps that follow each other join into an even walk.
// It is smoothed along its path, and rounds a turn by too little to meet the rock, however it hurries.
class Walk {
public:
    explicit Walk(glm::vec2 place) : points_{place} {}

    void step_to(glm::vec2 place) { points_.push_back(place); }
    void advance(float seconds, float seconds_per_step);

    glm::vec2 place() const;
    // Where it will come to rest.
    glm::vec2 goal() const { return points_.back(); }
    // Steps taken so far, with the fraction.
    float steps() const { return passed_ + quick_; }
    // 1 at a steady walk, 0 at rest.
    float pace() const { return pace_; }

private:
    glm::vec2 point_at(float steps) const;

    std::deque<glm::vec2> points_;
    float passed_ = 0.0F;  // points dropped from the front
    // Positions along `points_`: one that moves evenly, and two that trail it. Their mean rounds each turn a little.
    float even_ = 0.0F;
    float quick_ = 0.0F;
    float slow_ = 0.0F;
    float pace_ = 0.0F;
};

}  // namespace shadowlight
