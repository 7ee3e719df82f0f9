#include "ui/hud/status_panel.hpp"

#include <fmt/format.h>

#include "levels/exits.hpp"
#include "rules/scores.hpp"
#include "ui/draw/text.hpp"
#include "ui/hud/plant_hud.hpp"
#include "ui/sketches/fixtures.hpp"
#include "ui/sketches/icons.hpp"
#include "ui/text/item_text.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kStatusPanelLeft = 26.0F;
constexpr float kStatusPanelTop = 34.0F;  // the baseline of the level's number
constexpr float kScoreHeight = 32.0F;
constexpr float kObjectiveHeight = 32.0F;
constexpr float kBoonHeight = 27.0F;

// A drawn level's title has the line under its number.
float status_panel_top(const rules::World& world) {
    if (world.mode.has_plant()) return kPlantCornerSize.y;
    return kStatusPanelTop + (world.level().title.empty() ? 0.0F : kScoreHeight);
}

void draw_score(Canvas& canvas, const rules::World& world, float y) {
    const std::string score = fmt::format("SCORE {}", world.score);
    const TextStyle figures{.size = 19.0F, .tracking = 0.05F, .halo = true};
    draw_text(canvas, score, {kStatusPanelLeft, y}, figures);
    draw_text(canvas, fmt::format("+{} at stake", rules::level_score_of(world).points),
              {kStatusPanelLeft + text_width(canvas, score, figures) + 12.0F, y},
              {.size = 15.0F, .colour = kLamplight, .halo = true});
}

constexpr std::array<std::pair<void (*)(const Pen&), std::string_view>, 4> kObjectives{
    {{sketch_key, "Find the key"},
     {sketch_chest, "Open the chest"},
     {sketch_door, "Take the amulet to the door"},
     {sketch_open_door, "Go through the door"}}};

void draw_objective(Canvas& canvas, Objective objective, float y) {
    const auto& [sketch, words] = kObjectives[static_cast<std::size_t>(objective)];
    draw_status_line(canvas, y, sketch, words, {.face = Face::Italic, .size = 22.0F, .halo = true});
}

void draw_boon(Canvas& canvas, const rules::GearKind& gear, const rules::Boon& boon, float y) {
    std::string words = boon_text(gear);
    if (boon.turns_left) words += ": " + counted(*boon.turns_left, "turn");
    draw_status_line(canvas, y, [&](const Pen& pen) { sketch_gear(pen, gear); }, words,
                     {.size = 15.0F, .colour = kColdAir, .halo = true});
}

}  // namespace

std::optional<Objective> objective_in(const rules::World& world, const ModeFeatures& contents) {
    if (!contents.doors) return std::nullopt;
    if (levels::find_tile(world.level(), levels::Tile::OpenDoor)) return Objective::GoThrough;
    if (world.player.amulets > 0) return Objective::OpenDoor;
    return world.player.keys > 0 ? Objective::OpenChest : Objective::FindKey;
}

std::string_view objective_text(Objective objective) { return kObjectives[static_cast<std::size_t>(objective)].second; }

float status_panel_height(const rules::World& world) {
    const float boons = kBoonHeight * static_cast<float>(world.player.boons.size());
    if (world.mode.has_plant()) return status_panel_top(world) - kStatusPanelTop + boons;
    if (world.mode.scoring != rules::Scoring::Evasion) return boons;
    return status_panel_top(world) - kStatusPanelTop + kObjectiveHeight + boons + 8.0F;
}

void draw_status_line(Canvas& canvas, float y, const std::function<void(const Pen&)>& sketch, std::string_view words,
                      TextStyle style) {
    sketch_backed({canvas, {kStatusPanelLeft + 10.0F, y - 6.0F}, 10.0F, style.colour, 1.4F}, sketch);
    draw_text(canvas, words, {kStatusPanelLeft + 31.0F, y}, style);
}

void draw_status_panel(Canvas& canvas, const rules::World& world, std::optional<Objective> objective) {
    float y = status_panel_top(world);
    if (world.mode.scoring == rules::Scoring::Evasion) draw_score(canvas, world, y += kScoreHeight);
    if (objective) draw_objective(canvas, *objective, y += kObjectiveHeight);
    for (const rules::Boon& boon : world.player.boons)
        draw_boon(canvas, world.mode.gear[boon.gear], boon, y += kBoonHeight);
}

}  // namespace shadowlight::ui
