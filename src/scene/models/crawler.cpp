// A crawler: a cave centipede as long as a man, and as pale. It pours along the floor, and rears to bite.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

// Its front half bends up from the middle, and then hooks forward again. Angles are degrees a plate.
struct CrawlerStance {
    glm::vec3 middle;
    float rear;
    float hook;
    float coil;
    float roll;
    float splay;  // of its legs: 0 is clenched
    float gape;
};

// clang-format off
constexpr KeyPoses<CrawlerStance> kCrawlerStances{
    //             middle                  rear    hook    coil   roll    splay  gape
    .idle      = {{0.0F, 0.09F,  0.12F},  18.0F, -15.0F, 10.0F,   0.0F, 1.0F, 0.2F},
    .alert     = {{0.0F, 0.13F,  0.14F},  29.0F, -21.0F, 16.0F,   0.0F, 1.1F, 0.4F},
    .wound_up  = {{0.0F, 0.30F,  0.00F},  35.0F, -28.0F, 18.0F,   0.0F, 1.6F, 1.4F},
    .striking  = {{0.0F, 0.32F, -0.06F},  25.0F, -19.0F,  0.0F,   0.0F, 1.5F, 0.2F},
    .recoiling = {{0.0F, 0.09F,  0.24F},  30.0F, -48.0F, 24.0F,   0.0F, 0.5F, 0.8F},
    .dead      = {{0.0F, 0.05F,  0.00F},  -4.0F,  -8.0F, 24.0F, 165.0F, 0.1F, 1.0F},
};
// clang-format on

constexpr terrain::Material kCrawlerShell{{0.2F, 0.18F, 0.145F}, 0.5F};
constexpr terrain::Material kCrawlerLeg{{0.14F, 0.11F, 0.07F}, 0.3F};
constexpr int kPlatesEachWay = 7;
constexpr float kPlateLength = 0.082F;

// `along` counts plates from the middle, toward the head.
void add_crawler_plate(const terrain::MeshBuilder& plate, float along, float splay, const Figure& figure) {
    plate.scaled({1.0F, 0.62F, 1.0F})
        .tipped(-90.0F)
        .lathe({{0.04F, -0.012F}, {0.078F, 0.0F}, {0.07F, 0.05F}, {0.045F, kPlateLength}}, 6);
    plate.of(kGullet).scaled({1.0F, 0.62F, 1.0F}).tipped(-90.0F).lathe({{0.062F, -0.022F}, {0.07F, -0.002F}}, 6);
    add_spike(plate.of(kCrawlerLeg), {0.0F, 0.03F, -0.04F}, {0.0F, 0.05F, 0.06F}, 0.014F);
    for (const float side : {-1.0F, 1.0F}) {
        // A ripple runs down its legs, and never quite stops.
        const float ripple = 1.1F * along + 3.0F * figure.time + 19.0F * figure.steps + 1.5F * side;
        const glm::vec3 step = (0.4F + 0.6F * std::max(figure.pace, figure.wind_up)) *
                               glm::vec3(0.0F, 0.025F * std::sin(ripple), 0.045F * std::cos(ripple));
        const glm::vec3 knee(side * (0.09F + 0.05F * splay), 0.06F * std::min(splay, 1.0F) - 0.03F, -0.04F);
        const glm::vec3 foot(side * (0.02F + 0.18F * splay), -0.1F, -0.03F);
        plate.of(kCrawlerLeg)
            .tube({{{0.05F * side, -0.005F, -0.035F}, 0.012F}, {knee + 0.4F * step, 0.009F}, {foot + step, 0.0F}}, 3);
    }
}

void add_crawler_head(const terrain::MeshBuilder& head, float gape, const Figure& figure, Anatomy& anatomy) {
    head.scaled({1.0F, 0.6F, 1.0F})
        .tube({{{0, 0, 0.02F}, 0.04F},
               {{0, 0.02F, -0.01F}, 0.075F},
               {{0, 0.03F, -0.06F}, 0.056F},
               {{0, 0.01F, -0.125F}, 0.0F}},
              6);
    head.of(kGullet).ball({0.0F, -0.034F, -0.055F}, {0.036F, 0.042F, 0.04F}, 6);

    anatomy.weapons.push_back(head.to_world({0.0F, -0.03F, -0.12F}));
    for (const float side : {-1.0F, 1.0F}) {
        add_teeth(head, {0.032F * side, -0.005F, -0.085F}, {0.02F * side, -0.075F, -0.07F},
                  {(0.006F * gape - 0.03F) * side, -0.008F, -0.03F}, 5);
        const terrain::MeshBuilder fang = head.at({0.055F * side, -0.02F, -0.04F})
                                              .tipped(-28.0F)
                                              .rolled(8.0F * side)
                                              .turned(side * (38.0F * gape - 6.0F));
        fang.tube({{{}, 0.02F}, {{0.05F * side, 0.0F, -0.04F}, 0.019F}, {{0.055F * side, 0.0F, -0.075F}, 0.012F}}, 5);
        fang.of({{0.008F, 0.003F, 0.002F}, 0.5F})
            .curve({{{0.055F * side, 0.0F, -0.06F}, 0.015F},
                    {{0.035F * side, 0.0F, -0.13F}, 0.009F},
                    {{-0.035F * side, 0.0F, -0.175F}, 0.0F}},
                   4, 2);
        const glm::vec3 feeling = 0.12F * glm::vec3(terrain::noise(figure.time * 1.9F + 3.0F * side, 98),
                                                    terrain::noise(figure.time * 2.3F + side, 99), 0.0F);
        head.of(kCrawlerLeg)
            .curve({{{0.025F * side, 0.035F, -0.06F}, 0.005F},
                    {glm::vec3(0.1F * side, 0.13F, -0.14F) + 0.3F * feeling, 0.003F},
                    {glm::vec3(0.26F * side, 0.17F, -0.2F) + feeling, 0.001F}},
                   3, 3);
        head.of(kGullet).tube({{{0.018F * side, 0.014F, -0.108F}, 0.0F},
                               {{0.04F * side, 0.026F, -0.076F}, 0.008F},
                               {{0.066F * side, 0.04F, -0.03F}, 0.0F}},
                              4);
        anatomy.eyes.push_back(head.to_world({0.04F * side, 0.027F, -0.082F}));
    }
}

}  // namespace

Anatomy add_crawler(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.16F, 0.18F, 0.07F}, figure)};
    const CrawlerStance stance = kCrawlerStances.blended_for(figure);
    const auto snaking = [&](float along) {
        return (4.0F + 12.0F * figure.pace) * std::sin(0.8F * along + 1.2F * figure.time + 9.0F * figure.steps);
    };
    const terrain::MeshBuilder middle = model.of(kCrawlerShell).at(stance.middle).rolled(stance.roll);
    anatomy.heart = middle.to_world({});

    terrain::MeshBuilder front = middle;
    for (int plate = 0; plate < kPlatesEachWay; ++plate) {
        const auto along = static_cast<float>(plate);
        front = front.tipped(plate < 3 ? stance.rear : (plate == 3 ? 0.0F : stance.hook))
                    .turned(0.4F * snaking(along) - stance.coil * figure.fall);
        add_crawler_plate(front, along, stance.splay, figure);
        front = front.at({0.0F, 0.0F, -kPlateLength});
        anatomy.extremities.push_back(front.to_world({}));
    }
    add_crawler_head(front.tipped(-8.0F).rolled(12.0F * twitch(figure.time, 100)).scaled(1.15F), stance.gape, figure,
                     anatomy);

    // When the middle is off the floor, the first plates behind it slope down to it.
    const float slope =
        glm::degrees(std::asin(glm::clamp((stance.middle.y - 0.09F) / (3.0F * kPlateLength), 0.0F, 1.0F)));
    terrain::MeshBuilder back = middle.tipped(slope);
    for (int plate = 1; plate <= kPlatesEachWay; ++plate) {
        const auto along = static_cast<float>(-plate);
        if (plate == 4) back = back.tipped(-slope);
        back = back.turned(snaking(along) + stance.coil).scaled(0.96F).at({0.0F, 0.0F, kPlateLength});
        add_crawler_plate(back, along, std::min(stance.splay, 1.1F), figure);
    }
    for (const float side : {-1.0F, 1.0F})
        add_spike(back.of(kCrawlerLeg), {0.03F * side, 0.0F, 0.0F}, {0.08F * side, 0.12F, 0.14F}, 0.016F);
    return anatomy;
}

}  // namespace shadowlight::scene
