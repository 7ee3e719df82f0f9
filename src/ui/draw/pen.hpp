#pragma once

#include <initializer_list>
#include <vector>

#include "ui/draw/canvas.hpp"

namespace shadowlight::ui {

// Points along an ellipse, between two bearings.
std::vector<Point> arc_path(Point centre, Point radii, float from, float to);

// A ruled line that swells in the middle and wanders a little, as one drawn by hand does.
void draw_rule(Canvas& canvas, Point from, Point to, float width, Colour colour);

// Draws a small picture, given in its own space: -1 to 1 each way.
struct Pen {
    Canvas& canvas;
    Point centre{};
    float radius = 10.0F;
    Colour colour = kInk;
    float width = 1.6F;
    float turn = 0.0F;

    void line(std::initializer_list<Point> path) const;
    // Through the same points, with the corners rounded off.
    void curve(std::initializer_list<Point> path) const;
    void outline(std::initializer_list<Point> corners) const;
    // All of the shape must be in sight of its first corner.
    void solid(std::initializer_list<Point> corners) const;
    void arc(Point middle, Point radii, float from, float to) const;
    void ring(Point middle, float size) const { arc(middle, Point(size), 0.0F, 360.0F); }
    void dot(Point middle, float size) const { canvas.disc(place(middle), size * radius, colour); }

    Pen in(Colour ink) const { return {canvas, centre, radius, ink, width, turn}; }
    Pen fine() const { return {canvas, centre, radius, colour, width * 0.6F, turn}; }
    Point place(Point point) const;
};

}  // namespace shadowlight::ui
