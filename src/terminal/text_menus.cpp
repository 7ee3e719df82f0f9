#include "terminal/text_menus.hpp"

#include <utility>

#include "files/words.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/screens/page_screen.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr int kLinesInAPageTurn = 12;
constexpr std::string_view kRowNumbers = "123456789";

bool is_adjustable(const MenuRow& row) { return !std::holds_alternative<Button>(row.widget); }

}  // namespace

void TextMenus::press(Keystroke key, const Situation& situation) {
    if (is_typing(situation)) return type(key);
    follows_selection_ = key != keystrokes::kPageUp && key != keystrokes::kPageDown;
    if (!follows_selection_) {
        scrolled_ += key == keystrokes::kPageUp ? -kLinesInAPageTurn : kLinesInAPageTurn;
        return;
    }
    if (const std::size_t row = key < 0x80 ? shortcuts().find(static_cast<char>(key)) : std::string::npos;
        row != std::string::npos) {
        navigator_.select(row);
        return navigator_.handle(Action::Confirm);
    }
    if (const auto action = action_of(key, navigator_.lobby().settings.controls, InputContext::Menu)) act(*action);
}

Print TextMenus::print(const Situation& situation, const std::vector<std::string>& notices, PrintRoom room) {
    PageInText page{.words = navigator_.in_words(situation), .menu = navigator_.menu(), .notices = notices};
    page.shortcuts = shortcuts();
    page.prompts = prompts(page.words.typed.has_value(), !room.rows);
    if (const auto* own = dynamic_cast<const TextPage*>(&navigator_.page()))
        page.appendix = own->appendix(page_columns(room));
    if (std::exchange(scrolled_heading_, page.words.heading) != page.words.heading) scrolled_ = 0;
    return print_page(page, room, scrolled_, follows_selection_);
}

void TextMenus::type(Keystroke key) {
    if (key == keystrokes::kEscape) return navigator_.go_back();
    if (key == keystrokes::kEnter || key == keystrokes::kBackspace || key == U' ')
        navigator_.intercept(Pressed{*control_of(key)});
    if (is_harmless(key)) navigator_.intercept(Typed{key});
}

void TextMenus::act(Action action) {
    if (action == Action::Help)
        return navigator_.screen() == Screen::Help ? navigator_.go_back() : navigator_.open(help_page(navigator_));
    if (action == Action::Journal && navigator_.screen() == Screen::Journal) return navigator_.go_back();
    if (navigator_.menu().rows.empty() && action == Action::MenuUp) --scrolled_;
    if (navigator_.menu().rows.empty() && action == Action::MenuDown) ++scrolled_;
    navigator_.handle(action);
}

std::string TextMenus::shortcuts() {
    const auto* own = dynamic_cast<const TextPage*>(&navigator_.page());
    if (own != nullptr && own->shortcuts()) return *own->shortcuts();
    std::string keys;
    std::size_t numbered = 0;
    for (const MenuRow& row : navigator_.menu().rows) {
        if (row.shortcut == 0 && numbered == kRowNumbers.size()) break;
        keys += row.shortcut != 0 ? row.shortcut : kRowNumbers[numbered++];
    }
    return keys;
}

std::string TextMenus::prompts(bool is_typing, bool is_on_paper) {
    if (is_typing) return is_on_paper ? "Type it; then an empty line." : "Type it   Enter done   Esc back";
    const std::vector<MenuRow>& rows = navigator_.menu().rows;
    std::string prompts;
    if (is_on_paper) {
        if (!rows.empty()) prompts = "A row's key chooses it   ";
    } else if (rows.empty()) {
        prompts = "Up/Down scroll   ";
    } else {
        prompts = "Up/Down select   Enter choose   ";
        if (std::ranges::any_of(rows, is_adjustable)) prompts += "Left/Right change   ";
    }
    if (navigator_.can_go_back()) prompts += is_on_paper ? "q back   " : "Esc back   ";
    return prompts + "Q quit";
}

}  // namespace shadowlight
