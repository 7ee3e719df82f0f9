#pragma once

#include <span>
#include <vector>

#include "ui/draw/geometry.hpp"
#include "ui/draw/glyph_atlas.hpp"
#include "ui/draw/palette.hpp"
#include "ui/draw_list.hpp"

namespace shadowlight::ui {

struct Vertex {
    Point at{};
    Colour colour{};
};

// Triangles drawn in one frame, to be drawn again in another.
struct CachedPanel {
    std::vector<OverlayVertex> vertices;
    std::vector<std::uint32_t> indices;
};

// Builds a draw list out of shapes. It is measured in units, which are pixels on a 1280 by 720 screen.
class Canvas {
public:
    explicit Canvas(const std::filesystem::path& font_folder);

    // Starts an empty frame of at least one pixel, in which the player wants things `magnification` times their size,
    // and what is to be read in play `text_magnification` times more.
    void begin(glm::ivec2 pixels, float magnification, float text_magnification = 1.0F);
    // Shrinks the unit, if need be, until the screen measures at least `room`. Each layout calls this first.
    void require_size(Point room);
    // Enlarges the unit, if need be, until neither side of the screen measures more than `longest`.
    void limit_size(float longest);
    // Applies to all that is drawn next. Paper that is not wholly opaque loses its grain.
    void set_opacity(float opacity) { opacity_ = opacity; }

    // Calls `draw`, and marks its ink as one compact thing that seldom changes from frame to frame.
    template <typename Draw>
    void panel(Draw draw) {
        start_batch(OverlayMaterial::Ink, true);
        draw();
        start_batch(OverlayMaterial::Ink, false);
    }

    // Calls `draw`, unless nothing would show, and thins all of its ink, whatever opacity it sets for itself.
    template <typename Draw>
    void fade(float opacity, Draw draw) {
        if (opacity <= 0.0F) return;
        const std::size_t first_vertex = list_.vertices.size();
        draw();
        if (opacity < 1.0F) fade_vertices(first_vertex, opacity);
    }

    // What has been drawn so far in the open panel. It must have no lettering, since glyphs move about the atlas.
    CachedPanel capture_panel() const;
    void draw_cached(const CachedPanel& cached);

    Point size() const { return Point(list_.size) / scale_; }
    Rect screen() const { return {{}, size()}; }
    float pixels_per_unit() const { return scale_; }
    // The size for subtitles, messages and the like, which would otherwise be `usual`. A small screen gets less.
    float reading_size(float usual) const;

    // These have smooth edges.
    void line(Point from, Point to, float width, Colour colour);
    void stroke(std::span<const Point> path, float width, Colour colour);
    void outline(std::span<const Point> corners, float width, Colour colour);
    // A stroke that swells from nothing and dies away again, as a brush's does.
    void brush_stroke(std::span<const Point> path, float width, Colour colour);
    void disc(Point centre, float radius, Colour colour);

    // These have hard edges. All of a polygon must be in sight of its first corner.
    void polygon(std::span<const Vertex> corners);
    void fill(Rect rect, Colour colour) { gradient(rect, colour, colour); }
    void gradient(Rect rect, Colour left, Colour right);
    // The grain is fixed to `anchor`, so that it can travel with what is drawn on it.
    void paper_polygon(std::span<const Vertex> corners, Point anchor = {});

    // A patch that thins out to nothing at its rim.
    void glow(Point centre, Point radii, Colour colour);

    GlyphAtlas& atlas() { return atlas_; }
    void draw_glyph(const Glyph& glyph, glm::ivec2 pen_pixel, Colour colour);
    void add_to_transcript(std::string_view words);

    const DrawList& list() const { return list_; }

private:
    template <typename WidthAt>
    void ribbon(std::span<const Point> path, WidthAt width_at, Colour colour);
    void add_vertex(Point pixel, Colour colour, glm::vec3 edge, Point texel = Point(GlyphAtlas::kSolidTexel));
    void fade_vertices(std::size_t first, float opacity);
    void start_batch(OverlayMaterial material, bool is_panel);
    // `corners` are places among the last `count` vertices.
    void add_triangles(std::size_t count, std::span<const std::uint32_t> corners, OverlayMaterial material);
    // Joins the last `count` vertices into triangles round the first of them.
    void close_fan(std::size_t count, OverlayMaterial material = OverlayMaterial::Ink);

    GlyphAtlas atlas_;
    GreyImage grain_;
    DrawList list_;
    float wanted_scale_ = 1.0F;
    float scale_ = 1.0F;
    float text_scale_ = 1.0F;
    float opacity_ = 1.0F;
};

}  // namespace shadowlight::ui
