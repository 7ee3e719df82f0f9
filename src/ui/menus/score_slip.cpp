#include "ui/menus/score_slip.hpp"

#include <fmt/format.h>

#include "ui/draw/paper.hpp"
#include "ui/draw/pen.hpp"
#include "ui/draw/text.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr const char* kTopScoresHeading = "Most kills";
constexpr float kScoreSlipMargin = 26.0F;
constexpr float kScoreSlipHead = 58.0F;
constexpr float kLeastSlipLine = 25.0F;

std::vector<ScoreEntry> table_of_game(const Lobby& lobby) {
    return lobby.scores.table(lobby.game.mode.name, lobby.game.mode.difficulty);
}

// `line` has its baseline at its foot.
void draw_slip_line(Canvas& canvas, Rect line, std::size_t place, const ScoreEntry* entry, bool is_latest) {
    const Colour ink = is_latest ? kRedInk : kInk;
    const float size = std::min(25.0F, 0.82F * line.size().y);
    const Point start{line.low.x + 20.0F, line.high.y};
    write(
        canvas, std::to_string(place), start,
        {.face = Face::Roman, .size = 0.9F * size, .colour = faded(ink, entry ? 1.0F : 0.35F), .align = Align::Right});
    if (entry == nullptr) return;
    const TextStyle hand{.face = Face::Italic, .size = size, .colour = ink};
    const std::string name = signature_of(*entry);
    write(canvas, name, start + Point(14.0F, 0.0F), narrowed_to(canvas, name, line.size().x - 126.0F, hand));
    if (entry->won)
        write(canvas, "out", line.high - Point(50.0F, 0.0F),
              {.size = 14.0F, .colour = kBlueInk, .align = Align::Right});
    write(canvas, std::to_string(entry->points), line.high,
          {.face = Face::Roman, .size = size, .colour = ink, .align = Align::Right});
    if (is_latest)
        draw_rule(canvas, {line.low.x - 6.0F, line.high.y + 6.0F}, line.high + Point(6.0F, 6.0F), 2.4F, kRedInk);
}

}  // namespace

void draw_score_slip(Canvas& canvas, Rect slip, const Lobby& lobby) {
    draw_sheet(canvas, slip, shaded(kPaper, 0.74F), 4);
    write(canvas, kTopScoresHeading, {slip.centre().x, slip.low.y + 38.0F},
          {.face = Face::Roman, .size = 28.0F, .colour = kInk, .align = Align::Centre});
    const Rect room{slip.low + Point(kScoreSlipMargin, kScoreSlipHead), slip.high - kScoreSlipMargin};
    draw_rule(canvas, room.low - Point(0.0F, 8.0F), {room.high.x, room.low.y - 8.0F}, 1.6F, kFadedInk);

    const std::vector<ScoreEntry> entries = table_of_game(lobby);
    const auto latest =
        static_cast<std::size_t>(std::find(entries.begin(), entries.end(), lobby.result) - entries.begin());
    const std::size_t lines =
        std::min<std::size_t>(kScoresInATable, static_cast<std::size_t>(room.size().y / kLeastSlipLine));
    const float height = room.size().y / static_cast<float>(lines);
    for (std::size_t line = 0; line < lines; ++line) {
        const std::size_t index = line + 1 == lines && latest < entries.size() ? std::max(line, latest) : line;
        const float top = room.low.y + height * static_cast<float>(line);
        const bool is_filled = index < entries.size();
        draw_slip_line(canvas, {{room.low.x, top}, {room.high.x, top + height}}, index + 1,
                       is_filled ? &entries[index] : nullptr, is_filled && index == latest);
    }
}

std::vector<std::string> top_scores_in_words(const Lobby& lobby) {
    std::vector<std::string> lines;
    for (const ScoreEntry& entry : table_of_game(lobby)) {
        if (lines.empty()) lines.emplace_back(kTopScoresHeading);
        lines.push_back(fmt::format("{:>2} {:<16} {:>4}{}{}", lines.size(), signature_of(entry), entry.points,
                                    entry.won ? " out" : "", entry == lobby.result ? " *" : ""));
    }
    return lines;
}

}  // namespace shadowlight
