#include "ui/draw/icons.hpp"

namespace shadowlight {
namespace {

void sketch_notebook(const Pen& pen) {
    pen.outline({{-0.62F, -0.85F}, {0.55F, -0.9F}, {0.62F, 0.78F}, {-0.56F, 0.85F}});
    pen.fine().line({{0.56F, -0.8F}, {0.68F, -0.76F}, {0.72F, 0.88F}, {-0.48F, 0.94F}, {-0.56F, 0.85F}});
    for (const float y : {-0.65F, -0.35F, -0.05F, 0.25F, 0.55F}) pen.arc({-0.6F, y}, {0.14F, 0.07F}, -200.0F, 90.0F);
    pen.fine().outline({{-0.25F, -0.55F}, {0.36F, -0.57F}, {0.37F, -0.12F}, {-0.24F, -0.1F}});
    pen.fine().curve(
        {{-0.15F, -0.3F}, {-0.08F, -0.48F}, {0.0F, -0.2F}, {0.1F, -0.44F}, {0.15F, -0.26F}, {0.28F, -0.35F}});
    pen.fine().curve({{-0.4F, 0.5F}, {-0.1F, 0.25F}, {0.2F, 0.6F}, {0.58F, 0.3F}});
}

void sketch_ration(const Pen& pen) {
    pen.arc({0.0F, -0.2F}, {0.8F, 0.28F}, 0.0F, 360.0F);
    pen.arc({0.0F, 0.55F}, {0.8F, 0.28F}, 90.0F, 270.0F);
    for (const float x : {-0.8F, 0.8F}) pen.line({{x, -0.2F}, {x, 0.55F}});
    for (const float y : {0.0F, 0.35F}) pen.fine().arc({0.0F, y}, {0.8F, 0.28F}, 90.0F, 270.0F);
    pen.fine().arc({0.0F, -0.2F}, {0.66F, 0.19F}, 0.0F, 360.0F);
    pen.curve({{0.0F, -0.22F}, {0.1F, -0.8F}, {0.55F, -0.85F}, {0.45F, -0.45F}, {0.0F, -0.22F}});
}

void sketch_coin(const Pen& pen) {
    pen.ring({}, 0.78F);
    pen.fine().ring({}, 0.6F);
    pen.ring({0.0F, -0.36F}, 0.1F);
    for (int notch = 0; notch < 24; ++notch) {
        const Point out = toward(15.0F * static_cast<float>(notch));
        pen.fine().line({out * 0.66F, out * 0.73F});
    }
    pen.line({{-0.26F, 0.36F}, {0.22F, -0.06F}});
    pen.line({{0.26F, 0.36F}, {-0.22F, -0.06F}});
}

void sketch_figurine(const Pen& pen) {
    pen.ring({0.0F, -0.66F}, 0.24F);
    for (const float side : {-1.0F, 1.0F}) {
        pen.curve({{side * 0.1F, -0.44F}, {side * 0.45F, -0.3F}, {side * 0.2F, 0.2F}, {side * 0.4F, 0.76F}});
        pen.fine().curve({{side * 0.3F, -0.2F}, {side * 0.1F, 0.1F}, {side * 0.06F, -0.62F}});
        pen.fine().line({{side * 0.08F, 0.2F}, {side * 0.14F, 0.7F}});
    }
    pen.outline({{-0.5F, 0.76F}, {0.5F, 0.76F}, {0.54F, 0.92F}, {-0.54F, 0.92F}});
}

void sketch_flowers(const Pen& pen) {
    for (const Point head : {Point(-0.55F, -0.3F), Point(0.02F, -0.68F), Point(0.58F, -0.22F)}) {
        pen.curve({head + Point(0.0F, 0.2F), {head.x * 0.2F, 0.1F}, {0.0F, 0.5F}, {-head.x * 0.3F, 0.95F}});
        pen.dot(head, 0.06F);
        for (int petal = 0; petal < 6; ++petal) {
            const float bearing = 60.0F * static_cast<float>(petal);
            pen.fine().arc(head + toward(bearing) * 0.16F, Point(0.09F), bearing - 130.0F, bearing + 130.0F);
        }
    }
    for (const float y : {0.46F, 0.54F}) pen.line({{-0.12F, y}, {0.12F, y - 0.03F}});
}

void sketch_watch(const Pen& pen) {
    const Point dial{0.0F, 0.22F};
    pen.ring(dial, 0.68F);
    pen.fine().ring(dial, 0.58F);
    pen.ring({0.0F, -0.76F}, 0.17F);
    pen.solid({{-0.08F, -0.6F}, {0.08F, -0.6F}, {0.08F, -0.47F}, {-0.08F, -0.47F}});
    for (int hour = 0; hour < 12; ++hour) {
        const Point out = toward(30.0F * static_cast<float>(hour));
        pen.fine().line({dial + out * 0.45F, dial + out * 0.53F});
    }
    pen.line({dial + toward(125.0F) * 0.28F, dial, dial + toward(60.0F) * 0.42F});
    pen.fine().line({{-0.42F, -0.18F}, {-0.2F, 0.15F}, {-0.28F, 0.32F}, {-0.05F, 0.78F}});
}

void sketch_bag(const Pen& pen) {
    pen.curve({{-0.72F, -0.2F}, {-0.88F, 0.85F}, {0.0F, 0.9F}, {0.88F, 0.85F}, {0.72F, -0.2F}});
    pen.curve({{-0.72F, -0.2F}, {-0.68F, 0.35F}, {0.68F, 0.35F}, {0.72F, -0.2F}});
    pen.line({{-0.72F, -0.2F}, {0.72F, -0.2F}});
    pen.arc({0.0F, -0.2F}, {0.58F, 0.7F}, -90.0F, 90.0F);
    pen.fine().arc({0.0F, -0.2F}, {0.48F, 0.6F}, -90.0F, 90.0F);
    for (const float x : {-0.42F, 0.28F})
        pen.fine().outline({{x, 0.1F}, {x + 0.14F, 0.1F}, {x + 0.14F, 0.58F}, {x, 0.58F}});
}

void sketch_vial(const Pen& pen) {
    for (const float side : {-1.0F, 1.0F})
        pen.curve({{side * 0.17F, -0.62F},
                   {side * 0.15F, -0.35F},
                   {side * 0.42F, -0.25F},
                   {side * 0.4F, 0.5F},
                   {side * 0.4F, 0.9F},
                   {0.0F, 0.9F}});
    pen.line({{-0.26F, -0.62F}, {0.26F, -0.62F}});
    pen.solid({{-0.18F, -0.9F}, {0.18F, -0.9F}, {0.13F, -0.62F}, {-0.13F, -0.62F}});
    for (const float y : {0.25F, 0.37F, 0.49F, 0.61F, 0.73F}) pen.fine().line({{-0.3F, y + 0.03F}, {0.3F, y - 0.03F}});
}

void sketch_card_key(const Pen& pen) {
    pen.outline({{-0.92F, -0.5F}, {0.88F, -0.6F}, {0.94F, 0.34F}, {0.76F, 0.54F}, {-0.86F, 0.62F}});
    pen.solid({{-0.9F, -0.34F}, {0.89F, -0.44F}, {0.9F, -0.28F}, {-0.9F, -0.18F}});
    pen.fine().outline({{-0.72F, -0.04F}, {-0.26F, -0.07F}, {-0.24F, 0.45F}, {-0.7F, 0.48F}});
    pen.fine().ring({-0.48F, 0.14F}, 0.1F);
    pen.fine().arc({-0.47F, 0.46F}, Point(0.18F), -90.0F, 90.0F);
    for (const float y : {0.02F, 0.18F, 0.34F}) pen.fine().line({{-0.05F, y}, {0.7F - y, y - 0.04F}});
}

void sketch_pendant(const Pen& pen) {
    for (int link = 0; link < 22; ++link)
        pen.fine().ring(Point(0.0F, -0.5F) + toward(360.0F * static_cast<float>(link) / 22) * Point(0.55F, 0.42F),
                        0.05F);
    pen.ring({0.0F, 0.03F}, 0.07F);
    pen.arc({0.0F, 0.52F}, {0.33F, 0.42F}, 0.0F, 360.0F);
    pen.fine().arc({0.0F, 0.52F}, {0.23F, 0.32F}, 0.0F, 360.0F);
    pen.solid({{0.0F, 0.34F}, {0.1F, 0.52F}, {0.0F, 0.7F}, {-0.1F, 0.52F}});
}

}  // namespace

void sketch_relic(const Pen& pen, Relic relic) {
    switch (relic) {
        case Relic::Notebook: return sketch_notebook(pen);
        case Relic::Ration: return sketch_ration(pen);
        case Relic::Coin: return sketch_coin(pen);
        case Relic::Figurine: return sketch_figurine(pen);
        case Relic::Flowers: return sketch_flowers(pen);
        case Relic::Watch: return sketch_watch(pen);
        case Relic::Bag: return sketch_bag(pen);
        case Relic::Vial: return sketch_vial(pen);
        case Relic::CardKey: return sketch_card_key(pen);
        case Relic::Pendant: return sketch_pendant(pen);
    }
}

}  // namespace shadowlight
