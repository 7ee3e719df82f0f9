#include "scene/models/vestments.hpp"

#include "scene/models/body_parts.hpp"
#include "scene/models/posing.hpp"

namespace shadowlight::scene {

void add_robe(const terrain::MeshBuilder& body, const terrain::MeshBuilder& breast, const RobeCut& cut,
              const Figure& figure) {
    constexpr int kPleats = 18;
    const auto outward = [](int pleat) {
        return terrain::toward_bearing(-360.0F / kPleats * static_cast<float>(pleat));
    };
    const glm::vec3 waist = carried_to(body, breast, -0.2F * terrain::kUp);
    const float stride = Gait{0.5F}.sway(figure);
    std::vector<glm::vec3> cloth;
    for (const float down : {1.0F, 0.65F, 0.3F, 0.0F}) {
        for (int pleat = 0; pleat < kPleats; ++pleat) {
            const glm::vec2 out = outward(pleat);
            const float fold = pleat % 2 == 0 ? 1.0F : 0.86F - 0.2F * std::sqrt(down);
            const float stir = 0.03F * down * terrain::noise(glm::vec3(1.5F * out, 0.5F * figure.time), 130);
            const float width = (glm::mix(cut.waist, cut.hem, std::sqrt(down)) + stir) * fold;
            const float knees = 0.1F * down * out.x * stride;
            const float train = down * down * (0.06F * figure.pace + 0.3F * figure.fall - 0.5F * waist.z);
            cloth.push_back(waist * glm::vec3(1.0F, 1.0F - down, 1.0F) + terrain::at_height(out * width, 0.005F) +
                            glm::vec3(0.0F, 0.0F, knees + train));
        }
    }
    for (const glm::vec2 row : {glm::vec2(0.95F, -0.04F), {1.0F, 0.07F}, {0.25F, 0.15F}})
        for (int pleat = 0; pleat < kPleats; ++pleat) {
            const float fold = pleat % 2 == 0 ? 1.0F : 0.88F;
            cloth.push_back(
                carried_to(body, breast, terrain::at_height(outward(pleat) * cut.shoulders * row.x * fold, row.y)));
        }
    body.add_skin(std::move(cloth), kPleats);
}

void add_sleeved_arm(const terrain::MeshBuilder& cloth, const terrain::Material& skin, glm::vec3 shoulder,
                     glm::vec3 elbow, glm::vec3 wrist, float girth) {
    const glm::vec3 cuff = glm::mix(elbow, wrist, 0.62F) - 0.5F * girth * terrain::kUp;
    cloth.tube({{glm::mix(shoulder, elbow, -0.15F), 0.0F},
                {shoulder, 0.85F * girth},
                {elbow, 0.9F * girth},
                {cuff, 1.4F * girth}},
               6);
    cloth.of(kDeepFold).tube({{cuff, 1.35F * girth}, {glm::mix(elbow, cuff, 1.03F), 0.0F}}, 6);
    add_spike(cloth, glm::mix(elbow, cuff, 0.75F), -3.6F * girth * terrain::kUp, girth);
    cloth.of(skin).tube({{elbow, 0.4F * girth}, {glm::mix(elbow, wrist, 0.9F), 0.24F * girth}, {wrist, 0.3F * girth}},
                        4);
}

}  // namespace shadowlight::scene
