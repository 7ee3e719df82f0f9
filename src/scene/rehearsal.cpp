#include "scene/rehearsal.hpp"

#include "scene/airborne.hpp"
#include "scene/figure.hpp"

namespace shadowlight {

std::vector<Stage> rehearsals_of(const Stage& stage) {
    const glm::vec2 ahead = plan_of(stage.eye.position) + 0.5F * toward_bearing(stage.eye.yaw);
    Stage haunted = stage;
    stage_figure({.place = ahead, .burn = 1.0F}, haunted);
    add_rockfall(ahead, 1.0F, 0.3F, stage.level->scenery, haunted);
    haunted.glows = stage.glows;  // as many as a frame can hold have already been chosen
    haunted.vision.curtain = 0.5F;
    haunted.vision.breathing = 0.0F;

    Stage maddened = stage;
    maddened.vision.curtain = 0.0F;
    maddened.vision.breathing = 1.0F;

    Stage plain = maddened;
    plain.vision.breathing = 0.0F;

    Stage escaped = plain;
    escaped.outside = true;
    return {escaped, haunted, maddened, plain};
}

}  // namespace shadowlight
