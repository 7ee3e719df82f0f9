#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "grid/grid.hpp"

namespace shadowlight::ui {

// A grey picture made by the interface. No two states of any two pictures share a revision.
struct GreyImage {
    Grid<std::uint8_t> texels;
    std::uint64_t revision = 0;

    void mark_changed();
};

struct OverlayVertex {
    glm::vec2 position{};  // pixels from the top left
    glm::vec2 texel{};
    // For smooth edges: a pixel is covered where (x, y) is shorter than z. All three are in pixels.
    glm::vec3 edge{};
    std::array<std::uint8_t, 4> colour{};  // sRGB, premultiplied

    bool operator==(const OverlayVertex&) const = default;
};

enum class OverlayMaterial : std::uint8_t {
    Ink,    // blended; the glyph atlas gives its coverage
    Paper,  // opaque; the paper's grain shades it
};

// A run of triangles in one material.
struct DrawBatch {
    OverlayMaterial material = OverlayMaterial::Ink;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    bool is_panel = false;  // ink that seldom changes, of which the renderer may keep a picture
};

// One frame of the interface, from back to front.
struct DrawList {
    glm::ivec2 size{};
    std::vector<OverlayVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<DrawBatch> batches;
    const GreyImage* glyphs = nullptr;
    const GreyImage* paper = nullptr;
    std::string transcript;  // the words drawn, a line at a time
};

}  // namespace shadowlight::ui
