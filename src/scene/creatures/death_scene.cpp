#include "scene/creatures/death_scene.hpp"

#include "content/models/posture.hpp"
#include "scene/easing.hpp"

namespace shadowlight::scene {
namespace {

Figure killer_ahead_of(const rules::World& world, const Pose& eye) {
    Figure killer = world.killer.creature ? figure_of(world.mode.creatures[*world.killer.creature]) : Figure{};
    killer.place = terrain::plan_of(eye.position) + terrain::toward_bearing(eye.yaw);
    killer.facing = eye.yaw + 180.0F;
    return killer;
}

}  // namespace

bool DeathScene::is_staged(const rules::World& world) {
    const CreatureModel& model = creature_model(killer_ahead_of(world, {}).shape);
    return !world.killer.fixture && model.clips.kill != nullptr && !model.victims.empty();
}

DeathScene::DeathScene(const rules::World& world, const std::optional<Figure>& killer, const Pose& eye)
    : killer_(killer.value_or(killer_ahead_of(world, eye))),
      victim_place_(terrain::plan_of(eye.position)),
      facing_(terrain::bearing_along(victim_place_ - killer_.place)),
      forms_(!killer) {}

Pose DeathScene::victim_at(float share) const {
    const CreatureModel& model = creature_model(killer_.shape);
    content::Posture posture(model.model);
    posture.blend(model.clips.kill, share);
    const glm::mat4 frame = posture.matrix_of(model.victims.front());
    const glm::vec3 forward = -frame[2];
    Pose pose{.position = killer_.scale * glm::vec3(frame[3]),
              .yaw = terrain::bearing_along(terrain::plan_of(forward)),
              .pitch = glm::degrees(std::atan2(forward.y, glm::length(terrain::plan_of(forward))))};
    const glm::mat3 level = axes_of(pose);
    const glm::vec3 up = frame[1];
    pose.roll = glm::degrees(std::atan2(glm::dot(up, level[0]), glm::dot(up, level[1])));
    return pose;
}

Figure DeathScene::killer_at(float share) const {
    const glm::vec3 victim = victim_at(share).position;
    const glm::vec2 staged = victim_place_ + victim.z * terrain::toward_bearing(facing_) -
                             victim.x * terrain::toward_bearing(facing_ + 90.0F);
    const float begun = ramp(0.0F, kKillBlendShare, share);
    Figure killer = killer_;
    killer.kill = share;
    killer.place = glm::mix(killer.place, staged, begun);
    killer.facing += begun * std::remainder(facing_ - killer.facing, 360.0F);
    for (float* left : {&killer.attention, &killer.flatness, &killer.sleep, &killer.cower, &killer.burn, &killer.lean,
                        &killer.keel, &killer.altitude, &killer.buried, &killer.decay})
        *left *= 1.0F - begun;
    if (forms_) killer.decay = ramp(0.3F, 0.05F, share);
    killer.lit = 1.0F;
    return killer;
}

terrain::PointLight DeathScene::light_at(const Pose& eye, float share) {
    constexpr glm::vec3 kPallor{0.5F, 0.56F, 0.66F};
    return {eye.position + axes_of(eye) * glm::vec3(-0.15F, -0.12F, 0.0F), 1.5F, kPallor * ramp(0.0F, 0.3F, share)};
}

CutsceneView DeathScene::directed(CutsceneView view, float share) const {
    const Pose victim = victim_at(share);
    view.hold = view.turn = ramp(0.0F, 0.12F, share);
    view.rise = view.hold * (victim.position.y - terrain::kEyeHeight);
    view.roll = view.hold * victim.roll;
    view.pitch = victim.pitch;
    view.yaw = facing_ + victim.yaw;
    view.hand = ramp(0.12F, 0.0F, share);
    view.spotlight = 1.0F;
    return view;
}

}  // namespace shadowlight::scene
