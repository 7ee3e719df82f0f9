#include "terrain/dressing/parts.hpp"

#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::terrain {

Material weathered_timber(VisualRng& rng) {
    Material timber = kTimber;
    timber.colour = glm::mix(timber.colour, glm::vec3(0.11F), rng.between(0.0F, 0.6F));
    return timber;
}

void add_barrel(const MeshBuilder& model, VisualRng& rng) {
    model.of(weathered_timber(rng))
        .lathe({{0.11F, -0.03F}, {0.138F, 0.12F}, {0.138F, 0.24F}, {0.112F, 0.37F}, {0.112F, 0.37F}, {0.0F, 0.355F}},
               10);
    for (const float y : {0.09F, 0.27F}) model.of(kRustyIron).lathe({{0.139F, y - 0.013F}, {0.139F, y + 0.013F}}, 10);
}

void add_crate(const MeshBuilder& model, VisualRng& rng) {
    model.of(weathered_timber(rng)).box({}, glm::vec3(0.115F));
    for (const float bearing : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const MeshBuilder side = model.turned(bearing).of(kTimber);
        side.beam({-0.125F, 0.102F, 0.12F}, {0.125F, 0.102F, 0.12F}, {0.018F, 0.006F});
        side.beam({-0.11F, -0.1F, 0.119F}, {0.11F, 0.1F, 0.119F}, {0.016F, 0.005F});
    }
}

void add_long_bone(const MeshBuilder& model, glm::vec3 from, glm::vec3 to) {
    const auto along = [&](float share, float radius) { return Joint{glm::mix(from, to, share), radius}; };
    model.of(kBone).tube({along(-0.04F, 0.0F), along(0.03F, 0.016F), along(0.16F, 0.007F), along(0.84F, 0.007F),
                          along(0.97F, 0.015F), along(1.04F, 0.0F)},
                         5);
}

void add_skull(const MeshBuilder& model) {
    const MeshBuilder bone = model.of(kBone);
    bone.ball({0.0F, 0.012F, 0.006F}, {0.042F, 0.043F, 0.052F});
    bone.ball({0.0F, -0.02F, -0.026F}, {0.022F, 0.024F, 0.023F}, 6);
    for (const float side : {-1.0F, 1.0F}) {
        bone.tube({{{0.0F, 0.011F, -0.047F}, 0.005F},
                   {{0.02F * side, 0.018F, -0.042F}, 0.0055F},
                   {{0.034F * side, 0.0F, -0.03F}, 0.005F},
                   {{0.028F * side, -0.016F, -0.035F}, 0.007F},
                   {{0.006F * side, -0.012F, -0.045F}, 0.004F}},
                  3);
    }
    for (const float x : {-0.014F, -0.007F, 0.0F, 0.014F})
        bone.tube({{{x, -0.032F, 28.0F * x * x - 0.043F}, 0.0038F}, {{x, -0.048F, 28.0F * x * x - 0.043F}, 0.0026F}},
                  3);
    const MeshBuilder hollow = model.of(kPitch);
    for (const float side : {-1.0F, 1.0F}) hollow.ball({0.017F * side, 0.002F, -0.035F}, {0.014F, 0.013F, 0.01F}, 6);
    hollow.ball({0.0F, -0.017F, -0.047F}, {0.005F, 0.009F, 0.005F}, 4);
}

void add_plain_skull(const MeshBuilder& model) {
    const MeshBuilder bone = model.of(kBone);
    bone.ball({0.0F, 0.012F, 0.006F}, {0.044F, 0.043F, 0.052F}, 7);
    bone.tube({{{0.0F, 0.0F, -0.022F}, 0.032F}, {{0.0F, -0.046F, -0.03F}, 0.018F}}, 5);
    for (const float side : {-1.0F, 1.0F})
        model.of(kPitch)
            .at({0.019F * side, 0.003F, -0.04F})
            .turned(14.0F * side)
            .tipped(-90.0F)
            .lathe({{0.016F, 0.0F}, {0.0F, 0.014F}}, 5);
    model.of(kPitch).tube({{{0.0F, -0.009F, -0.052F}, 0.0F}, {{0.0F, -0.025F, -0.05F}, 0.008F}}, 3);
}

void add_candle(const MeshBuilder& model, float height, const Material& flame) {
    model.of({{0.7F, 0.6F, 0.42F}, 0.3F, 0.05F, 0.3F}).rod({}, height * kUp, 0.011F);
    model.of(flame).ball((height + 0.017F) * kUp, {0.005F, 0.013F, 0.005F}, 4);
}

void add_chain(const MeshBuilder& top, int links) {
    constexpr float kPitchOfLinks = 0.05F;
    for (int link = 0; link < links; ++link)
        top.at(-kPitchOfLinks * (static_cast<float>(link) + 0.5F) * kUp)
            .turned(link % 2 == 0 ? 30.0F : 120.0F)
            .scaled({1.0F, 1.9F, 1.0F})
            .tipped(90.0F)
            .ring(0.015F, 0.004F, 5);
    top.at(-(kPitchOfLinks * static_cast<float>(links) + 0.03F) * kUp).tipped(80.0F).ring(0.036F, 0.008F, 8);
}

}  // namespace shadowlight::terrain
