#include "scene/worn_light.hpp"

#include "cave/materials.hpp"
#include "cave/noise.hpp"
#include "cave/space.hpp"
#include "rules/prowess.hpp"
#include "scene/easing.hpp"
#include "scene/models/objects.hpp"

namespace shadowlight {

void WornLight::advance(const World& world, float seconds) {
    constexpr float kStrength = 0.3F;
    constexpr float kTail = 1.5F;  // a point light has all but gone at two thirds of its reach
    const std::optional<Object>& worn = world.player.worn[slot_of(ObjectType::Light)];
    const glm::vec3 light =
        worn ? kStrength * glm::mix(kFlame.colour, tint_of(world.kind_of(*worn).colour), 0.4F) : glm::vec3();
    ease(light_, light, 0.25F, seconds);
    if (worn)
        ease(reach_, kTail * static_cast<float>(world.mode.senses.sight + reach_of_worn_light(world.player)), 0.25F,
             seconds);
}

void WornLight::put_on(Stage& stage, float share, const ComfortSettings& comfort) const {
    if (light_.r < 0.001F) return;
    const float waver = comfort.flicker ? 1.0F + 0.08F * noise(2.0F * stage.time, 17) : 1.0F;
    stage.glows.push_back({stage.eye.position - 0.15F * kUp, reach_, share * waver * light_});
}

}  // namespace shadowlight
