#include "scene/models/ironwork.hpp"

#include <algorithm>

#include "terrain/mesh.hpp"
#include "terrain/space.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kDialDepth = 0.02F;
constexpr float kDialSweep = 125.0F;  // degrees to each side

// A rectangle with its corners cut, anticlockwise from above.
std::array<glm::vec3, 8> cut_rectangle(glm::vec2 half, float cut, float y) {
    return {{{half.x, y, half.y - cut},
             {half.x, y, cut - half.y},
             {half.x - cut, y, -half.y},
             {cut - half.x, y, -half.y},
             {-half.x, y, cut - half.y},
             {-half.x, y, half.y - cut},
             {cut - half.x, y, half.y},
             {half.x - cut, y, half.y}}};
}

float share_of_circle(int index, int count) { return 360.0F * static_cast<float>(index) / static_cast<float>(count); }

}  // namespace

void add_cylinder(const terrain::MeshBuilder& model, glm::vec3 from, glm::vec3 to, float radius, int sides) {
    model.tube({{from, 0.0F}, {from, radius}, {from, radius}, {to, radius}, {to, radius}, {to, 0.0F}}, sides);
}

void add_casting(const terrain::MeshBuilder& model, glm::vec3 middle, glm::vec3 half_size, float taper) {
    const float cut = std::min(0.022F, 0.3F * taper * std::min({half_size.x, half_size.y, half_size.z}));
    const glm::vec2 half = terrain::plan_of(half_size);
    const std::array rings{cut_rectangle(half, cut, -half_size.y), cut_rectangle(taper * half, cut, half_size.y - cut),
                           cut_rectangle(taper * half - cut, 0.5F * cut, half_size.y)};
    const terrain::MeshBuilder block = model.at(middle);
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        for (std::size_t side = 0; side < rings[ring].size(); ++side) {
            const std::size_t next = (side + 1) % rings[ring].size();
            block.add_face(
                std::array{rings[ring - 1][side], rings[ring - 1][next], rings[ring][next], rings[ring][side]});
        }
    }
    block.add_face(rings.back());
}

void add_flanged_pipe(const terrain::MeshBuilder& model, const std::vector<glm::vec3>& points, float radius) {
    std::vector<terrain::Joint> joints{{points.front(), radius}};
    for (std::size_t bend = 1; bend + 1 < points.size(); ++bend) {
        const glm::vec3 back = 1.6F * radius * glm::normalize(points[bend - 1] - points[bend]);
        const glm::vec3 on = 1.6F * radius * glm::normalize(points[bend + 1] - points[bend]);
        for (const glm::vec3 offset : {back, 0.28F * (back + on), on})
            joints.push_back({points[bend] + offset, radius});
    }
    joints.push_back({points.back(), radius});
    model.tube(joints, 8);
    const auto add_flange = [&](glm::vec3 end, glm::vec3 toward) {
        add_cylinder(model, end, end + 0.5F * radius * glm::normalize(toward - end), 1.6F * radius, 8);
    };
    add_flange(points.front(), points[1]);
    add_flange(points.back(), points[points.size() - 2]);
}

void add_spoked_wheel(const terrain::MeshBuilder& model, float radius, float thickness, int spokes) {
    model.tipped(90.0F).ring(radius - thickness, thickness, radius > 0.1F ? 18 : 12);
    model.rod({0.0F, 0.0F, -thickness}, {0.0F, 0.0F, thickness}, 1.7F * thickness);
    for (int spoke = 0; spoke < spokes; ++spoke)
        model.rolled(share_of_circle(spoke, spokes))
            .tube({{{}, 0.9F * thickness}, {(radius - thickness) * terrain::kUp, 0.6F * thickness}}, 4);
}

void add_cog(const terrain::MeshBuilder& model, float radius, float half_thickness, int teeth) {
    const float root = radius * (1.0F - 2.0F / static_cast<float>(teeth));
    const float bore = 0.3F * radius;
    model.tipped(90.0F).lathe({{bore, -half_thickness},
                               {root, -half_thickness},
                               {root, -half_thickness},
                               {root, half_thickness},
                               {root, half_thickness},
                               {bore, half_thickness},
                               {bore, half_thickness},
                               {bore, -half_thickness}},
                              teeth);
    for (int tooth = 0; tooth < teeth; ++tooth)
        model.rolled(share_of_circle(tooth, teeth))
            .box(root * terrain::kUp, {0.6F * (radius - root), radius - root, 0.9F * half_thickness});
}

void add_flat_plate(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size) {
    const glm::vec2 low = middle - half_size;
    const glm::vec2 high = middle + half_size;
    model.add_face(std::array<glm::vec3, 4>{
        {{high.x, low.y, 0.0F}, {low.x, low.y, 0.0F}, {low.x, high.y, 0.0F}, {high.x, high.y, 0.0F}}});
}

void add_rivet_heads(const terrain::MeshBuilder& model, glm::vec2 from, glm::vec2 to, int count) {
    for (int rivet = 0; rivet < count; ++rivet) {
        const glm::vec2 place = glm::mix(from, to, (static_cast<float>(rivet) + 0.5F) / static_cast<float>(count));
        model.at({place, 0.0F}).tipped(-90.0F).lathe({{0.011F, 0.0F}, {0.0F, 0.009F}}, 5);
    }
}

void add_warning_stripes(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size) {
    const int stripes = std::max(2, static_cast<int>(half_size.x / 0.028F));
    const float width = 2.0F * half_size.x / static_cast<float>(stripes);
    const auto corner = [&](int stripe, float up) {
        const float x = width * static_cast<float>(stripe) - half_size.x + up * std::min(half_size.y, width);
        return glm::vec3(middle + glm::vec2(std::clamp(x, -half_size.x, half_size.x), up * half_size.y), 0.0F);
    };
    for (int stripe = -1; stripe <= stripes; ++stripe)
        model.of(stripe % 2 == 0 ? finish::kYellow : finish::kIron)
            .add_face(std::array{corner(stripe + 1, -1.0F), corner(stripe, -1.0F), corner(stripe, 1.0F),
                                 corner(stripe + 1, 1.0F)});
}

void add_louvres(const terrain::MeshBuilder& model, glm::vec2 middle, glm::vec2 half_size, int count) {
    const float pitch = 2.0F * half_size.y / static_cast<float>(count);
    add_flat_plate(model.of(terrain::kPitch).at({0.0F, 0.0F, -0.002F}), middle, half_size);
    for (int slat = 0; slat < count; ++slat) {
        const float top = middle.y + half_size.y - pitch * static_cast<float>(slat);
        add_flat_plate(model.at({middle.x, top, -0.003F}).tipped(35.0F), {0.0F, -0.35F * pitch},
                       {half_size.x, 0.35F * pitch});
    }
}

void add_dial_face(const terrain::MeshBuilder& model, float radius) {
    const terrain::MeshBuilder dial = model.tipped(-90.0F);
    dial.of(finish::kBronze)
        .lathe({{0.0F, 0.0F}, {1.15F * radius, 0.0F}, {1.15F * radius, kDialDepth + 0.006F}, {radius, kDialDepth}}, 15);
    dial.of(finish::kChina).lathe({{radius, kDialDepth}, {0.0F, kDialDepth}}, 15);
    for (int mark = -3; mark <= 3; ++mark)
        add_flat_plate(model.of(mark == 3 ? finish::kRedLead : terrain::kPitch)
                           .at({0.0F, 0.0F, -kDialDepth - 0.001F})
                           .rolled(-kDialSweep * static_cast<float>(mark) / 3.0F),
                       {0.0F, 0.72F * radius}, {(mark == 3 ? 0.16F : 0.04F) * radius, 0.13F * radius});
}

void add_dial_needle(const terrain::MeshBuilder& model, float radius, float reading) {
    add_flat_plate(
        model.of(terrain::kPitch).at({0.0F, 0.0F, -kDialDepth - 0.003F}).rolled(kDialSweep * (1.0F - 2.0F * reading)),
        {0.0F, 0.3F * radius}, {0.06F * radius, 0.5F * radius});
}

void add_spill(const terrain::MeshBuilder& model, float radius, terrain::VisualRng& rng) {
    constexpr int kCorners = 18;
    const int salt = rng.int_between(0, 200);
    const auto rim = [&](int corner) {
        const glm::vec2 way = terrain::toward_bearing(-share_of_circle(corner, kCorners));
        return terrain::at_height(way * radius * (0.7F + 0.4F * terrain::noise(1.2F * way, salt)), 0.0F);
    };
    for (int corner = 0; corner < kCorners; corner += 2)
        model.add_face(std::array{glm::vec3(0.0F), rim(corner), rim(corner + 1), rim(corner + 2)});
}

}  // namespace shadowlight::scene
