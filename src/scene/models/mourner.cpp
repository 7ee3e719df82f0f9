// A mourner: a tall shroud that hangs in the air and weeps into its hands, until it lowers them.
#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {
namespace {

struct MournerStance {
    glm::vec3 breast;
    float stoop;
    float nod;
    float unveiled;
    float gape;
    glm::vec3 wrist;    // from the breast
    glm::vec3 fingers;  // the way that they point
    float billow;
};

// clang-format off
constexpr KeyPoses<MournerStance> kMournerStances{
    //             breast                  stoop   nod    unveiled gape  wrist                      fingers                 billow
    .idle      = {{0.0F, 0.82F,  0.04F},  16.0F, -22.0F, 0.0F, 0.0F, {0.05F,  0.06F, -0.17F}, {-0.1F,  1.0F, -0.1F}, 1.0F},
    .alert     = {{0.0F, 0.82F,  0.00F},  10.0F,  -4.0F, 0.4F, 0.4F, {0.24F, -0.12F, -0.24F}, { 0.3F, -0.4F, -1.0F}, 1.1F},
    .wound_up  = {{0.0F, 0.84F,  0.00F},   6.0F,   8.0F, 1.0F, 2.0F, {0.38F,  0.17F, -0.08F}, { 0.3F,  1.0F, -0.5F}, 1.5F},
    .striking  = {{0.0F, 0.74F, -0.30F},  36.0F,  32.0F, 1.0F, 2.2F, {0.20F,  0.24F, -0.24F}, {-0.3F,  0.7F, -1.0F}, 1.2F},
    .recoiling = {{0.0F, 0.80F,  0.24F},  26.0F, -30.0F, 0.0F, 0.6F, {0.02F,  0.12F, -0.18F}, {-1.0F,  0.7F,  0.0F}, 0.7F},
    .dead      = {{0.0F, 0.08F,  0.00F}, -70.0F, -10.0F, 0.8F, 1.2F, {0.30F, -0.05F,  0.03F}, { 1.0F, -0.4F,  0.0F}, 1.7F},
};
// clang-format on

constexpr terrain::Material kShroud{{0.04F, 0.043F, 0.05F}, 0.0F, 0.05F};
constexpr terrain::Material kVeil{{0.012F, 0.012F, 0.016F}, 0.0F, 0.05F};
constexpr terrain::Material kMournerBone{{0.2F, 0.21F, 0.22F}, 0.2F, 0.05F};

// It hangs from the shoulders in deep folds, and trails behind.
void add_shroud(const terrain::MeshBuilder& body, const terrain::MeshBuilder& breast, const MournerStance& stance,
                const Figure& figure) {
    constexpr int kFolds = 9;
    const float drop = stance.breast.y - 0.04F;
    std::vector<glm::vec3> cloth;
    for (const float down : {1.0F, 0.75F, 0.5F, 0.25F, 0.0F, -0.1F, -0.16F}) {
        for (int pleat = 0; pleat < 2 * kFolds; ++pleat) {
            const glm::vec2 out = terrain::toward_bearing(-180.0F / kFolds * static_cast<float>(pleat));
            if (down < 0.0F) {
                const glm::vec2 size = down < -0.15F ? glm::vec2(0.03F) : glm::vec2(0.135F, 0.075F);
                cloth.push_back(carried_to(body, breast, terrain::at_height(out * size, -down)));
                continue;
            }
            const float stir = terrain::noise(glm::vec3(1.5F * out, figure.time * 0.7F - 1.6F * down), 115);
            const float fold = pleat % 2 == 0 ? 1.0F : 0.55F;
            const float width =
                (0.1F + 0.13F * down * down * stance.billow + 0.09F * down * stir + 0.03F * (1.0F - down)) * fold;
            const float tatter =
                down * down * down * (pleat % 2 == 0 ? 0.0F : 0.2F + 0.05F * static_cast<float>(pleat % 3));
            const float trail = down * down * (0.06F + 0.3F * figure.pace + 0.35F * figure.strike - 0.3F * figure.fall);
            cloth.push_back(stance.breast + terrain::at_height(out * width, (tatter - down) * drop) +
                            glm::vec3(0.05F * down * Gait{0.5F}.sway(figure), 0.0F, trail));
        }
    }
    body.add_skin(std::move(cloth), 2 * kFolds);
}

void add_mourner_head(const terrain::MeshBuilder& head, const MournerStance& stance, const Figure& figure,
                      Anatomy& anatomy) {
    add_skull(head.of(kMournerBone).at({0.0F, 0.0F, -0.025F * stance.unveiled}).scaled({0.85F, 1.1F, 1.0F}),
              stance.gape, anatomy);
    for (const float side : {-1.0F, 1.0F})
        add_spike(head.of(kGullet), {0.019F * side, 0.0F, -0.049F - 0.025F * stance.unveiled},
                  {0.004F * side, -0.06F, -0.004F}, 0.006F);

    // The veil parts at the front. Rows are (radius, height).
    constexpr int kPleats = 9;
    std::vector<glm::vec3> veil;
    for (const glm::vec2 row :
         {glm::vec2(0.004F, 0.1F), {0.06F, 0.068F}, {0.08F, -0.03F}, {0.125F, -0.14F}, {0.15F, -0.34F}}) {
        const float parting =
            row.y > 0.05F ? 4.0F + 16.0F * stance.unveiled : 12.0F + 62.0F * stance.unveiled - 90.0F * row.y;
        for (int pleat = 0; pleat < kPleats; ++pleat) {
            const glm::vec2 out =
                terrain::toward_bearing(glm::mix(parting, 360.0F - parting, static_cast<float>(pleat) / (kPleats - 1)));
            const float loose = std::max(-row.y, 0.0F);
            const float flutter = loose * terrain::noise(glm::vec3(2.0F * out, figure.time), 116);
            veil.push_back(
                terrain::at_height(out * (row.x + 0.2F * flutter), row.y + (pleat % 2 == 0 ? 0.0F : 0.3F * loose)));
        }
    }
    add_sheet(head.of(kVeil), veil, kPleats);

    // A crown of finger bones.
    for (int nail = -4; nail <= 4; ++nail)
        add_spike(head.of(kMournerBone).at({0.0F, 0.02F, -0.01F}).rolled(21.0F * static_cast<float>(nail)),
                  0.06F * terrain::kUp, (nail % 2 == 0 ? 0.1F : 0.06F) * terrain::kUp, 0.006F);
}

void add_mourner_arm(const terrain::MeshBuilder& breast, float side, const MournerStance& stance, const Figure& figure,
                     Anatomy& anatomy) {
    const glm::vec3 shoulder(0.115F * side, 0.08F, 0.0F);
    const glm::vec3 wrist = on_side(side, stance.wrist) +
                            0.04F * figure.alert * terrain::noise(figure.time * 0.6F + side, 117) * terrain::kUp;
    const glm::vec3 elbow = joint_between(shoulder, wrist, 0.21F, {0.5F * side, -1.0F, 0.1F});
    add_limb(breast.of(kMournerBone), shoulder, elbow, wrist, 0.022F);
    add_claws(breast.of(kMournerBone), wrist, on_side(side, stance.fingers), {-0.3F * side, -0.3F, 1.0F}, figure);

    // Its sleeve falls straight, whatever the arm does.
    std::vector<glm::vec3> sleeve;
    for (int pleat = 0; pleat < 7; ++pleat) {
        const float along = static_cast<float>(pleat) / 3.0F;
        const glm::vec3 top = breast.to_world(along < 1.0F ? glm::mix(shoulder, elbow, along)
                                                           : glm::mix(elbow, wrist, 0.8F * (along - 1.0F))) +
                              0.02F * terrain::kUp;
        const float length = (pleat % 2 == 0 ? 0.56F : 0.34F) * stance.breast.y;
        const glm::vec3 drift =
            0.1F * glm::vec3(terrain::noise(figure.time * 0.8F + along, 118), 0.0F,
                             terrain::noise(figure.time * 0.8F + along, 119)) -
            terrain::at_height(
                terrain::toward_bearing(figure.facing) * (0.2F * figure.pace + (pleat % 2 == 0 ? 0.0F : 0.09F)), 0.0F);
        sleeve.insert(sleeve.end(),
                      {top, top + 0.4F * drift - 0.5F * length * terrain::kUp, top + drift - length * terrain::kUp});
    }
    add_sheet(breast.in_world(), sleeve, 3);
    for (const glm::vec3 point : {shoulder, elbow, wrist}) anatomy.extremities.push_back(breast.to_world(point));
    anatomy.weapons.push_back(breast.to_world(wrist));
}

}  // namespace

Anatomy add_mourner(const terrain::MeshBuilder& model, const Figure& figure) {
    const float lively = liveliness_of(figure);
    Anatomy anatomy{.eye_colour = angered(glm::vec3(0.45F, 0.7F, 1.0F) * (0.3F + 0.7F * figure.alert), figure),
                    .vapour = 0.9F * lively,
                    .bleeds = false};
    MournerStance stance = kMournerStances.blended_for(figure);
    stance.breast += glm::vec3(0.0F, 0.025F * lively * std::sin(figure.time * 1.1F), -0.1F * figure.seep);
    const float sob =
        lively * (1.0F - figure.alert) * std::max(std::sin(figure.time * 1.3F), 0.0F) * std::sin(figure.time * 13.0F);

    const terrain::MeshBuilder body = model.of(kShroud);
    const terrain::MeshBuilder breast = body.at(stance.breast).tipped(-stance.stoop - 10.0F * figure.pace - 2.0F * sob);
    add_shroud(body, breast, stance, figure);
    add_mourner_head(breast.at({0.0F, 0.21F, -0.04F})
                         .tipped(stance.nod)
                         .rolled(12.0F * figure.alert * twitch(figure.time * 0.4F, 120))
                         .scaled(1.15F),
                     stance, figure, anatomy);
    for (const float side : {-1.0F, 1.0F}) add_mourner_arm(breast, side, stance, figure, anatomy);
    anatomy.heart = breast.to_world({});
    return anatomy;
}

}  // namespace shadowlight::scene
