#include "ui/hud/kit.hpp"

#include <fmt/format.h>

#include "input/repertoire.hpp"
#include "rules/handling.hpp"
#include "rules/missiles.hpp"
#include "rules/prowess.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/text.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/hud/belt.hpp"
#include "ui/hud/meters.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

constexpr Point kKitEnd{26.0F, 60.0F};  // from the corner
constexpr float kKitPitch = 32.0F;
constexpr float kWidestKitWords = 190.0F;
constexpr std::size_t kLongestNameUnderfoot = 36;

void draw_arm(Canvas& canvas, ObjectType type, const std::string& words, Point end, Colour colour) {
    const TextStyle style{.size = 17.0F, .colour = colour, .align = Align::Right, .halo = true};
    sketch_backed({canvas, end - Point(12.0F, 6.0F), 12.0F, colour, 1.4F},
                  [type](const Pen& pen) { sketch_object(pen, type); });
    write(canvas, cut_to(canvas, words, kWidestKitWords, style), end - Point(34.0F, 0.0F), style);
}

// Many dice are told by their sum.
std::string blow_in_brief(std::span<const DiceRoll> dice) {
    if (dice.size() <= 2) return dice_in_words(dice);
    Range sum;
    for (const DiceRoll each : dice) sum = {sum.least + each.least(), sum.most + each.most()};
    return fmt::format("{} to {}", std::max(sum.least, 1), std::max(sum.most, 1));
}

// From the corner outward, in the order thrown. The first is ringed.
void draw_things_to_throw(Canvas& canvas, const Situation& situation, Point end) {
    const World& world = situation.world;
    std::vector<Stack> stacks = world.player.pack;
    std::erase_if(
        stacks, [&](const Stack& stack) { return stack.count == 0 || !is_thrown(world.mode.gear[stack.gear].effect); });
    TextStyle caption{.size = 15.0F, .colour = kAsh, .align = Align::Right, .halo = true};
    if (stacks.empty()) return write(canvas, "nothing to throw", end, caption);

    std::string words = "throw " + shortened(world.mode.gear[stacks.front().gear].name, 12);
    const std::string control = situation.prompts.name_of(Action::NextGear);
    if (stacks.size() > 1 && !control.empty()) words += fmt::format("; {} changes", control);
    caption.colour = kChalk;
    write(canvas, words, end - Point(0.0F, 46.0F), narrowed_to(canvas, words, kMetersSize.x - 30.0F, caption));
    Point at = end - Point(30.0F, 14.0F);
    for (const Stack& stack : stacks) {
        draw_stack(canvas, world.mode.gear[stack.gear], stack.count, at, &stack == &stacks.front());
        at.x -= 62.0F;
    }
}

Hint prompt_with(std::string control, std::string text) {
    return control.empty() ? Hint{{}, std::move(text)} : Hint{{std::move(control)}, std::move(text)};
}

}  // namespace

void draw_kit(Canvas& canvas, const Situation& situation) {
    const World& world = situation.world;
    if (!world.mode.fights) return;
    const Point end = canvas.size() - kKitEnd;
    canvas.glow(end - Point(50.0F, 10.0F), {220.0F, 90.0F}, faded(kSoot, 0.7F));
    if (has_things_to_throw(world.mode)) return draw_things_to_throw(canvas, situation, end);
    const bool is_armed = world.player.worn[slot_of(ObjectType::Weapon)].has_value();
    draw_arm(canvas, is_armed ? ObjectType::Weapon : ObjectType::Gloves,
             blow_in_brief(blow_of(world.mode, world.player)), end, kChalk);
    if (const std::optional<Object>& ranged = world.player.worn[slot_of(ObjectType::Ranged)]) {
        const int shots = shots_carried(world.mode, world.player);
        draw_arm(canvas, ObjectType::Ranged,
                 fmt::format("{}, {}", world.kind_of(*ranged).damage.text(), counted(shots, "shot")),
                 end - Point(0.0F, kKitPitch), shots > 0 ? kChalk : kAsh);
    }
}

std::optional<Hint> prompt_underfoot(const Situation& situation, Keymap keymap) {
    const World& world = situation.world;
    const Prompts& prompts = situation.prompts;
    if (const std::optional<Climb> climb = stair_underfoot(world)) {
        const Action direct = climb->down ? Action::Descend : Action::Ascend;
        return prompt_with(prompts.name_of(waiting_takes_stairs(keymap, prompts.device) ? Action::Wait : direct),
                           climb->down ? fmt::format("Go down to floor {}", world.level_number + 1)
                                       : fmt::format("Go back up to floor {}", world.level_number - 1));
    }
    const std::vector<Object> pile = pile_at(world.floor(), world.player.cell);
    if (pile.empty()) return std::nullopt;
    const std::string top = shortened(world.kind_of(pile.front()).name, kLongestNameUnderfoot);
    const std::string take = prompts.name_of(Action::Take);
    return prompt_with(
        take.empty() ? prompts.name_of(Action::Inventory) : take,
        fmt::format("Underfoot: {}{}", top, pile.size() > 1 ? fmt::format(", and {} more", pile.size() - 1) : ""));
}

}  // namespace shadowlight
