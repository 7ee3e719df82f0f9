#include "ui/draw/chamber_sketches.hpp"

#include <algorithm>
#include <array>

#include "ui/draw/icons.hpp"
#include "ui/draw/salvage_sketches.hpp"

namespace shadowlight {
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
    Effect effect;
    void (*sketch)(const Pen&);
};

constexpr auto kGearSketches = std::to_array<GearSketch>({
    {"tonic", Effect::Soothe, sketch_tonic},
    {"boots", Effect::Haste, sketch_boots},
    {"helmet", Effect::Armour, sketch_helmet},
    {"idol", Effect::Bounty, sketch_idol},
    {"hourglass", Effect::Freeze, sketch_hourglass},
    {"arrows", Effect::Arrows, sketch_arrows},
    {"shield", Effect::Block, sketch_shield},
    {"sword", Effect::Slay, sketch_sword},
    {"bomb", Effect::Blast, sketch_bomb},
    {"scrap", Effect::Part, sketch_scrap},
    {"wire", Effect::Part, sketch_wire},
    {"cell", Effect::Part, sketch_cell},
    {"fuse", Effect::Fuse, sketch_fuse},
    {"rivets", Effect::Missile, sketch_rivets},
    {"flare", Effect::Flare, sketch_flare},
    {"battery", Effect::Spare, sketch_battery},
});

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

void sketch_gear(const Pen& pen, const GearKind& gear) {
    const auto* found = std::ranges::find(kGearSketches, gear.shape(), &GearSketch::shape);
    if (found == kGearSketches.end()) found = std::ranges::find(kGearSketches, gear.effect, &GearSketch::effect);
    found->sketch(pen);
}

}  // namespace shadowlight
