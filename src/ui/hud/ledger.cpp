#include "ui/hud/ledger.hpp"

#include <fmt/format.h>

#include "levels/exits.hpp"
#include "rules/reckoning.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/text.hpp"
#include "ui/gear_words.hpp"
#include "ui/hud/plant_hud.hpp"

namespace shadowlight {
namespace {

constexpr float kLedgerLeft = 26.0F;
constexpr float kLedgerTop = 34.0F;  // the baseline of the level's number
constexpr float kScoreHeight = 32.0F;
constexpr float kErrandHeight = 32.0F;
constexpr float kBoonHeight = 27.0F;

// A drawn level's title has the line under its number.
float top_of_ledger(const World& world) {
    if (world.mode.has_plant()) return kPlantCornerSize.y;
    return kLedgerTop + (world.level().title.empty() ? 0.0F : kScoreHeight);
}

void draw_score(Canvas& canvas, const World& world, float y) {
    const std::string score = fmt::format("SCORE {}", world.score);
    const TextStyle figures{.size = 19.0F, .tracking = 0.05F, .halo = true};
    write(canvas, score, {kLedgerLeft, y}, figures);
    write(canvas, fmt::format("+{} at stake", reckoning_of(world).points),
          {kLedgerLeft + text_width(canvas, score, figures) + 12.0F, y},
          {.size = 15.0F, .colour = kLamplight, .halo = true});
}

constexpr std::array<std::pair<void (*)(const Pen&), std::string_view>, 4> kErrands{
    {{sketch_key, "Find the key"},
     {sketch_chest, "Open the chest"},
     {sketch_door, "Take the amulet to the door"},
     {sketch_open_door, "Go through the door"}}};

void draw_errand(Canvas& canvas, NextTask errand, float y) {
    const auto& [sketch, words] = kErrands[static_cast<std::size_t>(errand)];
    draw_ledger_line(canvas, y, sketch, words, {.face = Face::Italic, .size = 22.0F, .halo = true});
}

void draw_boon(Canvas& canvas, const GearKind& gear, const Boon& boon, float y) {
    std::string words = boon_in_words(gear);
    if (boon.turns_left) words += ": " + counted(*boon.turns_left, "turn");
    draw_ledger_line(canvas, y, [&](const Pen& pen) { sketch_gear(pen, gear); }, words,
                     {.size = 15.0F, .colour = kColdAir, .halo = true});
}

}  // namespace

std::optional<NextTask> errand_in(const World& world, const Contents& contents) {
    if (!contents.doors) return std::nullopt;
    if (find_tile(world.level(), Tile::OpenDoor)) return NextTask::GoThrough;
    if (world.player.amulets > 0) return NextTask::OpenDoor;
    return world.player.keys > 0 ? NextTask::OpenChest : NextTask::FindKey;
}

std::string_view errand_in_words(NextTask errand) { return kErrands[static_cast<std::size_t>(errand)].second; }

float ledger_height(const World& world) {
    const float boons = kBoonHeight * static_cast<float>(world.player.boons.size());
    if (world.mode.has_plant()) return top_of_ledger(world) - kLedgerTop + boons;
    if (world.mode.scoring != Scoring::Evasion) return boons;
    return top_of_ledger(world) - kLedgerTop + kErrandHeight + boons + 8.0F;
}

void draw_ledger_line(Canvas& canvas, float y, const std::function<void(const Pen&)>& sketch, std::string_view words,
                      TextStyle style) {
    sketch_backed({canvas, {kLedgerLeft + 10.0F, y - 6.0F}, 10.0F, style.colour, 1.4F}, sketch);
    write(canvas, words, {kLedgerLeft + 31.0F, y}, style);
}

void draw_ledger(Canvas& canvas, const World& world, std::optional<NextTask> errand) {
    float y = top_of_ledger(world);
    if (world.mode.scoring == Scoring::Evasion) draw_score(canvas, world, y += kScoreHeight);
    if (errand) draw_errand(canvas, *errand, y += kErrandHeight);
    for (const Boon& boon : world.player.boons) draw_boon(canvas, world.mode.gear[boon.gear], boon, y += kBoonHeight);
}

}  // namespace shadowlight
