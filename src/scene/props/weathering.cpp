#include "scene/props/weathering.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "scene/easing.hpp"
#include "terrain/noise.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kGlossThatNeverRusts = 0.3F;
constexpr terrain::Material kRust{{0.052F, 0.026F, 0.014F}, 0.02F};
constexpr glm::vec3 kSettledDust{0.06F, 0.055F, 0.046F};

// Which triangles are worth having.
struct Fineness {
    float largest_area;
    float shortest;  // of the longest edge
};
constexpr Fineness kSeenClose{0.01F, 0.0F};
constexpr Fineness kSeenFar{0.09F, 0.017F};

using Corners = std::array<std::uint32_t, 3>;

terrain::Vertex halfway_between(const terrain::Vertex& one, const terrain::Vertex& other) {
    terrain::Vertex middle = one;
    middle.position = 0.5F * (one.position + other.position);
    middle.colour = 0.5F * (one.colour + other.colour);
    middle.texture = 0.5F * (one.texture + other.texture);
    if (glm::dot(one.normal, other.normal) > -0.99F) middle.normal = glm::normalize(one.normal + other.normal);
    return middle;
}

class FaceDivider {
public:
    explicit FaceDivider(std::vector<terrain::Vertex>& vertices) : vertices_(&vertices) {}

    void divide(Corners corners, Fineness fineness, std::vector<std::uint32_t>& indices) {
        const auto edge = [&](int from) { return position(corners[(from + 1) % 3]) - position(corners[from]); };
        const glm::vec3 outward = 0.5F * glm::cross(edge(0), edge(1));
        const float area = glm::length(outward);
        const bool is_underside = outward.y < -0.9F * area;
        const int longest =
            std::max({0, 1, 2}, [&](int one, int other) { return glm::length(edge(one)) < glm::length(edge(other)); });
        if (area < 1e-8F || glm::length(edge(longest)) < fineness.shortest) return;
        if (area <= fineness.largest_area || is_underside) {
            indices.insert(indices.end(), corners.begin(), corners.end());
            return;
        }
        std::rotate(corners.begin(), corners.begin() + longest, corners.end());
        const std::uint32_t middle = middle_of_edge(corners[0], corners[1]);
        divide({corners[0], middle, corners[2]}, fineness, indices);
        divide({middle, corners[1], corners[2]}, fineness, indices);
    }

private:
    glm::vec3 position(std::uint32_t index) const { return (*vertices_)[index].position; }

    std::uint32_t middle_of_edge(std::uint32_t one, std::uint32_t other) {
        const auto [entry, is_new] =
            middles_.try_emplace(std::minmax(one, other), static_cast<std::uint32_t>(vertices_->size()));
        if (is_new) vertices_->push_back(halfway_between((*vertices_)[one], (*vertices_)[other]));
        return entry->second;
    }

    std::vector<terrain::Vertex>* vertices_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> middles_;
};

void stain(terrain::Vertex& vertex) {
    const glm::vec3 place = vertex.position;
    const float patches = terrain::noise(3.7F * place, 41);
    const float streaks = terrain::noise(place * glm::vec3(13.0F, 2.3F, 13.0F), 42);
    float& gloss = vertex.finish.x;
    if (gloss > 0.0F && gloss < kGlossThatNeverRusts &&
        vertex.texture.z != static_cast<float>(terrain::Surface::Wood)) {
        const float damp = ramp(0.25F, 0.0F, std::abs(place.y));
        const float rust = 0.9F * ramp(-0.1F, 0.3F, patches + 0.7F * streaks + 0.22F * damp);
        vertex.colour = glm::mix(vertex.colour, kRust.colour, rust);
        vertex.colour = glm::mix(vertex.colour, kSettledDust, 0.3F * ramp(0.5F, 1.0F, vertex.normal.y));
        gloss = glm::mix(gloss, kRust.gloss, rust);
    }
    vertex.colour *= glm::clamp(0.85F + 0.8F * terrain::noise(6.1F * place, 43) - 0.6F * streaks, 0.25F, 1.2F);
}

}  // namespace

void weather(terrain::Mesh& mesh) {
    FaceDivider divider(mesh.vertices);
    const auto divide = [&](std::vector<std::uint32_t>& indices, Fineness fineness) {
        const std::vector<std::uint32_t> whole = std::exchange(indices, {});
        for (std::size_t at = 0; at < whole.size(); at += 3)
            divider.divide({whole[at], whole[at + 1], whole[at + 2]}, fineness, indices);
    };
    divide(mesh.indices, kSeenClose);
    divide(mesh.lod_indices, kSeenFar);
    std::ranges::for_each(mesh.vertices, stain);
}

}  // namespace shadowlight::scene
