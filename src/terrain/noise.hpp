// Chance and smooth noise for how things look. None of it touches the rules' random numbers.
#pragma once

#include <glm/glm.hpp>

#include <cstdint>

#include "grid/cell.hpp"
#include "grid/random.hpp"

namespace shadowlight::terrain {

// Smooth noise, about -1 to 1, with features a unit apart. Each `salt` gives another pattern.
float noise(glm::vec3 point, int salt = 0);
inline float noise(glm::vec2 point, int salt) { return noise({point.x, 0.37F, point.y}, salt); }
inline float noise(float time, int salt) { return noise({time, 0.37F, 0.61F}, salt); }
// The same, repeating after `period` units along each axis.
float tiling_noise(glm::vec3 point, glm::ivec3 period, int salt);

class VisualRng {
public:
    explicit VisualRng(std::uint64_t seed) : random_(Random::stream(seed, 0)) {}
    // The same numbers for the same cell, whatever the order in which cells are visited.
    VisualRng(Cell cell, std::uint64_t salt)
        : random_(Random::stream(static_cast<std::uint64_t>(cell.x) * 0x10001U + (salt << 40U), cell.y)) {}

    float between(float low, float high) {
        return glm::mix(low, high, static_cast<float>(random_.next() >> 40U) / static_cast<float>(1U << 24U));
    }
    float spread(float most) { return between(-most, most); }
    glm::vec3 spread(glm::vec3 most) { return {spread(most.x), spread(most.y), spread(most.z)}; }
    bool chance(float share) { return between(0.0F, 1.0F) < share; }
    std::uint32_t choice() { return static_cast<std::uint32_t>(random_.next() >> 32U); }
    int int_between(int fewest, int most) { return random_.between(fewest, most); }

private:
    Random random_;
};

}  // namespace shadowlight::terrain
