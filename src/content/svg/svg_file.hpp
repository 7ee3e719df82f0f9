// Reads the part of SVG that icons need: flat colours, basic shapes, paths, groups and transforms.
#pragma once

#include <glm/vec4.hpp>

#include <filesystem>
#include <optional>

#include "content/svg/svg_path.hpp"

namespace shadowlight::content {

inline constexpr std::size_t kMaxSvgBytes = std::size_t{256} * 1024;
inline constexpr std::size_t kMaxSvgPoints = 10'000;

struct Circle {
    glm::vec2 centre{};
    float radius = 0.0F;
};

enum class FillRule : std::uint8_t { NonZero, EvenOdd };

// The longer side of the page runs from -1 to 1, and y grows downward. Colours are sRGB and opacity, and
// `currentColor` is black.
struct SvgShape {
    std::vector<Contour> contours;
    std::optional<Circle> circle;  // if the contour is one
    std::optional<glm::vec4> fill;
    FillRule fill_rule = FillRule::NonZero;
    std::optional<glm::vec4> stroke;
    float stroke_width = 0.0F;
    bool is_brush = false;  // it has the class "brush": its stroke is pointed at both ends
};

// From back to front. Both throw FileError.
std::vector<SvgShape> read_svg(const std::filesystem::path& path);
std::vector<SvgShape> parse_svg(std::string_view text, const std::filesystem::path& path);

}  // namespace shadowlight::content
