#include "cave/skin.hpp"

#include <algorithm>
#include <span>

namespace shadowlight {
namespace {

constexpr float kRoughSkinError = 0.15F;  // of the skin's width there, or of the length bridged
constexpr int kFewestRoughSides = 4;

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
std::vector<std::uint32_t> telling_rings(const Mesh& mesh, std::span<const std::uint32_t> ring_starts, int sides) {
    const auto at = [&](std::size_t ring, int side) { return mesh.vertices[ring_starts[ring] + side].position; };
    const auto is_in_line = [&](std::size_t ring) {
        const float width = glm::distance(at(ring, 0), at(ring, sides / 2));
        const float length = glm::distance(at(ring - 1, 0), at(ring + 1, 0));
        return distance_to_segment(at(ring, 0), at(ring - 1, 0), at(ring + 1, 0)) <
               kRoughSkinError * std::min(width, length);
    };
    std::vector<std::uint32_t> kept;
    for (std::size_t ring = 0; ring < ring_starts.size(); ++ring) {
        const bool may_go = ring > 0 && ring + 1 < ring_starts.size() && kept.back() == ring_starts[ring - 1];
        if (may_go && is_in_line(ring)) continue;
        kept.push_back(ring_starts[ring]);
    }
    return kept;
}

}  // namespace

void stitch_skin(Mesh& mesh, std::uint32_t first_vertex, int sides) {
    std::vector<std::uint32_t> ring_starts;
    for (std::uint32_t start = first_vertex; start < mesh.vertices.size(); start += sides + 1)
        ring_starts.push_back(start);
    stitch_rings(mesh.indices, ring_starts, sides, sides);
    stitch_rings(mesh.rough_indices, telling_rings(mesh, ring_starts, sides), sides,
                 std::min(sides, std::max(kFewestRoughSides, (2 * sides + 2) / 3)));
}

}  // namespace shadowlight
