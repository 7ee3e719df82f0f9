#include "ui/sketches/icons.hpp"

namespace shadowlight::ui {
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

void sketch_ladder(const Pen& pen) {
    pen.line({{-0.55F, 1.0F}, {-0.38F, -1.0F}});
    pen.line({{0.55F, 1.0F}, {0.38F, -1.0F}});
    for (const float y : {-0.66F, -0.22F, 0.22F, 0.66F}) pen.line({{-0.6F, y + 0.03F}, {0.6F, y - 0.03F}});
}

void sketch_hatch(const Pen& pen) {
    pen.outline({{-0.8F, -0.78F}, {0.8F, -0.82F}, {0.82F, 0.8F}, {-0.78F, 0.8F}});
    pen.solid({{0.0F, 0.45F}, {-0.42F, -0.35F}, {0.42F, -0.35F}});
}

void sketch_gate(const Pen& pen) {
    for (const float x : {-0.75F, -0.25F, 0.25F, 0.75F}) pen.line({{x, -0.9F}, {x, 0.9F}});
    for (const float y : {-0.5F, 0.5F}) pen.line({{-1.0F, y}, {1.0F, y}});
}

void sketch_open_gate(const Pen& pen) {
    for (const float x : {-0.8F, 0.8F}) pen.line({{x, -0.9F}, {x, 0.9F}});
    pen.fine().outline({{-0.8F, -0.6F}, {-0.25F, -0.95F}, {-0.25F, 0.3F}, {-0.8F, 0.65F}});
}

void sketch_battery(const Pen& pen) {
    pen.outline({{-0.45F, -0.68F}, {0.45F, -0.68F}, {0.45F, 0.9F}, {-0.45F, 0.9F}});
    pen.solid({{-0.16F, -0.92F}, {0.16F, -0.92F}, {0.16F, -0.68F}, {-0.16F, -0.68F}});
    pen.solid({{-0.45F, 0.25F}, {0.45F, 0.25F}, {0.45F, 0.9F}, {-0.45F, 0.9F}});
    pen.fine().line({{-0.22F, -0.22F}, {0.22F, -0.22F}});
    pen.fine().line({{0.0F, -0.44F}, {0.0F, 0.0F}});
}

void sketch_key(const Pen& pen) {
    pen.ring({-0.45F, -0.45F}, 0.38F);
    pen.line({{-0.18F, -0.18F}, {0.8F, 0.8F}});
    pen.line({{0.68F, 0.68F}, {0.36F, 1.0F}});
    pen.line({{0.38F, 0.38F}, {0.12F, 0.64F}});
}

// A cassette, since each relic has its tape.
void sketch_relic_mark(const Pen& pen) {
    pen.outline({{-0.98F, -0.64F}, {0.98F, -0.64F}, {0.98F, 0.64F}, {-0.98F, 0.64F}});
    for (const float x : {-0.42F, 0.42F}) pen.dot({x, -0.12F}, 0.21F);
    pen.fine().line({{-0.42F, -0.12F}, {0.42F, -0.12F}});
    pen.fine().line({{-0.6F, 0.64F}, {-0.46F, 0.32F}, {0.46F, 0.32F}, {0.6F, 0.64F}});
}

void sketch_warning(const Pen& pen) {
    pen.outline({{0.0F, -0.95F}, {1.0F, 0.8F}, {-1.0F, 0.8F}});
    pen.line({{0.0F, -0.35F}, {0.0F, 0.22F}});
    pen.dot({0.0F, 0.48F}, 0.12F);
}

void sketch_hand(const Pen& pen) {
    const Point palm{0.05F, 0.5F};
    pen.dot(palm, 0.44F);
    for (const float bearing : {-26.0F, -7.0F, 12.0F, 32.0F})
        pen.line({palm, palm + toward(bearing) * (1.55F - std::abs(bearing) / 100.0F)});
    pen.line({palm, palm + toward(-72.0F)});
}

void sketch_flashlight(const Pen& pen, rules::Light light) {
    pen.outline({{-1.0F, -0.18F},
                 {-0.25F, -0.18F},
                 {0.05F, -0.38F},
                 {0.22F, -0.38F},
                 {0.22F, 0.38F},
                 {0.05F, 0.38F},
                 {-0.25F, 0.18F},
                 {-1.0F, 0.18F}});
    if (light == rules::Light::Off) return;
    pen.line({{0.45F, 0.0F}, {light == rules::Light::High ? 1.1F : 0.85F, 0.0F}});
    if (light == rules::Light::Low) return;
    for (const float side : {-1.0F, 1.0F}) pen.line({{0.45F, side * 0.3F}, {1.0F, side * 0.6F}});
}

void sketch_eye(const Pen& pen, float fear) {
    const float lid = glm::mix(0.5F, 0.8F, fear);
    for (const float side : {-1.0F, 1.0F})
        pen.curve({{-1.0F, 0.0F}, {-0.4F, side * lid}, {0.4F, side * lid}, {1.0F, 0.0F}});
    pen.fine().ring({}, 0.38F);
    pen.dot({}, glm::mix(0.24F, 0.09F, fear));
}

void sketch_arrowhead(const Pen& pen) { pen.solid({{0.0F, -1.0F}, {0.72F, 0.8F}, {0.0F, 0.38F}, {-0.72F, 0.8F}}); }

// Two threads of air, and the way that they lead.
void sketch_draught(const Pen& pen) {
    for (const float x : {-0.22F, 0.22F})
        pen.fine().curve({{x, -0.45F}, {x + 0.26F, 0.05F}, {x - 0.26F, 0.55F}, {x + 0.05F, 1.0F}});
    pen.line({{-0.62F, -0.35F}, {0.0F, -1.0F}, {0.62F, -0.35F}});
}

void sketch_noise(const Pen& pen) {
    pen.curve({{-0.32F, -0.3F}, {-0.25F, -0.78F}, {0.4F, -0.72F}, {0.36F, -0.2F}, {0.0F, -0.02F}, {0.0F, 0.3F}});
    pen.dot({0.0F, 0.66F}, 0.13F);
    for (const float side : {90.0F, 270.0F}) {
        pen.fine().arc({}, Point(0.78F), side - 28.0F, side + 28.0F);
        pen.fine().arc({}, Point(1.1F), side - 32.0F, side + 32.0F);
    }
}

void sketch_north(const Pen& pen) {
    pen.fine().ring({}, 0.56F);
    pen.fine().ring({}, 0.64F);
    for (const Direction direction : kStraightDirections) {
        Pen point = pen;
        point.turn = static_cast<float>(heading_of(direction));
        const float length = direction == Direction::North ? 1.25F : 0.85F;
        point.solid({{0.0F, 0.0F}, {0.0F, -length}, {0.15F, -0.15F}});
        point.fine().line({{0.0F, -length}, {-0.15F, -0.15F}, {0.0F, 0.0F}});
        point.fine().line({{0.2F, -0.2F}, {0.52F, -0.52F}});
    }
}

void sketch_relic(const Pen& pen, levels::Relic relic) {
    switch (relic) {
        case levels::Relic::Notebook: return sketch_notebook(pen);
        case levels::Relic::Ration: return sketch_ration(pen);
        case levels::Relic::Coin: return sketch_coin(pen);
        case levels::Relic::Figurine: return sketch_figurine(pen);
        case levels::Relic::Flowers: return sketch_flowers(pen);
        case levels::Relic::Watch: return sketch_watch(pen);
        case levels::Relic::Bag: return sketch_bag(pen);
        case levels::Relic::Vial: return sketch_vial(pen);
        case levels::Relic::CardKey: return sketch_card_key(pen);
        case levels::Relic::Pendant: return sketch_pendant(pen);
    }
}

}  // namespace shadowlight::ui
