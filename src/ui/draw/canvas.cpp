#include "ui/draw/canvas.hpp"

#include <algorithm>
#include <numbers>

#include "ui/draw/paper.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kUnitsHigh = 720.0F;
constexpr float kUnitsWideAtLeast = 860.0F;
constexpr float kSmallestLegibleScale = 0.72F;
constexpr Point kSizeForUsualText{640.0F, 480.0F};
constexpr float kFringe = 0.5F;  // pixels beyond a smooth edge that it may still touch
constexpr int kGlowSides = 20;
constexpr glm::vec3 kNoEdge{0.0F, 0.0F, 1.0F};
constexpr std::array<Point, 4> kUnitSquare{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Point direction_between(Point from, Point to) {
    const float length = glm::distance(from, to);
    return length > 0.0F ? (to - from) / length : Point(1.0F, 0.0F);
}

}  // namespace

Canvas::Canvas(const std::filesystem::path& font_folder) : atlas_(font_folder), grain_(make_paper_grain()) {}

void Canvas::begin(glm::ivec2 pixels, float magnification, float text_magnification) {
    atlas_.trim();
    list_.size = glm::max(pixels, 1);
    list_.vertices.clear();
    list_.indices.clear();
    list_.batches.clear();
    list_.transcript.clear();
    list_.glyphs = &atlas_.image();
    list_.paper = &grain_;

    const Point natural = Point(list_.size) / Point(kUnitsWideAtLeast, kUnitsHigh);
    wanted_scale_ = std::max(std::min(natural.x, natural.y), kSmallestLegibleScale) * magnification;
    scale_ = wanted_scale_;
    text_scale_ = text_magnification;
    opacity_ = 1.0F;
}

void Canvas::require_size(Point room) {
    const Point most = Point(list_.size) / room;
    scale_ = std::min({wanted_scale_, most.x, most.y});
}

float Canvas::reading_size(float usual) const {
    const Point room = size() / kSizeForUsualText;
    return usual * std::min(text_scale_, std::max(std::min(room.x, room.y), 1.0F));
}

void Canvas::limit_size(float longest) { scale_ *= std::max({1.0F, size().x / longest, size().y / longest}); }

CachedPanel Canvas::capture_panel() const {
    CachedPanel cached{.indices = {list_.indices.begin() + list_.batches.back().first_index, list_.indices.end()}};
    if (cached.indices.empty()) return cached;
    const std::uint32_t first = std::ranges::min(cached.indices);
    cached.vertices.assign(list_.vertices.begin() + first, list_.vertices.end());
    for (std::uint32_t& index : cached.indices) index -= first;
    return cached;
}

void Canvas::draw_cached(const CachedPanel& cached) {
    list_.vertices.insert(list_.vertices.end(), cached.vertices.begin(), cached.vertices.end());
    add_triangles(cached.vertices.size(), cached.indices, OverlayMaterial::Ink);
}

template <typename WidthAt>
void Canvas::ribbon(std::span<const Point> path, WidthAt width_at, Colour colour) {
    constexpr float kSharpestMitre = 0.7F;
    if (path.size() < 2) return;
    const std::size_t last = path.size() - 1;
    Point in = direction_between(path[0], path[1]);
    for (std::size_t i = 0; i <= last; ++i) {
        const Point out = i < last ? direction_between(path[i], path[i + 1]) : in;
        const Point along = direction_between(-in, out);
        // A line thinner than a pixel is drawn a pixel wide, and fainter.
        const float width = width_at(static_cast<float>(i) / static_cast<float>(last)) * scale_;
        const float half = std::max(width, 1.0F) / 2.0F;
        const float reach = half + kFringe;
        const Point offset = right_of(along) * reach / std::max(glm::dot(along, in), kSharpestMitre);
        add_vertex(path[i] * scale_ - offset, faded(colour, std::min(width, 1.0F)), {-reach, 0.0F, half});
        add_vertex(path[i] * scale_ + offset, faded(colour, std::min(width, 1.0F)), {reach, 0.0F, half});
        if (i > 0) add_triangles(4, std::array{0U, 1U, 3U, 0U, 2U, 3U}, OverlayMaterial::Ink);
        in = out;
    }
}

void Canvas::line(Point from, Point to, float width, Colour colour) { stroke(std::array{from, to}, width, colour); }

void Canvas::stroke(std::span<const Point> path, float width, Colour colour) {
    const auto even = [width](float) { return width; };
    ribbon(path, even, colour);
}

void Canvas::outline(std::span<const Point> corners, float width, Colour colour) {
    // It starts and ends half way along a side, so that every corner is mitred.
    std::vector<Point> path(corners.size() + 2, (corners.front() + corners.back()) / 2.0F);
    std::ranges::copy(corners, path.begin() + 1);
    stroke(path, width, colour);
}

void Canvas::brush_stroke(std::span<const Point> path, float width, Colour colour) {
    const auto swelling = [width](float along) {
        return width * std::abs(std::sin(along * std::numbers::pi_v<float>));
    };
    ribbon(path, swelling, colour);
}

void Canvas::disc(Point centre, float radius, Colour colour) {
    for (const Point corner : kUnitSquare) {
        const Point offset = (corner * 2.0F - 1.0F) * (radius * scale_ + kFringe);
        add_vertex(centre * scale_ + offset, colour, {offset, radius * scale_});
    }
    close_fan(4);
}

void Canvas::polygon(std::span<const Vertex> corners) {
    for (const Vertex& corner : corners) add_vertex(corner.at * scale_, corner.colour, kNoEdge);
    close_fan(corners.size());
}

void Canvas::gradient(Rect rect, Colour left, Colour right) {
    for (const Point corner : kUnitSquare)
        add_vertex(glm::mix(rect.low, rect.high, corner) * scale_, glm::mix(left, right, corner.x), kNoEdge);
    close_fan(4);
}

void Canvas::paper_polygon(std::span<const Vertex> corners, Point anchor) {
    if (opacity_ < 1.0F) return polygon(corners);
    const Point anchor_pixel = glm::round(anchor * scale_);
    for (const Vertex& corner : corners)
        add_vertex(corner.at * scale_, corner.colour, kNoEdge, corner.at * scale_ - anchor_pixel);
    close_fan(corners.size(), OverlayMaterial::Paper);
}

void Canvas::glow(Point centre, Point radii, Colour colour) {
    constexpr std::array kOpacityOutward{1.0F, 0.84F, 0.5F, 0.16F, 0.0F};
    static const std::array outward = [] {
        std::array<Point, kGlowSides + 1> directions{};
        for (int side = 0; side <= kGlowSides; ++side)
            directions[side] = toward(360.0F * static_cast<float>(side) / kGlowSides);
        return directions;
    }();
    const auto corner = [&](int side, std::size_t ring) {
        const float out = static_cast<float>(ring) / (kOpacityOutward.size() - 1);
        return Vertex{centre + outward[side] * radii * out, faded(colour, kOpacityOutward[ring])};
    };
    for (std::size_t ring = 1; ring < kOpacityOutward.size(); ++ring)
        for (int side = 0; side < kGlowSides; ++side)
            polygon(std::array{corner(side, ring - 1), corner(side, ring), corner(side + 1, ring),
                               corner(side + 1, ring - 1)});
}

void Canvas::draw_glyph(const Glyph& glyph, glm::ivec2 pen_pixel, Colour colour) {
    if (glyph.size.x == 0) return;
    for (const Point corner : kUnitSquare) {
        const Point within = corner * Point(glyph.size);
        add_vertex(Point(pen_pixel + glyph.offset) + within, colour, kNoEdge, Point(glyph.texel) + within);
    }
    close_fan(4);
}

void Canvas::add_to_transcript(std::string_view words) { list_.transcript.append(words).push_back('\n'); }

void Canvas::add_vertex(Point pixel, Colour colour, glm::vec3 edge, Point texel) {
    const float alpha = std::clamp(colour.a * opacity_, 0.0F, 1.0F);
    const auto byte = [alpha](float channel) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lrint is a call.
        return static_cast<std::uint8_t>(std::clamp(channel, 0.0F, 1.0F) * alpha * 255.0F + 0.5F);
    };
    list_.vertices.push_back({pixel, texel, edge, {byte(colour.r), byte(colour.g), byte(colour.b), byte(1.0F)}});
}

// Colours are premultiplied.
void Canvas::fade_vertices(std::size_t first, float opacity) {
    for (OverlayVertex& vertex : std::span(list_.vertices).subspan(first))
        for (std::uint8_t& channel : vertex.colour)
            channel = static_cast<std::uint8_t>(static_cast<float>(channel) * opacity);
}

void Canvas::start_batch(OverlayMaterial material, bool is_panel) {
    list_.batches.push_back({material, static_cast<std::uint32_t>(list_.indices.size()), 0, is_panel});
}

void Canvas::close_fan(std::size_t count, OverlayMaterial material) {
    for (std::uint32_t i = 2; i < count; ++i) add_triangles(count, std::array{0U, i - 1, i}, material);
}

void Canvas::add_triangles(std::size_t count, std::span<const std::uint32_t> corners, OverlayMaterial material) {
    if (list_.batches.empty() || list_.batches.back().material != material) start_batch(material, false);
    const auto first = static_cast<std::uint32_t>(list_.vertices.size() - count);
    for (const std::uint32_t corner : corners) list_.indices.push_back(first + corner);
    list_.batches.back().index_count += static_cast<std::uint32_t>(corners.size());
}

}  // namespace shadowlight::ui
