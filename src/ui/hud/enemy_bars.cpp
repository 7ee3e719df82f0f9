#include "ui/hud/enemy_bars.hpp"

#include <fmt/format.h>

#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/markers.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::ui {
namespace {

constexpr Fade kBossTitleFade{.fade_in = 0.9F, .hold = 2.4F, .fade_out = 1.4F};
constexpr Point kEnemyBar{170.0F, 5.0F};
constexpr Point kBossBar{440.0F, 8.0F};
constexpr float kBossBarShare = 0.42F;  // of a narrow screen
constexpr float kEnemyBarPitch = 44.0F;

std::string boss_title_of(const rules::CreatureKind& kind) {
    const std::string name = the_creature(kind);
    return name.starts_with("the ") ? "The " + capitalised(name.substr(4)) : name;
}

void draw_enemy_bar(Canvas& canvas, const rules::Creature& creature, const std::string& name, Rect bar, float size) {
    const std::string health = fmt::format("{}/{}", creature.health, creature.full_health);
    const TextStyle figures{.size = 14.0F, .colour = kDust, .align = Align::Right, .halo = true};
    const TextStyle lettering{
        .face = Face::Roman, .size = size, .colour = creature.enraged ? kAlarm : kChalk, .halo = true};
    const float room = bar.size().x - text_width(canvas, health, figures) - 8.0F;
    canvas.glow(bar.centre() - Point(0.0F, 10.0F), {0.85F * bar.size().x, 40.0F}, faded(kSoot, 0.7F));
    draw_text(canvas, truncate_to_width(canvas, name, room, lettering), bar.low - Point(0.0F, 7.0F), lettering);
    draw_text(canvas, health, {bar.high.x, bar.low.y - 7.0F}, figures);
    draw_health_bar(canvas, bar, creature, creature.enraged ? kBlood : shaded(kBlood, 0.8F));
}

}  // namespace

void EnemyBars::present(const rules::World& world, const rules::Perception& perception, const rules::Events& events) {
    if (!world.mode.fights) return;
    std::optional<rules::Creature> struck = std::exchange(enemy_, std::nullopt);
    bool is_boss_known = boss_.has_value();
    for (const rules::Event& event : events) {
        if (const auto* attacked = std::get_if<rules::Attacked>(&event)) struck = attacked->creature;
        if (!std::holds_alternative<rules::BossRoused>(event)) continue;
        is_boss_known = true;
        title_ = kBossTitleFade;
    }

    boss_.reset();
    for (const rules::Creature& creature : world.floor().creatures)
        if (world.kind_of(creature).boss && creature.temper != rules::Temper::Asleep &&
            (is_boss_known || creature.last_seen))
            boss_ = creature;

    // The one last struck, while it is in sight; or else one that is within reach.
    for (const rules::Creature& creature : perception.creatures) {
        if (boss_ && creature.id == boss_->id) continue;
        const bool was_struck = struck && struck->id == creature.id;
        if (was_struck || (!enemy_ && steps_between(creature.cell, world.player.cell) <= 1)) enemy_ = creature;
    }
}

void EnemyBars::advance(float seconds) {
    if (title_) title_->age += seconds;
    if (title_ && title_->is_over()) title_.reset();
}

void EnemyBars::settle() {
    if (title_) title_->settle();
}

void EnemyBars::draw_bars(Canvas& canvas, const rules::World& world, Point head) const {
    Point at = head + Point(0.0F, 28.0F);
    if (boss_) {
        const Point size{std::min(kBossBar.x, kBossBarShare * canvas.size().x), kBossBar.y};
        const std::string name = boss_title_of(world.kind_of(*boss_)) + (boss_->enraged ? ", enraged" : "");
        draw_enemy_bar(canvas, *boss_, name, Rect::around(at, size), 25.0F);
        at.y += kEnemyBarPitch;
    }
    if (enemy_)
        draw_enemy_bar(canvas, *enemy_, capitalised(world.kind_of(*enemy_).name), Rect::around(at, kEnemyBar), 21.0F);
}

void EnemyBars::draw_title(Canvas& canvas, const rules::World& world, Point at) const {
    if (!title_ || !boss_) return;
    const float width = 0.9F * canvas.size().x;
    const std::string name = boss_title_of(world.kind_of(*boss_));
    const Colour colour = faded(shaded(kBlood, 0.9F), title_->opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 68.0F, .colour = colour, .align = Align::Centre, .tracking = 0.05F};
    draw_shaded_text(canvas, name, at - Point(0.0F, 16.0F), canvas.size().x, fit_to_width(canvas, name, width, style));
    draw_rule(canvas, at - Point(190.0F, 0.0F), at + Point(190.0F, 0.0F), 1.6F, colour);
    draw_shaded_text(
        canvas, "KILL IT, AND THIS ENDS", at + Point(0.0F, 26.0F), width,
        {.size = 15.0F, .colour = faded(kChalk, title_->opacity()), .align = Align::Centre, .tracking = 0.3F});
}

}  // namespace shadowlight::ui
