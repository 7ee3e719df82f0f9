#include "terrain/mesh_builder.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <span>

namespace shadowlight::terrain {
namespace {

constexpr float kLodError = 0.15F;  // of the skin's width there, or of the length bridged
constexpr float kRockLodError = 0.4F;
constexpr int kMinLodSides = 4;

// Joins the given rings, by the given sides, with quads.
void stitch_rings(std::vector<std::uint32_t>& indices, std::span<const std::uint32_t> ring_starts, int sides,
                  int sides_used) {
    for (std::size_t ring = 1; ring < ring_starts.size(); ++ring) {
        for (int side = 0; side < sides_used; ++side) {
            const int from = side * sides / sides_used;
            const int to = (side + 1) * sides / sides_used;
            const std::uint32_t below = ring_starts[ring - 1];
            const std::uint32_t here = ring_starts[ring];
            indices.insert(indices.end(), {below + from, below + to, here + to, below + from, here + to, here + from});
        }
    }
}

float distance_to_segment(glm::vec3 point, glm::vec3 from, glm::vec3 to) {
    const glm::vec3 along = to - from;
    const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1e-12F);
    return glm::distance(point, from + std::clamp(share, 0.0F, 1.0F) * along);
}

// Leaves out those, never two running, that lie nearly in line with their neighbours.
std::vector<std::uint32_t> lod_rings(const Mesh& mesh, std::span<const std::uint32_t> ring_starts, int sides,
                                     float error) {
    const auto at = [&](std::size_t ring, int side) { return mesh.vertices[ring_starts[ring] + side].position; };
    const auto is_in_line = [&](std::size_t ring) {
        const float width = glm::distance(at(ring, 0), at(ring, sides / 2));
        const float length = glm::distance(at(ring - 1, 0), at(ring + 1, 0));
        return distance_to_segment(at(ring, 0), at(ring - 1, 0), at(ring + 1, 0)) < error * std::min(width, length);
    };
    std::vector<std::uint32_t> kept;
    for (std::size_t ring = 0; ring < ring_starts.size(); ++ring) {
        const bool may_go = ring > 0 && ring + 1 < ring_starts.size() && kept.back() == ring_starts[ring - 1];
        if (may_go && is_in_line(ring)) continue;
        kept.push_back(ring_starts[ring]);
    }
    return kept;
}

glm::vec3 normalize_or(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-12F ? vector / length : fallback;
}

glm::vec3 perpendicular_to(glm::vec3 axis) {
    return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9F ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0)));
}

glm::vec2 on_circle(int index, int count) {
    const float angle = glm::two_pi<float>() * static_cast<float>(index) / static_cast<float>(count);
    return {std::cos(angle), std::sin(angle)};
}

// All that is no further than `distance` along the normal.
struct HalfSpace {
    glm::vec3 normal;
    float distance;
};

// Sutherland and Hodgman's way.
std::vector<glm::vec3> clipped(std::span<const glm::vec3> polygon, HalfSpace half) {
    std::vector<glm::vec3> kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const glm::vec3 from = polygon[corner];
        const glm::vec3 to = polygon[(corner + 1) % polygon.size()];
        const glm::vec2 outside = glm::vec2(glm::dot(from, half.normal), glm::dot(to, half.normal)) - half.distance;
        if (outside.x <= 0.0F) kept.push_back(from);
        if (outside.x * outside.y < 0.0F) kept.push_back(glm::mix(from, to, outside.x / (outside.x - outside.y)));
    }
    return kept;
}

// Of the solid that they all enclose, which must be of about unit size.
std::vector<glm::vec3> face_of(std::span<const HalfSpace> solid, const HalfSpace& side) {
    const glm::vec3 middle = side.normal * side.distance;
    const glm::vec3 right = 4.0F * perpendicular_to(side.normal);
    const glm::vec3 up = glm::cross(side.normal, right);
    std::vector<glm::vec3> face{middle + right, middle + up, middle - right, middle - up};
    for (const HalfSpace& other : solid)
        if (&other != &side) face = clipped(face, other);
    return face;
}

template <typename T>
T catmull_rom(T before, T from, T to, T after, float t) {
    const T bend = 2.0F * before - 5.0F * from + 4.0F * to - after + t * (3.0F * (from - to) + after - before);
    return from + 0.5F * t * (to - before + t * bend);
}

// Adds the triangles, both fine and rough, of the skin that runs from `first_vertex` to the end of the mesh.
// Rock has no true shape to keep, and is made rougher.
void stitch_skin(Mesh& mesh, std::uint32_t first_vertex, int sides, bool is_rock) {
    std::vector<std::uint32_t> ring_starts;
    for (std::uint32_t start = first_vertex; start < mesh.vertices.size(); start += sides + 1)
        ring_starts.push_back(start);
    stitch_rings(mesh.indices, ring_starts, sides, sides);
    const int lod_sides = std::max(kMinLodSides, is_rock ? sides / 2 : (2 * sides + 2) / 3);
    stitch_rings(mesh.lod_indices, lod_rings(mesh, ring_starts, sides, is_rock ? kRockLodError : kLodError), sides,
                 std::min(sides, lod_sides));
}

}  // namespace

MeshBuilder MeshBuilder::of(const Material& material) const {
    MeshBuilder changed = *this;
    changed.material_ = material;
    return changed;
}

MeshBuilder MeshBuilder::mottled() const {
    MeshBuilder changed = *this;
    changed.mottled_ = true;
    return changed;
}

void MeshBuilder::add_vertex(glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 texture) const {
    constexpr float kCoarseTexture = 0.45F;
    const float blotch = mottled_ ? 1.0F + 0.75F * noise(position * glm::vec3(7.0F, 2.5F, 7.0F), 30) : 1.0F;
    if (mottled_) texture *= kCoarseTexture;
    mesh_->vertices.push_back({position, normal, tangent, glm::vec3(texture, static_cast<float>(material_.surface)),
                               blotch * material_.colour,
                               glm::vec3(material_.gloss, material_.glow, material_.roughness)});
}

void MeshBuilder::fix_winding(Extent start) const {
    if (glm::determinant(glm::mat3(frame_)) >= 0.0F) return;
    for (Vertex& vertex : std::span(mesh_->vertices).subspan(start.vertices)) vertex.normal = -vertex.normal;
    std::ranges::reverse(std::span(mesh_->indices).subspan(start.indices));
    std::ranges::reverse(std::span(mesh_->lod_indices).subspan(start.lod_indices));
}

void MeshBuilder::add_face(std::span<const glm::vec3> corners) const {
    const glm::vec3 origin = to_world(corners[0]);
    const glm::vec3 tangent = normalize_or(to_world(corners.back()) - origin, {0, 1, 0});
    const glm::vec3 normal = normalize_or(glm::cross(to_world(corners[1]) - origin, tangent), {0, 1, 0});
    const glm::vec3 across = glm::cross(tangent, normal);
    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    const Extent start = extent();
    for (const glm::vec3 corner : corners) {
        const glm::vec3 position = to_world(corner);
        add_vertex(position, normal, tangent, {glm::dot(position, across), glm::dot(position, tangent)});
    }
    for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
        for (auto* indices : {&mesh_->indices, &mesh_->lod_indices})
            indices->insert(indices->end(), {first, first + corner - 1, first + corner});
    fix_winding(start);
}

void MeshBuilder::add_prism(glm::vec3 middle, glm::vec3 across, glm::vec3 along, glm::vec3 through) const {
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

void MeshBuilder::add_skin(std::vector<glm::vec3> points, int sides) const {
    for (glm::vec3& point : points) point = to_world(point);
    const int rings = static_cast<int>(points.size()) / sides;
    const auto point_at = [&](int ring, int side) {
        return points[std::clamp(ring, 0, rings - 1) * sides + (side + sides) % sides];
    };
    // The texture fits the widest ring. Rock flares at its root, so there it fits the mean.
    std::vector<float> way_round(sides + 1);
    for (int side = 1; side <= sides; ++side) {
        float widest = 0.0F;
        float sum = 0.0F;
        for (int ring = 0; ring < rings; ++ring) {
            const float width = glm::distance(point_at(ring, side - 1), point_at(ring, side));
            widest = std::max(widest, width);
            sum += width;
        }
        way_round[side] = way_round[side - 1] + (mottled_ ? 0.75F * sum / static_cast<float>(rings) : widest);
    }

    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    const Extent start = extent();
    float length = points[0].x + points[0].z;  // so that like shapes show different parts of the texture
    for (int ring = 0; ring < rings; ++ring) {
        length += glm::distance(point_at(ring, 0), point_at(ring - 1, 0));
        // A ring that has shrunk to a point borrows its neighbour's direction.
        const bool pinched = glm::distance(point_at(ring, 0), point_at(ring, 1)) < 1e-5F;
        const int open_ring = !pinched ? ring : (ring == 0 ? 1 : ring - 1);
        for (int side = 0; side <= sides; ++side) {
            const glm::vec3 along = normalize_or(point_at(ring + 1, side) - point_at(ring - 1, side), {0, 1, 0});
            const glm::vec3 round = point_at(open_ring, side + 1) - point_at(open_ring, side - 1);
            add_vertex(point_at(ring, side), normalize_or(glm::cross(round, along), along), along,
                       {way_round[side], length});
        }
    }
    stitch_skin(*mesh_, first, sides, mottled_);
    fix_winding(start);
}

void MeshBuilder::box(glm::vec3 middle, glm::vec3 half_size) const {
    add_prism(middle, {half_size.x, 0, 0}, {0, half_size.y, 0}, {0, 0, half_size.z});
}

void MeshBuilder::beam(glm::vec3 from, glm::vec3 to, glm::vec2 half_section) const {
    const glm::vec3 axis = glm::normalize(to - from);
    const glm::vec3 across = perpendicular_to(axis);
    add_prism(0.5F * (from + to), across * half_section.x, 0.5F * (to - from),
              glm::cross(across, axis) * half_section.y);
}

void MeshBuilder::tube(const std::vector<Joint>& joints, int sides) const {
    std::vector<glm::vec3> points;
    points.reserve(joints.size() * sides);
    glm::vec3 axis = normalize_or(joints.back().position - joints.front().position, {0, 1, 0});
    glm::vec3 across = perpendicular_to(axis);
    for (std::size_t index = 0; index < joints.size(); ++index) {
        const Joint& before = joints[std::max<std::size_t>(index, 1) - 1];
        const Joint& after = joints[std::min(index + 1, joints.size() - 1)];
        axis = normalize_or(after.position - before.position, axis);
        across =
            normalize_or(across - axis * glm::dot(across, axis), perpendicular_to(axis));  // carried along, so no twist
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 rim = joints[index].radius * on_circle(side, sides);
            points.push_back(joints[index].position + across * rim.x + glm::cross(axis, across) * rim.y);
        }
    }
    add_skin(std::move(points), sides);
}

void MeshBuilder::curve(const std::vector<Joint>& joints, int sides, int pieces_per_joint) const {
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

void MeshBuilder::rod(glm::vec3 from, glm::vec3 to, float radius, int sides) const {
    const glm::vec3 cap = 0.4F * radius * glm::normalize(to - from);
    tube({{from - cap, 0.0F}, {from, radius}, {to, radius}, {to + cap, 0.0F}}, sides);
}

void MeshBuilder::lathe(const std::vector<glm::vec2>& profile, int sides) const {
    std::vector<glm::vec3> points;
    for (const glm::vec2 point : profile) {
        for (int side = 0; side < sides; ++side) {
            const glm::vec2 rim = point.x * on_circle(side, sides);
            points.emplace_back(rim.x, point.y, -rim.y);
        }
    }
    add_skin(std::move(points), sides);
}

void MeshBuilder::ball(glm::vec3 middle, glm::vec3 radii, int sides) const {
    const int bands = std::max(3, sides * 2 / 3);
    std::vector<glm::vec2> profile;
    for (int band = 0; band <= bands; ++band) {
        const glm::vec2 point = on_circle(band, 2 * bands);
        profile.emplace_back(std::max(point.y, 0.0F), -point.x);
    }
    at(middle).scaled(radii).lathe(profile, sides);
}

void MeshBuilder::ring(float radius, float thickness, int pieces) const {
    constexpr int kSides = 5;
    std::vector<glm::vec2> profile;
    for (int side = 0; side <= kSides; ++side)
        profile.push_back(glm::vec2(radius, 0.0F) - thickness * on_circle(side, kSides));
    lathe(profile, pieces);
}

void MeshBuilder::stone(glm::vec3 middle, glm::vec3 radii, VisualRng& rng) const {
    // Two jittered pentagons and a top; the underside is never seen.
    constexpr int kSides = 5;
    const MeshBuilder local = at(middle).turned(rng.spread(180.0F)).scaled(radii);
    std::array<glm::vec3, kSides> base{};
    std::array<glm::vec3, kSides> shoulder{};
    for (int side = 0; side < kSides; ++side) {
        const glm::vec2 low = on_circle(2 * side, 2 * kSides);
        const glm::vec2 high = 0.78F * on_circle(2 * side + 1, 2 * kSides);
        base[side] = glm::vec3(low.x, -0.6F, -low.y) + rng.spread(glm::vec3(0.2F));
        shoulder[side] = glm::vec3(high.x, 0.55F, -high.y) + rng.spread({0.22F, 0.3F, 0.22F});
    }
    const glm::vec3 top = glm::vec3(0.0F, 0.85F, 0.0F) + rng.spread({0.3F, 0.1F, 0.3F});
    for (int side = 0; side < kSides; ++side) {
        const int next = (side + 1) % kSides;
        local.add_face(std::array{base[side], base[next], shoulder[side]});
        local.add_face(std::array{shoulder[side], base[next], shoulder[next]});
        local.add_face(std::array{shoulder[side], shoulder[next], top});
    }
}

void MeshBuilder::block(glm::vec3 half_size, VisualRng& rng) const {
    constexpr int kSplits = 7;
    constexpr float kWear = 0.22F;  // how far its shading leans toward a ball's
    std::vector<HalfSpace> solid;
    for (const glm::vec3 axis : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0), glm::vec3(0, 0, 1)})
        for (const float side : {-1.0F, 1.0F})
            solid.push_back({glm::normalize(side * axis + rng.spread(glm::vec3(0.22F))), rng.between(0.72F, 0.88F)});
    for (int split = 0; split < kSplits; ++split) {
        const glm::vec2 round = on_circle(split, kSplits);
        const glm::vec3 corner(round.x, split % 3 == 2 ? -0.5F : 0.7F, round.y);
        solid.push_back({glm::normalize(corner + rng.spread(glm::vec3(0.4F))), rng.between(0.6F, 0.9F)});
    }
    const std::size_t first = mesh_->vertices.size();
    const MeshBuilder local = scaled(half_size);
    for (const HalfSpace& side : solid)
        if (const std::vector<glm::vec3> face = face_of(solid, side); face.size() >= 3) local.add_face(face);
    for (Vertex& vertex : std::span(mesh_->vertices).subspan(first)) {
        vertex.normal = glm::normalize(vertex.normal + kWear * glm::normalize(vertex.position - to_world({})));
        vertex.tangent = glm::normalize(vertex.tangent - vertex.normal * glm::dot(vertex.tangent, vertex.normal));
    }
}

void MeshBuilder::sheet(std::span<const Pleat> pleats, float half_thickness) const {
    std::vector<glm::vec3> points;
    for (std::size_t index = 0; index < pleats.size(); ++index) {
        const Pleat& before = pleats[std::max<std::size_t>(index, 1) - 1];
        const Pleat& after = pleats[std::min(index + 1, pleats.size() - 1)];
        const auto [top, hem] = pleats[index];
        const bool is_end = index == 0 || index + 1 == pleats.size();
        const glm::vec3 face = normalize_or(glm::cross(after.top - before.top, kUp), {0, 0, 1});
        const glm::vec3 thick = (is_end ? 0.1F : 1.0F) * half_thickness * face;
        const glm::vec3 thin = 0.15F * half_thickness * face;
        points.insert(points.end(), {hem + thin, hem - thin, top - thick, top + thick});
    }
    add_skin(std::move(points), 4);
}

}  // namespace shadowlight::terrain
