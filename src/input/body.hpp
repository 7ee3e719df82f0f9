#pragma once

#include <glm/glm.hpp>

#include <optional>

#include "rules/event.hpp"

namespace shadowlight::input {

// The tile follows the body when it is this far from the tile's middle, on either axis.
inline constexpr float kStepOffset = 0.75F;
// While a step would bring a strike that has not been wound up for long enough, the body may lead it by this much.
inline constexpr float kLongestLead = 1.4F;

// The player's continuous place, in front of the rules' tiles. It goes where it is driven, slides along what is solid,
// and asks for a step as it leaves its tile or touches something. Its unit of time is the walk across one tile.
class Body {
public:
    struct Drive {
        glm::vec2 velocity{};       // that is wanted; a walk is 1
        float wind_up_left = 0.0F;  // until a creature that has given its warning may strike
    };

    // As near as it may be to the middle of the player's tile.
    explicit Body(const rules::World& world);

    // Moves for as long as `time`, and takes that from it. It stops early to return a step, which must then be given.
    std::optional<Direction> advance(const rules::World& world, const Drive& drive, float& time);

    // To be called after every `step`, with what it returned.
    void observe(const rules::World& world, const rules::Events& events);

    // As it is shown, which is a little behind where it has been carried or driven back to.
    glm::vec2 place() const { return place_ + lag_; }

    // Whether its own legs are moving it.
    bool is_on_foot() const { return motion_ != glm::vec2(0.0F); }

private:
    void walk(const rules::World& world, const Drive& drive, float time);
    void settle(const rules::World& world, float time);
    std::optional<Direction> follow_with_tile(const rules::World& world, const Drive& drive);
    std::optional<Direction> step_across_edge(const rules::World& world) const;
    std::optional<Direction> step_on_to_touched(const rules::World& world) const;
    std::optional<Direction> step_into_touched(const rules::World& world, glm::vec2 wanted);
    void carry_to(glm::vec2 place);

    glm::vec2 place_;
    glm::vec2 velocity_{};  // as its own legs have it
    glm::vec2 motion_{};    // the same, after sliding
    glm::vec2 recoil_{};    // the velocity that a blow has given it
    glm::vec2 lag_{};
    glm::vec2 lag_velocity_{};
    std::optional<Cell> touched_;  // what it leans on, and has already tried
};

}  // namespace shadowlight::input
