#include "ui/draw/salvage_sketches.hpp"

namespace shadowlight {
namespace {

Pen slanted_by(Pen pen, float degrees) {
    pen.turn += degrees;
    return pen;
}

}  // namespace

// A torn angle of plate, with its bolt holes.
void sketch_scrap(const Pen& pen) {
    const Pen plate = slanted_by(pen, -14.0F);
    plate.outline({{-0.75F, -0.85F},
                   {-0.45F, -0.62F},
                   {-0.05F, -0.9F},
                   {-0.05F, 0.1F},
                   {0.9F, 0.1F},
                   {0.62F, 0.42F},
                   {0.85F, 0.78F},
                   {-0.75F, 0.78F}});
    for (const Point hole : {Point(-0.4F, -0.2F), Point(-0.4F, 0.44F), Point(0.22F, 0.44F)}) plate.dot(hole, 0.12F);
}

void sketch_wire(const Pen& pen) {
    for (const float x : {-0.36F, 0.0F, 0.36F}) pen.fine().arc({x, -0.05F}, {0.38F, 0.66F}, 0.0F, 360.0F);
    pen.curve({{-0.36F, 0.61F}, {-0.7F, 0.66F}, {-1.0F, 0.95F}});
    pen.curve({{0.36F, -0.71F}, {0.72F, -0.72F}, {1.0F, -1.0F}});
}

// A squat jar with two terminals.
void sketch_cell(const Pen& pen) {
    pen.outline({{-0.72F, -0.35F}, {0.72F, -0.35F}, {0.72F, 0.75F}, {-0.72F, 0.75F}});
    for (const float x : {-0.38F, 0.38F}) {
        pen.line({{x, -0.35F}, {x, -0.68F}});
        pen.dot({x, -0.7F}, 0.17F);
    }
    pen.fine().curve({{-0.72F, 0.2F}, {-0.36F, 0.0F}, {0.0F, 0.3F}, {0.36F, 0.05F}, {0.72F, 0.2F}});
}

void sketch_fuse(const Pen& pen) {
    const Pen glass = slanted_by(pen, 50.0F);
    for (const float side : {-1.0F, 1.0F}) {
        glass.fine().line({{side * 0.32F, -0.6F}, {side * 0.32F, 0.6F}});
        glass.solid({{-0.38F, side * 0.6F}, {0.38F, side * 0.6F}, {0.38F, side}, {-0.38F, side}});
    }
    glass.fine().line({{0.0F, -0.6F}, {0.14F, -0.2F}, {-0.14F, 0.2F}, {0.0F, 0.6F}});
}

void sketch_rivets(const Pen& pen) {
    for (const Point head : {Point(-0.66F, -0.15F), Point(0.0F, -0.62F), Point(0.66F, -0.15F)}) {
        pen.solid({head + Point(-0.3F, 0.0F), head + Point(-0.16F, -0.24F), head + Point(0.16F, -0.24F),
                   head + Point(0.3F, 0.0F)});
        pen.line({head, head + Point(0.0F, 1.0F)});
    }
}

void sketch_flare(const Pen& pen) {
    const Pen stick = slanted_by(pen, 35.0F);
    stick.solid({{-0.17F, -0.25F}, {0.17F, -0.25F}, {0.17F, 1.1F}, {-0.17F, 1.1F}});
    for (const float bearing : {-70.0F, -35.0F, 0.0F, 35.0F, 70.0F}) {
        const Point tip{0.0F, -0.35F};
        stick.fine().line({tip + toward(bearing) * 0.26F, tip + toward(bearing) * 0.74F});
    }
}

}  // namespace shadowlight
