#include "ui/sketches/creatures.hpp"

namespace shadowlight::ui {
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

void sketch_snore(const Pen& pen, Point corner) {
    pen.line({corner, corner + Point(0.4F, 0.0F), corner + Point(0.0F, 0.44F), corner + Point(0.4F, 0.44F)});
}

// Two pits and an open mouth.
void sketch_staring_face(const Pen& pen, Colour pale, Point middle, float size) {
    pen.dot(middle, size + 0.06F);
    pen.in(pale).dot(middle, size);
    for (const float side : {-1.0F, 1.0F}) pen.dot(middle + size * Point(0.4F * side, -0.2F), 0.24F * size);
    pen.dot(middle + size * Point(0.0F, 0.5F), 0.28F * size);
}

}  // namespace

// Stooped, long in the arm, and fraying away below.
void sketch_shadow(const Pen& pen, Colour pale) {
    pen.dot({0.07F, -0.8F}, 0.16F);
    pen.solid({{0.12F, -0.46F}, {-0.08F, -0.75F}, {0.23F, -0.79F}});
    pen.solid({{-0.17F, 0.25F}, {-0.33F, -0.58F}, {0.0F, -0.54F}, {0.35F, -0.48F}, {0.15F, 0.25F}});
    for (int rag = -2; rag <= 2; ++rag) {
        JitterRng tremor({rag, 3});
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
    sketch_snore(pen, {0.28F, -0.82F});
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

// From the side: on its knees, with its head bowed and its ears laid back.
void sketch_kneeling_seeker(const Pen& pen, Colour pale) {
    pen.solid({{-0.05F, -0.45F}, {-0.2F, -1.0F}, {-0.34F, -0.68F}, {-0.72F, -0.78F}, {-0.54F, -0.5F}, {-0.8F, -0.28F}});
    pen.line({{-0.42F, 0.42F}, {0.2F, 0.86F}, {-0.75F, 0.86F}});
    pen.line({{-0.2F, -0.05F}, {0.1F, 0.3F}, {0.46F, -0.05F}});
    sketch_flesh(pen, pale, {{{-0.44F, 0.44F}, 0.13F}, {{-0.42F, 0.22F}, 0.11F}, {{-0.3F, -0.02F}, 0.17F}});
    sketch_flesh(pen, pale, {{{0.0F, -0.38F}, 0.18F}});
    sketch_snore(pen, {0.45F, -0.95F});
}

// On two legs, with its ears spread and its arms out to feel the walls.
void sketch_groping_seeker(const Pen& pen, Colour pale) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.solid({{side * 0.1F, -0.48F}, {side * 0.16F, -0.82F}, {side * 0.62F, -1.05F}, {side * 0.52F, -0.6F}});
        pen.line({{0.0F, -0.2F}, {side * 0.5F, 0.05F}, {side * 0.85F, -0.18F}});
        for (const float splay : {-0.24F, -0.06F, 0.12F})
            pen.fine().line({{side * 0.85F, -0.18F}, {side * 1.1F, splay - 0.24F}});
        pen.line({{0.0F, 0.3F}, {side * 0.3F, 0.6F}, {side * 0.2F, 1.05F}});
    }
    sketch_flesh(pen, pale, {{{0.0F, -0.14F}, 0.16F}, {{0.0F, 0.08F}, 0.11F}, {{0.0F, 0.28F}, 0.1F}});
    sketch_flesh(pen, pale, {{{0.0F, -0.58F}, 0.17F}});
    pen.dot({0.0F, -0.52F}, 0.07F);
}

// Scalloped wings, and a mouth for a face.
void sketch_flitter(const Pen& pen, Colour pale) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.solid({{side * 0.5F, -0.55F},
                   {side * 1.08F, -0.1F},
                   {side * 0.78F, -0.16F},
                   {side * 0.7F, 0.22F},
                   {side * 0.48F, 0.0F},
                   {side * 0.3F, 0.34F},
                   {0.0F, 0.1F},
                   {side * 0.1F, -0.15F}});
        pen.solid({{side * 0.02F, -0.3F}, {side * 0.22F, -0.64F}, {side * 0.18F, -0.2F}});
        pen.fine().line({{side * 0.05F, 0.2F}, {side * 0.14F, 0.62F}});
    }
    pen.dot({0.0F, -0.15F}, 0.21F);
    pen.dot({0.0F, 0.14F}, 0.16F);
    pen.in(pale).fine().line({{-0.1F, -0.04F}, {-0.06F, -0.2F}, {0.0F, -0.1F}, {0.06F, -0.2F}, {0.1F, -0.04F}});
}

// From above: an S of pale plates, fringed with legs.
void sketch_crawler(const Pen& pen, Colour pale) {
    const auto spine = [](float along) { return Point(0.38F * std::sin(5.6F * along), 0.9F - 1.5F * along); };
    constexpr int kPlates = 8;
    for (int plate = 0; plate <= kPlates; ++plate) {
        const float along = static_cast<float>(plate) / kPlates;
        const Point across = 0.4F * right_of(glm::normalize(spine(along + 0.01F) - spine(along)));
        pen.fine().line({spine(along) - across, spine(along) + across});
        sketch_flesh(pen, pale, {{spine(along), 0.07F + 0.07F * along}});
    }
    const Point head = spine(1.0F);
    for (const float side : {-1.0F, 1.0F})
        pen.curve({head + Point(side * 0.14F, -0.1F), head + Point(side * 0.36F, -0.34F),
                   head + Point(side * 0.08F, -0.52F)});
}

// From the side: head low, jaws open, every rib showing.
void sketch_hound(const Pen& pen, Colour pale) {
    pen.solid({{0.1F, -0.2F},
               {0.2F, -0.5F},
               {0.5F, -0.3F},
               {0.3F, 0.15F},
               {-0.05F, 0.14F},
               {-0.4F, -0.16F},
               {-0.7F, -0.1F},
               {-0.66F, -0.34F},
               {-0.25F, -0.38F}});
    pen.solid({{0.55F, -0.2F},
               {0.42F, -0.62F},
               {0.66F, -0.4F},
               {1.08F, -0.26F},
               {1.04F, -0.16F},
               {0.7F, -0.12F},
               {0.98F, 0.12F},
               {0.52F, -0.02F},
               {0.4F, -0.2F}});
    pen.line({{0.25F, 0.0F}, {0.32F, 0.35F}, {0.52F, 0.68F}});
    pen.line({{0.12F, 0.0F}, {0.04F, 0.35F}, {0.1F, 0.68F}});
    pen.line({{-0.55F, -0.2F}, {-0.38F, 0.2F}, {-0.54F, 0.4F}, {-0.44F, 0.68F}});
    pen.line({{-0.64F, -0.2F}, {-0.66F, 0.2F}, {-0.88F, 0.36F}, {-0.88F, 0.68F}});
    pen.fine().curve({{-0.66F, -0.3F}, {-0.98F, -0.3F}, {-1.06F, 0.08F}});
    for (const float x : {-0.12F, 0.02F, 0.16F}) pen.in(pale).fine().line({{x, -0.28F}, {x + 0.03F, -0.02F}});
}

// A swollen belly under a helmet, and the pick.
void sketch_drowned(const Pen& pen, Colour pale) {
    pen.line({{0.5F, 0.5F}, {0.72F, -0.75F}});
    pen.smear({{0.25F, -0.72F}, {0.74F, -0.92F}, {1.15F, -0.5F}}, 0.17F);
    for (const float side : {-1.0F, 1.0F}) {
        pen.solid(
            {{-0.2F, 0.4F}, {side * 0.38F - 0.2F, 0.35F}, {side * 0.38F - 0.2F, 1.0F}, {side * 0.14F - 0.2F, 1.0F}});
        pen.smear({{-0.2F, -0.35F}, {side * 0.55F - 0.2F, -0.4F}, {side * 0.76F - 0.2F, 0.45F}}, 0.24F);
    }
    sketch_flesh(pen, pale, {{{-0.2F, 0.12F}, 0.37F}});
    sketch_flesh(pen, pale, {{{-0.26F, -0.52F}, 0.15F}});
    pen.dot({-0.2F, 0.22F}, 0.05F);
    pen.solid({{-0.28F, -0.66F}, {-0.62F, -0.56F}, {-0.44F, -0.88F}, {-0.16F, -0.9F}, {0.08F, -0.66F}});
}

// From above, with the hourglass on its back.
void sketch_widow(const Pen& pen, Colour pale) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.line({{0.0F, -0.25F}, {side * 0.42F, -0.62F}, {side * 0.32F, -1.08F}});
        pen.line({{0.0F, -0.2F}, {side * 0.68F, -0.45F}, {side * 1.02F, -0.72F}});
        pen.line({{0.0F, -0.15F}, {side * 0.7F, -0.1F}, {side * 1.05F, 0.32F}});
        pen.line({{0.0F, -0.15F}, {side * 0.58F, 0.25F}, {side * 0.66F, 1.02F}});
    }
    pen.dot({0.0F, -0.25F}, 0.22F);
    pen.dot({0.0F, 0.3F}, 0.38F);
    for (const float end : {0.12F, 0.48F}) pen.in(pale).fine().solid({{0.0F, 0.3F}, {-0.1F, end}, {0.1F, end}});
}

// A pale shroud that ends in tatters, with a hole for a face.
void sketch_mourner(const Pen& pen, Colour pale) {
    const std::initializer_list<Point> shroud{{0.0F, -1.0F},  {0.22F, -0.85F}, {0.5F, -0.15F},  {0.64F, 0.85F},
                                              {0.32F, 0.52F}, {0.18F, 1.02F},  {-0.04F, 0.58F}, {-0.28F, 0.98F},
                                              {-0.36F, 0.5F}, {-0.66F, 0.78F}, {-0.5F, -0.15F}, {-0.22F, -0.85F}};
    pen.in(pale).solid(shroud);
    pen.outline(shroud);
    pen.solid({{0.0F, -0.74F}, {0.13F, -0.55F}, {0.0F, -0.2F}, {-0.13F, -0.55F}});
    for (const float side : {-1.0F, 1.0F}) pen.fine().line({{side * 0.36F, 0.15F}, {side * 0.08F, -0.12F}});
}

// Shoulders like a door, a cage for a head, and a ball on a chain.
void sketch_warden(const Pen& pen, Colour pale) {
    pen.solid({{-0.1F, 0.0F},
               {-0.5F, 0.2F},
               {-0.72F, -0.62F},
               {0.52F, -0.62F},
               {0.3F, 0.2F},
               {0.34F, 1.02F},
               {0.02F, 1.02F},
               {-0.1F, 0.55F},
               {-0.22F, 1.02F},
               {-0.54F, 1.02F},
               {-0.5F, 0.2F}});
    for (const float side : {-1.0F, 1.0F})
        pen.smear({{side * 0.3F - 0.1F, -0.7F}, {side * 0.85F - 0.1F, -0.6F}, {side * 0.85F - 0.1F, 0.4F}}, 0.34F);
    pen.line({{0.75F, 0.2F}, {0.86F, 0.7F}});
    pen.dot({0.86F, 0.82F}, 0.22F);
    sketch_flesh(pen, pale, {{{-0.1F, -0.7F}, 0.23F}});
    for (const float x : {-0.23F, -0.1F, 0.03F}) pen.fine().line({{x, -1.12F}, {x, -0.45F}});
    pen.in(pale).fine().ring({-0.1F, 0.1F}, 0.12F);
}

// A cope like a bell, a pale mitre, and the crozier.
void sketch_abbot(const Pen& pen, Colour pale) {
    pen.solid({{-0.1F, -0.4F}, {0.32F, -0.25F}, {0.55F, 1.05F}, {-0.75F, 1.05F}, {-0.52F, -0.25F}});
    const std::initializer_list<Point> mitre{
        {-0.1F, -1.2F}, {0.16F, -0.84F}, {0.08F, -0.55F}, {-0.28F, -0.55F}, {-0.36F, -0.84F}};
    sketch_flesh(pen, pale, {{{-0.1F, -0.4F}, 0.14F}});
    pen.in(pale).solid(mitre);
    pen.outline(mitre);
    pen.in(pale).fine().line({{-0.1F, -0.05F}, {-0.1F, 0.8F}});
    pen.in(pale).fine().line({{-0.32F, 0.2F}, {0.12F, 0.2F}});
    pen.line({{0.3F, -0.05F}, {0.72F, 0.1F}});
    pen.line({{0.72F, 1.05F}, {0.72F, -0.6F}});
    pen.curve({{0.72F, -0.6F}, {0.52F, -0.9F}, {0.8F, -1.08F}, {1.02F, -0.88F}, {0.84F, -0.76F}});
}

// A pointed cowl with a pale face in it, and a knotted cord.
void sketch_brother(const Pen& pen, Colour pale) {
    pen.solid({{0.06F, -1.08F}, {0.3F, -0.62F}, {0.2F, -0.3F}, {-0.2F, -0.3F}, {-0.28F, -0.66F}});
    pen.solid({{0.0F, -0.5F}, {0.34F, -0.32F}, {0.44F, 1.0F}, {-0.44F, 1.0F}, {-0.34F, -0.32F}});
    for (const float side : {-1.0F, 1.0F}) pen.solid({{side * 0.3F, -0.36F}, {side * 0.62F, 0.36F}, {0.0F, 0.2F}});
    pen.in(pale).dot({0.0F, -0.58F}, 0.13F);
    pen.in(pale).fine().line({{-0.3F, 0.24F}, {0.12F, 0.3F}, {0.16F, 0.8F}});
}

// From the side: humped as it creeps, with its sucker raised.
void sketch_leech(const Pen& pen, Colour pale) {
    constexpr Point kSucker{0.72F, -0.06F};
    for (const Lump& ring : {Lump{{-0.92F, 0.56F}, 0.12F}, Lump{{-0.72F, 0.44F}, 0.22F}, Lump{{-0.46F, 0.24F}, 0.3F},
                             Lump{{-0.14F, 0.26F}, 0.33F}, Lump{{0.18F, 0.42F}, 0.27F}, Lump{{0.46F, 0.3F}, 0.2F},
                             Lump{{0.62F, 0.1F}, 0.16F}, Lump{kSucker, 0.24F}})
        pen.dot(ring.middle, ring.size);
    pen.in(pale).fine().ring(kSucker, 0.12F);
    for (const float x : {-0.5F, -0.26F, -0.02F}) pen.in(pale).fine().line({{x, 0.08F}, {x + 0.03F, 0.38F}});
}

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

}  // namespace shadowlight::ui
