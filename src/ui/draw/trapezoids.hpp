// Cuts a filled outline into pieces that the canvas can draw.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "content/svg/svg_file.hpp"
#include "ui/draw/geometry.hpp"

namespace shadowlight::ui {

// Clockwise from the top left. Its top and bottom are level.
using Trapezoid = std::array<Point, 4>;

// The contours may be concave, have holes, and cross. Nothing if they take more than `most` pieces.
std::optional<std::vector<Trapezoid>> trapezoids_inside(std::span<const content::Contour> contours,
                                                        content::FillRule rule, std::size_t most);

}  // namespace shadowlight::ui
