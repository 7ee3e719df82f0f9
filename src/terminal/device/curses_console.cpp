#include <curses.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

#include "platform/locale.hpp"
#include "platform/system.hpp"
#include "platform/terminal.hpp"
#include "platform/terminal_guard.hpp"
#include "terminal/device/console.hpp"
#include "terminal/keystrokes.hpp"
#include "terminal/text_block.hpp"

namespace shadowlight::terminal {
namespace {

constexpr std::chrono::milliseconds kCursesWait{100};
constexpr Keystroke kRedrawKey = 0x0C;  // Ctrl-L

// A colour for each GlyphHue, and the background. Yellow and white cannot be read on a light one, so the game brings
// its own. A light theme darkens the first sixteen colours, but leaves the rest of the 256 alone.
struct Palette {
    std::array<short, 8> hues;
    short background;
};
constexpr Palette kPaletteOf256{{252, 203, 77, 221, 69, 207, 80, 231}, 16};
constexpr Palette kPaletteOf8{
    {COLOR_WHITE, COLOR_RED, COLOR_GREEN, COLOR_YELLOW, COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN, COLOR_WHITE},
    COLOR_BLACK};

std::runtime_error unsupported_terminal(const std::string& why) {
    return std::runtime_error(why + ": --no_ncurses plays in plain text, which needs no terminal");
}

// As it can be written without the help of curses, which is to say without its delays.
std::string capability(const char* name) {
    const char* found = tigetstr(name);
    std::string codes = found != nullptr ? found : "";
    for (auto delay = codes.find("$<"); delay != std::string::npos; delay = codes.find("$<"))
        codes.erase(delay, std::min(codes.find('>', delay), codes.size()) + 1 - delay);
    return codes;
}

bool is_colour_wanted() { return has_colors() && *platform::environment_variable("NO_COLOR").value_or("") == '\0'; }

Keystroke keystroke_of_special_key(int key) {
    switch (key) {
        case KEY_UP: return keystrokes::kUp;
        case KEY_DOWN: return keystrokes::kDown;
        case KEY_LEFT: return keystrokes::kLeft;
        case KEY_RIGHT: return keystrokes::kRight;
        case KEY_HOME:
        case KEY_A1: return keystrokes::kHome;
        case KEY_END:
        case KEY_C1: return keystrokes::kEnd;
        case KEY_PPAGE:
        case KEY_A3: return keystrokes::kPageUp;
        case KEY_NPAGE:
        case KEY_C3: return keystrokes::kPageDown;
        case KEY_BEG:
        case KEY_B2: return keystrokes::kCentre;
        case KEY_ENTER: return keystrokes::kEnter;
        case KEY_BACKSPACE: return keystrokes::kBackspace;
        case KEY_F(1): return keystrokes::kF1;
        default: return keystrokes::kNone;
    }
}

// The mouse's entry is only how its reports begin.
KeyDecoder::Sequences keys_in_terminfo() {
    KeyDecoder::Sequences keys;
    for (int key = KEY_MIN; key < KEY_MAX; ++key) {
        for (int nth = 0; key != KEY_MOUSE; ++nth) {
            char* const bytes = keybound(key, nth);
            if (bytes == nullptr) break;
            keys.emplace(bytes, keystroke_of_special_key(key));
            std::free(bytes);
        }
    }
    return keys;
}

struct EndCurses {
    void operator()(SCREEN* screen) const {
        endwin();
        delscreen(screen);
    }
};

// Curses draws, and sees to resizing. It does not read the keys, since it passes on as letters any sequence that
// terminfo does not list.
class CursesConsole : public Console {
public:
    CursesConsole() {
        if (!platform::is_terminal(platform::kStandardInput) || !platform::is_terminal(platform::kStandardOutput))
            throw unsupported_terminal("standard input and output are not both a terminal");
        guard_.emplace();
        screen_.reset(newterm(nullptr, stdout, stdin));
        if (!screen_) throw unsupported_terminal("TERM does not name a kind of terminal that this system knows");
        if (capability("cup").empty())
            throw unsupported_terminal("the terminal that TERM names cannot place its cursor");
        guard_->set_reset_codes(capability("sgr0") + capability("op") + capability("cnorm") + capability("rmkx") +
                                capability("rmcup") + "\r\n");
        cbreak();
        noecho();
        keypad(stdscr, true);
        curs_set(0);
        const bool has_own_delay = platform::environment_variable("ESCDELAY").has_value();
        decoder_ = KeyDecoder(keys_in_terminfo(), has_own_delay ? std::chrono::milliseconds(get_escdelay())
                                                                : KeyDecoder::kDefaultEscapeDelay);
        if (is_colour_wanted()) init_colours();
    }

    ConsoleSize size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }

    void show(const TextBlock& block) override {
        werase(stdscr);
        for (int y = 0; y < std::min<int>(getmaxy(stdscr), static_cast<int>(block.size())); ++y) {
            std::vector<cchar_t> cells;
            for (const TextGlyph& glyph : block[y])
                if (glyph.character != kSecondHalf || !is_utf8_) cells.push_back(cell_of(glyph));
            if (!cells.empty()) mvwadd_wchnstr(stdscr, y, 0, cells.data(), static_cast<int>(cells.size()));
        }
        wrefresh(stdscr);
    }

    std::u32string take_keystrokes() override {
        if (suspend_handler_.take_request()) {
            endwin();
            suspend_handler_.suspend();
            wrefresh(stdscr);
        }
        std::u32string keys = read_keys();
        if (keys.find(kRedrawKey) != std::u32string::npos) clearok(curscr, true);
        return keys;
    }

    // SIGHUP says so too, but not to a program that has been told to ignore it.
    bool has_closed() const override { return platform::has_hung_up(platform::kStandardInput); }

private:
    std::u32string read_keys() {
        const std::chrono::milliseconds wait = std::min(decoder_.longest_wait(kCursesWait), kCursesWait);
        const platform::ReadResult input = platform::read_available(platform::kStandardInput, wait);
        return input.has_timed_out ? decoder_.take_silence(wait) : decoder_.take(input.bytes);
    }

    // Each hue has the pair of its own number.
    void init_colours() {
        has_colour_ = start_color() == OK;
        const Palette& palette = COLORS == 256 ? kPaletteOf256 : kPaletteOf8;
        assume_default_colors(palette.hues[0], palette.background);
        for (std::size_t hue = 1; hue < palette.hues.size(); ++hue)
            init_pair(static_cast<short>(hue), palette.hues[hue], palette.background);
    }

    cchar_t cell_of(const TextGlyph& glyph) const {
        const GlyphStyle& style = glyph.style;
        const std::array<wchar_t, 2> text{is_utf8_ ? static_cast<wchar_t>(glyph.character)
                                                   : static_cast<wchar_t>(to_ascii(glyph.character))};
        const attr_t attributes = (style.bold ? WA_BOLD : WA_NORMAL) | (style.reversed ? WA_REVERSE : WA_NORMAL) |
                                  (style.underlined ? WA_UNDERLINE : WA_NORMAL);
        cchar_t cell{};
        setcchar(&cell, text.data(), attributes, static_cast<short>(has_colour_ ? style.hue : GlyphHue::Plain),
                 nullptr);
        return cell;
    }

    bool is_utf8_ = platform::use_system_locale();
    bool has_colour_ = false;
    KeyDecoder decoder_;
    // Left to curses, a Ctrl-Z that comes during a refresh is lost. It keeps away from a handler that is there first.
    platform::SuspendHandler suspend_handler_;
    std::optional<platform::TerminalGuard> guard_;  // it outlasts the screen
    std::unique_ptr<SCREEN, EndCurses> screen_;
};

}  // namespace

std::unique_ptr<Console> open_curses_console() { return std::make_unique<CursesConsole>(); }

}  // namespace shadowlight::terminal
