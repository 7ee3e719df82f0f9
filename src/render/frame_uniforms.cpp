#include "render/frame_uniforms.hpp"

namespace shadowlight {
namespace {

CameraUniforms camera_of(const Pose& pose, float vertical_degrees, glm::vec2 size) {
    const glm::mat3 axes = axes_of(pose);
    const float half_height = std::tan(glm::radians(0.5F * vertical_degrees));
    return {.position = pose.position,
            .pixel = 2.0F * half_height / size.y,
            .right = axes[0],
            .half_width = half_height * size.x / size.y,
            .down = -axes[1],
            .half_height = half_height,
            .forward = axes[2]};
}

}  // namespace

FrameUniforms uniforms_of(const Stage& stage, glm::ivec2 view_size, int shadow_map_size) {
    const Geology& geology = geology_of(stage.level->scenery);
    FrameUniforms frame{.eye = camera_of(stage.eye, stage.field_of_view, view_size),
                        .lamp = camera_of(stage.lamp.pose, stage.lamp.angle, glm::ivec2(shadow_map_size)),
                        .lamp_light = stage.lamp.light,
                        .lamp_reach = stage.lamp.reach,
                        .stone = geology.stone,
                        .wetness = geology.wetness,
                        .stain = geology.stain,
                        .lamp_focus = stage.lamp.focus,
                        .ground = geology.ground,
                        .time = stage.time,
                        .daylight = stage.daylight,
                        .dustiness = 1.4F - 0.7F * geology.wetness,
                        .view_size = view_size,
                        .exposure = stage.vision.exposure,
                        .night_sight = stage.vision.night_sight,
                        .saturation = stage.vision.colour,
                        .narrowing = stage.vision.narrowing,
                        .harm = stage.vision.harm,
                        .brightness = stage.vision.brightness,
                        .shadowing = 1.0F,
                        .water_level = kWaterLevel};
    if (stage.lamp.is_only_light) {
        frame.lamp.alone = 1.0F;
        frame.dustiness *= 0.45F;  // against black, the same haze would be a fog
    }
    std::size_t glows = 0;
    const auto add_glow = [&](const Glow& glow) {
        frame.glow_places.at(glows) = {glow.position, 1.0F / (glow.reach * glow.reach)};
        frame.glow_colours.at(glows++) = {glow.colour, 0.0F};
    };
    add_glow(stage.bounce);
    for (const Glow& glow : stage.glows) add_glow(glow);
    return frame;
}

}  // namespace shadowlight
