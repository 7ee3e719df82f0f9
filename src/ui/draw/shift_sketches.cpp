#include "ui/draw/shift_sketches.hpp"

namespace shadowlight {
namespace {

// Two pits and an open mouth.
void sketch_staring_face(const Pen& pen, Colour pale, Point middle, float size) {
    pen.dot(middle, size + 0.06F);
    pen.in(pale).dot(middle, size);
    for (const float side : {-1.0F, 1.0F}) pen.dot(middle + size * Point(0.4F * side, -0.2F), 0.24F * size);
    pen.dot(middle + size * Point(0.0F, 0.5F), 0.28F * size);
}

}  // namespace

// From the side: bent double, with his arms out to a handle and no tub.
void sketch_walker(const Pen& pen, Colour pale) {
    pen.solid({{-0.2F, -0.2F},
               {-0.66F, 0.02F},
               {-0.5F, -0.36F},
               {-0.16F, -0.66F},
               {0.16F, -0.62F},
               {0.3F, -0.34F},
               {0.1F, -0.1F},
               {-0.36F, 0.22F},
               {-0.66F, 0.02F}});
    pen.solid({{-0.66F, -0.02F}, {-0.38F, 0.16F}, {-0.92F, 0.92F}, {-1.06F, 0.82F}});
    pen.solid({{-0.54F, 0.1F}, {-0.32F, -0.02F}, {0.06F, 0.42F}, {-0.14F, 0.5F}});
    pen.solid({{-0.12F, 0.92F}, {-0.14F, 0.42F}, {0.06F, 0.42F}, {0.0F, 0.82F}, {0.16F, 0.94F}, {-0.14F, 0.94F}});
    pen.solid({{0.02F, -0.36F}, {0.94F, 0.08F}, {0.9F, 0.18F}, {0.0F, -0.12F}});
    pen.line({{0.88F, -0.12F}, {0.98F, 0.12F}, {0.94F, 0.56F}});
    for (const Point bolt : {Point(-0.46F, -0.38F), {-0.28F, -0.55F}, {-0.06F, -0.63F}})
        pen.fine().line({bolt, bolt + Point(-0.12F, -0.2F)});
    sketch_staring_face(pen, pale, {0.46F, -0.46F}, 0.17F);
    pen.solid({{0.24F, -0.58F}, {0.34F, -0.76F}, {0.56F, -0.74F}, {0.82F, -0.56F}});
}

// A headless suit on a hook, with a face in its chest and nothing under its feet.
void sketch_flyer(const Pen& pen, Colour pale) {
    pen.line({{0.0F, -1.14F}, {0.0F, -0.92F}});
    pen.curve({{0.0F, -0.92F}, {0.2F, -0.78F}, {0.04F, -0.56F}, {-0.2F, -0.76F}});
    pen.solid({{0.0F, -0.66F}, {0.38F, -0.36F}, {0.22F, 0.3F}, {-0.22F, 0.3F}, {-0.38F, -0.36F}});
    for (const float side : {-1.0F, 1.0F}) {
        pen.smear({{side * 0.24F, -0.48F}, {side * 0.5F, -0.2F}, {side * 0.56F, 0.42F}}, 0.17F);
        for (const float splay : {-0.09F, 0.09F})
            pen.fine().line({{side * 0.56F, 0.3F}, {side * 0.57F + splay, 0.56F}});
        pen.solid({{0.0F, 0.22F}, {side * 0.23F, 0.22F}, {side * 0.2F, 0.6F}, {side * 0.1F, 0.84F + 0.06F * side}});
    }
    sketch_staring_face(pen, pale, {0.0F, -0.18F}, 0.17F);
    pen.fine().line({{-0.34F, 1.08F}, {0.34F, 1.08F}});
}

// A square mask with a slit, a wide apron, and the gun held level.
void sketch_archer(const Pen& pen, Colour pale) {
    pen.solid({{-0.42F, 0.0F},
               {-0.7F, -0.42F},
               {-0.1F, -0.42F},
               {-0.2F, 0.0F},
               {0.06F, 0.76F},
               {-0.86F, 0.76F},
               {-0.6F, 0.0F},
               {-0.7F, -0.42F}});
    for (const float x : {-0.58F, -0.22F}) pen.line({{x, 0.7F}, {x, 1.04F}, {x + 0.12F, 1.04F}});
    pen.solid(
        {{-0.62F, -0.94F}, {-0.5F, -1.06F}, {-0.26F, -1.06F}, {-0.14F, -0.94F}, {-0.18F, -0.48F}, {-0.58F, -0.48F}});
    pen.in(pale).line({{-0.5F, -0.8F}, {-0.24F, -0.8F}});
    pen.solid({{-0.2F, -0.38F}, {0.52F, -0.38F}, {0.52F, -0.04F}, {0.02F, -0.04F}});
    pen.solid({{0.5F, -0.28F}, {0.84F, -0.28F}, {0.84F, -0.14F}, {0.5F, -0.14F}});
    pen.fine().curve({{0.26F, -0.06F}, {0.24F, 0.34F}, {-0.2F, 0.26F}});
    for (const float spray : {-0.2F, 0.0F, 0.2F})
        pen.fine().line({{0.96F, 0.4F * spray - 0.21F}, {1.14F, spray - 0.21F}});
    pen.in(pale).fine().line({{-0.58F, 0.04F}, {-0.22F, 0.04F}});
}

// A ball of staves and barbs, with a face in it and an arm and a foot sticking out.
void sketch_bouncer(const Pen& pen, Colour pale) {
    constexpr Point kMiddle{0.0F, 0.14F};
    pen.dot(kMiddle, 0.7F);
    for (int bearing = 10; bearing < 360; bearing += 45)
        pen.fine().line({kMiddle, kMiddle + 0.88F * toward(static_cast<float>(bearing))});
    pen.line({{0.5F, -0.3F}, {0.92F, -0.48F}, {0.8F, -0.88F}});
    for (const float splay : {-0.2F, 0.0F, 0.2F}) pen.fine().line({{0.8F, -0.88F}, {0.74F + splay, -1.08F}});
    pen.line({{-0.4F, -0.36F}, {-0.66F, -0.8F}, {-0.94F, -0.68F}});
    for (const float side : {0.0F, 180.0F})
        pen.in(pale).fine().arc(kMiddle, {0.46F, 0.66F}, side + 30.0F, side + 150.0F);
    sketch_staring_face(pen, pale, kMiddle, 0.25F);
}

// A long coat under a bowler, and the watch held out.
void sketch_foreman(const Pen& pen, Colour pale) {
    pen.solid({{0.0F, -0.48F}, {0.3F, -0.38F}, {0.26F, 0.74F}, {-0.26F, 0.74F}, {-0.3F, -0.38F}});
    for (const float side : {-1.0F, 1.0F}) pen.line({{side * 0.1F, 0.7F}, {side * 0.1F, 1.1F}, {side * 0.22F, 1.1F}});
    pen.line({{-0.28F, -0.36F}, {-0.44F, 0.1F}, {-0.42F, 0.56F}});
    pen.line({{0.28F, -0.36F}, {0.5F, 0.06F}, {0.72F, -0.1F}});
    pen.in(pale).solid({{0.0F, -0.06F}, {-0.09F, -0.4F}, {0.09F, -0.4F}});
    sketch_staring_face(pen, pale, {0.0F, -0.64F}, 0.15F);
    pen.dot({0.0F, -0.95F}, 0.19F);
    pen.line({{-0.34F, -0.81F}, {0.34F, -0.81F}});
    constexpr Point kWatch{0.76F, -0.3F};
    pen.dot(kWatch, 0.23F);
    pen.in(pale).dot(kWatch, 0.16F);
    pen.fine().line({kWatch + Point(0.09F, -0.1F), kWatch});
    pen.dot(kWatch - Point(0.0F, 0.28F), 0.06F);
}

}  // namespace shadowlight
