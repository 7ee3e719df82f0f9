#include "scene/creatures/killer.hpp"

#include <algorithm>
#include <tuple>

#include "scene/creatures/figure_pose.hpp"
#include "scene/easing.hpp"
#include "scene/timing.hpp"

namespace shadowlight::scene {
namespace {

constexpr glm::vec3 kDeathGlow{0.12F, 0.14F, 0.17F};
constexpr float kKillerStills = 5.0F;

glm::vec2 place_of_killer(const Pose& eye, float share) {
    return terrain::plan_of(eye.position) + terrain::toward_bearing(eye.yaw) * glm::mix(1.1F, 0.62F, share);
}

// From its own tile, and round the player rather than through them.
void close_in_from(Cell cell, const Pose& eye, float share, Figure& killer) {
    // One that shares the player's tile has been shown just ahead of the eye.
    const bool shares_tile = cell == terrain::cell_at(terrain::plan_of(eye.position));
    const glm::vec2 start =
        (shares_tile ? place_of_killer(eye, 1.0F) : terrain::middle_of(cell)) - terrain::plan_of(eye.position);
    const float left = ramp(0.6F, kKillerHandoverSeconds / kDeathSeconds, share);
    const float bearing = eye.yaw + left * std::remainder(terrain::bearing_along(start) - eye.yaw, 360.0F);
    const float range = glm::mix(glm::distance(killer.place, terrain::plan_of(eye.position)),
                                 std::max(glm::length(start), kNearestToEye), left);
    killer.place = terrain::plan_of(eye.position) + range * terrain::toward_bearing(bearing);
    killer.facing = bearing + 180.0F;
    killer.steps = -left * std::floor(glm::length(start) - 0.5F);
    killer.pace = swell(0.2F, 1.0F, left);
}

}  // namespace

const rules::Creature* find_killer(const rules::World& world) {
    if (world.over != rules::Ending::Dead || !world.killer.creature) return nullptr;
    const std::vector<rules::Creature>& creatures = world.floor().creatures;
    const auto likeliest = std::ranges::min_element(creatures, {}, [&](const rules::Creature& creature) {
        return std::tuple(creature.kind != world.killer.creature, !creature.acted,
                          squared_distance(creature.cell, world.player.cell));
    });
    return likeliest != creatures.end() && likeliest->kind == world.killer.creature ? &*likeliest : nullptr;
}

Figure killer_figure(const rules::World& world, const Pose& eye, float share, float time) {
    const auto is_raging = [&](const rules::Creature& creature) {
        return creature.enraged && creature.kind == world.killer.creature;
    };
    const rules::Creature* creature_on_level = find_killer(world);
    const bool is_handed_over = share * kDeathSeconds >= kKillerHandoverSeconds;
    // One that is never seen to move comes in a few still pictures.
    const bool is_rigid = world.killer.creature && world.mode.creatures[*world.killer.creature].shuns_light;
    if (is_rigid) share = std::ceil(share * kKillerStills) / kKillerStills;

    Figure killer = world.killer.creature ? figure_of(world.mode.creatures[*world.killer.creature]) : Figure{};
    killer.place = place_of_killer(eye, share);
    killer.facing = eye.yaw + 180.0F;
    killer.time = is_rigid ? 0.0F : time;
    killer.alert = killer.lit = 1.0F;
    killer.strike = ramp(0.45F, 0.95F, share);
    killer.attention = 1.0F;
    killer.gaze = eye.position;
    killer.decay = ramp(0.4F, 0.15F, share);
    killer.rage = std::ranges::any_of(world.floor().creatures, is_raging) ? 1.0F : 0.0F;
    killer.frozen_pose = std::min(static_cast<int>(share * kFrozenPoses) + 2, kFrozenPoses - 1);
    if (creature_on_level != nullptr) {
        close_in_from(creature_on_level->cell, eye, share, killer);
        killer.decay = is_handed_over ? 0.0F : 1.0F;
    }
    return killer;
}

terrain::PointLight light_behind_killer(const Pose& eye, float share) {
    return {terrain::at_height(place_of_killer(eye, share), 1.1F), 2.6F, kDeathGlow * ramp(0.1F, 0.5F, share)};
}

Figure take_catcher(const rules::World& world, const rules::Creature& catcher, std::vector<Figure>& figures) {
    Figure taken{.shape = std::string(world.kind_of(catcher).shape()), .place = terrain::middle_of(catcher.cell)};
    const auto nearest = std::ranges::min_element(
        figures, {}, [&](const Figure& figure) { return glm::distance(figure.place, taken.place); });
    if (nearest != figures.end()) {
        taken.time = nearest->time;
        figures.erase(nearest);
    }
    return taken;
}

Figure catcher_figure(Figure catcher, const Pose& eye, float seconds) {
    const float falling = ramp(0.55F, 0.9F, seconds);
    const glm::vec2 before_eye =
        terrain::plan_of(eye.position) + terrain::toward_bearing(eye.yaw) * glm::mix(0.8F, 0.72F, falling);
    catcher.place = glm::mix(catcher.place, before_eye, ramp(0.0F, 0.25F, seconds));
    catcher.facing = terrain::bearing_along(terrain::plan_of(eye.position) - catcher.place);
    catcher.time += seconds;
    catcher.alert = 1.0F;
    catcher.wind_up = ramp(0.0F, 0.25F, seconds) * (1.0F - falling);
    catcher.strike = falling;
    catcher.lit = 1.0F;
    return catcher;
}

float pitch_toward_face(const Figure& figure, const Pose& eye) {
    const PosedFigure posed = pose_figure(figure);
    const glm::vec3 face = glm::mix(posed.face(), posed.heart(), 0.25F);
    return glm::degrees(
        std::atan2(face.y - eye.position.y, glm::distance(terrain::plan_of(face), terrain::plan_of(eye.position))));
}

}  // namespace shadowlight::scene
