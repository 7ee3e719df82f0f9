#include "scene/air.hpp"

#include "rules/draught.hpp"
#include "scene/airborne.hpp"
#include "scene/easing.hpp"

namespace shadowlight {
namespace {

// In tiles a second.
constexpr glm::vec3 kDustFall{0.0F, -0.01F, 0.0F};
constexpr float kFaintestWind = 0.22F;
constexpr float kStrongestWind = 0.7F;

constexpr glm::vec3 kStilledMote{0.5F, 0.36F, 0.12F};

}  // namespace

void Air::feel_draught(const World& world) {
    draught_ = {};
    if (const std::optional<Draught> draught = draught_at(world, world.player.cell)) {
        const float speed =
            glm::mix(kFaintestWind, kStrongestWind, static_cast<float>(draught->strength) / kStrongestDraught);
        draught_ = speed * glm::normalize(vector_of(offset_of(draught->direction)));
    }
}

void Air::burst(Cell rock, Cell struck_from, float force) {
    // Dust comes out of the far side too: it is the first that the player sees of what is coming through.
    const glm::vec2 back = 0.45F * vector_of(struck_from - rock);
    bursts_.push_back({middle_of(rock) + back, force});
    bursts_.push_back({middle_of(rock) - back, force});
}

void Air::advance(float seconds, float stillness) {
    stillness_ = stillness;
    ease(wind_, draught_, 0.5F, seconds);
    drift_ += seconds * (1.0F - stillness) * (at_height(wind_, 0.0F) + kDustFall);
    for (Burst& burst : bursts_) burst.seconds += seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.seconds > kRockfallSeconds; });
}

void Air::put_on(Stage& stage, const ComfortSettings& comfort) const {
    add_dust(drift_, wind_, stillness_ * kStilledMote, stage);
    for (const Burst& burst : bursts_) {
        if (glm::distance(burst.face, plan_of(stage.eye.position)) >= kViewDistance) continue;
        switch (burst.kind) {
            case Kind::Rock: add_rockfall(burst.face, burst.force, burst.seconds, stage.level->scenery, stage); break;
            case Kind::Dust: add_ground_dust(burst.face, burst.seconds, stage); break;
            case Kind::Blood: add_blood_spray(burst.face, burst.seconds, stage); break;
            case Kind::Fire: add_explosion(burst.face, burst.force, burst.seconds, comfort.flicker, stage); break;
        }
    }
}

}  // namespace shadowlight
