#include "content/models/material_maps.hpp"

#include <stb_image.h>
#include <glm/gtc/color_space.hpp>

#include <memory>

#include "files/file_io.hpp"

namespace shadowlight::content {
namespace {

constexpr glm::u8vec4 kFullTexel{255};
constexpr glm::u8vec4 kFlatNormal{128, 128, 255, 255};

const stbi_uc* bytes_of(std::string_view text) { return reinterpret_cast<const stbi_uc*>(text.data()); }

// Stretched to `size`. Without an image, every texel is `otherwise`.
std::vector<glm::u8vec4> decode_image(const Model& model, std::optional<std::size_t> image, glm::ivec2 size,
                                      glm::u8vec4 otherwise) {
    std::vector<glm::u8vec4> texels(static_cast<std::size_t>(size.x) * size.y, otherwise);
    if (!image) return texels;
    const std::string& bytes = model.images[*image];
    glm::ivec2 own{};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &own.x, &own.y, nullptr, 4),
        stbi_image_free);
    if (!pixels) throw files::FileError(model.file, "has a damaged image.");
    const auto* source = reinterpret_cast<const glm::u8vec4*>(pixels.get());
    const int step = (own.x << 16) / size.x;
    for (std::ptrdiff_t y = 0; y < size.y; ++y) {
        const glm::u8vec4* row = source + y * own.y / size.y * own.x;
        for (int x = 0; x < size.x; ++x) texels[y * size.x + x] = row[x * step >> 16];
    }
    return texels;
}

using ByteTable = std::array<std::uint8_t, 256>;

template <typename Curve>
ByteTable table_of(Curve curve) {
    ByteTable table{};
    for (std::size_t value = 0; value < table.size(); ++value)
        table[value] = static_cast<std::uint8_t>(std::lround(255.0F * curve(static_cast<float>(value) / 255.0F)));
    return table;
}

}  // namespace

std::optional<glm::ivec2> size_of_image(std::string_view bytes) {
    glm::ivec2 size{};
    const bool is_image =
        stbi_info_from_memory(bytes_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) != 0;
    return is_image && size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

glm::ivec2 size_of_maps(const Model& model, const ModelMaterial& material) {
    glm::ivec2 size(1);
    for (const std::optional<std::size_t> image : {material.colour_map, material.normal_map, material.occlusion_map,
                                                   material.roughness_map, material.emission_map})
        if (image) size = glm::max(size, size_of_image(model.images[*image]).value_or(size));
    return size;
}

MaterialMaps decode_maps(const Model& model, const ModelMaterial& material) {
    const glm::ivec2 size = size_of_maps(model, material);
    MaterialMaps maps{size, decode_image(model, material.colour_map, size, kFullTexel),
                      decode_image(model, material.normal_map, size, kFlatNormal)};

    std::vector<glm::u8vec4> other = decode_image(model, material.roughness_map, size, kFullTexel);
    const ByteTable roughness = table_of([&](float value) { return value * material.roughness; });
    const ByteTable metalness = table_of([&](float value) { return value * material.metalness; });
    for (std::size_t texel = 0; texel < other.size(); ++texel) {
        maps.finish[texel].b = roughness[other[texel].g];
        maps.finish[texel].a = 255;
        maps.colour[texel].a = metalness[other[texel].b];
    }

    if (material.occlusion_map != material.roughness_map)
        other = decode_image(model, material.occlusion_map, size, kFullTexel);
    const ByteTable openness = table_of([](float value) { return std::sqrt(value); });
    for (int channel = 0; channel < 3; ++channel) {
        const ByteTable colour = table_of([&](float value) {
            return std::sqrt(glm::convertSRGBToLinear(glm::vec3(value)).x * material.colour[channel]);
        });
        for (std::size_t texel = 0; texel < other.size(); ++texel) {
            std::uint8_t& value = maps.colour[texel][channel];
            value = static_cast<std::uint8_t>((colour[value] * openness[other[texel].r] + 127) / 255);
        }
    }

    if (!material.emission_map) return maps;
    const ByteTable linear = table_of([](float value) { return glm::convertSRGBToLinear(glm::vec3(value)).x; });
    other = decode_image(model, material.emission_map, size, kFullTexel);
    for (std::size_t texel = 0; texel < other.size(); ++texel)
        maps.finish[texel].a = linear[std::max({other[texel].r, other[texel].g, other[texel].b})];
    return maps;
}

std::vector<glm::vec3> colours_at_vertices(const Model& model, std::span<const MaterialMaps> maps) {
    std::vector<glm::vec3> colours(model.vertices.size());
    for (const Primitive& primitive : model.primitives) {
        const MaterialMaps& map = maps[primitive.material];
        for (std::size_t index = primitive.vertices.first; index < primitive.vertices.first + primitive.vertices.count;
             ++index) {
            const ModelVertex& vertex = model.vertices[index];
            const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(vertex.uv) * glm::vec2(map.size)), map.size - 1);
            const glm::vec3 root = glm::vec3(map.colour[texel.y * map.size.x + texel.x]) / 255.0F;
            colours[index] = vertex.colour * root * root;
        }
    }
    return colours;
}

}  // namespace shadowlight::content
