#include "terminal/screens/page_screen.hpp"

#include <fmt/format.h>

namespace shadowlight {
namespace {

constexpr int kWidestPage = 76;
constexpr int kPageMargin = 2;
constexpr int kRowsOfAPage = 24;  // a taller screen has a margin above

struct WidgetInWords {
    std::string operator()(const Button& button) const { return button.value; }
    std::string operator()(const Choice& choice) const { return "< " + choice.value + " >"; }
    std::string operator()(const Toggle& toggle) const { return toggle.on ? "on" : "off"; }
    std::string operator()(const Slider& slider) const { return "< " + slider.text + " >"; }
};

Print print_paragraphs(const std::vector<std::string>& paragraphs, int columns, LetterStyle style = {}) {
    Print print;
    for (const std::string& paragraph : paragraphs) extend(print, wrapped(paragraph, columns, style));
    return print;
}

Print print_rows(const PageInText& page, int columns) {
    if (page.words.typed) return {line_of("> " + *page.words.typed + "_", kBoldLetters)};
    const std::vector<MenuRow>& rows = page.menu.rows;
    std::size_t label_columns = 0;
    for (const MenuRow& row : rows)
        if (!std::visit(WidgetInWords{}, row.widget).empty())
            label_columns = std::max(label_columns, line_of(row.label).size() + (row.enabled ? 0 : 2));

    Print print;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool is_selected = i == page.menu.selected;
        const char shortcut = i < page.shortcuts.size() ? page.shortcuts[i] : ' ';
        const std::string label = rows[i].enabled ? rows[i].label : "(" + rows[i].label + ")";
        const std::string value = std::visit(WidgetInWords{}, rows[i].widget);
        const std::string words = value.empty() ? label : fmt::format("{:<{}}  {}", label, label_columns, value);
        PrintLine line = line_of(fmt::format("{} {} ", is_selected ? '>' : ' ', shortcut), {LetterHue::Yellow});
        extend(line, line_of(" " + words + " ", {.reversed = is_selected}));
        print.push_back(fitted(line, columns));
    }
    return print;
}

// What stays in sight under a page, however it is scrolled.
Print print_page_foot(const PageInText& page, int columns) {
    Print foot;
    if (const MenuRow* row = page.menu.selection(); row != nullptr && !page.words.typed) {
        if (!row->note.empty()) extend(foot, wrapped(row->note, columns, {LetterHue::Cyan}));
        if (!row->warning.empty()) extend(foot, wrapped(row->warning, columns, kAlarmingLetters));
    }
    extend(foot, print_paragraphs(page.notices, columns, kAlarmingLetters));
    return foot;
}

void add_section(Print& body, const Print& section) {
    if (!body.empty() && !section.empty()) body.emplace_back();
    extend(body, section);
}

PrintLine page_rule(std::string_view remark, int columns) {
    PrintLine rule(columns, {U'─', {LetterHue::Blue}});
    const PrintLine words = line_of(remark, kBoldLetters);
    std::ranges::copy(words, rule.end() - std::ssize(words) - 2);
    return rule;
}

}  // namespace

int page_columns(PrintRoom room) { return std::min(kWidestPage, room.columns - 2 * kPageMargin); }

Print print_page(const PageInText& page, PrintRoom room, int& scrolled, bool follows_selection) {
    const int columns = page_columns(room);
    Print body = print_paragraphs(page.words.above, columns);
    const Print rows = print_rows(page, columns);
    add_section(body, rows);
    const auto first_row = static_cast<int>(body.size() - rows.size());
    add_section(body, print_paragraphs(page.words.below, columns));
    add_section(body, page.appendix);
    Print foot = print_page_foot(page, columns);
    const int length = static_cast<int>(body.size());

    int shown = length;
    if (room.rows) {
        foot.resize(std::min<std::size_t>(foot.size(), *room.rows / 3));
        const int height = std::min(*room.rows, std::max(kRowsOfAPage, length + static_cast<int>(foot.size()) + 4));
        shown = height - 4 - static_cast<int>(foot.size());
    }
    if (follows_selection && !rows.empty() && !page.words.typed) {
        const int selected = first_row + static_cast<int>(page.menu.selected);
        scrolled = page.menu.selected == 0 ? 0 : scrolled;
        scrolled = std::clamp(scrolled, selected - shown + 1, selected);
    }
    scrolled = std::clamp(scrolled, 0, std::max(length - shown, 0));
    body.resize(scrolled + shown);

    Print print{fitted(line_of(page.words.heading, {.hue = LetterHue::Yellow, .bold = true}), columns),
                page_rule(scrolled > 0 ? " more above " : "", columns)};
    print.insert(print.end(), body.begin() + scrolled, body.end());
    print.push_back(page_rule(scrolled + shown < length ? " more below: PgDn " : "", columns));
    extend(print, foot);
    print.push_back(fitted(line_of(page.prompts), columns));
    if (!room.rows) return print;
    for (PrintLine& line : print) line.insert(line.begin(), (room.columns - columns) / 2, Letter{});
    print.insert(print.begin(), (*room.rows - print.size()) / 2, PrintLine());
    return print;
}

}  // namespace shadowlight
