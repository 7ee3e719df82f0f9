#include "scene/effects/air_effects.hpp"

#include "rules/player/perception.hpp"
#include "scene/easing.hpp"
#include "scene/effects/particles.hpp"

namespace shadowlight::scene {
namespace {

// In tiles a second.
constexpr glm::vec3 kDustFall{0.0F, -0.01F, 0.0F};
constexpr float kFaintestWind = 0.22F;
constexpr float kStrongestWind = 0.7F;

constexpr glm::vec3 kStilledMote{0.5F, 0.36F, 0.12F};

}  // namespace

void AirEffects::update_draught(const rules::World& world) {
    draught_ = {};
    if (const std::optional<rules::Draught> draught = rules::draught_at(world, world.player.cell)) {
        const float speed =
            glm::mix(kFaintestWind, kStrongestWind, static_cast<float>(draught->strength) / rules::kStrongestDraught);
        draught_ = speed * glm::normalize(terrain::vector_of(offset_of(draught->direction)));
    }
}

void AirEffects::burst(Cell rock, Cell struck_from, float force) {
    // Dust comes out of the far side too: it is the first that the player sees of what is coming through.
    const glm::vec2 back = 0.45F * terrain::vector_of(struck_from - rock);
    bursts_.push_back({terrain::middle_of(rock) + back, force});
    bursts_.push_back({terrain::middle_of(rock) - back, force});
}

void AirEffects::advance(float seconds, float stillness) {
    stillness_ = stillness;
    ease(wind_, draught_, 0.5F, seconds);
    drift_ += seconds * (1.0F - stillness) * (terrain::at_height(wind_, 0.0F) + kDustFall);
    for (Burst& burst : bursts_) burst.seconds += seconds;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.seconds > kRockfallSeconds; });
}

void AirEffects::draw(RenderList& render_list, const settings::ComfortSettings& comfort) const {
    add_dust(drift_, wind_, stillness_ * kStilledMote, render_list);
    for (const Burst& burst : bursts_) {
        if (glm::distance(burst.face, terrain::plan_of(render_list.eye.position)) >= terrain::kViewDistance) continue;
        switch (burst.kind) {
            case Kind::Rock:
                add_rockfall(burst.face, burst.force, burst.seconds, render_list.level->scenery, render_list);
                break;
            case Kind::Dust: add_ground_dust(burst.face, burst.seconds, render_list); break;
            case Kind::Blood: add_blood_spray(burst.face, burst.seconds, render_list); break;
            case Kind::Fire: add_explosion(burst.face, burst.force, burst.seconds, comfort.flicker, render_list); break;
        }
    }
}

}  // namespace shadowlight::scene
