#pragma once

#include <optional>

#include "rules/world.hpp"
#include "scene/render_list.hpp"

namespace shadowlight::scene {

// The light that a boss brings to the room it is in, and all that is set free when it falls.
class BossLair {
public:
    // To be called after every `step`.
    void sync(const rules::World& world);
    void fall(Cell cell);
    void advance(float seconds);

    // Where the boss fell, if it has.
    std::optional<glm::vec2> grave() const { return grave_; }
    void draw(RenderList& render_list) const;

private:
    struct RoomGlow {
        glm::vec2 middle{};
        float reach = 0.0F;
        float heat = 0.0F;
    };

    void draw_embers(RenderList& render_list) const;
    void draw_souls(glm::vec2 grave, RenderList& render_list) const;

    RoomGlow shown_;
    RoomGlow goal_;
    std::optional<glm::vec2> grave_;
    float since_fall_ = 0.0F;
};

}  // namespace shadowlight::scene
