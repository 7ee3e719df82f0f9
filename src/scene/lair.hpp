#pragma once

#include <optional>

#include "rules/world.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// The light that a boss brings to the room it is in, and all that is set free when it falls.
class BossLair {
public:
    // To be called after every `step`.
    void follow(const World& world);
    void fall(Cell cell);
    void advance(float seconds);

    // Where the boss fell, if it has.
    std::optional<glm::vec2> grave() const { return grave_; }
    void put_on(Stage& stage) const;

private:
    struct Smoulder {
        glm::vec2 middle{};
        float reach = 0.0F;
        float heat = 0.0F;
    };

    void put_embers_on(Stage& stage) const;
    void put_souls_on(glm::vec2 grave, Stage& stage) const;

    Smoulder shown_;
    Smoulder goal_;
    std::optional<glm::vec2> grave_;
    float since_fall_ = 0.0F;
};

}  // namespace shadowlight
