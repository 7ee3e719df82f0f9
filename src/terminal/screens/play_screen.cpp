#include "terminal/screens/play_screen.hpp"

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "terminal/message_log.hpp"
#include "terminal/screens/text_map.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/interactions.hpp"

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
        block =
            wrapped(content::tr("reading.subtitle", {{"words", message_log.subtitle()}}), columns, {GlyphHue::Cyan});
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
    TextBlock panel{{}, line_of(room != nullptr ? files::capitalised(room->title) : "", kBoldStyle), {}};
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

GlyphStyle style_of(ui::Reading::Tone tone) {
    switch (tone) {
        case ui::Reading::Tone::Plain: break;
        case ui::Reading::Tone::Meter: return kBoldStyle;
        case ui::Reading::Tone::LowMeter: return {.hue = GlyphHue::Red, .bold = true, .reversed = true};
        case ui::Reading::Tone::Goal: return {GlyphHue::Yellow};
        case ui::Reading::Tone::Effect: return {GlyphHue::Cyan};
        case ui::Reading::Tone::Offer: return {GlyphHue::Green};
        case ui::Reading::Tone::Danger: return kAlarmStyle;
    }
    return {};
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

// The HUD's main readings on the first line, and under them all the others. Those take a second line, and more only if
// they must. The reminder goes at the end, if there is room for it.
TextBlock print_status(const PlayScreen& play, const rules::Perception& perception, int columns) {
    TextBlock main;
    TextBlock others;
    for (const ui::Reading& reading :
         ui::readings_of({play.world, perception, play.features, play.story, play.holds_beam}))
        (reading.group == ui::Reading::Group::Main ? main : others)
            .push_back(line_of(reading.text, style_of(reading.tone)));
    TextBlock status = side_by_side(main, columns);
    extend(status, side_by_side(others, columns));

    const TextLine aside = line_of(play.reminder);
    const int start = columns - static_cast<int>(aside.size());
    const auto spare = std::find_if(status.rbegin(), status.rend(),
                                    [&](const TextLine& line) { return std::ssize(line) + kReadingGap <= start; });
    if (spare != status.rend()) {
        spare->resize(start);
        extend(*spare, aside);
    }
    return status;
}

}  // namespace

TextBlock print_play(const PlayScreen& play, ConsoleSize room) {
    const rules::Perception perception = rules::perceive(play.world);
    const int map_rows =
        room.rows ? *room.rows - kRowsBesideMap - (play.has_rulers ? kRulerRows : 0) : kLineModeMapRows;
    const bool has_plan = rules::lists(play.world.mode.presentation.hud, "room_map");
    const int columns_beside = (play.has_rulers ? kRulerColumns : 0) + (has_plan ? kPlanGutter + kPlanColumns : 0);
    const Area area = map_window(play.world, room.columns - columns_beside, map_rows);
    TextBlock map = print_map(play.world, perception, area);
    if (play.has_rulers) map = with_rulers(map, area);
    if (has_plan) add_plan_beside(map, play.world);

    TextBlock head = print_messages(play, room.columns);
    TextBlock foot = print_sounds(play.message_log, room.columns);
    const TextBlock status = print_status(play, perception, room.columns);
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

}  // namespace shadowlight::terminal
