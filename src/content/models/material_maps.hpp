// A material's images, packed into two so that a pixel needs only two reads.
#pragma once

#include "content/models/model.hpp"

namespace shadowlight::content {

inline constexpr std::size_t kLargestMap = 2048;                                           // pixels to a side
inline constexpr std::size_t kMostMapTexels = std::size_t{4} * kLargestMap * kLargestMap;  // of one model

struct MaterialMaps {
    glm::ivec2 size{};
    std::vector<glm::u8vec4> colour;  // the square root of its colour times its occlusion; and its metalness
    std::vector<glm::u8vec4> finish;  // its normal's x and y; its roughness; and the share of its emission
};

// Nothing if it is not a PNG or a JPEG.
std::optional<glm::ivec2> size_of_image(std::string_view bytes);
// That of its largest image, or 1 by 1.
glm::ivec2 size_of_maps(const Model& model, const ModelMaterial& material);
// Throws files::FileError if an image is damaged.
MaterialMaps decode_maps(const Model& model, const ModelMaterial& material);
// Each vertex's own colour, times that of the map under it. `maps` has one for each material.
std::vector<glm::vec3> colours_at_vertices(const Model& model, std::span<const MaterialMaps> maps);

}  // namespace shadowlight::content
