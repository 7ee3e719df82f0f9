#include "ui/hud/belt.hpp"

#include <fmt/format.h>

#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

constexpr Point kBeltEnd{26.0F, 76.0F};  // from the corner
constexpr float kLongestBelt = 230.0F;
constexpr float kBeltPitch = 62.0F;

std::vector<Stack> defences_in_hand(const World& world) {
    std::vector<Stack> defences = world.player.pack;
    std::erase_if(defences, [&](const Stack& stack) {
        return stack.count == 0 || !is_defence(world.mode.gear[stack.gear].effect);
    });
    return defences;
}

}  // namespace

void draw_stack(Canvas& canvas, const GearKind& gear, int count, Point at, bool is_first) {
    const Colour colour = is_first ? kLamplight : kDust;
    const Pen pen{canvas, at, is_first ? 14.0F : 12.0F, colour, 1.5F};
    sketch_backed(pen, [&](const Pen& with) { sketch_gear(with, gear); });
    if (is_first) canvas.brush_stroke(arc_path(at, Point(23.0F), -20.0F, 385.0F), 1.8F, colour);
    if (count > 1)
        write(canvas, std::to_string(count), at + Point(17.0F, 22.0F), {.size = 16.0F, .colour = colour, .halo = true});
}

bool wears_belt(const World& world) { return !defences_in_hand(world).empty(); }

void draw_belt(Canvas& canvas, const Situation& situation) {
    const World& world = situation.world;
    const std::vector<Stack> defences = defences_in_hand(world);
    if (defences.empty()) return;
    const auto count = static_cast<float>(defences.size());
    const float pitch = std::min(kBeltPitch, kLongestBelt / count);
    const Point end = canvas.size() - kBeltEnd;
    canvas.glow(end - Point(pitch * count / 2.0F, 6.0F), {pitch * count + 70.0F, 80.0F}, faded(kSoot, 0.7F));

    std::string caption = world.mode.gear[defences.front().gear].name;
    const std::string control = situation.prompts.name_of(Action::NextGear);
    if (defences.size() > 1) caption += control.empty() ? " first" : fmt::format(" first; {} changes", control);
    write(canvas, caption, end - Point(0.0F, 34.0F), {.size = 15.0F, .align = Align::Right, .halo = true});

    Point at = end - Point(24.0F + pitch * (count - 1.0F), 0.0F);
    for (const Stack& stack : defences) {
        const bool is_first = &stack == &defences.front();
        draw_stack(canvas, world.mode.gear[stack.gear], stack.count, at, is_first);
        if (!is_first)
            Pen{canvas, at - Point(0.42F * pitch, 0.0F), 4.0F, kAsh, 1.3F}.line(
                {{-0.5F, -1.0F}, {0.5F, 0.0F}, {-0.5F, 1.0F}});
        at.x += pitch;
    }
}

}  // namespace shadowlight
