#include "terminal/screens/play_screen.hpp"

#include <fmt/format.h>

#include "input/steering.hpp"
#include "rules/combat/missiles.hpp"
#include "rules/combat/stats.hpp"
#include "rules/player/movement.hpp"
#include "rules/scores.hpp"
#include "terminal/message_log.hpp"
#include "terminal/screens/text_map.hpp"
#include "ui/hud/markers.hpp"
#include "ui/hud/meters.hpp"
#include "ui/hud/status_panel.hpp"
#include "ui/interactions.hpp"
#include "ui/text/creature_text.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/utf8.hpp"

namespace shadowlight::terminal {
namespace {

constexpr int kRowsBesideMap = 3;
constexpr int kLineModeMapRows = 21;
constexpr int kMostMessageRows = 6;
constexpr int kClearRowsRoundPlayer = 3;
constexpr int kPlanGutter = 3;

// They run on as one paragraph, so as to cover little of the map.
TextBlock print_messages(const PlayScreen& play, int columns) {
    std::vector<ui::Message> messages = play.message_log.messages();
    extend(messages, play.notices);
    TextBlock block;
    for (const ui::Message& message : messages) {
        const GlyphStyle style = message.priority == ui::Priority::Danger ? kAlarmStyle : GlyphStyle{};
        const TextBlock lines = wrapped(message.text, columns, style);
        if (block.empty() || lines.size() > 1 || std::ssize(block.back()) + std::ssize(lines.front()) >= columns) {
            extend(block, lines);
        } else {
            block.back().emplace_back();
            extend(block.back(), lines.front());
        }
    }
    return block;
}

TextBlock print_sounds(const MessageLog& message_log, int columns) {
    TextBlock block;
    if (!message_log.subtitle().empty())
        block = wrapped("“" + std::string(message_log.subtitle()) + "”", columns, {GlyphHue::Cyan});
    TextLine captions;
    for (const std::string& caption : message_log.captions()) {
        const TextLine next = line_of(caption + " ", {GlyphHue::Magenta});
        if (std::ssize(captions) + std::ssize(next) <= columns) extend(captions, next);
    }
    if (!captions.empty()) block.push_back(captions);
    return block;
}

// Behind a rule, under the name of the player's room, and clear of the messages above.
void add_plan_beside(TextBlock& map, const rules::World& world) {
    const levels::PlantRoom* const room = ui::room_of_player(world);
    TextBlock panel{{}, line_of(room != nullptr ? ui::capitalised(room->title) : "", kBoldStyle), {}};
    extend(panel, print_plan(world));
    panel.resize(map.size());
    for (std::size_t row = 0; row < map.size(); ++row) {
        extend(map[row], line_of(" │ ", {GlyphHue::Blue}));
        extend(map[row], fitted(panel[row], kPlanColumns));
    }
}

// Moves words from the side that has too few rows between the player and its edge to the other.
void keep_clear_of_player(TextBlock& head, TextBlock& foot, int rows_above, int rows_below) {
    if (std::ssize(head) > kMostMessageRows) head.erase(head.begin(), head.end() - kMostMessageRows);
    const int head_room = std::max(rows_above - kClearRowsRoundPlayer, std::min(rows_above, 2));
    const int foot_room = std::max(rows_below - kClearRowsRoundPlayer, std::clamp(rows_below, 0, 1));
    if (std::ssize(head) > head_room) {
        foot.insert(foot.begin(), head.begin() + head_room, head.end());
        head.resize(head_room);
    } else if (std::ssize(foot) > foot_room) {
        head.insert(head.end(), foot.begin(), foot.end() - foot_room);
        foot.erase(foot.begin(), foot.end() - foot_room);
    }
}

constexpr int kReadingGap = 2;
constexpr std::size_t kLongestCreatureName = 18;

// One that is low is marked as well as coloured.
TextLine meter_reading(std::string_view name, int reading, int full) {
    const bool is_low = ui::is_critical(reading, full);
    return line_of(fmt::format("{} {}/{}{}", name, reading, full, is_low ? "!" : ""),
                   is_low ? GlyphStyle{.hue = GlyphHue::Red, .bold = true, .reversed = true} : kBoldStyle);
}

TextBlock main_readings(const rules::World& world, bool holds_beam) {
    constexpr std::array kLightNames{"Light off", "Light low", "Light high"};
    const rules::Player& player = world.player;
    const std::string of_all = world.floors.size() > 1 ? fmt::format("/{}", world.floors.size()) : "";
    const std::string level =
        fmt::format("{} {}{}", ui::capitalised(std::string(ui::level_noun(world.mode))), world.level_number, of_all);
    return {meter_reading("Sanity", player.sanity, rules::full_sanity_of(world)),
            meter_reading(kLightNames[static_cast<std::size_t>(player.light)], player.power, world.mode.full_power),
            line_of(fmt::format("Facing {} {}{}",
                                compass_point(input::nearest_direction(static_cast<float>(player.heading))),
                                player.heading, holds_beam ? " held" : "")),
            line_of(world.mode.scoring == rules::Scoring::Kills ? fmt::format("Kills {}", world.score) : level)};
}

void add_inventory_readings(const rules::World& world, const ui::ModeFeatures& contents, TextBlock& readings) {
    const rules::Player& player = world.player;
    const auto count = [&](bool is_shown, const std::string& name, int number) {
        if (is_shown) readings.push_back(line_of(fmt::format("{} {}", name, number)));
    };
    count(contents.batteries, "Batteries", player.batteries);
    count(contents.keys && !contents.doors, "Keys", player.keys);  // or else the objective tells
    count(contents.relics, "Relics", static_cast<int>(player.relics.size()));
    count(world.restarts > 0, "Caught", world.restarts);
    count(player.gold > 0, "Gold", player.gold);
    count(ui::shots_carried(world.mode, player) > 0, "Shots", ui::shots_carried(world.mode, player));
    if (!world.mode.objects.empty())
        readings.push_back(line_of(fmt::format("Pack {}/{}", player.carried.size(), rules::kCarrySlots)));
    const std::optional<rules::Throw> cast = rules::next_throw(world);
    for (const rules::Stack& stack : player.pack) {
        const std::string& name = world.mode.gear[stack.gear].name;
        count(stack.count > 0, cast && cast->gear == stack.gear ? "Throw " + name : ui::capitalised(name), stack.count);
    }
    for (const rules::Boon& boon : player.boons)
        readings.push_back(line_of(ui::capitalised(ui::boon_text(world.mode.gear[boon.gear])) +
                                       (boon.turns_left ? ": " + ui::counted(*boon.turns_left, "turn") : ""),
                                   {GlyphHue::Cyan}));
}

// The player's own glyph hides the stair that they stand on.
void add_combat_readings(const rules::World& world, TextBlock& readings) {
    const levels::Tile tile = world.level().tile_at(world.player.cell);
    if (world.mode.descends && (tile == levels::Tile::Hatch || tile == levels::Tile::Ladder))
        readings.push_back(line_of(tile == levels::Tile::Hatch ? "On stair >" : "On stair <", {GlyphHue::Green}));
    if (!world.mode.fights) return;
    const std::vector<rules::Creature> creatures = ui::creatures_in_sight(world);
    if (creatures.empty()) return;
    const rules::Creature& nearest = creatures.front();
    readings.push_back(line_of(
        fmt::format("{} {}/{}", ui::capitalised(ui::shortened(world.kind_of(nearest).name, kLongestCreatureName)),
                    nearest.health, nearest.full_health),
        kAlarmStyle));
}

// Each chasm and the nearest fixture that the player is beside.
void add_prospects(const rules::World& world, TextBlock& readings) {
    const auto add = [&](const std::string& words) { readings.push_back(line_of(words, {GlyphHue::Green})); };
    const std::optional<Direction> faced = input::idle_move_preview(world).leap;
    for (const Direction way : kStraightDirections)
        if (way == faced || rules::leap_toward(world, way))
            add(fmt::format("{}: {}", compass_point(way), ui::leap_interaction(world, way).text));
    if (const auto fixture = ui::fixture_interaction(world, static_cast<float>(world.player.heading), 180.0F))
        add(fixture->text);
}

TextBlock other_readings(const rules::World& world, const rules::Perception& perception,
                         const ui::ModeFeatures& contents) {
    TextBlock readings;
    if (world.mode.scoring == rules::Scoring::Evasion)
        readings.push_back(
            line_of(fmt::format("Score {}, +{} at stake", world.score, rules::level_score_of(world).points)));
    if (const std::optional<ui::Objective> errand = ui::objective_in(world, contents))
        readings.push_back(line_of(ui::objective_text(*errand), {GlyphHue::Yellow}));
    if (contents.plant) readings.push_back(line_of(ui::plant_objective_text(world), {GlyphHue::Yellow}));
    add_inventory_readings(world, contents, readings);
    add_combat_readings(world, readings);
    add_prospects(world, readings);
    if (const std::optional<ui::Aim> aim = ui::aim_of(world, perception); aim && aim->target)
        readings.push_back(line_of("On target", kAlarmStyle));
    if (perception.draught)
        readings.push_back(line_of(fmt::format("Draught to {} {}%", compass_point(perception.draught->direction),
                                               perception.draught->strength),
                                   {GlyphHue::Cyan}));
    return readings;
}

TextBlock side_by_side(const TextBlock& readings, int columns) {
    TextBlock lines(1);
    for (const TextLine& reading : readings) {
        if (!lines.back().empty()) lines.back().resize(lines.back().size() + kReadingGap);
        if (!lines.back().empty() && std::ssize(lines.back()) + std::ssize(reading) > columns) lines.emplace_back();
        extend(lines.back(), reading);
    }
    return lines;
}

}  // namespace

TextBlock print_play(const PlayScreen& play, ConsoleSize room) {
    const rules::Perception perception = rules::perceive(play.world);
    const int map_rows =
        room.rows ? *room.rows - kRowsBesideMap - (play.has_rulers ? kRulerRows : 0) : kLineModeMapRows;
    const int columns_beside =
        (play.has_rulers ? kRulerColumns : 0) + (play.contents.plant ? kPlanGutter + kPlanColumns : 0);
    const Area area = map_window(play.world, room.columns - columns_beside, map_rows);
    TextBlock map = print_map(play.world, perception, area);
    if (play.has_rulers) map = with_rulers(map, area);
    if (play.contents.plant) add_plan_beside(map, play.world);

    TextBlock head = print_messages(play, room.columns);
    TextBlock foot = print_sounds(play.message_log, room.columns);
    const TextBlock status =
        print_status(play.world, perception, play.contents, play.holds_beam, play.reminder, room.columns);
    if (!room.rows) {
        for (const TextBlock& part : {map, foot, status}) extend(head, part);
        return head;
    }

    const int player_row = 1 + (play.has_rulers ? kRulerRows : 0) + play.world.player.cell.y - area.first.y;
    keep_clear_of_player(head, foot, player_row, *room.rows - static_cast<int>(status.size()) - 1 - player_row);
    extend(foot, status);

    TextBlock screen(1);
    extend(screen, map);
    screen.resize(*room.rows);
    head.resize(std::min(head.size(), screen.size()));
    std::ranges::copy(head, screen.begin());
    std::copy_n(foot.rbegin(), std::min(foot.size(), screen.size()), screen.rbegin());
    return screen;
}

TextBlock print_status(const rules::World& world, const rules::Perception& perception, const ui::ModeFeatures& contents,
                       bool holds_beam, std::string_view reminder, int columns) {
    TextBlock status = side_by_side(main_readings(world, holds_beam), columns);
    extend(status, side_by_side(other_readings(world, perception, contents), columns));
    const TextLine aside = line_of(reminder);
    const int start = columns - static_cast<int>(aside.size());
    const auto spare = std::find_if(status.rbegin(), status.rend(),
                                    [&](const TextLine& line) { return std::ssize(line) + kReadingGap <= start; });
    if (spare != status.rend()) {
        spare->resize(start);
        extend(*spare, aside);
    }
    return status;
}

}  // namespace shadowlight::terminal
