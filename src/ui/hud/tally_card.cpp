#include "ui/hud/tally_card.hpp"

#include <fmt/format.h>

#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/paper.hpp"
#include "ui/draw/text.hpp"
#include "ui/gear_words.hpp"
#include "ui/map/symbols.hpp"

namespace shadowlight {
namespace {

constexpr float kTallyCardWidth = 330.0F;
constexpr float kTallyMargin = 22.0F;
constexpr float kTallyHead = 58.0F;
constexpr float kTallyRow = 29.0F;
constexpr float kTallyFoot = 84.0F;
constexpr float kTallyWordsWidth = 150.0F;

struct TallyLine {
    std::function<void(Canvas&, Point)> sketch;
    std::string words;
    std::string sum;
    std::string points;
    Colour ink = kInk;
};

std::function<void(Canvas&, Point)> sign_for(const CreatureKind& kind) {
    return [&kind](Canvas& canvas, Point at) { draw_creature_sign(canvas, kind, false, at, 0.72F); };
}

// All of one fate share a line, since none of them scores.
void add_forfeits(std::vector<TallyLine>& lines, const Reckoning& reckoning, const Mode& mode, int Outcome::*fate,
                  std::string_view verdict) {
    std::vector<Outcome> lost = reckoning.outcomes;
    std::erase_if(lost, [&](const Outcome& outcome) { return outcome.*fate == 0; });
    if (lost.empty()) return;
    int count = 0;
    for (const Outcome& outcome : lost) count += outcome.*fate;
    const CreatureKind& kind = mode.creatures[lost.back().kind];
    lines.push_back({sign_for(kind),
                     fmt::format("{} {}", lost.size() == 1 ? kind.name : counted(count, "creature"), verdict),
                     fmt::format("{}x0", count), "0", kRedInk});
}

// The boon has worn off by now, so it can be named only if the mode has no other like it.
void add_bounty(std::vector<TallyLine>& lines, int percent, const Mode& mode) {
    if (percent == 100) return;
    GearKind gear{.name = "bounty", .effect = Effect::Bounty};
    if (std::ranges::count(mode.gear, Effect::Bounty, &GearKind::effect) == 1)
        gear = *std::ranges::find(mode.gear, Effect::Bounty, &GearKind::effect);
    gear.amount = percent;
    lines.push_back({[gear](Canvas& canvas, Point at) {
                         sketch_gear({canvas, at, 10.5F, kBlueInk, 1.6F}, gear);
                     },
                     fmt::format("{}: {}", gear.name, boon_in_words(gear)), "", fmt::format("x{:g}", percent / 100.0),
                     kBlueInk});
}

std::vector<TallyLine> tally_lines(const Reckoning& reckoning, const Mode& mode) {
    std::vector<TallyLine> lines;
    for (const Outcome& outcome : reckoning.outcomes) {
        const CreatureKind& kind = mode.creatures[outcome.kind];
        if (outcome.evaded > 0)
            lines.push_back({sign_for(kind), kind.name + " evaded", fmt::format("{}x{}", outcome.evaded, kind.points),
                             std::to_string(std::int64_t{outcome.evaded} * kind.points)});
    }
    add_forfeits(lines, reckoning, mode, &Outcome::hurt_you, "hurt you");
    add_forfeits(lines, reckoning, mode, &Outcome::slain, "slain");
    add_bounty(lines, reckoning.percent, mode);
    return lines;
}

void draw_tally_line(Canvas& canvas, const TallyLine& line, float left, float right, float y) {
    if (line.sketch) line.sketch(canvas, {left + 11.0F, y - 6.0F});
    const TextStyle words{.face = Face::Italic, .size = 21.0F, .colour = line.ink};
    write(canvas, line.words, {left + 32.0F, y}, narrowed_to(canvas, line.words, kTallyWordsWidth, words));
    write(canvas, line.sum, {right - 46.0F, y}, {.size = 15.0F, .colour = kFadedInk, .align = Align::Right});
    write(canvas, line.points, {right, y}, {.size = 18.0F, .colour = line.ink, .align = Align::Right});
}

}  // namespace

std::string tally_in_words(const Reckoning& reckoning, const World& world) {
    std::string words = fmt::format("Level {} is behind you: ", reckoning.level_number);
    for (const TallyLine& line : tally_lines(reckoning, world.mode))
        words += fmt::format("{} {}, ", line.words, line.sum.empty() ? line.points : line.sum);
    return words + fmt::format("+{} in all. Score {}.", reckoning.points, world.score);
}

void draw_tally_card(Canvas& canvas, Point corner, const Reckoning& reckoning, const World& world) {
    const std::vector<TallyLine> lines = tally_lines(reckoning, world.mode);
    const float height = kTallyHead + kTallyRow * static_cast<float>(lines.size()) + kTallyFoot;
    const Rect slip{corner - Point(kTallyCardWidth, 0.0F), corner + Point(0.0F, height)};
    const float left = slip.low.x + kTallyMargin;
    const float right = slip.high.x - kTallyMargin;
    draw_sheet(canvas, slip, shaded(kPaper, 0.82F), 5);

    float y = slip.low.y + kTallyHead - 20.0F;
    write(canvas, fmt::format("Level {} is behind you", reckoning.level_number), {left, y},
          {.face = Face::Roman, .size = 25.0F, .colour = kInk});
    y += 10.0F;
    draw_rule(canvas, {left - 6.0F, y}, {right + 6.0F, y}, 1.6F, kFadedInk);
    for (const TallyLine& line : lines) draw_tally_line(canvas, line, left, right, y += kTallyRow);
    draw_rule(canvas, {right - 120.0F, y + 11.0F}, {right + 6.0F, y + 11.0F}, 1.6F, kInk);

    y += 40.0F;
    write(canvas, fmt::format("SCORE {}", world.score), {left, y}, {.size = 18.0F, .colour = kInk});
    write(canvas, fmt::format("+{}", reckoning.points), {right, y},
          {.size = 25.0F, .colour = kInk, .align = Align::Right});
    constexpr std::string_view kRule = "Only what lives, and never hurt you, scores.";
    write(canvas, kRule, {left, y + 30.0F},
          narrowed_to(canvas, kRule, right - left, {.face = Face::Italic, .size = 19.0F, .colour = kFadedInk}));
}

}  // namespace shadowlight
