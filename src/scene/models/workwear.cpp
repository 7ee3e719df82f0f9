#include "scene/models/workwear.hpp"

#include "scene/models/body_parts.hpp"

namespace shadowlight::scene {
namespace {

struct HeadSlice {
    Girth girth;
    float jaw;                    // how far it drops with the jaw
    std::array<float, 4> relief;  // how far it stands out, from the middle of the face to the cheek
};

// clang-format off
constexpr auto kHeadSlices = std::to_array<HeadSlice>({
    {{-0.074F, {0.000F, 0.000F}, -0.028F}, 1.0F, {}},
    {{-0.070F, {0.021F, 0.022F}, -0.024F}, 1.0F, {}},                                    // chin
    {{-0.056F, {0.031F, 0.036F}, -0.010F}, 1.0F, { 0.002F,  0.002F,  0.002F,  0.000F}},
    {{-0.053F, {0.031F, 0.040F}, -0.006F}, 1.0F, {-0.034F, -0.033F, -0.024F, -0.003F}},  // mouth
    {{-0.039F, {0.033F, 0.046F}, -0.001F}, 0.0F, {-0.034F, -0.033F, -0.026F, -0.005F}},
    {{-0.036F, {0.036F, 0.050F},  0.000F}, 0.0F, { 0.002F,  0.002F,  0.002F, -0.004F}},
    {{-0.024F, {0.037F, 0.054F},  0.004F}, 0.0F, { 0.001F,  0.000F, -0.004F, -0.008F}},
    {{-0.015F, {0.047F, 0.057F},  0.006F}, 0.0F, { 0.015F,  0.002F,  0.003F,  0.004F}},  // nose and cheekbones
    {{ 0.004F, {0.044F, 0.060F},  0.009F}, 0.0F, { 0.004F, -0.008F, -0.016F, -0.003F}},  // eyes
    {{ 0.021F, {0.047F, 0.063F},  0.010F}, 0.0F, { 0.002F,  0.004F,  0.005F,  0.002F}},
    {{ 0.045F, {0.044F, 0.058F},  0.013F}, 0.0F, {}},
    {{ 0.066F, {0.027F, 0.038F},  0.015F}, 0.0F, {}},
    {{ 0.073F, {0.000F, 0.000F},  0.015F}, 0.0F, {}},
});
// clang-format on

// Close together across the face, where the detail is.
constexpr std::array kHeadBearings{0.0F, 14.0F, 32.0F, 56.0F, 90.0F, 135.0F, 180.0F};
constexpr int kHeadSides = 2 * (static_cast<int>(kHeadBearings.size()) - 1);

glm::vec3 point_round(const Girth& girth, glm::vec2 out) {
    return terrain::at_height(out * girth.half_size + glm::vec2(0.0F, girth.behind), girth.height);
}

void add_boot(const terrain::MeshBuilder& ankle) {
    const terrain::MeshBuilder boot = ankle.of(kBootLeather);
    boot.tube({{{0.0F, 0.05F, 0.0F}, 0.03F}, {{0.0F, -0.045F, 0.004F}, 0.036F}}, 5);
    boot.ball({0.0F, -0.026F, -0.04F}, {0.036F, 0.03F, 0.078F}, 5);
}

}  // namespace

void add_garment(const terrain::MeshBuilder& model, std::initializer_list<Girth> slices, float creases) {
    constexpr int kSides = 12;
    terrain::VisualRng rng(slices.size());
    std::vector<glm::vec3> cloth;
    for (const Girth& slice : slices) {
        for (int side = 0; side < kSides; ++side) {
            const float fold = (side % 2 == 0 ? 0.5F : -0.5F) + rng.spread(0.6F);
            const glm::vec2 out = terrain::toward_bearing(-360.0F / kSides * static_cast<float>(side));
            const float sag = rng.spread(creases * slice.half_size.x);
            cloth.push_back(point_round(slice, out * (1.0F + creases * fold)) + sag * terrain::kUp);
        }
    }
    model.add_skin(std::move(cloth), kSides);
}

void add_clothed_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth) {
    const glm::vec3 ruck = 0.14F * girth * glm::vec3(1.0F, -0.6F, 0.8F);
    model.tube({{glm::mix(root, joint, -0.16F), 0.0F},
                {root, girth},
                {glm::mix(root, joint, 0.5F) + ruck, 0.92F * girth},
                {glm::mix(root, joint, 0.82F) - ruck, 0.7F * girth},
                {joint, 0.9F * girth},
                {glm::mix(joint, end, 0.22F) + ruck, 0.66F * girth},
                {glm::mix(joint, end, 0.65F) - ruck, 0.76F * girth},
                {end, 0.66F * girth},
                {glm::mix(joint, end, 0.96F), 0.0F}},
               6);
}

void add_booted_legs(const terrain::MeshBuilder& body, const Legs& legs, const Gait& gait, const Figure& figure) {
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 hip = legs.hips + glm::vec3(0.055F * side, 0.0F, 0.0F);
        const glm::vec3 stride = gait.footfall(figure, 0.25F + 0.25F * side);
        const glm::vec3 ankle = glm::vec3(0.085F * side, 0.055F, legs.feet + legs.stagger * side) + stride;
        const glm::vec3 knee = joint_between(hip, ankle, legs.bone, {0.25F * side + side * figure.fall, 0.0F, -1.0F});
        add_clothed_limb(body, hip, knee, ankle + 0.02F * terrain::kUp, legs.girth);
        add_boot(body.at(ankle).turned(12.0F * side).tipped(-300.0F * stride.y));
    }
}

void add_gaunt_head(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    const glm::vec3 drop = gape * glm::vec3(0.004F, -0.024F, 0.004F);
    std::vector<glm::vec3> skin;
    for (const HeadSlice& slice : kHeadSlices) {
        for (int side = 0; side < kHeadSides; ++side) {
            const auto column = static_cast<std::size_t>(std::min(side, kHeadSides - side));
            const float relief = column < slice.relief.size() ? slice.relief.at(column) : 0.0F;
            const glm::vec2 out =
                terrain::toward_bearing(kHeadBearings.at(column) * (2 * side < kHeadSides ? -1.0F : 1.0F));
            skin.push_back(point_round(slice.girth, out) + slice.jaw * drop - glm::vec3(0.0F, 0.0F, relief));
        }
    }
    head.add_skin(std::move(skin), kHeadSides);

    const float size = glm::distance(head.to_world({}), head.to_world(terrain::kUp));
    const glm::vec3 mouth = glm::vec3(0.0F, -0.046F, -0.02F) + 0.5F * drop;
    head.of(kGullet).ball(mouth, {0.024F, 0.018F + 0.017F * gape, 0.016F}, 6);
    add_teeth(head, {-0.017F, -0.035F, -0.05F}, {0.017F, -0.035F, -0.05F}, -0.018F * terrain::kUp, 7);
    add_teeth(head.at(drop), {-0.013F, -0.057F, -0.047F}, {0.013F, -0.057F, -0.047F}, 0.014F * terrain::kUp, 5);
    for (const float end : {-0.5F, 0.5F}) anatomy.hollows.push_back({head.to_world(mouth + end * drop), 0.03F * size});
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 socket(0.021F * side, 0.004F, -0.033F);
        head.of(kGullet).ball(socket, {0.0135F, 0.0135F, 0.009F}, 5);
        anatomy.hollows.push_back({head.to_world(socket), 0.031F * size});
        anatomy.eyes.push_back(head.to_world(socket - glm::vec3(0.0F, 0.0F, 0.006F)));
    }
}

}  // namespace shadowlight::scene
