#include "terrain/noise.hpp"

#include <stb_perlin.h>

namespace shadowlight::terrain {

float noise(glm::vec3 point, int salt) { return stb_perlin_noise3_seed(point.x, point.y, point.z, 0, 0, 0, salt); }

float tiling_noise(glm::vec3 point, glm::ivec3 period, int salt) {
    return stb_perlin_noise3_seed(point.x, point.y, point.z, period.x, period.y, period.z, salt);
}

}  // namespace shadowlight::terrain
