// A brother: a monk who was walled up alive, and still wears a course of the wall. He prays until he hears you, and
// strikes with a brick.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"
#include "scene/models/vestments.hpp"

namespace shadowlight::scene {
namespace {

struct BrotherStance {
    glm::vec3 breast;
    float stoop;
    float nod;
    float gape;
    glm::vec3 brick_hand;
    glm::vec3 free_hand;
    glm::vec3 fingers;  // the way that the free hand's point
};

// clang-format off
constexpr KeyPoses<BrotherStance> kBrotherStances{
    //             breast                  stoop   nod     gape  brick hand               free hand                 fingers
    .idle      = {{0.0F, 0.72F,  0.02F},  20.0F, -20.0F, 0.1F, {0.07F, 0.56F, -0.20F}, {-0.04F, 0.60F, -0.22F}, { 0.2F,  1.0F, -0.3F}},
    .alert     = {{0.0F, 0.73F,  0.02F},  16.0F,   0.0F, 0.7F, {0.25F, 0.52F, -0.18F}, {-0.19F, 0.66F, -0.28F}, { 0.1F,  0.3F, -1.0F}},
    .wound_up  = {{0.0F, 0.76F,  0.08F},  -6.0F,  -6.0F, 1.7F, {0.19F, 1.14F,  0.02F}, {-0.26F, 0.76F, -0.22F}, {-0.2F,  0.8F, -1.0F}},
    .striking  = {{0.0F, 0.68F, -0.26F},  38.0F,  10.0F, 1.9F, {0.06F, 0.68F, -0.62F}, {-0.28F, 0.56F, -0.24F}, {-0.4F, -0.4F, -1.0F}},
    .recoiling = {{0.0F, 0.70F,  0.16F},  -8.0F,  18.0F, 1.2F, {0.28F, 0.50F,  0.02F}, {-0.08F, 0.86F, -0.08F}, { 1.0F,  0.7F,  0.0F}},
    .dead      = {{0.0F, 0.12F, -0.18F},  84.0F, -50.0F, 0.9F, {0.30F, 0.04F, -0.36F}, {-0.24F, 0.04F, -0.50F}, {-0.2F,  0.0F, -1.0F}},
    .asleep    = BrotherStance{
                  {0.0F, 0.44F,  0.00F},  34.0F, -40.0F, 0.0F, {0.08F, 0.22F, -0.22F}, {-0.04F, 0.30F, -0.24F}, { 0.2F,  1.0F, -0.4F}},
};
// clang-format on

constexpr terrain::Material kHabit{{0.024F, 0.018F, 0.013F}, 0.0F};
constexpr terrain::Material kBrotherSkin{{0.2F, 0.185F, 0.155F}, 0.1F};
constexpr terrain::Material kOldBrick{{0.042F, 0.023F, 0.016F}, 0.0F};
constexpr terrain::Material kOldMortar{{0.06F, 0.056F, 0.048F}, 0.0F};
constexpr glm::vec3 kHalfBrick{0.052F, 0.022F, 0.03F};

// Open at the front, and drawn to a point behind. Rows are (size, depth, lift).
void add_cowl(const terrain::MeshBuilder& head) {
    constexpr int kPoints = 9;
    std::vector<glm::vec3> cloth;
    for (const glm::vec3 row :
         {glm::vec3(0.86F, -0.075F, 0.0F), {1.1F, -0.02F, 0.0F}, {0.95F, 0.07F, 0.015F}, {0.03F, 0.15F, 0.09F}}) {
        for (int point = 0; point < kPoints; ++point) {
            const glm::vec2 out = terrain::toward_bearing(40.0F * static_cast<float>(point - 4));
            const float peak = point == 4 ? 0.035F : 0.0F;
            cloth.emplace_back(0.082F * row.x * out.x, row.z - 0.02F + row.x * (peak - 0.118F * out.y),
                               row.y + 0.025F * out.y);
        }
    }
    add_sheet(head.of(kHabit), cloth, kPoints);
    head.of(kDeepFold).ball({0.0F, -0.02F, 0.03F}, {0.076F, 0.11F, 0.04F}, 6);
}

// What is left of the wall: it has set round one shoulder.
void add_masonry(const terrain::MeshBuilder& breast) {
    terrain::VisualRng rng(131);
    const auto lay_courses = [&](const terrain::MeshBuilder& wall, int courses) {
        for (int course = 0; course < courses; ++course) {
            for (int brick = 0; brick < courses - course; ++brick) {
                const glm::vec3 middle(0.11F * static_cast<float>(brick) + 0.055F * static_cast<float>(course),
                                       0.052F * static_cast<float>(course), 0.0F);
                const terrain::MeshBuilder laid = wall.at(middle).turned(rng.between(-9.0F, 9.0F));
                laid.of({kOldBrick.colour * rng.between(0.5F, 1.1F), 0.0F}).box({}, kHalfBrick);
                laid.of(kOldMortar).box({0.0F, -0.006F, 0.0F}, kHalfBrick + glm::vec3(0.005F, 0.003F, -0.005F));
            }
        }
    };
    lay_courses(breast.at({0.03F, 0.04F, 0.06F}).turned(170.0F).rolled(6.0F), 3);
    lay_courses(breast.at({-0.17F, 0.0F, -0.075F}).turned(-12.0F).rolled(-14.0F), 2);
}

void add_cincture(const terrain::MeshBuilder& body, const terrain::MeshBuilder& breast, const Figure& figure) {
    const glm::vec3 waist = carried_to(body, breast, -0.2F * terrain::kUp);
    const terrain::MeshBuilder cord = body.of(kOldMortar).at(waist);
    cord.ring(0.112F, 0.008F, 8);
    const glm::vec3 end(-0.07F + 0.03F * terrain::noise(figure.time, 132), -0.7F * waist.y, -0.19F);
    const glm::vec3 knot(-0.04F, 0.0F, -0.115F);
    cord.tube({{knot, 0.007F}, {glm::mix(knot, end, 0.4F) - glm::vec3(0, 0, 0.02F), 0.006F}, {end, 0.006F}}, 3);
    const terrain::MeshBuilder cross = cord.at(end);
    cross.box({0.0F, -0.02F, 0.0F}, {0.006F, 0.045F, 0.004F});
    cross.box({}, {0.026F, 0.006F, 0.004F});
}

}  // namespace

Anatomy add_brother(const terrain::MeshBuilder& model, const Figure& figure) {
    Anatomy anatomy{.eye_colour = angered({0.42F, 0.36F, 0.2F}, figure)};
    const BrotherStance stance = kBrotherStances.blended_for(figure);
    const float praying = (1.0F - figure.fall) * (1.0F - figure.alert);
    const float limp = Gait{0.5F}.sway(figure);
    const terrain::MeshBuilder body = model.of(kHabit);
    const terrain::MeshBuilder breast =
        body.at(stance.breast + glm::vec3(0.03F * limp, -0.02F * std::abs(limp), 0.0F))
            .rolled(7.0F * limp - 5.0F)
            .tipped(-stance.stoop - (1.5F + 5.0F * praying) * std::sin(figure.time * 2.1F));
    add_robe(body, breast, {.shoulders = {0.16F, 0.1F}, .waist = 0.11F, .hem = 0.22F}, figure);
    add_masonry(breast);
    add_cincture(body, breast, figure);
    anatomy.heart = breast.to_world({});

    const terrain::MeshBuilder head = breast.at({0.0F, 0.19F, -0.06F})
                                          .tipped(stance.stoop + stance.nod)
                                          .rolled(10.0F + 14.0F * figure.alert * twitch(figure.time * 0.5F, 133))
                                          .scaled(1.15F);
    const float muttering = 0.25F * praying * std::abs(terrain::noise(figure.time * 6.0F, 134));
    add_skull(head.of(kBrotherSkin), stance.gape + muttering, anatomy);
    add_cowl(head);

    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 shoulder = carried_to(body, breast, {0.14F * side, 0.06F, 0.0F});
        const glm::vec3 wrist = (side > 0.0F ? stance.brick_hand : stance.free_hand) +
                                0.015F * terrain::noise(figure.time + side, 135) * terrain::kUp;
        const glm::vec3 elbow = joint_between(shoulder, wrist, 0.2F, {0.7F * side, -1.0F, 0.3F});
        add_sleeved_arm(body, kBrotherSkin, shoulder, elbow, wrist, 0.046F);
        const terrain::MeshBuilder hand = body.of(kBrotherSkin).at(wrist).scaled(0.8F);
        if (side > 0.0F) {
            const terrain::MeshBuilder grip = aimed(hand, {}, wrist - elbow);
            add_claws(grip, {}, {0.0F, 0.25F, -1.0F}, -terrain::kUp, figure);
            grip.of(kOldBrick).box({0.0F, -0.025F, -0.09F}, 1.5F * kHalfBrick);
            anatomy.weapons.push_back(grip.to_world({0.0F, -0.025F, -0.09F}));
        } else {
            add_claws(hand, {}, stance.fingers, {1.0F, -0.8F, 0.1F}, figure);
        }
        for (const glm::vec3 point : {shoulder, elbow, wrist}) anatomy.extremities.push_back(body.to_world(point));
    }
    return anatomy;
}

}  // namespace shadowlight::scene
