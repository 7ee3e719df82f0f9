#include "ui/draw/icon.hpp"

#include "files/file_io.hpp"
#include "ui/draw/trapezoids.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kPageRadius = 1.3F;               // in the pen's radii: the page has a margin
constexpr float kPenStroke = 0.1F / kPageRadius;  // the stroke on the page that stands for the pen's own width
constexpr std::size_t kMaxTrapezoids = 10'000;

// From an icon's page to the canvas.
class PagePlacement {
public:
    explicit PagePlacement(const Pen& pen)
        : centre_(pen.centre), scale_(kPageRadius * pen.radius), down_(-scale_ * toward(pen.turn)) {}

    Point operator()(Point point) const { return centre_ - right_of(down_) * point.x + down_ * point.y; }
    float scale() const { return scale_; }

private:
    Point centre_;
    float scale_;
    Point down_;
};

Colour tinted(Colour paint, Colour ink, Colour pale) {
    if (glm::vec3(paint) == glm::vec3(0.0F)) return faded(ink, paint.a);
    return glm::vec3(paint) == glm::vec3(1.0F) ? faded(pale, paint.a) : paint;
}

}  // namespace

struct Icon::Shape {
    content::SvgShape svg;
    std::vector<Trapezoid> inside;

    void fill(Canvas& canvas, const PagePlacement& place, Colour colour) const {
        if (svg.circle) return canvas.disc(place(svg.circle->centre), svg.circle->radius * place.scale(), colour);
        for (const Trapezoid& piece : inside)
            canvas.polygon(std::array{Vertex{place(piece[0]), colour}, Vertex{place(piece[1]), colour},
                                      Vertex{place(piece[2]), colour}, Vertex{place(piece[3]), colour}});
        // A polygon's edge is hard, and a stroke's is smooth.
        if (!svg.stroke && svg.fill->a == 1.0F) stroke(canvas, place, 1.0F / canvas.pixels_per_unit(), colour);
    }

    void stroke(Canvas& canvas, const PagePlacement& place, float width, Colour colour) const {
        for (const content::Contour& contour : svg.contours) {
            std::vector<Point> path = contour.points;
            for (Point& point : path) point = place(point);
            if (svg.is_brush)
                canvas.brush_stroke(path, width, colour);
            else if (contour.is_closed)
                canvas.outline(path, width, colour);
            else
                canvas.stroke(path, width, colour);
        }
    }
};

Icon::Icon(const std::filesystem::path& svg_file) {
    std::vector<Shape> shapes;
    std::size_t pieces_left = kMaxTrapezoids;
    for (content::SvgShape& svg : content::read_svg(svg_file)) {
        std::optional<std::vector<Trapezoid>> inside(std::in_place);
        if (svg.fill && !svg.circle) inside = trapezoids_inside(svg.contours, svg.fill_rule, pieces_left);
        if (!inside)
            throw files::FileError(svg_file, "its fills take more than " + std::to_string(kMaxTrapezoids) +
                                                 " pieces to draw. Simplify them.");
        pieces_left -= inside->size();
        shapes.push_back({std::move(svg), std::move(*inside)});
    }
    shapes_ = std::make_shared<const std::vector<Shape>>(std::move(shapes));
}

void Icon::draw(const Pen& pen) const {
    const PagePlacement place(pen);
    for (const Shape& shape : *shapes_) {
        const content::SvgShape& svg = shape.svg;
        // A brush's stroke grows with the icon, and any other keeps to the pen.
        const float width = svg.stroke_width * (svg.is_brush ? place.scale() : pen.width / kPenStroke);
        if (svg.fill) shape.fill(pen.canvas, place, tinted(*svg.fill, pen.colour, pale_));
        if (svg.stroke) shape.stroke(pen.canvas, place, width, tinted(*svg.stroke, pen.colour, pale_));
    }
}

Icon Icon::with_pale(Colour pale) const {
    Icon icon = *this;
    icon.pale_ = pale;
    return icon;
}

}  // namespace shadowlight::ui
