#include "ui/hud/enemy_bars.hpp"

#include <fmt/format.h>

#include <utility>
#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/markers.hpp"
#include "ui/hud/title_cards.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/inspection.hpp"

namespace shadowlight::ui {
namespace {

constexpr Fade kBossTitleFade{.fade_in = 0.9F, .hold = 2.4F, .fade_out = 1.4F};
constexpr Point kEnemyBar{170.0F, 5.0F};
constexpr Point kBossBar{440.0F, 8.0F};
constexpr float kBossBarShare = 0.42F;  // of a narrow screen
constexpr float kEnemyBarPitch = 44.0F;
constexpr float kBareBarPitch = 16.0F;

// Where it has an article, both that and the name are capitalised.
std::string boss_title_of(const rules::CreatureKind& kind) {
    std::string name = the_creature(kind);
    if (files::capitalised(name) == name) return name;
    const std::size_t noun = name.find(' ') + 1;
    return files::capitalised(name.substr(0, noun)) + files::capitalised(name.substr(noun));
}

void label_enemy_bar(Canvas& canvas, const rules::Creature& creature, const std::string& name, Rect bar, float size) {
    const std::string health = fmt::format("{}/{}", creature.health, creature.full_health);
    const TextStyle figures{.size = 14.0F, .colour = kDust, .align = Align::Right, .halo = true};
    const TextStyle lettering{
        .face = Face::Roman, .size = size, .colour = creature.enraged ? kAlarm : kChalk, .halo = true};
    const float room = bar.size().x - text_width(canvas, health, figures) - 8.0F;
    canvas.glow(bar.centre() - Point(0.0F, 10.0F), {0.85F * bar.size().x, 40.0F}, faded(kSoot, 0.7F));
    draw_text(canvas, truncate_to_width(canvas, name, room, lettering), bar.low - Point(0.0F, 7.0F), lettering);
    draw_text(canvas, health, {bar.high.x, bar.low.y - 7.0F}, figures);
}

// Who is being fought: their health at the head of the screen and, on the map, the boss's name as it is roused.
class EnemyBarsWidget : public Widget {
public:
    void present(const HudGame& game, const rules::Events& events) override;
    void advance(float seconds) override { advance_fade(title_, seconds); }
    void settle() override {
        if (title_) title_->settle();
    }

    Point size(Canvas& /*canvas*/, const HudFrame& /*frame*/) const override {
        return {0.0F, (shows_boss_ ? kEnemyBarPitch : 0.0F) + (enemy_ ? kEnemyBarPitch : 0.0F)};
    }

    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override {
        canvas.panel([&] {
            draw_bars(canvas, frame, at + Point(0.0F, frame.shows_numbers() ? 52.0F : 14.0F));
            if (frame.view != View::Map) return;
            draw_title(canvas, frame.world,
                       frame.layout.under_hint(title_card_position(canvas), 0.0F) + Point(0.0F, 76.0F));
        });
    }

    void read(const HudGame& game, Readings& readings) const override { read_nearest_enemy(game.world, readings); }

private:
    // `at` is the middle of the first.
    void draw_bars(Canvas& canvas, const HudFrame& frame, Point at) const;
    // `at` is the middle of its rule.
    void draw_title(Canvas& canvas, const rules::World& world, Point at) const;

    std::optional<rules::Creature> enemy_;
    std::optional<rules::Creature> boss_;  // once it is awake and known of, while it shares the player's floor
    bool shows_boss_ = false;
    std::optional<Fade> title_;
};

void EnemyBarsWidget::present(const HudGame& game, const rules::Events& events) {
    const rules::World& world = game.world;
    std::optional<rules::Creature> struck = std::exchange(enemy_, std::nullopt);
    bool is_boss_known = boss_.has_value();
    for (const rules::Event& event : events) {
        if (const auto* attacked = std::get_if<rules::CreatureHurt>(&event)) struck = attacked->creature;
        if (!wakes_boss(world, event)) continue;
        is_boss_known = true;
        title_ = kBossTitleFade;
    }

    boss_.reset();
    for (const rules::Creature& creature : world.floor().creatures)
        if (world.kind_of(creature).boss && creature.temper != rules::Temper::Asleep &&
            (is_boss_known || creature.last_seen))
            boss_ = creature;

    // The one last struck, while it is in sight; or else one that is within reach.
    shows_boss_ = false;
    for (const rules::Creature& creature : game.perception.creatures) {
        if (!shows_health(world, creature)) continue;
        if (boss_ && creature.id == boss_->id) {
            shows_boss_ = true;
            continue;
        }
        const bool was_struck = struck && struck->id == creature.id;
        if (was_struck || (!enemy_ && steps_between(creature.cell, world.player.cell) <= 1)) enemy_ = creature;
    }
}

void EnemyBarsWidget::draw_bars(Canvas& canvas, const HudFrame& frame, Point at) const {
    const auto draw_bar = [&](const rules::Creature& creature, const std::string& name, Point size, float lettering) {
        const Rect bar = Rect::around(at, size);
        const bool is_named = frame.view == View::Map || frame.first_person_style.notes->knows_name_of(creature.kind);
        if (frame.shows_numbers()) label_enemy_bar(canvas, creature, is_named ? name : "", bar, lettering);
        draw_health_bar(canvas, bar, creature, creature.enraged ? kBlood : shaded(kBlood, 0.8F));
        at.y += frame.shows_numbers() ? kEnemyBarPitch : kBareBarPitch;
    };
    if (boss_ && shows_boss_) {
        std::string name = boss_title_of(frame.world.kind_of(*boss_));
        if (boss_->enraged) name = content::tr("hud.boss.enraged", {{"boss", name}});
        draw_bar(*boss_, name, {std::min(kBossBar.x, kBossBarShare * canvas.size().x), kBossBar.y}, 25.0F);
    }
    if (enemy_) draw_bar(*enemy_, files::capitalised(creature_name(frame.world.kind_of(*enemy_))), kEnemyBar, 21.0F);
}

void EnemyBarsWidget::draw_title(Canvas& canvas, const rules::World& world, Point at) const {
    if (!title_ || !boss_) return;
    const float width = 0.9F * canvas.size().x;
    const std::string name = boss_title_of(world.kind_of(*boss_));
    const Colour colour = faded(shaded(kBlood, 0.9F), title_->opacity());
    const TextStyle style{
        .face = Face::Roman, .size = 68.0F, .colour = colour, .align = Align::Centre, .tracking = 0.05F};
    draw_shaded_text(canvas, name, at - Point(0.0F, 16.0F), canvas.size().x, fit_to_width(canvas, name, width, style));
    draw_rule(canvas, at - Point(190.0F, 0.0F), at + Point(190.0F, 0.0F), 1.6F, colour);
    draw_shaded_text(
        canvas, content::tr("hud.boss.goal"), at + Point(0.0F, 26.0F), width,
        {.size = 15.0F, .colour = faded(kChalk, title_->opacity()), .align = Align::Centre, .tracking = 0.3F});
}

}  // namespace

void read_nearest_enemy(const rules::World& world, Readings& readings) {
    constexpr std::size_t kLongestName = 18;
    const std::vector<rules::Creature> creatures = creatures_in_sight(world);
    if (creatures.empty()) return;
    const rules::Creature& nearest = creatures.front();
    const std::string name = files::capitalised(shortened(creature_name(world.kind_of(nearest)), kLongestName));
    readings.push_back({fmt::format("{} {}/{}", name, nearest.health, nearest.full_health), Reading::Tone::Danger});
}

bool wakes_boss(const rules::World& world, const rules::Event& event) {
    const auto* woken = rules::event_if<rules::CreatureRoused>(event, rules::CreatureRoused::Woke);
    return woken != nullptr && world.kind_of(woken->creature).boss;
}

std::unique_ptr<Widget> make_enemy_bars_widget() { return std::make_unique<EnemyBarsWidget>(); }

}  // namespace shadowlight::ui
