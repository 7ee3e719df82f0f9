#include "ui/sketches/fixtures.hpp"

#include <algorithm>
#include <array>

#include "ui/sketches/icons.hpp"
#include "ui/sketches/items.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::array kSpikePlaces{-0.62F, 0.0F, 0.62F};

void sketch_doorway(const Pen& pen) {
    pen.line({{-0.7F, 0.95F}, {-0.7F, -0.3F}});
    pen.line({{0.7F, 0.95F}, {0.7F, -0.3F}});
    pen.arc({0.0F, -0.3F}, Point(0.7F), -90.0F, 90.0F);
}

void sketch_spike_plate(const Pen& pen) { pen.line({{-1.0F, 0.7F}, {1.0F, 0.7F}}); }

void sketch_spike_row(const Pen& pen, float tip) {
    sketch_spike_plate(pen);
    for (const float x : kSpikePlaces) pen.solid({{x, tip}, {x + 0.21F, 0.7F}, {x - 0.21F, 0.7F}});
}

void sketch_tonic(const Pen& pen) {
    pen.line({{-0.2F, -0.68F},
              {-0.2F, -0.3F},
              {-0.55F, 0.02F},
              {-0.55F, 0.92F},
              {0.55F, 0.92F},
              {0.55F, 0.02F},
              {0.2F, -0.3F},
              {0.2F, -0.68F}});
    pen.solid({{-0.27F, -0.98F}, {0.27F, -0.98F}, {0.22F, -0.68F}, {-0.22F, -0.68F}});
    pen.line({{-0.26F, 0.44F}, {0.26F, 0.44F}});
    pen.line({{0.0F, 0.18F}, {0.0F, 0.7F}});
}

void sketch_boots(const Pen& pen) {
    pen.outline({{-0.68F, -0.9F}, {0.08F, -0.9F}, {0.08F, 0.05F}, {0.8F, 0.32F}, {0.92F, 0.68F}, {-0.68F, 0.68F}});
    pen.solid({{-0.68F, 0.68F}, {-0.2F, 0.68F}, {-0.2F, 0.9F}, {-0.68F, 0.9F}});
    pen.line({{0.15F, 0.82F}, {0.92F, 0.82F}});
    for (const float y : {-0.6F, -0.32F, -0.04F}) pen.fine().line({{-0.25F, y}, {0.08F, y - 0.06F}});
}

void sketch_helmet(const Pen& pen) {
    pen.arc({0.0F, 0.4F}, {0.74F, 1.0F}, -90.0F, 90.0F);
    pen.solid({{-0.78F, 0.4F}, {0.78F, 0.4F}, {1.02F, 0.62F}, {-1.02F, 0.62F}});
    pen.fine().ring({0.0F, -0.05F}, 0.22F);
    pen.fine().line({{0.0F, -0.6F}, {0.0F, -0.27F}});
}

void sketch_idol(const Pen& pen) {
    pen.ring({0.0F, -0.52F}, 0.4F);
    for (const float side : {-1.0F, 1.0F}) {
        pen.dot({side * 0.16F, -0.55F}, 0.08F);
        pen.curve({{side * 0.22F, -0.16F}, {side * 0.62F, 0.1F}, {side * 0.5F, 0.45F}, {side * 0.34F, 0.7F}});
        pen.fine().line({{side * 0.46F, 0.08F}, {-side * 0.14F, 0.38F}});
    }
    pen.solid({{-0.6F, 0.7F}, {0.6F, 0.7F}, {0.68F, 0.95F}, {-0.68F, 0.95F}});
}

void sketch_arrows(const Pen& pen) {
    for (const float slant : {18.0F, 58.0F}) {
        Pen arrow = pen;
        arrow.turn += slant;
        arrow.line({{0.0F, -0.7F}, {0.0F, 1.0F}});
        arrow.solid({{0.0F, -1.12F}, {0.2F, -0.62F}, {-0.2F, -0.62F}});
        for (const float y : {0.62F, 0.84F}) arrow.fine().line({{-0.2F, y + 0.2F}, {0.0F, y}, {0.2F, y + 0.2F}});
    }
}

void sketch_shield(const Pen& pen) {
    pen.line({{-0.75F, -0.72F}, {0.0F, -0.92F}, {0.75F, -0.72F}});
    for (const float side : {-1.0F, 1.0F})
        pen.curve({{side * 0.75F, -0.72F}, {side * 0.8F, 0.2F}, {side * 0.45F, 0.7F}, {0.0F, 0.98F}});
    pen.fine().line({{0.0F, -0.92F}, {0.0F, 0.98F}});
    pen.dot({0.0F, -0.08F}, 0.24F);
}

void sketch_sword(const Pen& pen) {
    Pen blade = pen;
    blade.turn += 40.0F;
    blade.solid({{0.0F, -1.25F}, {0.12F, -0.95F}, {0.12F, 0.48F}, {-0.12F, 0.48F}, {-0.12F, -0.95F}});
    blade.line({{-0.46F, 0.52F}, {0.46F, 0.52F}});
    blade.line({{0.0F, 0.52F}, {0.0F, 1.0F}});
    blade.dot({0.0F, 1.06F}, 0.14F);
}

void sketch_bomb(const Pen& pen) {
    pen.dot({-0.14F, 0.3F}, 0.66F);
    pen.curve({{0.1F, -0.3F}, {0.22F, -0.72F}, {0.5F, -0.6F}, {0.66F, -0.76F}});
    for (const float bearing : {-15.0F, 50.0F, 115.0F}) {
        const Point spark{0.66F, -0.76F};
        pen.fine().line({spark + toward(bearing) * 0.14F, spark + toward(bearing) * 0.38F});
    }
}

void sketch_hourglass(const Pen& pen) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.line({{-0.68F, side * 0.9F}, {0.68F, side * 0.9F}});
        pen.fine().line({{side * 0.5F, -0.9F},
                         {side * 0.44F, -0.45F},
                         {side * 0.07F, 0.0F},
                         {side * 0.44F, 0.45F},
                         {side * 0.5F, 0.9F}});
    }
    pen.solid({{0.0F, 0.42F}, {0.44F, 0.88F}, {-0.44F, 0.88F}});
    pen.solid({{0.0F, -0.04F}, {-0.3F, -0.38F}, {0.3F, -0.38F}});
}

struct GearSketch {
    std::string_view shape;
    rules::Effect effect;
    void (*sketch)(const Pen&);
};

constexpr auto kGearSketches = std::to_array<GearSketch>({
    {"tonic", rules::Effect::Soothe, sketch_tonic},
    {"boots", rules::Effect::Haste, sketch_boots},
    {"helmet", rules::Effect::Armour, sketch_helmet},
    {"idol", rules::Effect::Bounty, sketch_idol},
    {"hourglass", rules::Effect::Freeze, sketch_hourglass},
    {"arrows", rules::Effect::Arrows, sketch_arrows},
    {"shield", rules::Effect::Block, sketch_shield},
    {"sword", rules::Effect::Slay, sketch_sword},
    {"bomb", rules::Effect::Blast, sketch_bomb},
    {"scrap", rules::Effect::Part, sketch_scrap},
    {"wire", rules::Effect::Part, sketch_wire},
    {"cell", rules::Effect::Part, sketch_cell},
    {"fuse", rules::Effect::Fuse, sketch_fuse},
    {"rivets", rules::Effect::Missile, sketch_rivets},
    {"flare", rules::Effect::Flare, sketch_flare},
    {"battery", rules::Effect::Spare, sketch_battery},
});

constexpr std::array kBothSides{-1.0F, 1.0F};

void fill_box(const Pen& pen, Point low, Point high) { pen.solid({low, {high.x, low.y}, high, {low.x, high.y}}); }

void outline_box(const Pen& pen, Point low, Point high) { pen.outline({low, {high.x, low.y}, high, {low.x, high.y}}); }

void sketch_jambs(const Pen& pen) {
    for (const float side : kBothSides) fill_box(pen, {side * 0.82F, -0.5F}, {side, 0.5F});
}

void sketch_cog(const Pen& pen, float size) {
    pen.ring({}, 0.68F * size);
    pen.dot({}, 0.22F * size);
    for (int bearing = 0; bearing < 360; bearing += 45) {
        const Point out = toward(static_cast<float>(bearing)) * size;
        pen.line({out * 0.68F, out});
    }
}

}  // namespace

void sketch_chest(const Pen& pen) {
    pen.outline({{-0.92F, -0.12F}, {0.92F, -0.12F}, {0.92F, 0.75F}, {-0.92F, 0.75F}});
    pen.curve({{-0.92F, -0.12F}, {-0.88F, -0.72F}, {0.0F, -0.74F}, {0.88F, -0.72F}, {0.92F, -0.12F}});
    for (const float x : {-0.55F, 0.55F}) pen.fine().line({{x, -0.66F}, {x, 0.75F}});
    pen.solid({{-0.15F, -0.26F}, {0.15F, -0.26F}, {0.15F, 0.26F}, {-0.15F, 0.26F}});
}

void sketch_open_chest(const Pen& pen) {
    pen.outline({{-0.92F, 0.1F}, {0.92F, 0.1F}, {0.92F, 0.8F}, {-0.92F, 0.8F}});
    pen.fine().line({{-0.92F, 0.1F}, {-0.66F, -0.85F}, {0.66F, -0.85F}, {0.92F, 0.1F}});
    pen.solid({{-0.8F, -0.16F}, {0.8F, -0.16F}, {0.9F, 0.1F}, {-0.9F, 0.1F}});
}

void sketch_amulet(const Pen& pen) {
    pen.fine().curve({{-0.62F, -1.0F}, {-0.55F, -0.5F}, {0.0F, -0.2F}});
    pen.fine().curve({{0.62F, -1.0F}, {0.55F, -0.5F}, {0.0F, -0.2F}});
    pen.ring({0.0F, 0.38F}, 0.58F);
    pen.solid({{0.0F, 0.06F}, {0.24F, 0.38F}, {0.0F, 0.7F}, {-0.24F, 0.38F}});
}

void sketch_door(const Pen& pen) {
    sketch_doorway(pen);
    pen.line({{-0.9F, 0.95F}, {0.9F, 0.95F}});
    pen.fine().ring({0.0F, 0.05F}, 0.36F);
    pen.dot({0.0F, 0.05F}, 0.13F);
}

void sketch_open_door(const Pen& pen) {
    sketch_doorway(pen);
    pen.line({{0.0F, 0.95F}, {0.0F, -0.3F}});
    pen.line({{-0.34F, 0.08F}, {0.0F, -0.36F}, {0.34F, 0.08F}});
}

void sketch_sealed_door(const Pen& pen) {
    sketch_doorway(pen);
    for (const float side : {-1.0F, 1.0F}) pen.line({{side * 0.9F, -0.45F}, {-side * 0.9F, 0.85F}});
}

void sketch_obstacle(const Pen& pen) {
    pen.solid({{-0.55F, 0.85F},
               {-1.05F, 0.35F},
               {-0.7F, -0.45F},
               {-0.1F, -1.0F},
               {0.6F, -0.6F},
               {1.05F, 0.25F},
               {0.6F, 0.8F}});
    const Pen crack = pen.in(faded(kPaper, 0.75F)).fine();
    crack.line({{-0.12F, -0.9F}, {0.08F, -0.1F}, {-0.45F, 0.75F}});
    crack.line({{0.08F, -0.1F}, {0.72F, 0.55F}});
}

void sketch_litter(const Pen& pen) {
    pen.fine().line({{-0.7F, 0.35F}, {0.15F, -0.4F}});
    pen.fine().line({{-0.35F, -0.35F}, {0.3F, 0.2F}});
    pen.dot({0.62F, 0.5F}, 0.11F);
    pen.dot({-0.1F, 0.6F}, 0.08F);
}

void sketch_spikes_in(const Pen& pen) {
    sketch_spike_plate(pen);
    for (const float x : kSpikePlaces) pen.fine().ring({x, 0.3F}, 0.2F);
}

void sketch_spikes_armed(const Pen& pen) {
    sketch_spike_row(pen, 0.1F);
    for (const float x : kSpikePlaces) pen.fine().line({{x - 0.22F, -0.3F}, {x, -0.66F}, {x + 0.22F, -0.3F}});
}

void sketch_spikes_out(const Pen& pen) { sketch_spike_row(pen, -0.95F); }

void sketch_bow(const Pen& pen) {
    pen.curve({{-0.3F, -1.0F}, {0.45F, -0.55F}, {0.45F, 0.55F}, {-0.3F, 1.0F}});
    pen.fine().line({{-0.3F, -1.0F}, {-0.7F, 0.0F}, {-0.3F, 1.0F}});
    pen.fine().line({{-0.7F, 0.0F}, {0.8F, 0.0F}});
    pen.solid({{1.05F, 0.0F}, {0.72F, 0.14F}, {0.72F, -0.14F}});
}

void sketch_gear(const Pen& pen, const rules::GearKind& gear) {
    const auto* found = std::ranges::find(kGearSketches, gear.shape(), &GearSketch::shape);
    if (found == kGearSketches.end()) found = std::ranges::find(kGearSketches, gear.effect, &GearSketch::effect);
    found->sketch(pen);
}

void sketch_machinery(const Pen& pen) {
    fill_box(pen.in(faded(pen.colour, 0.5F)), Point(-0.86F), Point(0.86F));
    outline_box(pen, Point(-0.86F), Point(0.86F));
    sketch_cog(pen, 0.58F);
}

void sketch_belt(const Pen& pen) {
    for (const float side : kBothSides) pen.fine().line({{side * 0.78F, -1.0F}, {side * 0.78F, 1.0F}});
    for (const float y : {-0.7F, 0.3F}) pen.line({{-0.46F, y + 0.42F}, {0.0F, y}, {0.46F, y + 0.42F}});
}

void sketch_lift(const Pen& pen) {
    outline_box(pen, Point(-0.86F), Point(0.86F));
    for (const float side : kBothSides) pen.fine().line({{side * 0.62F, -0.86F}, {side * 0.62F, 0.86F}});
    pen.solid({{0.0F, -0.64F}, {0.42F, -0.04F}, {-0.42F, -0.04F}});
    fill_box(pen, {-0.12F, -0.04F}, {0.12F, 0.58F});
}

void sketch_bulkhead(const Pen& pen) {
    sketch_jambs(pen);
    for (const float side : kBothSides) fill_box(pen, {side * 0.52F, -0.2F}, {side * 0.82F, 0.2F});
    pen.ring({}, 0.52F);
    for (const float side : kBothSides) pen.fine().line({{-0.36F, side * 0.36F}, {0.36F, -side * 0.36F}});
}

void sketch_open_bulkhead(const Pen& pen) {
    sketch_jambs(pen);
    pen.line({{-0.8F, 0.4F}, {-0.62F, -0.95F}});
    pen.in(faded(pen.colour, 0.6F)).fine().arc({-0.8F, 0.4F}, {1.6F, 1.36F}, 8.0F, 90.0F);
}

void sketch_shutter(const Pen& pen) {
    sketch_jambs(pen);
    for (const float side : kBothSides) {
        const float y = side * 0.4F;
        pen.line({{-0.82F, y}, {0.82F, y}});
        pen.fine().line({{-0.82F, y}, {-0.41F, -y}, {0.0F, y}, {0.41F, -y}, {0.82F, y}});
    }
}

void sketch_open_shutter(const Pen& pen) {
    sketch_jambs(pen);
    for (const float x : {-0.5F, 0.0F, 0.5F}) pen.dot({x, 0.0F}, 0.08F);
}

void sketch_chasm(const Pen& pen) {
    pen.solid({{0.0F, 0.0F},
               {-0.95F, -0.5F},
               {-0.4F, -0.85F},
               {0.1F, -0.66F},
               {0.8F, -0.86F},
               {0.98F, -0.1F},
               {0.78F, 0.78F},
               {0.1F, 0.66F},
               {-0.7F, 0.88F},
               {-0.8F, 0.2F},
               {-0.95F, -0.5F}});
    const Pen hachure = pen.in(faded(kPaper, 0.6F)).fine();
    for (const Point top : {Point(-0.55F, -0.66F), Point(-0.15F, -0.68F), Point(0.25F, -0.62F), Point(0.62F, -0.72F)})
        hachure.line({top, top + Point(0.0F, 0.48F)});
}

// A heap, with a wheel and the ends of girders standing out of it.
void sketch_seam(const Pen& pen) {
    pen.solid({{0.0F, 0.85F}, {-1.05F, 0.85F}, {-0.7F, 0.2F}, {-0.1F, -0.15F}, {0.6F, 0.15F}, {1.05F, 0.85F}});
    pen.line({{-0.4F, 0.1F}, {-0.85F, -0.6F}});
    pen.line({{-0.15F, 0.0F}, {-0.05F, -0.95F}, {0.25F, -0.9F}});
    pen.ring({0.55F, -0.15F}, 0.34F);
    const Pen glint = pen.in(faded(kIvory, 0.85F)).fine();
    glint.line({{-0.6F, 0.6F}, {-0.1F, 0.25F}});
    glint.line({{0.15F, 0.45F}, {0.62F, 0.62F}});
}

// A knife switch on its board.
void sketch_switch(const Pen& pen, bool is_thrown) {
    outline_box(pen, {-0.62F, -0.9F}, {0.62F, 0.9F});
    for (const float side : kBothSides) pen.dot({0.0F, side * 0.52F}, 0.17F);
    const Point handle = is_thrown ? Point(0.0F, -0.52F) : Point(0.98F, -0.3F);
    pen.line({{0.0F, 0.52F}, handle});
    if (!is_thrown) return pen.dot(handle, 0.2F);
    for (const float side : kBothSides)
        for (const float y : {-0.5F, 0.0F, 0.5F}) pen.fine().line({{side * 0.82F, y}, {side * 1.15F, 1.35F * y}});
}

void sketch_generator(const Pen& pen, bool is_running) {
    pen.ring({}, 0.8F);
    Pen bolt = pen;
    bolt.radius *= 0.58F;
    if (!is_running) {
        sketch_bolt(bolt);
        return fill_box(pen, {-0.75F, 0.82F}, {0.75F, 0.98F});
    }
    pen.dot({}, 0.8F);
    sketch_bolt(bolt.in(pen.colour.r + pen.colour.g > 1.0F ? kInk : kLamplight));
    for (int bearing = 0; bearing < 360; bearing += 45) {
        const Point out = toward(static_cast<float>(bearing));
        pen.fine().line({out * 0.98F, out * 1.24F});
    }
}

void sketch_bolt(const Pen& pen) {
    for (const float side : kBothSides)
        pen.solid({Point(0.3F, -1.0F) * side, Point(0.05F, 0.15F) * side, Point(-0.55F, 0.15F) * side});
}

void sketch_bulb(const Pen& pen) {
    pen.dot({0.0F, -0.1F}, 0.46F);
    fill_box(pen, {-0.18F, 0.3F}, {0.18F, 0.8F});
    for (const float bearing : {-90.0F, -45.0F, 0.0F, 45.0F, 90.0F}) {
        const Point out = toward(bearing);
        pen.fine().line({Point(0.0F, -0.1F) + out * 0.68F, Point(0.0F, -0.1F) + out});
    }
}

void sketch_flame(const Pen& pen) {
    pen.dot({0.0F, 0.4F}, 0.5F);
    pen.smear({{-0.1F, 0.8F}, {-0.2F, 0.1F}, {0.25F, -0.3F}, {0.05F, -1.1F}}, 0.66F);
    pen.smear({{-0.2F, 0.7F}, {-0.55F, 0.1F}, {-0.55F, -0.45F}}, 0.3F);
    pen.in(kLamplight).smear({{0.0F, 0.8F}, {0.0F, 0.4F}, {0.08F, -0.1F}}, 0.4F);
}

void sketch_leap(const Pen& pen, int hops) {
    const float gap = 0.28F * static_cast<float>(hops);
    for (const float side : kBothSides) {
        pen.line({{side, 0.3F}, {side * gap, 0.3F}, {side * 0.85F * gap, 0.95F}});
        pen.fine().line({{side * (gap + 0.2F), 0.42F}, {side * (gap + 0.12F), 0.8F}});
    }
    const float span = (gap + 0.3F) / static_cast<float>(hops);
    for (int hop = 0; hop < hops; ++hop)
        pen.fine().arc({span * static_cast<float>(2 * hop + 1 - hops), -0.05F}, {span, 0.6F}, -90.0F, 90.0F);
    pen.solid({{gap + 0.3F, 0.18F}, {gap + 0.17F, -0.1F}, {gap + 0.43F, -0.1F}});
}

// From above.
void sketch_wall_kick(const Pen& pen) {
    pen.line({{-1.0F, -0.6F}, {1.0F, -0.6F}});
    for (const float x : {-0.9F, -0.55F, -0.2F, 0.15F, 0.5F}) pen.fine().line({{x, -0.6F}, {x + 0.3F, -0.92F}});
    fill_box(pen.in(faded(pen.colour, 0.3F)), {-0.58F, -0.6F}, {0.58F, 0.85F});
    pen.line({{-0.9F, 0.45F}, {0.0F, -0.5F}, {0.8F, 0.35F}});
    pen.solid({{0.95F, 0.5F}, {0.64F, 0.42F}, {0.88F, 0.19F}});
}

void sketch_sprint(const Pen& pen) {
    for (const float x : {-0.6F, 0.0F, 0.6F}) pen.line({{x - 0.3F, -0.55F}, {x + 0.25F, 0.0F}, {x - 0.3F, 0.55F}});
}

void sketch_skull(const Pen& pen) {
    pen.arc({0.0F, -0.2F}, {0.78F, 0.75F}, -128.0F, 128.0F);
    pen.line({{-0.62F, 0.26F}, {-0.42F, 0.45F}, {-0.42F, 0.92F}, {0.42F, 0.92F}, {0.42F, 0.45F}, {0.62F, 0.26F}});
    for (const float side : kBothSides) {
        pen.dot({side * 0.32F, -0.08F}, 0.22F);
        pen.fine().line({{side * 0.14F, 0.58F}, {side * 0.14F, 0.92F}});
    }
}

}  // namespace shadowlight::ui
