#include "ui/hud/score_card.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"
#include "ui/animation.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/icons.hpp"
#include "ui/map/symbols.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kScoreCardWidth = 330.0F;
constexpr float kScoreCardMargin = 22.0F;
constexpr float kScoreCardHead = 58.0F;
constexpr float kScoreCardRow = 29.0F;
constexpr float kScoreCardFoot = 84.0F;
constexpr float kScoreCardTextWidth = 150.0F;

struct ScoreCardLine {
    std::function<void(Canvas&, Point)> sketch;
    std::string words;
    std::string sum;
    std::string points;
    Colour ink = kInk;
};

std::function<void(Canvas&, Point)> sign_for(const rules::CreatureKind& kind) {
    return [&kind](Canvas& canvas, Point at) { draw_creature_symbol(canvas, kind, false, at, 0.72F); };
}

// All of one fate share a line, since none of them scores.
void add_forfeits(std::vector<ScoreCardLine>& lines, const rules::LevelScore& level_score, const rules::Mode& mode,
                  int rules::CreatureOutcome::*fate, std::string_view one_kind_key,
                  std::string_view several_kinds_key) {
    std::vector<rules::CreatureOutcome> lost = level_score.outcomes;
    std::erase_if(lost, [&](const rules::CreatureOutcome& outcome) { return outcome.*fate == 0; });
    if (lost.empty()) return;
    int count = 0;
    for (const rules::CreatureOutcome& outcome : lost) count += outcome.*fate;
    const rules::CreatureKind& kind = mode.creatures[lost.back().kind];
    lines.push_back({sign_for(kind),
                     lost.size() == 1 ? content::tr(one_kind_key, {{"creature", creature_name(kind)}})
                                      : content::tr(several_kinds_key, {{"count", count}}),
                     fmt::format("{}x0", count), "0", kRedInk});
}

// The buff has worn off by now, so it can be named only if the mode has no other like it.
void add_bounty(std::vector<ScoreCardLine>& lines, int percent, const rules::Mode& mode) {
    if (percent == 100) return;
    rules::ItemKind kind{.name = content::tr("score_card.bounty"), .effect = rules::Effect::Bounty};
    if (std::ranges::count(mode.items, rules::Effect::Bounty, &rules::ItemKind::effect) == 1)
        kind = *std::ranges::find(mode.items, rules::Effect::Bounty, &rules::ItemKind::effect);
    lines.push_back({[sketch = item_icon(kind)](Canvas& canvas, Point at) {
                         sketch.draw({canvas, at, 10.5F, kBlueInk, 1.6F});
                     },
                     content::tr("score_card.buff", {{"item", item_name(kind)}, {"buff", buff_text(kind, percent)}}),
                     "", fmt::format("x{:g}", percent / 100.0), kBlueInk});
}

std::vector<ScoreCardLine> score_card_lines(const rules::LevelScore& level_score, const rules::Mode& mode) {
    std::vector<ScoreCardLine> lines;
    for (const rules::CreatureOutcome& outcome : level_score.outcomes) {
        const rules::CreatureKind& kind = mode.creatures[outcome.kind];
        if (outcome.evaded > 0)
            lines.push_back({sign_for(kind), content::tr("score_card.evaded", {{"creature", creature_name(kind)}}),
                             fmt::format("{}x{}", outcome.evaded, kind.points),
                             std::to_string(std::int64_t{outcome.evaded} * kind.points)});
    }
    add_forfeits(lines, level_score, mode, &rules::CreatureOutcome::hurt_you, "score_card.hurt_you",
                 "score_card.several_hurt_you");
    add_forfeits(lines, level_score, mode, &rules::CreatureOutcome::slain, "score_card.slain",
                 "score_card.several_slain");
    add_bounty(lines, level_score.percent, mode);
    return lines;
}

void draw_score_card_line(Canvas& canvas, const ScoreCardLine& line, float left, float right, float y) {
    if (line.sketch) line.sketch(canvas, {left + 11.0F, y - 6.0F});
    const TextStyle words{.face = Face::Italic, .size = 21.0F, .colour = line.ink};
    draw_text(canvas, line.words, {left + 32.0F, y}, fit_to_width(canvas, line.words, kScoreCardTextWidth, words));
    draw_text(canvas, line.sum, {right - 46.0F, y}, {.size = 15.0F, .colour = kFadedInk, .align = Align::Right});
    draw_text(canvas, line.points, {right, y}, {.size = 18.0F, .colour = line.ink, .align = Align::Right});
}

// It hangs from its top right `corner`.
void draw_score_card(Canvas& canvas, Point corner, const rules::LevelScore& level_score, const rules::World& world) {
    const std::vector<ScoreCardLine> lines = score_card_lines(level_score, world.mode);
    const float height = kScoreCardHead + kScoreCardRow * static_cast<float>(lines.size()) + kScoreCardFoot;
    const Rect card{corner - Point(kScoreCardWidth, 0.0F), corner + Point(0.0F, height)};
    const float left = card.low.x + kScoreCardMargin;
    const float right = card.high.x - kScoreCardMargin;
    draw_paper_sheet(canvas, card, shaded(kPaper, 0.82F), 5);

    float y = card.low.y + kScoreCardHead - 20.0F;
    draw_text(canvas, content::tr("score_card.title", {{"level", level_score.level_number}}), {left, y},
              {.face = Face::Roman, .size = 25.0F, .colour = kInk});
    y += 10.0F;
    draw_rule(canvas, {left - 6.0F, y}, {right + 6.0F, y}, 1.6F, kFadedInk);
    for (const ScoreCardLine& line : lines) draw_score_card_line(canvas, line, left, right, y += kScoreCardRow);
    draw_rule(canvas, {right - 120.0F, y + 11.0F}, {right + 6.0F, y + 11.0F}, 1.6F, kInk);

    y += 40.0F;
    draw_text(canvas, content::tr("hud.score", {{"score", world.score}}), {left, y}, {.size = 18.0F, .colour = kInk});
    draw_text(canvas, fmt::format("+{}", level_score.points), {right, y},
              {.size = 25.0F, .colour = kInk, .align = Align::Right});
    const std::string& rule = content::tr("score_card.rule");
    draw_text(canvas, rule, {left, y + 30.0F},
              fit_to_width(canvas, rule, right - left, {.face = Face::Italic, .size = 19.0F, .colour = kFadedInk}));
}

// A paper card that sets out as a sum the score of the level just left.
class ScoreCardWidget : public Widget {
public:
    void present(const HudGame& /*game*/, const rules::Events& events) override {
        if (std::optional<rules::LevelScore> level_score = rules::level_score_in(events)) {
            level_score_ = std::move(*level_score);
            fade_ = Fade{.fade_in = 0.4F, .hold = 10.0F, .fade_out = 0.6F};
        }
    }

    void advance(float seconds) override { advance_fade(fade_, seconds); }
    void settle() override {
        if (fade_) fade_->settle();
    }

    bool covers_corner() const override { return fade_.has_value(); }

    void draw(Canvas& canvas, const HudFrame& frame, Point at) const override {
        constexpr float kRoomBesideCompass = 1060.0F;  // a narrower screen has the card under it
        if (!fade_ || frame.world.over) return;
        const float clear_of = canvas.size().x < kRoomBesideCompass && frame.view == View::FirstPerson ? 42.0F : 0.0F;
        canvas.set_opacity(fade_->opacity());
        draw_score_card(canvas, {at.x - 22.0F, std::max(at.y + 10.0F, clear_of + 22.0F)}, level_score_, frame.world);
        canvas.set_opacity(1.0F);
    }

private:
    std::optional<Fade> fade_;
    rules::LevelScore level_score_;
};

}  // namespace

std::string score_card_text(const rules::LevelScore& level_score, const rules::World& world) {
    std::string terms;
    for (const ScoreCardLine& line : score_card_lines(level_score, world.mode))
        terms += fmt::format("{} {}, ", line.words, line.sum.empty() ? line.points : line.sum);
    return content::tr("score_card.text", {{"level", level_score.level_number},
                                           {"terms", terms},
                                           {"points", level_score.points},
                                           {"score", world.score}});
}

std::unique_ptr<Widget> make_score_card_widget() { return std::make_unique<ScoreCardWidget>(); }

}  // namespace shadowlight::ui
