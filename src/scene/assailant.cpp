#include "scene/assailant.hpp"

#include <algorithm>
#include <tuple>

#include "scene/easing.hpp"
#include "scene/likeness.hpp"
#include "scene/models/creatures.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kDeathGlow{0.12F, 0.14F, 0.17F};
constexpr float kKillerStills = 5.0F;

glm::vec2 place_of_killer(const Pose& eye, float share) {
    return plan_of(eye.position) + toward_bearing(eye.yaw) * glm::mix(1.1F, 0.62F, share);
}

// From its own tile, and round the player rather than through them.
void close_in_from(Cell cell, const Pose& eye, float share, Figure& killer) {
    // One that shares the player's tile has been shown just ahead of the eye.
    const bool shares_tile = cell == cell_at(plan_of(eye.position));
    const glm::vec2 start = (shares_tile ? place_of_killer(eye, 1.0F) : middle_of(cell)) - plan_of(eye.position);
    const float left = ramp(0.6F, kSecondsToGloat / kDeathSeconds, share);
    const float bearing = eye.yaw + left * std::remainder(bearing_along(start) - eye.yaw, 360.0F);
    const float range = glm::mix(glm::distance(killer.place, plan_of(eye.position)), glm::length(start), left);
    killer.place = plan_of(eye.position) + range * toward_bearing(bearing);
    killer.facing = bearing + 180.0F;
    killer.steps = -left * std::floor(glm::length(start) - 0.5F);
    killer.pace = swell(0.2F, 1.0F, left);
}

}  // namespace

const Creature* killer_in_person(const World& world) {
    if (world.over != Ending::Dead || !world.killer) return nullptr;
    const std::vector<Creature>& creatures = world.floor().creatures;
    const auto likeliest = std::ranges::min_element(creatures, {}, [&](const Creature& creature) {
        return std::tuple(creature.kind != world.killer, !creature.acted,
                          squared_distance(creature.cell, world.player.cell));
    });
    return likeliest != creatures.end() && likeliest->kind == world.killer ? &*likeliest : nullptr;
}

Figure killer_stooping(const World& world, const Pose& eye, float share, float time) {
    const auto is_raging = [&](const Creature& creature) { return creature.enraged && creature.kind == world.killer; };
    const Creature* in_person = killer_in_person(world);
    const bool has_left_troupe = share * kDeathSeconds >= kSecondsToGloat;
    // One that is never seen to move comes in a few still pictures.
    const bool is_rigid = world.killer && world.mode.creatures[*world.killer].shuns_light;
    if (is_rigid) share = std::ceil(share * kKillerStills) / kKillerStills;

    Figure killer = world.killer ? likeness_of(world.mode.creatures[*world.killer]) : Figure{};
    killer.place = place_of_killer(eye, share);
    killer.facing = eye.yaw + 180.0F;
    killer.time = is_rigid ? 0.0F : time;
    killer.alert = killer.lit = 1.0F;
    killer.strike = ramp(0.45F, 0.95F, share);
    killer.seep = ramp(0.3F, 0.8F, share);
    killer.decay = ramp(0.4F, 0.15F, share);
    killer.rage = std::ranges::any_of(world.floor().creatures, is_raging) ? 1.0F : 0.0F;
    killer.attitude = std::min(static_cast<int>(share * kAttitudes) + 2, kAttitudes - 1);
    if (in_person != nullptr) {
        close_in_from(in_person->cell, eye, share, killer);
        killer.decay = has_left_troupe ? 0.0F : 1.0F;
    }
    return killer;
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
