#include "scene/models/body_parts.hpp"

#include "scene/models/posing.hpp"

namespace shadowlight::scene {

float twitch(float time, int salt) {
    const float wave = terrain::noise(time * 0.9F, salt);
    return glm::clamp(wave * 14.0F, -1.0F, 1.0F) * 0.6F + wave;
}

void add_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth) {
    model.tube({{glm::mix(root, joint, -0.1F), 0.0F},
                {root, girth},
                {glm::mix(root, joint, 0.25F), 0.8F * girth},
                {glm::mix(root, joint, 0.85F), 0.42F * girth},
                {joint, 0.7F * girth},
                {glm::mix(joint, end, 0.25F), 0.56F * girth},
                {glm::mix(joint, end, 0.9F), 0.27F * girth},
                {end, 0.5F * girth}},
               5);
}

void add_heavy_limb(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 joint, glm::vec3 end, float girth) {
    model.tube({{glm::mix(root, joint, -0.25F), 0.0F},
                {glm::mix(root, joint, -0.05F), 0.9F * girth},
                {glm::mix(root, joint, 0.4F), girth},
                {joint, 0.66F * girth},
                {glm::mix(joint, end, 0.3F), 0.82F * girth},
                {end, 0.45F * girth},
                {glm::mix(joint, end, 1.1F), 0.0F}},
               6);
}

void add_claws(const terrain::MeshBuilder& model, glm::vec3 wrist, glm::vec3 along, glm::vec3 palm_side,
               const Figure& figure) {
    along = glm::normalize(along);
    model.rod(wrist - 0.015F * along, wrist + 0.02F * along, 0.014F, 4);
    const glm::vec3 across = glm::normalize(glm::cross(along, palm_side));
    const glm::vec3 palm = glm::cross(across, along);
    for (int finger = 0; finger < 5; ++finger) {
        const float fan = (static_cast<float>(finger) - 2.0F) * (0.26F + 0.14F * figure.wind_up);
        const float curl = 0.55F + 0.6F * terrain::noise(figure.time * 1.4F + static_cast<float>(finger) * 0.3F, 23);
        const glm::vec3 out = glm::normalize(along + across * fan) * (1.0F - 0.35F * fan * fan);
        const glm::vec3 knuckle = wrist + 0.065F * out - 0.008F * palm;
        const glm::vec3 joint = knuckle + 0.07F * out + 0.025F * curl * palm;
        model.tube(
            {{wrist, 0.009F}, {knuckle, 0.0075F}, {joint, 0.0055F}, {joint + 0.06F * out + 0.07F * curl * palm, 0.0F}},
            3);
    }
}

void add_ribcage(const terrain::MeshBuilder& chest) {
    chest.scaled({1.0F, 1.0F, 0.72F})
        .lathe({{0.02F, -0.1F}, {0.07F, -0.04F}, {0.088F, 0.05F}, {0.08F, 0.115F}, {0.0F, 0.165F}}, 8);
    for (int rib = 0; rib < 5; ++rib) {
        const auto index = static_cast<float>(rib);
        const float width = 0.094F - 0.003F * (index - 1.0F) * (index - 1.0F);
        const float y = 0.1F - 0.032F * index;
        for (const float side : {-1.0F, 1.0F})
            chest.tube({{{side * 0.01F, y + 0.02F, 0.06F}, 0.005F},
                        {{side * width * 0.75F, y + 0.01F, 0.04F}, 0.008F},
                        {{side * width, y - 0.01F, -0.01F}, 0.009F},
                        {{side * width * 0.65F, y - 0.024F, -0.058F}, 0.008F},
                        {{side * 0.006F * index, y - 0.008F, -0.07F}, 0.004F}},
                       3);
        chest.tube({{{0.0F, y + 0.02F, 0.04F}, 0.016F}, {{0.0F, y + 0.05F, 0.105F - 0.008F * index}, 0.0F}}, 3);
    }
}

void add_jaws(const terrain::MeshBuilder& head, float gape) {
    const terrain::MeshBuilder jaw =
        head.at({0.0F, -0.03F, 0.015F}).tipped(-22.0F - 34.0F * gape).scaled({1, 1, 1.0F + 0.55F * gape});
    jaw.tube({{{-0.032F, 0, 0}, 0.009F},
              {{-0.02F, -0.014F, -0.05F}, 0.009F},
              {{0, -0.022F, -0.074F}, 0.011F},
              {{0.02F, -0.014F, -0.05F}, 0.009F},
              {{0.032F, 0, 0}, 0.009F}},
             4);
    jaw.of({{0.006F, 0.0F, 0.0F}, 0.0F}).ball({0.0F, 0.005F, -0.03F}, {0.026F, 0.024F, 0.042F}, 5);
    for (const float x : {-0.02F, -0.01F, 0.0F, 0.01F, 0.02F}) {
        const float back = 30.0F * x * x;
        head.of(kTeeth).tube({{{x, -0.04F, back - 0.047F}, 0.0042F}, {{x, -0.074F + back, back - 0.047F}, 0.0F}}, 3);
        jaw.of(kTeeth).tube({{{x, -0.014F, 1.6F * back - 0.07F}, 0.0036F}, {{x, 0.012F, 1.6F * back - 0.07F}, 0.0F}},
                            3);
    }
}

void add_skull(const terrain::MeshBuilder& head, float gape, Anatomy& anatomy) {
    head.tipped(-15.0F).ball({0.0F, 0.016F, 0.016F}, {0.047F, 0.056F, 0.068F}, 9);
    head.ball({0.0F, -0.022F, -0.018F}, {0.034F, 0.032F, 0.034F}, 6);
    add_jaws(head, gape);
    for (const float side : {-1.0F, 1.0F}) {
        head.of({{0.004F, 0.001F, 0.001F}, 0.0F}).ball({0.021F * side, 0.006F, -0.04F}, {0.015F, 0.018F, 0.012F}, 6);
        anatomy.eyes.push_back(head.to_world({0.021F * side, 0.006F, -0.05F}));
    }
    anatomy.weapons.push_back(head.to_world({0.0F, -0.08F, -0.05F}));
}

void add_spike(const terrain::MeshBuilder& model, glm::vec3 root, glm::vec3 reach, float girth) {
    model.tube({{root, girth}, {root + reach, 0.0F}}, 3);
}

void add_teeth(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, glm::vec3 reach, int count) {
    terrain::VisualRng rng(count);
    const float length = glm::length(reach);
    for (int tooth = 0; tooth < count; ++tooth) {
        const glm::vec3 root = glm::mix(from, to, static_cast<float>(tooth) / static_cast<float>(count - 1));
        const glm::vec3 skew = rng.spread(glm::vec3(0.16F * length));
        add_spike(model.of(kTeeth), root, reach * rng.between(0.6F, 1.2F) + skew, 0.17F * length);
    }
}

void add_sheet(const terrain::MeshBuilder& model, const std::vector<glm::vec3>& points, int width) {
    // A skin pressed flat: each ring goes out along its row, and comes back.
    std::vector<glm::vec3> rings;
    for (auto row = points.begin(); row != points.end(); row += width) {
        rings.insert(rings.end(), row, row + width);
        rings.insert(rings.end(), std::reverse_iterator(row + width), std::reverse_iterator(row));
    }
    model.add_skin(std::move(rings), 2 * width);
}

void add_webbed_fan(const terrain::MeshBuilder& model, glm::vec3 root, const std::vector<glm::vec3>& tips,
                    const terrain::Material& web) {
    std::vector<glm::vec3> skin;
    for (std::size_t bone = 0; bone < tips.size(); ++bone) {
        const glm::vec3 reach = tips[bone] - root;
        const glm::vec3 bow = glm::length(reach) * glm::vec3(0.0F, 0.08F, 0.08F);
        const glm::vec3 knuckle = root + 0.5F * reach + bow;
        model.tube({{root, 0.008F}, {knuckle, 0.0055F}, {root + 1.12F * reach - 0.3F * bow, 0.0F}}, 3);
        skin.insert(skin.end(), {root, knuckle, tips[bone]});
        if (bone + 1 == tips.size()) break;
        // Between two bones it bellies, and has worn back.
        const glm::vec3 between = 0.5F * (tips[bone] + tips[bone + 1]) - root;
        const float left = bone % 2 == 0 ? 0.72F : 0.56F;
        skin.insert(skin.end(), {root, root + 0.4F * between + 2.0F * bow, root + left * between + 1.5F * bow});
    }
    add_sheet(model.of(web), skin, 3);
}

void add_chain(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, glm::vec3 sag, int links) {
    const auto point_at = [&](int link) {
        const float along = static_cast<float>(link) / static_cast<float>(links);
        return glm::mix(from, to, along) + 4.0F * along * (1.0F - along) * sag;
    };
    for (int link = 0; link < links; ++link) {
        const float length = glm::distance(point_at(link), point_at(link + 1));
        const float wire = std::min(0.15F * length, 0.009F);
        const terrain::MeshBuilder iron =
            aimed(model.of({1.5F * kOldIron.colour, 0.6F}), point_at(link), point_at(link + 1))
                .rolled(link % 2 == 0 ? 20.0F : 110.0F);
        for (const float side : {-2.0F, 2.0F})
            iron.tube({{{0.0F, 0.0F, wire}, wire},
                       {{side * 1.2F * wire, 0.0F, -0.5F * length}, wire},
                       {{0.0F, 0.0F, -length - wire}, wire}},
                      3);
    }
}

void add_strand(const terrain::MeshBuilder& cave, glm::vec3 root, float length, float girth, const Figure& figure,
                int salt) {
    const glm::vec2 behind =
        -terrain::toward_bearing(figure.facing) * (0.05F + 0.35F * figure.pace + 0.5F * figure.cower);
    std::vector<terrain::Joint> joints;
    for (const float along : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        const float wave = figure.time * 0.9F - along * 1.3F;
        const glm::vec2 drift =
            behind * along + 0.22F * glm::vec2(terrain::noise(wave, salt), terrain::noise(wave, salt + 40));
        joints.push_back({root + length * along * terrain::at_height(drift, -1.0F),
                          girth * std::min(0.4F + 3.0F * along, 1.0F - along * along)});
    }
    cave.of({glm::vec3(0.0006F), 0.0F}).tube(joints, 3);
}

}  // namespace shadowlight::scene
