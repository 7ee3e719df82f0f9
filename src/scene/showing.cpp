#include "scene/showing.hpp"

#include "scene/easing.hpp"

namespace shadowlight {

Modeller held_up(float seconds, Stage& stage) {
    const float shown = ramp(0.1F, 0.5F, seconds) * ramp(kLiftSeconds, kLiftSeconds - 0.35F, seconds);
    const glm::vec3 held = axes_of(stage.eye) * glm::vec3(-0.035F, glm::mix(-0.3F, -0.05F, shown), 0.26F);
    stage.glows.push_back({stage.eye.position + 0.4F * held, 0.4F, 2.5F * shown * (stage.lamp.light + 0.1F)});
    const Modeller palm = Modeller(stage.moving).at(stage.eye.position + held).turned(stage.eye.yaw);
    return palm.tipped(stage.eye.pitch + 24.0F).turned(160.0F + 30.0F * seconds).scaled(0.32F);
}

}  // namespace shadowlight
