#pragma once

#include "rules/world.hpp"
#include "scene/render_list.hpp"
#include "settings/settings.hpp"

namespace shadowlight::scene {

// The dust, which rides the draught toward the ladder, and all that is thrown into it.
class AirEffects {
public:
    // To be called when the player or the rock has moved.
    void update_draught(const rules::World& world);
    // `force` is 1 for a wall that gives way.
    void burst(Cell rock, Cell struck_from, float force);
    // From the roof.
    void drop_rocks(glm::vec2 place) { bursts_.push_back({place, 0.45F}); }
    // From under something that has fallen.
    void raise_dust(glm::vec2 place) { bursts_.push_back({place, 0.0F, Kind::Dust}); }
    void bleed(glm::vec2 place) { bursts_.push_back({place, 0.0F, Kind::Blood}); }
    void explode(glm::vec2 place, float radius) { bursts_.push_back({place, radius, Kind::Fire}); }
    // At a `stillness` of 1 the motes hang where they are, and shine.
    void advance(float seconds, float stillness);

    glm::vec2 wind() const { return wind_; }
    void draw(RenderList& render_list, const settings::ComfortSettings& comfort) const;

private:
    enum class Kind : std::uint8_t { Rock, Dust, Blood, Fire };
    struct Burst {
        glm::vec2 face;
        float force = 0.0F;
        Kind kind = Kind::Rock;
        float seconds = 0.0F;
    };

    glm::vec2 draught_{};  // tiles a second
    glm::vec2 wind_{};
    glm::vec3 drift_{};
    float stillness_ = 0.0F;
    std::vector<Burst> bursts_;
};

}  // namespace shadowlight::scene
