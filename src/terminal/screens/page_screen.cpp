#include "terminal/screens/page_screen.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"

namespace shadowlight::terminal {
namespace {

constexpr int kWidestPage = 76;
constexpr int kPageMargin = 2;
constexpr int kRowsOfAPage = 24;  // a taller screen has a margin above

struct WidgetText {
    std::string operator()(const ui::Button& button) const { return button.value; }
    std::string operator()(const ui::Choice& choice) const { return "< " + choice.value + " >"; }
    std::string operator()(const ui::Toggle& toggle) const {
        return content::tr(toggle.on ? "terminal.on" : "terminal.off");
    }
    std::string operator()(const ui::Slider& slider) const { return "< " + slider.text + " >"; }
};

TextBlock print_paragraphs(const std::vector<std::string>& paragraphs, int columns, GlyphStyle style = {}) {
    TextBlock block;
    for (const std::string& paragraph : paragraphs) extend(block, wrapped(paragraph, columns, style));
    return block;
}

TextBlock print_rows(const PageScreen& page, int columns) {
    if (page.words.typed) return {line_of("> " + *page.words.typed + "_", kBoldStyle)};
    const std::vector<ui::MenuRow>& rows = page.menu.rows;
    std::size_t label_columns = 0;
    for (const ui::MenuRow& row : rows)
        if (!std::visit(WidgetText{}, row.widget).empty())
            label_columns = std::max(label_columns, line_of(row.label).size() + (row.enabled ? 0 : 2));

    TextBlock block;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool is_selected = i == page.menu.selected;
        const char shortcut = i < page.shortcuts.size() ? page.shortcuts[i] : ' ';
        const std::string label = rows[i].enabled ? rows[i].label : "(" + rows[i].label + ")";
        const std::string value = std::visit(WidgetText{}, rows[i].widget);
        const std::string words = value.empty() ? label : fmt::format("{:<{}}  {}", label, label_columns, value);
        TextLine line = line_of(fmt::format("{} {} ", is_selected ? '>' : ' ', shortcut), {GlyphHue::Yellow});
        extend(line, line_of(" " + words + " ", {.reversed = is_selected}));
        block.push_back(fitted(line, columns));
    }
    return block;
}

// What stays in sight under a page, however it is scrolled.
TextBlock print_page_footer(const PageScreen& page, int columns) {
    TextBlock foot;
    if (const ui::MenuRow* row = page.menu.selection(); row != nullptr && !page.words.typed) {
        if (!row->note.empty()) extend(foot, wrapped(row->note, columns, {GlyphHue::Cyan}));
        if (!row->warning.empty()) extend(foot, wrapped(row->warning, columns, kAlarmStyle));
    }
    extend(foot, print_paragraphs(page.notices, columns, kAlarmStyle));
    return foot;
}

void add_section(TextBlock& body, const TextBlock& section) {
    if (!body.empty() && !section.empty()) body.emplace_back();
    extend(body, section);
}

TextLine page_rule(std::string_view remark, int columns) {
    TextLine rule(columns, {U'─', {GlyphHue::Blue}});
    if (remark.empty()) return rule;
    TextLine words = line_of(fmt::format(" {} ", remark), kBoldStyle);
    if (std::ssize(words) > columns - 2) words = fitted(words, columns - 2);
    std::ranges::copy(words, rule.end() - std::ssize(words) - 2);
    return rule;
}

}  // namespace

int page_columns(ConsoleSize size) { return std::min(kWidestPage, size.columns - 2 * kPageMargin); }

TextBlock print_page(const PageScreen& page, ConsoleSize size, int& scrolled, bool follows_selection) {
    const int columns = page_columns(size);
    TextBlock body = print_paragraphs(page.words.above, columns);
    const TextBlock rows = print_rows(page, columns);
    add_section(body, rows);
    const auto first_row = static_cast<int>(body.size() - rows.size());
    add_section(body, print_paragraphs(page.words.below, columns));
    add_section(body, page.appendix);
    TextBlock foot = print_page_footer(page, columns);
    const int length = static_cast<int>(body.size());

    int shown = length;
    if (size.rows) {
        foot.resize(std::min<std::size_t>(foot.size(), *size.rows / 3));
        const int height = std::min(*size.rows, std::max(kRowsOfAPage, length + static_cast<int>(foot.size()) + 4));
        shown = height - 4 - static_cast<int>(foot.size());
    }
    if (follows_selection && !rows.empty() && !page.words.typed) {
        const int selected = first_row + static_cast<int>(page.menu.selected);
        scrolled = page.menu.selected == 0 ? 0 : scrolled;
        scrolled = std::clamp(scrolled, selected - shown + 1, selected);
    }
    scrolled = std::clamp(scrolled, 0, std::max(length - shown, 0));
    body.resize(scrolled + shown);

    TextBlock block{fitted(line_of(page.words.heading, {.hue = GlyphHue::Yellow, .bold = true}), columns),
                    page_rule(scrolled > 0 ? content::tr("terminal.more_above") : "", columns)};
    block.insert(block.end(), body.begin() + scrolled, body.end());
    block.push_back(page_rule(scrolled + shown < length ? content::tr("terminal.more_below") : "", columns));
    extend(block, foot);
    block.push_back(fitted(line_of(page.prompts), columns));
    if (!size.rows) return block;
    for (TextLine& line : block) line.insert(line.begin(), (size.columns - columns) / 2, TextGlyph{});
    block.insert(block.begin(), (*size.rows - block.size()) / 2, TextLine());
    return block;
}

}  // namespace shadowlight::terminal
