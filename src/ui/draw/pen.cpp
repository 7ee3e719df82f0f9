#include "ui/draw/pen.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kDegreesPerChord = 15.0F;
constexpr int kRuleJoints = 12;
constexpr float kRuleWander = 0.45F;

std::vector<Point> placed_by(const Pen& pen, std::vector<Point> path) {
    for (Point& point : path) point = pen.place(point);
    return path;
}

void stroke_with(const Pen& pen, std::vector<Point> path) {
    pen.canvas.stroke(placed_by(pen, std::move(path)), pen.width, pen.colour);
}

// One round of Chaikin's corner cutting.
std::vector<Point> cut_corners(const std::vector<Point>& path) {
    std::vector<Point> cut{path.front()};
    for (std::size_t i = 1; i < path.size(); ++i)
        for (const float along : {0.25F, 0.75F}) cut.push_back(glm::mix(path[i - 1], path[i], along));
    cut.push_back(path.back());
    return cut;
}

}  // namespace

std::vector<Point> arc_path(Point centre, Point radii, float from, float to) {
    const int chords = 4 + static_cast<int>(std::abs(to - from) / kDegreesPerChord);
    std::vector<Point> path;
    for (int i = 0; i <= chords; ++i)
        path.push_back(centre + radii * toward(glm::mix(from, to, static_cast<float>(i) / static_cast<float>(chords))));
    return path;
}

void draw_rule(Canvas& canvas, Point from, Point to, float width, Colour colour) {
    std::vector<Point> path;
    JitterRng rng({0, 0});
    for (int i = 0; i <= kRuleJoints; ++i)
        path.push_back(glm::mix(from, to, static_cast<float>(i) / kRuleJoints) + rng.within(kRuleWander));
    canvas.brush_stroke(path, width, colour);
}

void Pen::line(std::initializer_list<Point> path) const { stroke_with(*this, path); }

void Pen::curve(std::initializer_list<Point> path) const { stroke_with(*this, cut_corners(cut_corners(path))); }

void Pen::outline(std::initializer_list<Point> corners) const {
    canvas.outline(placed_by(*this, corners), width, colour);
}

void Pen::solid(std::initializer_list<Point> corners) const {
    std::vector<Vertex> placed;
    for (const Point corner : corners) placed.push_back({place(corner), colour});
    canvas.polygon(placed);
    fine().outline(corners);
}

void Pen::arc(Point middle, Point radii, float from, float to) const {
    stroke_with(*this, arc_path(middle, radii, from, to));
}

Point Pen::place(Point point) const {
    const Point up = toward(turn);
    return centre + (right_of(up) * point.x - up * point.y) * radius;
}

}  // namespace shadowlight::ui
