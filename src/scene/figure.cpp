#include "scene/figure.hpp"

#include "scene/easing.hpp"
#include "scene/models/creatures.hpp"

namespace shadowlight {
namespace {

constexpr glm::vec3 kEmberLight{1.0F, 0.34F, 0.06F};

// Particles keep no state: each is at some point of a life that repeats.
struct Life {
    float age;  // 0 to 1
    Dice dice;  // the same for all of one life
};

Life life_of(int particle, int count, float lives_so_far) {
    const float lives = lives_so_far + static_cast<float>(particle) / static_cast<float>(count);
    return {glm::fract(lives), Dice({particle, static_cast<int>(lives)}, count)};
}

glm::vec3 any_of(const std::vector<glm::vec3>& points, Dice& dice) {
    return points[dice.count(0, static_cast<int>(points.size()) - 1)];
}

void add_smoke(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    constexpr int kPooling = 5;
    constexpr int kRising = 9;
    const float presence = ramp(1.0F, 0.75F, figure.decay);
    for (int puff = 0; puff < kPooling && anatomy.vapour > 0.0F; ++puff) {
        Life life = life_of(puff, kPooling, figure.time * 0.3F);
        const glm::vec3 drift = life.dice.spread({0.2F, 0.0F, 0.2F}) * life.age;
        stage.particles.push_back({.position = at_height(figure.place, 0.13F + 0.25F * life.age) + drift,
                                   .radius = 0.26F + 0.1F * life.age,
                                   .opacity = 0.62F * presence * swell(0.3F, 1.0F, life.age),
                                   .stretch = 0.6F,
                                   .wisp = life.dice.between(0.01F, 1.0F)});
    }
    const float smoking =
        std::max({0.55F * anatomy.vapour * presence, figure.burn * presence, swell(0.3F, 1.0F, figure.decay)});
    for (int puff = 0; puff < kRising && smoking > 0.02F; ++puff) {
        Life life = life_of(puff, kRising, figure.time * 0.7F);
        const glm::vec3 source = any_of(anatomy.extremities, life.dice);
        const glm::vec3 drift = 0.35F * kUp + life.dice.spread(glm::vec3(0.1F + 0.35F * figure.decay));
        const float density = smoking * swell(0.2F, 1.0F, life.age);
        stage.particles.push_back({.position = source + drift * life.age,
                                   .radius = 0.11F + 0.1F * life.age,
                                   .opacity = 0.75F * density,
                                   .reflectance = 0.012F * figure.burn * density,
                                   .stretch = 1.5F,
                                   .wisp = life.dice.between(0.01F, 1.0F)});
    }
}

void add_embers(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    constexpr int kEmbers = 40;
    const float heat = figure.burn * ramp(1.0F, 0.8F, figure.decay);
    if (heat < 0.4F) return;
    for (int ember = 0; ember < kEmbers; ++ember) {
        Life life = life_of(ember, kEmbers, figure.time * 0.9F);
        const glm::vec3 source =
            glm::mix(anatomy.heart, any_of(anatomy.extremities, life.dice), life.dice.between(0, 1));
        const glm::vec3 flight = 0.3F * kUp + life.dice.spread(glm::vec3(0.14F + 0.6F * figure.decay));
        stage.particles.push_back({.position = source + flight * life.age,
                                   .radius = 0.0045F,
                                   .glow = kEmberLight * ramp(0.4F, 1.0F, heat) * swell(0.1F, 1.0F, life.age),
                                   .stretch = 2.0F});
    }
    stage.glows.push_back({anatomy.heart, 1.5F, 0.3F * ramp(0.4F, 1.0F, heat) * kEmberLight});
}

void add_eyes(const Figure& figure, const Anatomy& anatomy, Stage& stage) {
    const float open = (1.0F - figure.sleep) * ramp(0.6F, 0.2F, figure.decay);
    for (const glm::vec3 eye : anatomy.eyes) {
        // Far off they would fall between pixels, and they are all that shows in the dark.
        const float range = glm::distance(eye, stage.eye.position);
        const glm::vec3 front = glm::mix(eye, stage.eye.position, 0.03F / range);
        const glm::vec3 glow = anatomy.eye_colour * open * (0.7F + 0.3F * figure.alert);
        stage.particles.push_back(
            {.position = front, .radius = 0.009F + 0.0022F * range, .glow = 1.8F * glow, .stretch = 0.7F});
        stage.particles.push_back({.position = front, .radius = 0.034F + 0.004F * range, .glow = 0.13F * glow});
    }
}

}  // namespace

void stage_figure(const Figure& figure, Stage& stage) {
    Apparition& body = stage.apparitions.emplace_back(Apparition{.burn = figure.burn, .decay = figure.decay});
    const Anatomy anatomy =
        add_creature(Modeller(body.mesh).at(at_height(figure.place, 0.0F)).turned(figure.facing), figure);
    body.vapour = anatomy.vapour;
    add_smoke(figure, anatomy, stage);
    add_embers(figure, anatomy, stage);
    add_eyes(figure, anatomy, stage);
}

}  // namespace shadowlight
