#include "ui/hud/dice_marks.hpp"

#include "input/alarm.hpp"
#include "rules/sight.hpp"
#include "ui/draw/text.hpp"

namespace shadowlight {
namespace {

constexpr Fade kDiceMarkFade{.rise = 0.06F, .stay = 0.55F, .fall = 0.5F};
constexpr float kSecondsBetweenDiceMarks = 0.16F;  // so that those of one turn can be told apart
constexpr float kDiceMarkEmsPerSecond = 1.5F;

}  // namespace

void DiceMarks::present(const World& world, const Events& events) {
    if (!world.mode.fights) return;
    Fade fade = kDiceMarkFade;
    const auto add = [&](std::optional<Cell> target, std::string text, Colour colour) {
        marks_.push_back({target, std::move(text), colour, fade});
        fade.age -= kSecondsBetweenDiceMarks;
    };
    for (const Event& event : events) {
        if (moves_player_elsewhere(event)) marks_.clear();
        if (const auto* struck = std::get_if<CreatureStruck>(&event)) add({}, std::to_string(-struck->harm), kAlarm);
        if (std::holds_alternative<CreatureMissed>(event)) add({}, "dodged", kColdAir);
        const auto* attacked = std::get_if<Attacked>(&event);
        if (attacked == nullptr) continue;
        const Cell cell = attacked->creature.cell;
        if (attacked->means != Means::Blow && !Eyesight(world).sees(cell)) continue;
        add(cell, attacked->damage > 0 ? std::to_string(attacked->damage) : "miss",
            attacked->damage > 0 ? kLamplight : kDust);
    }
}

void DiceMarks::advance(float seconds) {
    for (Mark& mark : marks_) mark.fade.age += seconds;
    std::erase_if(marks_, [](const Mark& mark) { return mark.fade.is_over(); });
}

// Only those of the latest turn are left.
void DiceMarks::settle() {
    const auto shares_place = [](const Mark& one, const Mark& other) { return one.target == other.target; };
    for (std::size_t i = marks_.size(); i-- > 0;) {
        const auto mark = marks_.begin() + static_cast<std::ptrdiff_t>(i);
        mark->fade.settle();
        if (std::any_of(mark + 1, marks_.end(), [&](const Mark& later) { return shares_place(*mark, later); }))
            marks_.erase(mark);
    }
}

void DiceMarks::draw(Canvas& canvas, const Projection& place_of, Point player, float size) const {
    for (const Mark& mark : marks_) {
        const std::optional<Point> start = mark.target ? place_of(*mark.target) : player;
        if (!start || mark.fade.age <= 0.0F) continue;
        const bool is_word = mark.text.back() > '9';
        const Point at = *start + Point(0.0F, (mark.target ? -size : size) * kDiceMarkEmsPerSecond * mark.fade.age);
        canvas.glow(at - Point(0.0F, 0.25F * size), Point(is_word ? 1.6F : 1.0F, 0.8F) * size,
                    faded(kSoot, 0.8F * mark.fade.opacity()));
        write(canvas, mark.text, at,
              {.face = is_word ? Face::Italic : Face::Typewriter,
               .size = is_word ? 0.75F * size : size,
               .colour = faded(mark.colour, mark.fade.opacity()),
               .align = Align::Centre,
               .halo = true});
    }
}

}  // namespace shadowlight
