// A leech: as long as a man's leg and far fatter, ringed and wet. It loops along the floor, and rears to fasten on.
#include <glm/gtc/constants.hpp>

#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

// Its spine is a curve from the tail to the mouth, drawn toward the two points between.
struct LeechStance {
    glm::vec3 tail;
    glm::vec3 belly;
    glm::vec3 neck;
    glm::vec3 mouth;
    float girth;
    float gape;
};

// clang-format off
constexpr KeyPoses<LeechStance> kLeechStances{
    //             tail                     belly                    neck                     mouth                   girth  gape
    .idle      = {{0.26F, 0.03F, 0.42F}, {-0.36F, 0.10F,  0.10F}, { 0.10F, 0.36F,  0.00F}, {0.00F, 0.24F, -0.30F}, 1.0F, 0.3F},
    .alert     = {{0.32F, 0.03F, 0.36F}, {-0.36F, 0.00F, -0.16F}, { 0.06F, 0.50F,  0.22F}, {0.00F, 0.52F, -0.14F}, 1.0F, 0.7F},
    .wound_up  = {{0.30F, 0.03F, 0.30F}, {-0.26F, 0.00F, -0.30F}, { 0.00F, 0.80F,  0.42F}, {0.00F, 0.80F,  0.00F}, 0.9F, 1.4F},
    .striking  = {{0.16F, 0.03F, 0.30F}, {-0.10F, 0.00F, -0.10F}, { 0.00F, 0.64F, -0.16F}, {0.00F, 0.68F, -0.58F}, 0.8F, 1.5F},
    .recoiling = {{0.24F, 0.03F, 0.38F}, {-0.26F, 0.10F,  0.20F}, {-0.06F, 0.44F,  0.24F}, {0.08F, 0.32F,  0.02F}, 1.2F, 0.1F},
    .dead      = {{0.30F, 0.02F, 0.42F}, {-0.40F, 0.02F,  0.20F}, { 0.20F, 0.02F, -0.10F}, {0.00F, 0.05F, -0.42F}, 0.6F, 0.6F},
};
// clang-format on

constexpr terrain::Material kLeechHide{{0.026F, 0.024F, 0.014F}, 0.7F};
constexpr terrain::Material kLeechSpots{{0.07F, 0.05F, 0.022F}, 0.5F};
constexpr terrain::Material kLeechLip{{0.05F, 0.024F, 0.02F}, 0.6F};

glm::vec3 along_leech(const LeechStance& stance, float along) {
    const glm::vec3 middle = glm::mix(stance.belly, stance.neck, along);
    return glm::mix(glm::mix(glm::mix(stance.tail, stance.belly, along), middle, along),
                    glm::mix(middle, glm::mix(stance.neck, stance.mouth, along), along), along);
}

// A swallow travels down it for ever.
std::vector<terrain::Joint> leech_rings(const LeechStance& stance, const Figure& figure) {
    constexpr int kRings = 36;
    std::vector<terrain::Joint> rings;
    for (int ring = 0; ring <= kRings; ++ring) {
        const float along = static_cast<float>(ring) / kRings;
        const float plump = std::sin(glm::pi<float>() * std::pow(along, 0.75F));
        const float swallow = 1.0F + 0.12F * std::sin(11.0F * along + 2.6F * figure.time);
        const float crease = ring % 2 == 0 ? 1.0F : 0.86F;
        const float radius = (0.055F * std::sqrt(along) + 0.085F * plump * stance.girth) * swallow * crease;
        glm::vec3 middle = along_leech(stance, along);
        middle.y = std::max(middle.y, 0.7F * radius) + 0.14F * plump * std::max(Gait{}.sway(figure), 0.0F);
        rings.push_back({middle, radius});
    }
    return rings;
}

// A cup, with rings of teeth that go down into it.
void add_sucker(const terrain::MeshBuilder& head, float gape, const Figure& figure, Anatomy& anatomy) {
    const float rim = 0.06F + 0.045F * gape + 0.005F * std::sin(figure.time * 5.0F);
    const terrain::MeshBuilder cup = head.tipped(-90.0F);
    cup.lathe({{0.05F, -0.03F}, {0.8F * rim, 0.02F}, {1.12F * rim, 0.055F}}, 12);
    cup.of(kLeechLip).lathe({{1.12F * rim, 0.055F}, {rim, 0.075F}, {0.8F * rim, 0.06F}}, 12);
    cup.of(kRawFlesh).lathe({{0.8F * rim, 0.06F}, {0.45F * rim, 0.03F}}, 12);
    cup.of(kGullet).lathe({{0.45F * rim, 0.03F}, {0.0F, 0.02F}}, 12);
    for (int tooth = 0; tooth < 26; ++tooth) {
        const float depth = tooth % 2 == 0 ? 0.85F : 0.55F;
        add_spike(cup.of({1.8F * kTeeth.colour, 0.4F}).turned(360.0F / 26.0F * static_cast<float>(tooth)),
                  {0.0F, 0.072F * depth, rim * depth}, {0.0F, 0.012F + 0.015F * gape, -0.36F * rim}, 0.006F);
    }
    for (const float side : {-1.0F, 1.0F})
        anatomy.eyes.push_back(head.to_world({0.5F * rim * side, 1.08F * rim, -0.05F}));
    anatomy.weapons.push_back(head.to_world({0.0F, -0.5F * rim, -0.07F}));
    anatomy.leaks.push_back(head.to_world({0.0F, -rim, -0.07F}));
}

}  // namespace

Anatomy add_leech(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.12F, 0.1F, 0.03F}, figure)};
    LeechStance stance = kLeechStances.blended_for(figure);
    // Blind, it casts about for warmth.
    const float questing = liveliness_of(figure) * (0.14F - 0.07F * figure.alert);
    stance.mouth += questing * glm::vec3(terrain::noise(figure.time * 0.9F, 136),
                                         0.5F * terrain::noise(figure.time * 1.3F, 137), 0.0F);
    stance.tail.z -= 0.12F * Gait{}.sway(figure);

    const terrain::MeshBuilder body = model.of(kLeechHide);
    const std::vector<terrain::Joint> rings = leech_rings(stance, figure);
    body.tube(rings, 9);
    for (std::size_t ring = 4; ring + 3 < rings.size(); ring += 2) {
        const auto& [middle, radius] = rings[ring];
        const terrain::MeshBuilder segment = aimed(body.of(kLeechSpots), middle, rings[ring + 1].position);
        for (const float roll : {-115.0F, -40.0F, 40.0F, 115.0F})
            add_spike(segment.rolled(roll), 0.85F * radius * terrain::kUp, 0.36F * radius * terrain::kUp,
                      0.2F * radius);
        anatomy.extremities.push_back(body.to_world(middle));
    }
    anatomy.heart = body.to_world(rings[2 * rings.size() / 3].position);
    const glm::vec3 mouth = rings.back().position;
    add_sucker(aimed(body, mouth, 2.0F * mouth - rings[rings.size() - 2].position), stance.gape, figure, anatomy);
    return anatomy;
}

}  // namespace shadowlight::scene
