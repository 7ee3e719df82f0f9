#include "ui/editor/panel_painter.hpp"

#include <fmt/format.h>

#include "ui/draw/icons.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/editor/board_painter.hpp"
#include "ui/editor/brushes.hpp"
#include "ui/menus/menu_painter.hpp"

namespace shadowlight {
namespace {

constexpr Colour kSurround{0.035F, 0.032F, 0.03F, 1.0F};
constexpr TextStyle kPanelHeading{.face = Face::Roman, .size = 26.0F, .tracking = 0.03F};
constexpr TextStyle kPanelWords{.face = Face::Italic, .size = 20.0F, .colour = kDust, .leading = 1.1F};
constexpr TextStyle kPanelPrint{.size = 14.0F, .colour = kDust};
constexpr float kHelpPitch = 26.0F;

bool is_pointed_at(const EditorPanels& panels, Rect place) {
    const std::optional<Point> pointer = panels.hands.pointer();
    return pointer && place.contains(*pointer);
}

void write_within(Canvas& canvas, std::string_view text, Point at, float width, const TextStyle& style) {
    write(canvas, cut_to(canvas, text, width, style), at, style);
}

void draw_nameplate(Canvas& canvas, const EditorPanels& panels) {
    const Rect column = panels.layout.left;
    const Draft& draft = panels.bench.draft();
    write_within(canvas, panels.filing.name(), column.low + Point(0.0F, 22.0F), column.size().x, kPanelHeading);
    const std::string what = fmt::format("{} for {}, {} by {}", draft.kind == DraftKind::Room ? "A room" : "A map",
                                         panels.mode_title, draft.signs.width(), draft.signs.height());
    const std::string words = what + (panels.filing.has_changes() ? ". Not saved." : ".");
    write(canvas, words, column.low + Point(0.0F, 50.0F), narrowed_to(canvas, words, column.size().x, kPanelWords));
}

bool is_in_use(const Workbench& bench, Edit edit) {
    return static_cast<int>(edit) - static_cast<int>(Edit::Pencil) == static_cast<int>(bench.tool);
}

bool is_of_no_use(const Workbench& bench, Edit edit) {
    return (edit == Edit::Undo && !bench.history().can_undo()) || (edit == Edit::Redo && !bench.history().can_redo());
}

void draw_buttons(Canvas& canvas, const EditorPanels& panels) {
    for (const EditorButton& button : panels.layout.buttons) {
        const bool is_chosen = is_in_use(panels.bench, button.edit);
        Colour colour = is_chosen || is_pointed_at(panels, button.place) ? kLamplight : kDust;
        if (is_of_no_use(panels.bench, button.edit)) colour = faded(kAsh, 0.45F);
        canvas.fill(button.place, faded(colour, is_chosen ? 0.16F : 0.06F));
        if (is_chosen) draw_frame(canvas, button.place, 1.5F, colour);
        write(canvas, button.label, button.place.centre() + Point(0.0F, 6.0F),
              {.face = Face::Roman, .size = 20.0F, .colour = colour, .align = Align::Centre});
    }
}

void draw_brushes(Canvas& canvas, const EditorPanels& panels) {
    const Workbench& bench = panels.bench;
    Brush named = bench.brush;
    for (std::size_t index = 0; index < panels.layout.swatches.size(); ++index) {
        const Rect place = panels.layout.swatches[index];
        const Brush& brush = bench.brushes()[index];
        draw_swatch(canvas, bench, brush, Rect::around(place.centre(), place.size() - 9.0F));
        const Rect rim = Rect::around(place.centre(), place.size() - 2.0F);
        if (brush == bench.brush) draw_frame(canvas, rim, 3.0F, kLamplight);
        if (!is_pointed_at(panels, place)) continue;
        named = brush;
        draw_frame(canvas, rim, 1.2F, kChalk);
    }
    TextStyle style = kPanelHeading;
    style.size = 23.0F;
    style.colour = named == bench.brush ? kLamplight : kChalk;
    write_within(canvas, capitalised(name_of_brush(bench.mode(), named)),
                 {panels.layout.left.low.x, panels.layout.swatches.back().high.y + 26.0F}, panels.layout.left.size().x,
                 style);
}

void draw_preview_frame(Canvas& canvas, const EditorPanels& panels) {
    const Rect place = panels.layout.preview;
    canvas.fill(place, kSoot);
    draw_frame(canvas, {place.low - 2.0F, place.high + 2.0F}, 1.0F, faded(kChalk, 0.45F));
    if (panels.has_preview) return;
    TextStyle style = kPanelWords;
    style.align = Align::Centre;
    write(canvas, "There is nowhere to stand.", place.centre(), style);
}

void draw_cursor_line(Canvas& canvas, const EditorPanels& panels) {
    const Workbench& bench = panels.bench;
    const Rect board = panels.layout.board;
    const Point at{board.low.x, board.high.y + 27.0F};
    const Cell cell = bench.cursor();
    const std::string place =
        fmt::format("{},{}  {}", cell.x, cell.y, name_of_brush(bench.mode(), bench.brush_at(cell)));
    write(canvas, place, at, kPanelPrint);
    const DraftMark* mark = panels.proofreader.marks().at(cell);
    if (mark == nullptr) return;
    TextStyle style = kPanelWords;
    style.colour = kAlarm;
    const float taken = text_width(canvas, place, kPanelPrint) + 16.0F;
    write(canvas, mark->words, at + Point(taken, 0.0F),
          narrowed_to(canvas, mark->words, board.size().x - taken, style));
}

std::string_view verdict_on(const EditorPanels& panels) {
    const DraftMarks& marks = panels.proofreader.marks();
    if (panels.proofreader.is_behind()) return "Looking it over";
    if (marks.is_fatal()) return "Not finished";
    return marks.list.empty() ? "Nothing amiss" : "Worth a look";
}

void draw_mark_list(Canvas& canvas, const EditorPanels& panels, Rect room) {
    constexpr float kIndent = 24.0F;
    write(canvas, verdict_on(panels), room.low + Point(0.0F, 22.0F), kPanelHeading);
    draw_rule(canvas, room.low + Point(-6.0F, 34.0F), {room.high.x, room.low.y + 34.0F}, 1.5F, faded(kChalk, 0.45F));
    Point at = room.low + Point(kIndent, 62.0F);
    const float width = room.size().x - kIndent;
    for (const DraftMark& mark : panels.proofreader.marks().list) {
        TextStyle style = kPanelWords;
        style.colour = mark.is_fatal ? kAlarm : kDust;
        if (at.y + paragraph_height(canvas, mark.words, width, style) > room.high.y) return;
        const Pen pen{canvas, at + Point(9.0F - kIndent, -6.0F), 7.5F, kAlarm, 1.3F};
        mark.is_fatal ? sketch_warning(pen) : pen.ring({}, 0.7F);
        at.y = write_paragraph(canvas, mark.words, at, width, style) + 8.0F;
    }
}

// From the foot of the column up. Returns its top.
float draw_controls_key(Canvas& canvas, const EditorPanels& panels) {
    constexpr float kKeyWidth = 104.0F;
    const Rect column = panels.layout.right;
    const std::vector<HelpLine> lines = editor_help(panels.hands.hand());
    const float top = column.high.y - static_cast<float>(lines.size()) * kHelpPitch;
    draw_rule(canvas, {column.low.x - 6.0F, top - 4.0F}, {column.high.x, top - 4.0F}, 1.5F, faded(kChalk, 0.45F));
    Point at{column.low.x, top};
    for (const HelpLine& line : lines) {
        at.y += kHelpPitch;
        write(canvas, line.controls, at, kPanelPrint);
        write(canvas, line.meaning, at + Point(kKeyWidth, 0.0F),
              narrowed_to(canvas, line.meaning, column.size().x - kKeyWidth, kPanelWords));
    }
    return top;
}

}  // namespace

void draw_surround(Canvas& canvas, const EditorLayout& layout) {
    const Rect board = layout.board;
    const Point far = canvas.size();
    for (const Rect side : {Rect{{}, {board.low.x, far.y}}, Rect{{board.high.x, 0.0F}, far},
                            Rect{{board.low.x, 0.0F}, {board.high.x, board.low.y}},
                            Rect{{board.low.x, board.high.y}, {board.high.x, far.y}}})
        canvas.fill(side, kSurround);
}

void draw_panels(Canvas& canvas, const EditorPanels& panels) {
    draw_nameplate(canvas, panels);
    draw_buttons(canvas, panels);
    draw_brushes(canvas, panels);
    draw_preview_frame(canvas, panels);
    draw_cursor_line(canvas, panels);
    const Rect column = panels.layout.right;
    draw_mark_list(canvas, panels, {column.low, {column.high.x, draw_controls_key(canvas, panels)}});
}

}  // namespace shadowlight
