#include "terminal/screens/play_screen.hpp"

#include "terminal/screens/status_lines.hpp"
#include "terminal/screens/text_map.hpp"
#include "terminal/screens/text_plan.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/prospects.hpp"

namespace shadowlight {
namespace {

constexpr int kRowsBesideMap = 3;
constexpr int kMapRowsOnPaper = 21;
constexpr int kMostMessageRows = 6;
constexpr int kClearRowsRoundPlayer = 3;
constexpr int kPlanGutter = 3;

// They run on as one paragraph, so as to cover little of the map.
Print print_messages(const PlayInText& play, int columns) {
    std::vector<Message> messages = play.commentary.messages();
    extend(messages, play.notices);
    Print print;
    for (const Message& message : messages) {
        const LetterStyle style = message.tone == Tone::Danger ? kAlarmingLetters : LetterStyle{};
        const Print lines = wrapped(message.text, columns, style);
        if (print.empty() || lines.size() > 1 || std::ssize(print.back()) + std::ssize(lines.front()) >= columns) {
            extend(print, lines);
        } else {
            print.back().emplace_back();
            extend(print.back(), lines.front());
        }
    }
    return print;
}

Print print_sounds(const Commentary& commentary, int columns) {
    Print print;
    if (!commentary.subtitle().empty())
        print = wrapped("“" + std::string(commentary.subtitle()) + "”", columns, {LetterHue::Cyan});
    PrintLine captions;
    for (const std::string& caption : commentary.captions()) {
        const PrintLine next = line_of(caption + " ", {LetterHue::Magenta});
        if (std::ssize(captions) + std::ssize(next) <= columns) extend(captions, next);
    }
    if (!captions.empty()) print.push_back(captions);
    return print;
}

// Behind a rule, under the name of the player's room, and clear of the messages above.
void add_plan_beside(Print& map, const World& world) {
    const Bay* const room = room_of_player(world);
    Print panel{{}, line_of(room != nullptr ? capitalised(room->title) : "", kBoldLetters), {}};
    extend(panel, print_plan(world));
    panel.resize(map.size());
    for (std::size_t row = 0; row < map.size(); ++row) {
        extend(map[row], line_of(" │ ", {LetterHue::Blue}));
        extend(map[row], fitted(panel[row], kPlanColumns));
    }
}

// Moves words from the side that has too few rows between the player and its edge to the other.
void keep_clear_of_player(Print& head, Print& foot, int rows_above, int rows_below) {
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

}  // namespace

Print print_play(const PlayInText& play, PrintRoom room) {
    const Perception perception = perceive(play.world);
    const int map_rows = room.rows ? *room.rows - kRowsBesideMap - (play.has_rulers ? kRulerRows : 0) : kMapRowsOnPaper;
    const int columns_beside =
        (play.has_rulers ? kRulerColumns : 0) + (play.contents.plant ? kPlanGutter + kPlanColumns : 0);
    const Area area = map_window(play.world, room.columns - columns_beside, map_rows);
    Print map = print_map(play.world, perception, area);
    if (play.has_rulers) map = with_rulers(map, area);
    if (play.contents.plant) add_plan_beside(map, play.world);

    Print head = print_messages(play, room.columns);
    Print foot = print_sounds(play.commentary, room.columns);
    const Print status =
        print_status(play.world, perception, play.contents, play.holds_beam, play.reminder, room.columns);
    if (!room.rows) {
        for (const Print& part : {map, foot, status}) extend(head, part);
        return head;
    }

    const int player_row = 1 + (play.has_rulers ? kRulerRows : 0) + play.world.player.cell.y - area.first.y;
    keep_clear_of_player(head, foot, player_row, *room.rows - static_cast<int>(status.size()) - 1 - player_row);
    extend(foot, status);

    Print screen(1);
    extend(screen, map);
    screen.resize(*room.rows);
    head.resize(std::min(head.size(), screen.size()));
    std::ranges::copy(head, screen.begin());
    std::copy_n(foot.rbegin(), std::min(foot.size(), screen.size()), screen.rbegin());
    return screen;
}

}  // namespace shadowlight
