#include "scene/assailant.hpp"

#include <algorithm>

#include "scene/easing.hpp"
#include "scene/likeness.hpp"
#include "scene/models/creatures.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kDeathGlow{0.12F, 0.14F, 0.17F};

glm::vec2 place_of_killer(const Pose& eye, float share) {
    return plan_of(eye.position) + toward_bearing(eye.yaw) * glm::mix(1.1F, 0.62F, share);
}

}  // namespace

Figure killer_stooping(const World& world, const Pose& eye, float share, float time) {
    const Figure likeness = world.killer ? likeness_of(world.mode.creatures[*world.killer]) : Figure{};
    const auto is_raging = [&](const Creature& creature) { return creature.enraged && creature.kind == world.killer; };
    return {.shape = likeness.shape,
            .place = place_of_killer(eye, share),
            .facing = eye.yaw + 180.0F,
            .time = time,
            .alert = 1.0F,
            .strike = ramp(0.45F, 0.95F, share),
            .seep = ramp(0.3F, 0.8F, share),
            .decay = ramp(0.4F, 0.15F, share),
            .lit = 1.0F,
            .rage = std::ranges::any_of(world.floor().creatures, is_raging) ? 1.0F : 0.0F,
            .stature = likeness.stature,
            .tint = likeness.tint};
}

Glow glow_behind_killer(const Pose& eye, float share) {
    return {at_height(place_of_killer(eye, share), 1.1F), 2.6F, kDeathGlow * ramp(0.1F, 0.5F, share)};
}

Figure take_catcher(const World& world, const Creature& catcher, std::vector<Figure>& figures) {
    Figure taken{.shape = std::string(world.kind_of(catcher).shape()), .place = middle_of(catcher.cell)};
    const auto nearest = std::ranges::min_element(
        figures, {}, [&](const Figure& figure) { return glm::distance(figure.place, taken.place); });
    if (nearest != figures.end()) {
        taken.time = nearest->time;
        figures.erase(nearest);
    }
    return taken;
}

Figure pouncing(Figure catcher, const Pose& eye, float seconds) {
    const float falling = ramp(0.55F, 0.9F, seconds);
    const glm::vec2 before_eye = plan_of(eye.position) + toward_bearing(eye.yaw) * glm::mix(0.8F, 0.72F, falling);
    catcher.place = glm::mix(catcher.place, before_eye, ramp(0.0F, 0.25F, seconds));
    catcher.facing = bearing_along(plan_of(eye.position) - catcher.place);
    catcher.time += seconds;
    catcher.alert = 1.0F;
    catcher.wind_up = ramp(0.0F, 0.25F, seconds) * (1.0F - falling);
    catcher.strike = falling;
    catcher.lit = 1.0F;
    return catcher;
}

float pitch_toward_face(const Figure& figure, const Pose& eye) {
    Mesh body;
    const Anatomy anatomy =
        add_creature(Modeller(body).at(at_height(figure.place, 0.0F)).turned(figure.facing), figure);
    const glm::vec3 face = anatomy.eyes.empty() ? anatomy.heart : glm::mix(anatomy.eyes.front(), anatomy.heart, 0.25F);
    return glm::degrees(std::atan2(face.y - eye.position.y, glm::distance(plan_of(face), plan_of(eye.position))));
}

}  // namespace shadowlight
