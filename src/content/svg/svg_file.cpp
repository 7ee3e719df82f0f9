#include "content/svg/svg_file.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <string>

#include "files/file_io.hpp"
#include "files/text.hpp"

namespace shadowlight::content {
namespace {

constexpr int kMaxGroupDepth = 32;
constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2.0F;

constexpr auto kUndrawnElements = std::to_array<std::string_view>({"defs", "metadata", "title", "desc"});
constexpr auto kUnsupportedProperties = std::to_array<std::string_view>(
    {"clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end", "stroke-dasharray"});

// What an element inherits, and passes on.
struct SvgStyle {
    glm::mat3 to_page{1.0F};
    std::optional<glm::vec3> fill = glm::vec3(0.0F);
    std::optional<glm::vec3> stroke;
    float opacity = 1.0F;
    float fill_opacity = 1.0F;
    float stroke_opacity = 1.0F;
    float stroke_width = 1.0F;
    FillRule fill_rule = FillRule::NonZero;
    bool is_visible = true;
};

std::string_view without_spaces(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

// From the element's `style`, or else its attribute. Empty if it has neither, or inherits.
std::string_view property_of(pugi::xml_node element, std::string_view name) {
    std::string_view value = element.attribute(std::string(name).c_str()).value();
    for (std::string_view rest = element.attribute("style").value(); !rest.empty();) {
        const std::string_view declaration = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(declaration.size() + 1, rest.size()));
        const std::size_t colon = declaration.find(':');
        if (colon != declaration.npos && without_spaces(declaration.substr(0, colon)) == name)
            value = declaration.substr(colon + 1);
    }
    value = without_spaces(value);
    return value == "inherit" ? std::string_view() : value;
}

float number_of(pugi::xml_node element, const std::string& name, float otherwise = 0.0F) {
    std::string_view text = property_of(element, name);
    if (text.empty()) return otherwise;
    if (text.ends_with("px")) text.remove_suffix(2);
    if (text.find_first_not_of("0123456789+-.eE") == text.npos)
        if (const std::vector<float> numbers = parse_svg_numbers(text); numbers.size() == 1) return numbers.front();
    throw SvgError(name + " must be one number, with no unit but px.");
}

glm::vec2 point_of(pugi::xml_node element, const std::string& x, const std::string& y) {
    return {number_of(element, x), number_of(element, y)};
}

// Either of them stands for both.
glm::vec2 radii_of(pugi::xml_node element) {
    return glm::abs(glm::vec2(number_of(element, "rx", number_of(element, "ry")),
                              number_of(element, "ry", number_of(element, "rx"))));
}

std::optional<glm::vec3> parse_paint(std::string_view text) {
    if (text == "none" || text == "transparent") return std::nullopt;
    if (text == "currentColor" || text == "currentcolor" || text == "black") return glm::vec3(0.0F);
    if (text == "white") return glm::vec3(1.0F);
    if (text.starts_with('#') && (text.size() == 4 || text.size() == 7)) {
        const unsigned bits = text.size() == 4 ? 4U : 8U;
        const unsigned full = (1U << bits) - 1U;
        const char* end = text.data() + text.size();
        unsigned rgb = 0;
        if (std::from_chars(text.data() + 1, end, rgb, 16).ptr == end)
            return glm::vec3(rgb >> (2U * bits), (rgb >> bits) & full, rgb & full) / static_cast<float>(full);
    }
    if (text.starts_with("rgb(") && text.ends_with(')')) {
        const std::vector<float> rgb = parse_svg_numbers(text.substr(4, text.size() - 5));
        if (rgb.size() == 3) return glm::vec3(rgb[0], rgb[1], rgb[2]) / 255.0F;
    }
    if (text.starts_with("url(")) throw SvgError("gradients and patterns are not supported. Use a flat colour.");
    throw SvgError("the colour \"" + std::string(text) +
                   "\" is not supported. Use #rrggbb, currentColor, black, white or none.");
}

SvgStyle style_of(pugi::xml_node element, SvgStyle style) {
    for (const std::string_view name : kUnsupportedProperties)
        if (const std::string_view value = property_of(element, name); !value.empty() && value != "none")
            throw SvgError(std::string(name) + " is not supported. Remove it, or draw its effect as paths.");

    style.to_page *= parse_svg_transform(element.attribute("transform").value());
    if (const std::string_view fill = property_of(element, "fill"); !fill.empty()) style.fill = parse_paint(fill);
    if (const std::string_view stroke = property_of(element, "stroke"); !stroke.empty())
        style.stroke = parse_paint(stroke);
    if (const std::string_view rule = property_of(element, "fill-rule"); !rule.empty())
        style.fill_rule = rule == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero;
    if (const std::string_view visibility = property_of(element, "visibility"); !visibility.empty())
        style.is_visible = visibility == "visible";
    style.opacity *= std::clamp(number_of(element, "opacity", 1.0F), 0.0F, 1.0F);
    style.fill_opacity = std::clamp(number_of(element, "fill-opacity", style.fill_opacity), 0.0F, 1.0F);
    style.stroke_opacity = std::clamp(number_of(element, "stroke-opacity", style.stroke_opacity), 0.0F, 1.0F);
    style.stroke_width = number_of(element, "stroke-width", style.stroke_width);
    return style;
}

glm::mat3 page_transform_of(pugi::xml_node root) {
    const std::vector<float> box = parse_svg_numbers(root.attribute("viewBox").value());
    if (box.size() != 4 || box[2] <= 0.0F || box[3] <= 0.0F)
        throw SvgError("it needs a viewBox, such as viewBox=\"-130 -130 260 260\".");
    const float scale = 2.0F / std::max(box[2], box[3]);
    const glm::vec2 centre(box[0] + box[2] / 2.0F, box[1] + box[3] / 2.0F);
    return {glm::vec3(scale, 0.0F, 0.0F), glm::vec3(0.0F, scale, 0.0F), glm::vec3(-scale * centre, 1.0F)};
}

void trace_rect(pugi::xml_node element, PathBuilder& path) {
    const glm::vec2 half = point_of(element, "width", "height") / 2.0F;
    if (half.x <= 0.0F || half.y <= 0.0F) return;
    const glm::vec2 centre = point_of(element, "x", "y") + half;
    const glm::vec2 radii = glm::min(radii_of(element), half);
    float angle = 0.0F;
    for (const glm::vec2 corner : {glm::vec2(1, 1), glm::vec2(-1, 1), glm::vec2(-1, -1), glm::vec2(1, -1)}) {
        path.arc(centre + corner * (half - radii), radii, angle, kQuarterTurn);
        angle += kQuarterTurn;
    }
    path.close();
}

void trace_points(pugi::xml_node element, PathBuilder& path) {
    const std::vector<float> numbers = parse_svg_numbers(element.attribute("points").value());
    if (numbers.size() % 2 != 0) throw SvgError("its last point has no y.");
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        const glm::vec2 point(numbers[at], numbers[at + 1]);
        at == 0 ? path.move_to(point) : path.line_to(point);
    }
}

// Gives the circle that the ellipse is on the page, if it is one.
std::optional<Circle> trace_ellipse(glm::vec2 centre, glm::vec2 radii, PathBuilder& path) {
    constexpr float kTolerance = 0.001F;
    path.arc(centre, radii, -kQuarterTurn, 4.0F * kQuarterTurn);
    path.close();
    const glm::vec2 middle = path.on_page(centre);
    const glm::vec2 across = path.on_page(centre + glm::vec2(radii.x, 0.0F)) - middle;
    const glm::vec2 down = path.on_page(centre + glm::vec2(0.0F, radii.y)) - middle;
    if (glm::distance(glm::vec2(-across.y, across.x), down) > kTolerance) return std::nullopt;
    return Circle{middle, glm::length(across)};
}

bool has_class(pugi::xml_node element, const std::string& name) {
    return (' ' + std::string(element.attribute("class").value()) + ' ').find(' ' + name + ' ') != std::string::npos;
}

SvgShape shape_of(pugi::xml_node element, std::string_view name, const SvgStyle& style) {
    SvgShape shape{.fill_rule = style.fill_rule, .is_brush = has_class(element, "brush")};
    if (style.fill && name != "line") shape.fill = glm::vec4(*style.fill, style.opacity * style.fill_opacity);
    if (style.stroke && style.stroke_width > 0.0F) {
        shape.stroke = glm::vec4(*style.stroke, style.opacity * style.stroke_opacity);
        shape.stroke_width = style.stroke_width * std::sqrt(std::abs(glm::determinant(glm::mat2(style.to_page))));
        if (!(shape.stroke_width <= 2.0F)) throw SvgError("its stroke is wider than the page. Make it thinner.");
    }

    PathBuilder path(style.to_page, shape.is_brush);
    if (name == "path") {
        path.add_path_data(element.attribute("d").value());
    } else if (name == "rect") {
        trace_rect(element, path);
    } else if (name == "circle" || name == "ellipse") {
        const glm::vec2 radii = name == "circle" ? glm::vec2(number_of(element, "r")) : radii_of(element);
        shape.circle = trace_ellipse(point_of(element, "cx", "cy"), radii, path);
    } else if (name == "line") {
        path.move_to(point_of(element, "x1", "y1"));
        path.line_to(point_of(element, "x2", "y2"));
    } else if (name == "polyline" || name == "polygon") {
        trace_points(element, path);
        if (name == "polygon") path.close();
    } else {
        throw SvgError("this element is not supported. Remove it, or convert it to a path.");
    }
    shape.contours = path.contours();
    return shape;
}

std::string_view svg_name_of(pugi::xml_node element) {
    constexpr std::string_view kPrefix = "svg:";
    const std::string_view name = element.name();
    return name.starts_with(kPrefix) ? name.substr(kPrefix.size()) : name;
}

class SvgReader {
public:
    SvgReader(std::string_view text, std::filesystem::path path) : text_(text), path_(std::move(path)) {}

    std::vector<SvgShape> read() {
        pugi::xml_document document;
        const pugi::xml_parse_result parsed =
            document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed) refuse(parsed.offset, std::string(parsed.description()) + ". Mend the XML, or save it as SVG.");
        const pugi::xml_node root = document.document_element();
        if (svg_name_of(root) != "svg") refuse(root, "the outermost element must be <svg>.");
        const pugi::xml_node sheet = root.find_node([](pugi::xml_node node) { return svg_name_of(node) == "style"; });
        if (!sheet.empty()) refuse(sheet, "style sheets are not supported. Put the styles on the shapes.");
        read_element(root, {}, 0);
        if (shapes_.empty()) refuse(root, "it draws nothing. Add a shape with a fill or a stroke.");
        return std::move(shapes_);
    }

private:
    void read_element(pugi::xml_node element, SvgStyle style, int depth) {
        const std::string_view name = svg_name_of(element);
        const bool is_editors_own = name.find(':') != name.npos;
        if (element.type() != pugi::node_element || is_editors_own || std::ranges::count(kUndrawnElements, name) > 0 ||
            property_of(element, "display") == "none")
            return;
        if (depth > kMaxGroupDepth)
            refuse(element, "groups are more than " + std::to_string(kMaxGroupDepth) + " deep. Ungroup some.");
        try {
            if (depth == 0) style.to_page = page_transform_of(element);
            style = style_of(element, style);
            if (depth == 0 || name == "g")
                for (const pugi::xml_node child : element.children()) read_element(child, style, depth + 1);
            else if (style.is_visible)
                add_shape(shape_of(element, name, style));
        } catch (const SvgError& error) {
            refuse(element, error.what());
        }
    }

    void add_shape(SvgShape shape) {
        if (shape.contours.empty() || (!shape.fill && !shape.stroke)) return;
        for (const Contour& contour : shape.contours) point_count_ += contour.points.size();
        if (point_count_ > kMaxSvgPoints)
            throw SvgError("the file takes more than " + std::to_string(kMaxSvgPoints) +
                           " points to draw. Simplify it.");
        shapes_.push_back(std::move(shape));
    }

    [[noreturn]] void refuse(pugi::xml_node element, const std::string& problem) const {
        refuse(element.offset_debug(), '<' + std::string(element.name()) + ">: " + problem);
    }

    [[noreturn]] void refuse(std::ptrdiff_t offset, const std::string& problem) const {
        const std::string_view before = text_.substr(0, static_cast<std::size_t>(offset));
        throw files::FileError(path_, 1 + static_cast<int>(std::ranges::count(before, '\n')),
                               files::sanitised_text(problem));
    }

    std::string_view text_;
    std::filesystem::path path_;
    std::vector<SvgShape> shapes_;
    std::size_t point_count_ = 0;
};

}  // namespace

std::vector<SvgShape> read_svg(const std::filesystem::path& path) {
    return parse_svg(files::read_text(path, kMaxSvgBytes), path);
}

std::vector<SvgShape> parse_svg(std::string_view text, const std::filesystem::path& path) {
    return SvgReader(text, path).read();
}

}  // namespace shadowlight::content
