#include "ui/hud/foes.hpp"

#include <fmt/format.h>

#include "ui/creature_words.hpp"
#include "ui/draw/health_bar.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

constexpr Fade kBossTitleFade{.rise = 0.9F, .stay = 2.4F, .fall = 1.4F};
constexpr Point kFoeBar{170.0F, 5.0F};
constexpr Point kBossBar{440.0F, 8.0F};
constexpr float kBossBarShare = 0.42F;  // of a narrow screen
constexpr float kFoePitch = 44.0F;

std::string boss_title_of(const CreatureKind& kind) {
    const std::string name = the_creature(kind);
    return name.starts_with("the ") ? "The " + capitalised(name.substr(4)) : name;
}

void draw_foe(Canvas& canvas, const Creature& creature, const std::string& name, Rect bar, float size) {
    const std::string health = fmt::format("{}/{}", creature.health, creature.full_health);
    const TextStyle figures{.size = 14.0F, .colour = kDust, .align = Align::Right, .halo = true};
    const TextStyle lettering{
        .face = Face::Roman, .size = size, .colour = creature.enraged ? kAlarm : kChalk, .halo = true};
    const float room = bar.size().x - text_width(canvas, health, figures) - 8.0F;
    canvas.glow(bar.centre() - Point(0.0F, 10.0F), {0.85F * bar.size().x, 40.0F}, faded(kSoot, 0.7F));
    write(canvas, cut_to(canvas, name, room, lettering), bar.low - Point(0.0F, 7.0F), lettering);
    write(canvas, health, {bar.high.x, bar.low.y - 7.0F}, figures);
    draw_health_bar(canvas, bar, creature, creature.enraged ? kBlood : shaded(kBlood, 0.8F));
}

}  // namespace

void Foes::present(const World& world, const Perception& perception, const Events& events) {
    if (!world.mode.fights) return;
    std::optional<Creature> struck = std::exchange(foe_, std::nullopt);
    bool is_boss_known = boss_.has_value();
    for (const Event& event : events) {
        if (const auto* attacked = std::get_if<Attacked>(&event)) struck = attacked->creature;
        if (!std::holds_alternative<BossRoused>(event)) continue;
        is_boss_known = true;
        title_ = kBossTitleFade;
    }

    boss_.reset();
    for (const Creature& creature : world.floor().creatures)
        if (world.kind_of(creature).boss && creature.temper != Temper::Asleep && (is_boss_known || creature.last_seen))
            boss_ = creature;

    // The one last struck, while it is in sight; or else one that is within reach.
    for (const Creature& creature : perception.creatures) {
        if (boss_ && creature.id == boss_->id) continue;
        const bool was_struck = struck && struck->id == creature.id;
        if (was_struck || (!foe_ && steps_between(creature.cell, world.player.cell) <= 1)) foe_ = creature;
    }
}

void Foes::advance(float seconds) {
    if (title_) title_->age += seconds;
    if (title_ && title_->is_over()) title_.reset();
}

void Foes::settle() {
    if (title_) title_->settle();
}

void Foes::draw_bars(Canvas& canvas, const World& world, Point head) const {
    Point at = head + Point(0.0F, 28.0F);
    if (boss_) {
        const Point size{std::min(kBossBar.x, kBossBarShare * canvas.size().x), kBossBar.y};
        const std::string name = boss_title_of(world.kind_of(*boss_)) + (boss_->enraged ? ", enraged" : "");
        draw_foe(canvas, *boss_, name, Rect::around(at, size), 25.0F);
        at.y += kFoePitch;
    }
    if (foe_) draw_foe(canvas, *foe_, capitalised(world.kind_of(*foe_).name), Rect::around(at, kFoeBar), 21.0F);
}

void Foes::draw_title(Canvas& canvas, const World& world, Point at) const {
    if (!title_ || !boss_) return;
    const float width = 0.9F * canvas.size().x;
    const std::string name = boss_title_of(world.kind_of(*boss_));
    const Colour colour = faded(shaded(kBlood, 0.9F), title_->opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 68.0F, .colour = colour, .align = Align::Centre, .tracking = 0.05F};
    write_shaded(canvas, name, at - Point(0.0F, 16.0F), canvas.size().x, narrowed_to(canvas, name, width, style));
    draw_rule(canvas, at - Point(190.0F, 0.0F), at + Point(190.0F, 0.0F), 1.6F, colour);
    write_shaded(canvas, "KILL IT, AND THIS ENDS", at + Point(0.0F, 26.0F), width,
                 {.size = 15.0F, .colour = faded(kChalk, title_->opacity()), .align = Align::Centre, .tracking = 0.3F});
}

}  // namespace shadowlight
