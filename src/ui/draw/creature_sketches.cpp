#include "ui/draw/creature_sketches.hpp"

namespace shadowlight {
namespace {

struct Lump {
    Point middle{};
    float size = 0.0F;
};

// Pale flesh, inked round the outside only.
void sketch_flesh(const Pen& pen, Colour pale, std::initializer_list<Lump> lumps) {
    for (const Lump& lump : lumps) pen.dot(lump.middle, lump.size + 0.085F);
    for (const Lump& lump : lumps) pen.in(pale).dot(lump.middle, lump.size);
}

}  // namespace

// Stooped, long in the arm, and fraying away below.
void sketch_shadow(const Pen& pen, Colour pale) {
    pen.dot({0.07F, -0.8F}, 0.16F);
    pen.solid({{0.12F, -0.46F}, {-0.08F, -0.75F}, {0.23F, -0.79F}});
    pen.solid({{-0.17F, 0.25F}, {-0.33F, -0.58F}, {0.0F, -0.54F}, {0.35F, -0.48F}, {0.15F, 0.25F}});
    for (int rag = -2; rag <= 2; ++rag) {
        Tremor tremor({rag, 3});
        const float x = 0.06F * static_cast<float>(rag);
        pen.smear({{x, -0.3F},
                   {x * 1.1F, 0.3F},
                   {x * 1.9F + tremor.between(-0.06F, 0.06F), 0.65F},
                   {x * 2.0F - 0.08F, tremor.between(0.85F, 1.15F)}},
                  0.11F);
    }
    for (const float side : {-1.0F, 1.0F}) {
        const float droop = 0.05F * side;
        pen.smear({{side * 0.1F, droop - 0.48F},
                   {side * 0.38F, droop - 0.64F},
                   {side * 0.52F, droop},
                   {side * 0.5F, droop + 0.56F}},
                  0.11F);
        for (const float splay : {-0.09F, 0.0F, 0.1F})
            pen.smear({{side * 0.5F, droop + 0.28F},
                       {side * 0.52F + splay, droop + 0.55F},
                       {side * 0.44F + splay, droop + 0.86F}},
                      0.03F);
        pen.in(pale).dot({0.085F + side * 0.065F, -0.76F - side * 0.012F}, 0.032F);
    }
}

// Knees drawn up, and its face hidden in them.
void sketch_curled_sleeper(const Pen& pen, Colour pale) {
    sketch_flesh(pen, pale, {{{-0.38F, 0.3F}, 0.3F}, {{-0.14F, 0.14F}, 0.36F}, {{0.12F, 0.26F}, 0.34F}});
    sketch_flesh(pen, pale, {{{0.48F, 0.38F}, 0.21F}});
    pen.fine().line({{-0.42F, 0.3F}, {0.02F, 0.2F}, {-0.2F, 0.55F}});
    pen.line({{0.28F, -0.82F}, {0.68F, -0.82F}, {0.28F, -0.38F}, {0.68F, -0.38F}});
}

// On all fours, with its elbows above its back and its mouth open.
void sketch_crawling_sleeper(const Pen& pen, Colour pale) {
    pen.line({{-0.4F, 0.0F}, {-0.78F, -0.42F}, {-0.98F, 0.6F}});
    pen.line({{-0.4F, 0.1F}, {-0.3F, 0.42F}, {-0.58F, 0.6F}});
    pen.line({{0.15F, 0.0F}, {0.05F, 0.38F}, {0.3F, 0.6F}});
    pen.line({{0.1F, -0.1F}, {0.42F, -0.62F}, {0.92F, -0.1F}, {1.0F, 0.6F}});
    sketch_flesh(
        pen, pale,
        {{{-0.42F, 0.02F}, 0.15F}, {{-0.26F, -0.05F}, 0.15F}, {{-0.08F, -0.08F}, 0.19F}, {{0.12F, -0.02F}, 0.19F}});
    sketch_flesh(pen, pale, {{{0.5F, 0.1F}, 0.2F}});
    pen.line({{0.5F, 0.14F}, {0.7F, 0.3F}});
}

// All legs and antlers.
void sketch_stalker(const Pen& pen, Colour pale) {
    pen.solid({{0.0F, -0.28F}, {-0.12F, -0.62F}, {0.12F, -0.62F}});
    pen.solid({{0.0F, 0.35F}, {-0.2F, -0.3F}, {0.2F, -0.3F}});
    for (const float side : {-1.0F, 1.0F}) {
        pen.curve({{side * 0.08F, -0.6F}, {side * 0.5F, -0.68F}, {side * 0.66F, -1.08F}});
        pen.fine().line({{side * 0.22F, -0.64F}, {side * 0.18F, -1.0F}});
        pen.fine().line({{side * 0.42F, -0.72F}, {side * 0.4F, -1.05F}});
        pen.fine().line({{side * 0.5F, -0.76F}, {side * 0.8F, -0.74F}});
        pen.fine().line({{side * 0.2F, -0.3F}, {side * 0.34F, 0.1F}, {side * 0.36F, 0.6F}});
        pen.line({{0.0F, 0.15F}, {side * 0.16F, 0.55F}, {side * 0.13F, 1.05F}});
        pen.in(pale).dot({side * 0.055F, -0.54F}, 0.03F);
    }
}

// Rearing, ring upon ring, with a round mouth full of teeth.
void sketch_burrower(const Pen& pen, Colour pale) {
    constexpr Point kMouth{0.36F, -0.36F};
    for (const Lump& ring : {Lump{{-0.88F, 0.36F}, 0.13F}, Lump{{-0.7F, 0.56F}, 0.2F}, Lump{{-0.4F, 0.62F}, 0.26F},
                             Lump{{-0.12F, 0.42F}, 0.32F}, Lump{{0.04F, 0.06F}, 0.38F}, Lump{kMouth, 0.54F}}) {
        pen.in(pale).dot(ring.middle, ring.size + 0.04F);
        pen.dot(ring.middle, ring.size);
    }
    for (int bearing = 0; bearing < 360; bearing += 45) {
        const Point out = toward(static_cast<float>(bearing));
        pen.in(pale).fine().line({kMouth + out * 0.4F, kMouth + out * 0.17F});
    }
}

}  // namespace shadowlight
