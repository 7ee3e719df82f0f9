#include "cave/modeller.hpp"

#include <algorithm>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "cave/skin.hpp"

namespace shadowlight {
namespace {

glm::vec3 unit_or(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : fallback;
}

glm::vec3 square_to(glm::vec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0)));
}

glm::vec2 on_circle(int index, int count) {
    const float angle = glm::two_pi<float>() * static_cast<float>(index) / static_cast<float>(count);
    return {std::cos(angle), std::sin(angle)};
}

template <typename T>
T catmull_rom(T before, T from, T to, T after, float t) {
    const T bend = 2.0F * before - 5.0F * from + 4.0F * to - after + t * (3.0F * (from - to) + after - before);
    return from + 0.5F * t * (to - before + t * bend);
}

}  // namespace

Modeller Modeller::of(const Material& material) const {
    Modeller changed = *this;
    changed.material_ = material;
    glm::vec3& colour = changed.material_.colour;
    if (dye_) {
        colour = glm::mix(colour, std::max({colour.r, colour.g, colour.b}) * glm::vec3(*dye_), 0.6F);
        changed.material_.glow += dye_->w;
    }
    if (grimy_) {
        const float grey = glm::dot(colour, glm::vec3(1.0F / 3.0F));
        colour = 0.36F * glm::mix(colour, grey * glm::vec3(1.15F, 1.0F, 0.75F), 0.28F);
        changed.material_.roughness = std::max(material.roughness, 0.85F);
    }
    return changed;
}

Modeller Modeller::grimy() const {
    Modeller changed = *this;
    changed.grimy_ = true;
    return changed;
}

Modeller Modeller::dyed(glm::vec3 colour, float glow) const {
    Modeller changed = *this;
    changed.dye_ = glm::vec4(colour, glow);
    return changed;
}

Modeller Modeller::at(glm::vec3 offset) const {
    Modeller changed = *this;
    changed.frame_ = glm::translate(frame_, offset);
    return changed;
}

Modeller Modeller::scaled(glm::vec3 factors) const {
    Modeller changed = *this;
    changed.frame_ = glm::scale(frame_, factors);
    return changed;
}

Modeller Modeller::rotated(float degrees, glm::vec3 axis) const {
    Modeller changed = *this;
    changed.frame_ = glm::rotate(frame_, glm::radians(degrees), axis);
    return changed;
}

void Modeller::add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 texture) const {
    mesh_->vertices.push_back({position, normal, tangent, glm::vec3(texture, static_cast<float>(material_.surface)),
                               material_.colour, glm::vec3(material_.gloss, material_.glow, material_.roughness)});
}

void Modeller::turn_outward(Extent start) const {
    if (glm::determinant(glm::mat3(frame_)) >= 0.0F) return;
    for (Vertex& vertex : std::span(mesh_->vertices).subspan(start.vertices)) vertex.normal = -vertex.normal;
    std::ranges::reverse(std::span(mesh_->indices).subspan(start.indices));
    std::ranges::reverse(std::span(mesh_->rough_indices).subspan(start.rough_indices));
}

void Modeller::add_face(std::span<const glm::vec3> corners) const {
    const glm::vec3 origin = place_of(corners[0]);
    const glm::vec3 tangent = unit_or(place_of(corners.back()) - origin, {0, 1, 0});
    const glm::vec3 normal = unit_or(glm::cross(place_of(corners[1]) - origin, tangent), {0, 1, 0});
    const glm::vec3 across = glm::cross(tangent, normal);
    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    const Extent start = extent();
    for (const glm::vec3 corner : corners) {
        const glm::vec3 position = place_of(corner);
        add_vertex(position, normal, tangent, {glm::dot(position, across), glm::dot(position, tangent)});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
        for (auto* indices : {&mesh_->indices, &mesh_->rough_indices})
            indices->insert(indices->end(), {first, first + corner - 1, first + corner});
    turn_outward(start);
}

void Modeller::add_prism(glm::vec3 middle, glm::vec3 across, glm::vec3 along, glm::vec3 through) const {
    const auto add_side = [&](glm::vec3 outward, glm::vec3 right, glm::vec3 up) {
        const glm::vec3 centre = middle + outward;
        add_face(std::array{centre - right - up, centre + right - up, centre + right + up, centre - right + up});
    };
    for (const float side : {1.0F, -1.0F}) {
        add_side(side * through, side * across, along);
        add_side(side * across, -side * through, along);
        add_side(side * along, -side * across, through);
    }
}

void Modeller::add_skin(std::vector<glm::vec3> points, int sides) const {
    for (glm::vec3& point : points) point = place_of(point);
    const int rings = static_cast<int>(points.size()) / sides;
    const auto point_at = [&](int ring, int side) {
        return points[std::clamp(ring, 0, rings - 1) * sides + (side + sides) % sides];
    };
    float side_length = 0.0F;
    for (int ring = 0; ring < rings; ++ring)
        side_length = std::max(side_length, glm::distance(point_at(ring, 0), point_at(ring, 1)));

    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    const Extent start = extent();
    float length = points[0].x + points[0].z;  // so that like shapes show different parts of the texture
    for (int ring = 0; ring < rings; ++ring) {
        length += glm::distance(point_at(ring, 0), point_at(ring - 1, 0));
        // A ring that has shrunk to a point borrows its neighbour's direction.
        const bool pinched = glm::distance(point_at(ring, 0), point_at(ring, 1)) < 1e-5F;
        const int open_ring = !pinched ? ring : (ring == 0 ? 1 : ring - 1);
        for (int side = 0; side <= sides; ++side) {
            const glm::vec3 along = unit_or(point_at(ring + 1, side) - point_at(ring - 1, side), {0, 1, 0});
            const glm::vec3 round = point_at(open_ring, side + 1) - point_at(open_ring, side - 1);
            add_vertex(point_at(ring, side), unit_or(glm::cross(round, along), along), along,
                       {side_length * static_cast<float>(side), length});
        }
    }
    stitch_skin(*mesh_, first, sides);
    turn_outward(start);
}

void Modeller::box(glm::vec3 middle, glm::vec3 half_size) const {
    add_prism(middle, {half_size.x, 0, 0}, {0, half_size.y, 0}, {0, 0, half_size.z});
}

void Modeller::beam(glm::vec3 from, glm::vec3 to, glm::vec2 half_section) const {
    const glm::vec3 axis = glm::normalize(to - from);
    const glm::vec3 across = square_to(axis);
    add_prism(0.5F * (from + to), across * half_section.x, 0.5F * (to - from),
              glm::cross(across, axis) * half_section.y);
}

void Modeller::tube(const std::vector<Joint>& joints, int sides) const {
    std::vector<glm::vec3> points;
    points.reserve(joints.size() * sides);
    glm::vec3 axis = unit_or(joints.back().position - joints.front().position, {0, 1, 0});
    glm::vec3 across = square_to(axis);
    for (std::size_t index = 0; index < joints.size(); ++index) {
        const Joint& before = joints[std::max<std::size_t>(index, 1) - 1];
        const Joint& after = joints[std::min(index + 1, joints.size() - 1)];
        axis = unit_or(after.position - before.position, axis);
        across = unit_or(across - axis * glm::dot(across, axis), square_to(axis));  // carried along, so no twist
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 rim = joints[index].radius * on_circle(side, sides);
            points.push_back(joints[index].position + across * rim.x + glm::cross(axis, across) * rim.y);
        }
    }
    add_skin(std::move(points), sides);
}

void Modeller::curve(const std::vector<Joint>& joints, int sides, int pieces_per_joint) const {
    const int last = static_cast<int>(joints.size()) - 1;
    const auto packed = [&](int index) {
        const Joint& joint = joints[std::clamp(index, 0, last)];
        return glm::vec4(joint.position, joint.radius);
    };
    std::vector<Joint> smooth;
    for (int piece = 0; piece <= last * pieces_per_joint; ++piece) {
        const int from = piece / pieces_per_joint;
        const float t = static_cast<float>(piece % pieces_per_joint) / static_cast<float>(pieces_per_joint);
        const glm::vec4 point = catmull_rom(packed(from - 1), packed(from), packed(from + 1), packed(from + 2), t);
        smooth.push_back({glm::vec3(point), std::max(point.w, 0.0F)});
    }
    tube(smooth, sides);
}

void Modeller::rod(glm::vec3 from, glm::vec3 to, float radius, int sides) const {
    const glm::vec3 cap = 0.4F * radius * glm::normalize(to - from);
    tube({{from - cap, 0.0F}, {from, radius}, {to, radius}, {to + cap, 0.0F}}, sides);
}

void Modeller::lathe(const std::vector<glm::vec2>& profile, int sides) const {
    std::vector<glm::vec3> points;
    for (const glm::vec2 point : profile) {
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 rim = point.x * on_circle(side, sides);
            points.emplace_back(rim.x, point.y, -rim.y);
        }
    }
    add_skin(std::move(points), sides);
}

void Modeller::ball(glm::vec3 middle, glm::vec3 radii, int sides) const {
    const int bands = std::max(3, sides * 2 / 3);
    std::vector<glm::vec2> profile;
    for (int band = 0; band <= bands; ++band) {
        const glm::vec2 point = on_circle(band, 2 * bands);
        profile.emplace_back(std::max(point.y, 0.0F), -point.x);
    }
    at(middle).scaled(radii).lathe(profile, sides);
}

void Modeller::ring(float radius, float thickness, int pieces) const {
    constexpr int kSides = 5;
    std::vector<glm::vec2> profile;
    for (int side = 0; side <= kSides; ++side)
        profile.push_back(glm::vec2(radius, 0.0F) - thickness * on_circle(side, kSides));
    lathe(profile, pieces);
}

void Modeller::stone(glm::vec3 middle, glm::vec3 radii, Dice& dice) const {
    // Two jittered pentagons and a top; the underside is never seen.
    constexpr int kSides = 5;
    const Modeller local = at(middle).turned(dice.spread(180.0F)).scaled(radii);
    std::array<glm::vec3, kSides> base{};
    std::array<glm::vec3, kSides> shoulder{};
    for (int side = 0; side < kSides; ++side) {
        const glm::vec2 low = on_circle(2 * side, 2 * kSides);
        const glm::vec2 high = 0.78F * on_circle(2 * side + 1, 2 * kSides);
        base[side] = glm::vec3(low.x, -0.6F, -low.y) + dice.spread(glm::vec3(0.2F));
        shoulder[side] = glm::vec3(high.x, 0.55F, -high.y) + dice.spread({0.22F, 0.3F, 0.22F});
    }
    const glm::vec3 top = glm::vec3(0.0F, 0.85F, 0.0F) + dice.spread({0.3F, 0.1F, 0.3F});
    for (int side = 0; side < kSides; ++side) {
        const int next = (side + 1) % kSides;
        local.add_face(std::array{base[side], base[next], shoulder[side]});
        local.add_face(std::array{shoulder[side], base[next], shoulder[next]});
        local.add_face(std::array{shoulder[side], shoulder[next], top});
    }
}

}  // namespace shadowlight
