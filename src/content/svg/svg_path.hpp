// The geometry of SVG: numbers, transforms and path data.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

#include <stdexcept>
#include <string_view>
#include <vector>

namespace shadowlight::content {

// What is wrong with an element. The reader of the file adds where it is.
class SvgError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Numbers with spaces or commas between them. These throw SvgError.
std::vector<float> parse_svg_numbers(std::string_view text);
glm::mat3 parse_svg_transform(std::string_view text);

struct Contour {
    std::vector<glm::vec2> points;
    bool is_closed = false;  // the last point joins the first
};

// Flattens lines and curves into contours, on a page that runs from -1 to 1. Throws SvgError at a point that is far off
// the page, and when there are more than kMaxPoints.
class PathBuilder {
public:
    static constexpr std::size_t kMaxPoints = 2000;

    // With `has_even_steps`, each line and Bezier curve is cut into the same number of pieces.
    PathBuilder(const glm::mat3& to_page, bool has_even_steps) : to_page_(to_page), has_even_steps_(has_even_steps) {}

    void move_to(glm::vec2 end);
    void line_to(glm::vec2 end);
    // Goes on clockwise round an ellipse whose axes are turned by `tilt`. Angles are in radians.
    void arc(glm::vec2 centre, glm::vec2 radii, float from, float sweep, float tilt = 0.0F);
    void close();
    // Follows the `d` of a <path>.
    void add_path_data(std::string_view data);

    // Those of at least two points.
    std::vector<Contour> contours() const;
    glm::vec2 on_page(glm::vec2 point) const { return glm::vec2(to_page_ * glm::vec3(point, 1.0F)); }

private:
    void cubic_to(glm::vec2 first, glm::vec2 second, glm::vec2 end);
    void quadratic_to(glm::vec2 control, glm::vec2 end);
    void arc_to(glm::vec2 radii, float tilt, bool is_large, bool is_clockwise, glm::vec2 end);
    void add_point(glm::vec2 point);

    glm::mat3 to_page_;
    bool has_even_steps_;
    std::vector<Contour> contours_;
    std::size_t point_count_ = 0;
    glm::vec2 start_{};
    glm::vec2 current_{};
};

}  // namespace shadowlight::content
