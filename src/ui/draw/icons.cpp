#include "ui/draw/icons.hpp"

namespace shadowlight {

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

void sketch_flashlight(const Pen& pen, Light light) {
    pen.outline({{-1.0F, -0.18F},
                 {-0.25F, -0.18F},
                 {0.05F, -0.38F},
                 {0.22F, -0.38F},
                 {0.22F, 0.38F},
                 {0.05F, 0.38F},
                 {-0.25F, 0.18F},
                 {-1.0F, 0.18F}});
    if (light == Light::Off) return;
    pen.line({{0.45F, 0.0F}, {light == Light::High ? 1.1F : 0.85F, 0.0F}});
    if (light == Light::Low) return;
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

}  // namespace shadowlight
