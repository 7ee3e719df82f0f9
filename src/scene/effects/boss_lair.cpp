#include "scene/effects/boss_lair.hpp"

#include <algorithm>

#include "scene/easing.hpp"
#include "scene/effects/particles.hpp"
#include "terrain/noise.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr glm::vec3 kLairLight{1.0F, 0.13F, 0.04F};
constexpr glm::vec3 kSoulLight{0.55F, 0.78F, 1.0F};
constexpr float kReachInPassage = 3.5F;
constexpr float kLongestLairReach = 8.0F;

float heat_of(const rules::Creature& boss) {
    if (boss.enraged) return 1.0F;
    return boss.temper == rules::Temper::Asleep ? 0.3F : 0.55F;
}

}  // namespace

void BossLair::sync(const rules::World& world) {
    const std::vector<rules::Creature>& creatures = world.floor().creatures;
    const auto boss =
        std::ranges::find_if(creatures, [&](const rules::Creature& one) { return world.kind_of(one).boss; });
    goal_.heat = 0.0F;
    if (boss == creatures.end()) return;
    goal_ = {terrain::middle_of(boss->cell), kReachInPassage, heat_of(*boss)};
    for (const Area& room : world.level().rooms) {
        if (!room.contains(boss->cell)) continue;
        // Part way to the boss, so that it stands against its own light.
        goal_.middle =
            glm::mix(0.5F * (terrain::middle_of(room.first) + terrain::middle_of(room.last)), goal_.middle, 0.4F);
        goal_.reach = std::min(glm::length(terrain::vector_of(room.last - room.first)) + 2.0F, kLongestLairReach);
    }
    if (shown_.reach == 0.0F) shown_ = goal_;
}

void BossLair::fall(Cell cell) {
    grave_ = terrain::middle_of(cell);
    since_fall_ = 0.0F;
}

void BossLair::advance(float seconds) {
    since_fall_ += seconds;
    ease(shown_.middle, goal_.middle, 1.0F, seconds);
    ease(shown_.reach, goal_.reach, 1.0F, seconds);
    ease(shown_.heat, goal_.heat, 0.6F, seconds);
}

void BossLair::draw(RenderList& render_list) const {
    if (shown_.heat > 0.01F && glm::distance(shown_.middle, terrain::plan_of(render_list.eye.position)) <
                                   terrain::kViewDistance + shown_.reach)
        draw_embers(render_list);
    if (grave_) draw_souls(*grave_, render_list);
}

void BossLair::draw_embers(RenderList& render_list) const {
    constexpr int kEmbers = 40;
    const float breath = 0.88F + 0.12F * std::sin(1.3F * render_list.time);
    render_list.point_lights.push_back(
        {terrain::at_height(shown_.middle, 0.9F), shown_.reach, 0.9F * breath * shown_.heat * kLairLight});
    terrain::VisualRng rng(11);
    for (int ember = 0; ember < kEmbers; ++ember) {
        const float age = glm::fract(render_list.time * rng.between(0.06F, 0.14F) + rng.between(0.0F, 1.0F));
        const glm::vec2 foot = shown_.middle + terrain::plan_of(rng.spread(glm::vec3(0.35F * shown_.reach)));
        const glm::vec2 curl = 0.12F * terrain::toward_bearing(rng.spread(180.0F) + 400.0F * age);
        render_list.particles.push_back({.position = terrain::at_height(foot + curl, 1.9F * age),
                                         .radius = 0.008F,
                                         .glow = 2.0F * shown_.heat * swell(0.1F, 1.0F, age) * kLairLight});
    }
}

// Those whom it kept wind up out of its body, ever brighter, while the vault comes down round them.
void BossLair::draw_souls(glm::vec2 grave, RenderList& render_list) const {
    constexpr int kSouls = 80;
    constexpr int kMotesInTail = 4;
    constexpr float kLastSeconds = 7.0F;
    if (since_fall_ > kLastSeconds) return;
    const float freed = ramp(1.0F, 5.5F, since_fall_) * ramp(kLastSeconds, kLastSeconds - 0.7F, since_fall_);
    render_list.point_lights.push_back(
        {terrain::at_height(grave, 0.3F + 1.1F * freed), 2.0F + 5.0F * freed, 1.6F * freed * kSoulLight});
    render_list.particles.push_back({.position = terrain::at_height(grave, 1.0F),
                                     .radius = 0.3F,
                                     .glow = 0.3F * freed * freed * kSoulLight,
                                     .stretch = 4.5F});

    terrain::VisualRng rng(12);
    for (int soul = 0; soul < kSouls; ++soul) {
        const float flown = (since_fall_ - rng.between(0.9F, 4.2F)) / rng.between(1.8F, 2.8F);
        const float bearing = rng.spread(180.0F);
        const float width = rng.between(0.2F, 0.75F);
        for (int mote = 0; mote < kMotesInTail; ++mote) {
            const float age = flown - 0.014F * static_cast<float>(mote);
            if (age <= 0.0F || age >= 1.0F) continue;
            const glm::vec2 curl = width * std::sqrt(age) * terrain::toward_bearing(bearing + 330.0F * age);
            render_list.particles.push_back(
                {.position = terrain::at_height(grave + curl, 0.15F + 2.0F * age),
                 .radius = 0.022F - 0.004F * static_cast<float>(mote),
                 .glow = swell(0.15F, 1.0F, age) / static_cast<float>(1 + mote) * kSoulLight,
                 .stretch = 1.6F});
        }
    }
    for (const float began : {2.0F, 3.0F, 3.7F, 4.3F}) {
        const glm::vec2 place = grave + 1.3F * terrain::toward_bearing(rng.spread(180.0F));
        if (since_fall_ > began && since_fall_ < began + kRockfallSeconds)
            add_rockfall(place, 0.6F, since_fall_ - began, render_list.level->scenery, render_list);
    }
}

}  // namespace shadowlight::scene
