#include "ui/sketches/items.hpp"

#include <array>

#include "ui/sketches/fixtures.hpp"

namespace shadowlight::ui {
namespace {

void sketch_blade(const Pen& pen) {
    pen.outline({{0.92F, -0.92F}, {0.8F, -0.5F}, {-0.22F, 0.48F}, {-0.48F, 0.22F}, {0.5F, -0.8F}});
    pen.line({{-0.72F, -0.02F}, {0.02F, 0.72F}});
    pen.line({{-0.35F, 0.35F}, {-0.8F, 0.8F}});
    pen.dot({-0.82F, 0.82F}, 0.14F);
}

void sketch_buckler(const Pen& pen) {
    pen.outline({{0.0F, -0.95F}, {0.75F, -0.7F}, {0.66F, 0.3F}, {0.0F, 0.98F}, {-0.66F, 0.3F}, {-0.75F, -0.7F}});
    pen.fine().line({{0.0F, -0.62F}, {0.0F, 0.55F}});
    pen.fine().line({{-0.4F, -0.2F}, {0.4F, -0.2F}});
}

void sketch_armour(const Pen& pen) {
    pen.outline({{-0.3F, -0.85F},
                 {0.0F, -0.6F},
                 {0.3F, -0.85F},
                 {0.98F, -0.5F},
                 {0.78F, -0.05F},
                 {0.52F, -0.15F},
                 {0.58F, 0.88F},
                 {-0.58F, 0.88F},
                 {-0.52F, -0.15F},
                 {-0.78F, -0.05F},
                 {-0.98F, -0.5F}});
    for (const float y : {-0.15F, 0.2F, 0.55F}) pen.fine().curve({{-0.35F, y}, {0.0F, y + 0.12F}, {0.35F, y}});
}

void sketch_visor(const Pen& pen) {
    pen.arc({0.0F, -0.1F}, {0.7F, 0.8F}, -90.0F, 90.0F);
    pen.line({{-0.7F, -0.1F},
              {-0.7F, 0.85F},
              {-0.3F, 0.7F},
              {-0.3F, 0.05F},
              {0.3F, 0.05F},
              {0.3F, 0.7F},
              {0.7F, 0.85F},
              {0.7F, -0.1F}});
    pen.line({{0.0F, -0.85F}, {0.0F, 0.42F}});
}

void sketch_cloak(const Pen& pen) {
    pen.curve({{-0.85F, 0.9F},
               {-0.5F, -0.25F},
               {-0.3F, -0.8F},
               {0.0F, -0.98F},
               {0.3F, -0.8F},
               {0.5F, -0.25F},
               {0.85F, 0.9F}});
    pen.line({{-0.85F, 0.9F}, {-0.25F, 0.78F}, {0.0F, -0.2F}, {0.25F, 0.78F}, {0.85F, 0.9F}});
    pen.dot({0.0F, -0.52F}, 0.2F);
}

void sketch_glove(const Pen& pen) {
    pen.curve({{-0.35F, 0.5F},
               {-0.85F, -0.1F},
               {-0.68F, -0.25F},
               {-0.38F, -0.05F},
               {-0.32F, -0.8F},
               {0.15F, -0.98F},
               {0.58F, -0.72F},
               {0.5F, 0.5F}});
    pen.outline({{-0.42F, 0.5F}, {0.56F, 0.5F}, {0.64F, 0.92F}, {-0.5F, 0.92F}});
    for (const float x : {-0.03F, 0.27F}) pen.fine().line({{x, -0.85F}, {x, -0.3F}});
}

void sketch_tall_boot(const Pen& pen) {
    pen.outline({{-0.65F, -0.9F}, {0.1F, -0.9F}, {0.05F, 0.15F}, {0.8F, 0.45F}, {0.9F, 0.85F}, {-0.65F, 0.85F}});
    pen.fine().line({{-0.65F, -0.55F}, {0.08F, -0.55F}});
    pen.fine().line({{-0.65F, 0.62F}, {0.84F, 0.62F}});
}

void sketch_storm_lantern(const Pen& pen) {
    pen.arc({0.0F, -0.65F}, Point(0.3F), -90.0F, 90.0F);
    pen.solid({{-0.3F, -0.65F}, {0.3F, -0.65F}, {0.58F, -0.38F}, {-0.58F, -0.38F}});
    pen.outline({{-0.5F, -0.38F}, {0.5F, -0.38F}, {0.5F, 0.9F}, {-0.5F, 0.9F}});
    pen.solid({{0.0F, -0.05F}, {0.2F, 0.42F}, {0.0F, 0.66F}, {-0.2F, 0.42F}});
}

void sketch_ring(const Pen& pen) {
    pen.ring({0.0F, 0.28F}, 0.58F);
    pen.solid({{0.0F, -0.25F}, {-0.42F, -0.6F}, {-0.22F, -0.88F}, {0.22F, -0.88F}, {0.42F, -0.6F}});
}

void sketch_scroll(const Pen& pen) {
    pen.line({{-0.6F, -0.62F}, {-0.6F, 0.62F}});
    pen.line({{0.6F, -0.62F}, {0.6F, 0.62F}});
    for (const float y : {-0.76F, 0.76F})
        pen.outline({{-0.85F, y - 0.14F}, {0.85F, y - 0.14F}, {0.85F, y + 0.14F}, {-0.85F, y + 0.14F}});
    for (const float y : {-0.28F, 0.0F, 0.28F}) pen.fine().line({{-0.35F, y}, {0.35F, y}});
}

void sketch_book(const Pen& pen) {
    for (const float side : {-1.0F, 1.0F}) {
        pen.line({{0.0F, -0.45F}, {side * 0.95F, -0.7F}, {side * 0.95F, 0.5F}, {0.0F, 0.75F}, {0.0F, -0.45F}});
        for (const float y : {-0.15F, 0.2F}) pen.fine().line({{side * 0.22F, y}, {side * 0.72F, y - 0.14F}});
    }
}

void sketch_flask(const Pen& pen) {
    pen.arc({0.0F, 0.33F}, Point(0.62F), 20.0F, 340.0F);
    pen.line({{-0.21F, -0.25F}, {-0.21F, -0.75F}, {0.21F, -0.75F}, {0.21F, -0.25F}});
    pen.line({{-0.32F, -0.9F}, {0.32F, -0.9F}});
    pen.solid({{-0.58F, 0.35F}, {0.58F, 0.35F}, {0.42F, 0.78F}, {0.0F, 0.94F}, {-0.42F, 0.78F}});
}

void sketch_coins(const Pen& pen) {
    for (const Point at : {Point(-0.48F, 0.45F), Point(0.48F, 0.45F), Point(0.0F, -0.38F)}) {
        pen.ring(at, 0.4F);
        pen.dot(at, 0.12F);
    }
}

void sketch_ammunition(const Pen& pen) {
    for (const float x : {-0.55F, 0.0F, 0.55F}) {
        pen.line({{x * 0.4F, 0.92F}, {x, -0.5F}});
        pen.solid({{x * 1.2F, -0.98F}, {x + 0.2F, -0.48F}, {x - 0.2F, -0.48F}});
    }
}

void sketch_food(const Pen& pen) {
    pen.arc({0.0F, 0.5F}, {0.95F, 1.0F}, -90.0F, 90.0F);
    pen.line({{-0.95F, 0.5F}, {0.95F, 0.5F}});
    for (const float x : {-0.42F, 0.0F, 0.42F}) pen.fine().line({{x + 0.1F, -0.25F}, {x - 0.1F, 0.15F}});
}

void sketch_wand(const Pen& pen) {
    const Point tip{0.45F, -0.45F};
    pen.smear({{-0.95F, 0.95F}, {-0.3F, 0.3F}, tip}, 0.26F);
    for (const float bearing : {-75.0F, -15.0F, 45.0F, 105.0F, 165.0F})
        pen.line({tip + toward(bearing) * 0.24F, tip + toward(bearing) * 0.52F});
}

// Steps that run down to the right, or up, and an arrow that says which.
void sketch_stair(const Pen& pen, float rise) {
    const auto at = [rise](float x, float y) { return Point(x * -rise, y); };
    pen.outline({at(-0.95F, -0.7F), at(-0.32F, -0.7F), at(-0.32F, -0.15F), at(0.32F, -0.15F), at(0.32F, 0.4F),
                 at(0.95F, 0.4F), at(0.95F, 0.92F), at(-0.95F, 0.92F)});
    pen.solid({at(0.62F, -0.55F - 0.38F * rise), at(0.2F, -0.6F + 0.3F * rise), at(1.04F, -0.6F + 0.3F * rise)});
}

Pen slanted_by(Pen pen, float degrees) {
    pen.turn += degrees;
    return pen;
}

}  // namespace

void sketch_object(const Pen& pen, rules::ObjectType type) {
    constexpr std::array<void (*)(const Pen&), rules::kObjectTypeCount> kByType{
        sketch_blade,      sketch_buckler, sketch_bow,       sketch_armour, sketch_visor,
        sketch_cloak,      sketch_glove,   sketch_tall_boot, sketch_amulet, sketch_storm_lantern,
        sketch_ring,       sketch_scroll,  sketch_book,      sketch_flask,  sketch_coins,
        sketch_ammunition, sketch_food,    sketch_wand,      sketch_chest};
    kByType[static_cast<std::size_t>(type)](pen);
}

void sketch_pile(const Pen& pen) {
    pen.outline({{-0.95F, 0.2F}, {-0.1F, 0.2F}, {-0.1F, 0.9F}, {-0.95F, 0.9F}});
    pen.ring({0.5F, 0.48F}, 0.42F);
    pen.solid({{0.0F, -0.85F}, {0.52F, -0.05F}, {-0.52F, 0.02F}});
}

void sketch_stair_down(const Pen& pen) { sketch_stair(pen, -1.0F); }
void sketch_stair_up(const Pen& pen) { sketch_stair(pen, 1.0F); }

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

}  // namespace shadowlight::ui
