#include "content/svg/svg_file.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "files/file_io.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::content {
namespace {

// On a page where 100 is 1. The body begins on line 2.
std::vector<SvgShape> shapes_in_svg(const std::string& body) {
    return parse_svg("<svg viewBox='-100 -100 200 200'>\n" + body + "</svg>", "icon.svg");
}

std::vector<glm::vec2> points_in_svg(const std::string& body) {
    std::vector<glm::vec2> points;
    for (const SvgShape& shape : shapes_in_svg(body))
        for (const Contour& contour : shape.contours)
            for (const glm::vec2 point : contour.points) points.push_back(100.0F * point);
    return points;
}

std::vector<glm::vec2> points_on_path(const std::string& data) { return points_in_svg("<path d='" + data + "'/>"); }

bool are_near(const std::vector<glm::vec2>& one, const std::vector<glm::vec2>& other) {
    return std::ranges::equal(one, other, [](glm::vec2 a, glm::vec2 b) { return glm::distance(a, b) < 0.5F; });
}

std::vector<glm::vec2> bounds_of_points(const std::vector<glm::vec2>& points) {
    std::vector<glm::vec2> bounds(2, points.at(0));
    for (const glm::vec2 point : points) bounds = {glm::min(bounds[0], point), glm::max(bounds[1], point)};
    return bounds;
}

std::string svg_times(int count, const std::string& text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

}  // namespace

TEST_CASE("an SVG's basic shapes become contours", "[svg]") {
    CHECK(are_near(points_in_svg("<rect x='10' y='20' width='30px' height='40'/>"),
                   {{40, 60}, {10, 60}, {10, 20}, {40, 20}}));
    CHECK(are_near(points_in_svg("<line x2='5' y2='-6' stroke='black'/>"), {{0, 0}, {5, -6}}));
    CHECK(are_near(bounds_of_points(points_in_svg("<ellipse cx='10' rx='50' ry='20'/>")), {{-40, -20}, {60, 20}}));
    const std::vector<glm::vec2> rounded = points_in_svg("<rect x='-50' y='-50' width='100' height='100' rx='90'/>");
    for (const glm::vec2 point : rounded) CHECK(glm::length(point) == Approx(50.0F));
    CHECK(shapes_in_svg("<polygon points='0,0 9,0 9,9'/>")[0].contours[0].is_closed);
    CHECK_FALSE(shapes_in_svg("<polyline points='0,0 9,0 9,9'/>")[0].contours[0].is_closed);

    CHECK(shapes_in_svg("<circle r='20' transform='rotate(30) scale(2)'/>")[0].circle.value().radius == Approx(0.4F));
    CHECK_FALSE(shapes_in_svg("<circle r='20' transform='scale(2 1)'/>")[0].circle);
}

TEST_CASE("an SVG path may be written in any of its short forms", "[svg]") {
    CHECK(are_near(points_on_path("m10,10 10,0v10h-10zl-1e1-.5.5+5"),
                   {{10, 10}, {20, 10}, {20, 20}, {10, 20}, {10, 10}, {0, 9.5}, {0.5, 14.5}}));
    CHECK(are_near(points_on_path("M-80,0 c0,-40 40,-40 40,0 s40,40 40,0"),
                   points_on_path("M-80,0 C-80,-40 -40,-40 -40,0 C-40,40 0,40 0,0")));
    CHECK(are_near(points_on_path("M-80,0 q20,-40 40,0 t40,0"), points_on_path("M-80,0 Q-60,-40 -40,0 Q-20,40 0,0")));
    CHECK(are_near(points_on_path("M0,0a50,50 0 0150,50"), points_on_path("M0,0 A50,50 0 0 1 50,50")));
    CHECK(are_near(bounds_of_points(points_on_path("M-50,0 Q0,-100 50,0")), {{-50, -50}, {50, 0}}));
}

TEST_CASE("an SVG arc's flags choose among its four ways", "[svg]") {
    const auto bounds = [](const std::string& arc) { return bounds_of_points(points_on_path("M0,0 A" + arc)); };
    CHECK(are_near(bounds("40,40 0 1 1 40,40"), {{0, -40}, {80, 40}}));
    CHECK(are_near(bounds("40,40 0 1 0 40,40"), {{-40, 0}, {40, 80}}));
    for (const glm::vec2 point : points_on_path("M0,0 A40,40 0 0 1 40,40"))
        CHECK(glm::distance(point, {0, 40}) == Approx(40.0F));
    for (const glm::vec2 point : points_on_path("M0,0 A40,40 0 0 0 40,40"))
        CHECK(glm::distance(point, {40, 0}) == Approx(40.0F));
    CHECK(are_near(bounds("1,1 0 0 1 40,0"), {{0, -20}, {40, 0}}));
    CHECK(are_near(bounds("40,20 90 0 1 40,0"), {{0, -40}, {40, 0}}));
    CHECK(are_near(points_on_path("M0,0 A0,9 0 0 1 40,0"), {{0, 0}, {40, 0}}));
}

TEST_CASE("an SVG's groups pass on their transforms and their paint", "[svg]") {
    const auto moved = [](const std::string& transform) {
        return points_in_svg("<g transform='translate(5)'><path d='M0,0 L10,20' transform='" + transform + "'/></g>");
    };
    CHECK(are_near(moved("translate(0,1) scale(2)"), {{5, 1}, {25, 41}}));
    CHECK(are_near(moved("rotate(90 10 20)"), {{35, 10}, {15, 20}}));
    CHECK(are_near(moved("matrix(0 1 -1 0 1 2)"), {{6, 2}, {-14, 12}}));
    CHECK(are_near(moved("skewX(45)"), {{5, 0}, {35, 20}}));
    CHECK(are_near(moved("skewY(45)"), {{5, 0}, {15, 30}}));

    const SvgShape shape = shapes_in_svg(
        "<g fill='#f00' stroke='white' opacity='.5' stroke-width='5' transform='scale(2)'>"
        "<circle r='9' class='fur brush' stroke='black' style='stroke: rgb(0,0,255); fill-opacity:0.5'/></g>")[0];
    CHECK(shape.fill == glm::vec4(1.0F, 0.0F, 0.0F, 0.25F));
    CHECK(shape.stroke == glm::vec4(0.0F, 0.0F, 1.0F, 0.5F));
    CHECK(shape.stroke_width == Approx(0.1F));
    CHECK(shape.is_brush);
}

TEST_CASE("an SVG as Inkscape saves it reads like a clean one", "[svg]") {
    const std::vector<SvgShape> shapes = parse_svg(R"svg(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="20mm" height="10mm" viewBox="0 0 20 10" version="1.1" id="svg5" sodipodi:docname="icon.svg"
   xmlns="http://www.w3.org/2000/svg" xmlns:svg="http://www.w3.org/2000/svg">
  <title>Whelp</title>
  <sodipodi:namedview id="namedview7" pagecolor="#ffffff"><inkscape:grid type="xygrid" /></sodipodi:namedview>
  <defs id="defs2"><linearGradient id="unused" /></defs>
  <metadata><rdf:RDF /></metadata>
  <g inkscape:label="Photo" inkscape:groupmode="layer" style="display:none"><image href="dog.png" /></g>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" transform="translate(-50,-60)">
    <path style="color:#000000;fill:none;stroke:#000000;stroke-width:0.5px;stroke-linecap:butt;stroke-dasharray:none;
marker:none;-inkscape-stroke:none" d="m 50,60 20,10" sodipodi:nodetypes="cc" />
  </g>
</svg>)svg",
                                                   "icon.svg");
    REQUIRE(shapes.size() == 1);
    CHECK(glm::distance(shapes[0].contours.at(0).points.at(0), {-1.0F, -0.5F}) < 0.001F);
    CHECK(glm::distance(shapes[0].contours.at(0).points.at(1), {1.0F, 0.5F}) < 0.001F);
    CHECK(shapes[0].stroke_width == Approx(0.05F));
    CHECK_FALSE(shapes[0].fill);
}

TEST_CASE("what an SVG icon cannot have is refused by name and line", "[svg]") {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"\n<text>A</text>", "icon.svg: line 3: <text>: this element is not supported"},
        {"<use href='#a'/>", "<use>"},
        {"<defs><style>.a{}</style></defs>", "style sheets"},
        {"<circle r='9' style='fill:url(#a)'/>", "gradients"},
        {"<g clip-path='url(#a)'/>", "line 2: <g>: clip-path"},
        {"<circle r='9' fill='#12345g'/>", "\"#12345g\""},
        {"<circle r='9mm'/>", "r must be one number"},
        {"<circle r='1e99'/>", "too large"},
        {"<circle r='9' cx='900'/>", "far off the page"},
        {"<circle r='9' stroke='black' stroke-width='900'/>", "wider than the page"},
        {"<circle r='9' transform='spin(3)'/>", "\"spin\""},
        {"<circle r='9' transform='scale 3'/>", "brackets"},
        {"<path d='L1,1'/>", "begin with M"},
        {"<path d='1,1'/>", "begin with M"},
        {"<path d='M0,0 L1'/>", "expected a number at the end"},
        {"<path d='M0,0 X1'/>", "not one of"},
        {"<path d='M0,0 1,1 Z 2,2'/>", "Z takes no numbers"},
        {"<polygon points='1,2 3'/>", "no y"},
        {"<circle r='9'>", "line 2"},
        {"<circle r='9' fill='none'/>", "draws nothing"},
        {svg_times(40, "<g>") + svg_times(40, "</g>"), "more than 32 deep"},
        {"<path d='M0,0" + svg_times(1000, "h1h-1") + "'/>", "more than 2000 points"},
        {svg_times(400, "<circle r='9'/>"), "more than 10000 points"},
    };
    for (const auto& refusal : refusals)
        check_refusal<files::FileError>([&] { shapes_in_svg(refusal.first); }, refusal.second);
    check_refusal<files::FileError>([] { parse_svg("<svg/>", "icon.svg"); }, "needs a viewBox");
    check_refusal<files::FileError>([] { parse_svg("<html/>", "icon.svg"); }, "must be <svg>");
    check_refusal<files::FileError>([] { parse_svg("", "icon.svg"); }, "line 1");

    const ScratchFolder folder;
    const std::filesystem::path huge = folder.write("huge.svg", "<svg>" + std::string(kMaxSvgBytes, ' ') + "</svg>");
    check_refusal<files::FileError>([&] { read_svg(huge); }, "longer than 262144 bytes");
}

}  // namespace shadowlight::content
