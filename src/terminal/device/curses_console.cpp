#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

#include "terminal/characters.hpp"
#include "terminal/device/console.hpp"
#include "terminal/device/last_rites.hpp"
#include "terminal/keystroke.hpp"

namespace shadowlight {
namespace {

constexpr int kCursesWaitMilliseconds = 100;
constexpr int kEscapeWaitMilliseconds = 50;  // for the rest of an arrow key
constexpr wint_t kRedrawKey = 0x0C;          // Ctrl-L
constexpr wint_t kDeleteKey = 0x7F;

std::runtime_error unfit_terminal(const std::string& why) {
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

bool is_colour_wanted() {
    const char* refusal = std::getenv("NO_COLOR");
    return has_colors() && (refusal == nullptr || *refusal == '\0');
}

std::optional<Keystroke> keystroke_of_special_key(wint_t key) {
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
        default: return std::nullopt;
    }
}

struct EndCurses {
    void operator()(SCREEN* screen) const {
        endwin();
        delscreen(screen);
    }
};

volatile std::sig_atomic_t asked_to_suspend = 0;

void ask_to_suspend(int /*signal*/) { asked_to_suspend = 1; }

// Left to curses, a Ctrl-Z that comes during a refresh is lost. It keeps away from a handler that is there first.
class Suspender {
public:
    Suspender() : previous_(std::signal(SIGTSTP, ask_to_suspend)) {}
    Suspender(const Suspender&) = delete;
    Suspender& operator=(const Suspender&) = delete;
    ~Suspender() { std::signal(SIGTSTP, previous_); }

    void suspend_if_asked() const {
        if (asked_to_suspend == 0) return;
        asked_to_suspend = 0;
        endwin();
        std::signal(SIGTSTP, previous_);
        std::raise(SIGTSTP);
        std::signal(SIGTSTP, ask_to_suspend);
        wrefresh(stdscr);
    }

private:
    void (*previous_)(int);
};

// Curses itself sees to resizing.
class CursesConsole : public Console {
public:
    CursesConsole() {
        termios modes{};
        if (isatty(STDIN_FILENO) == 0 || tcgetattr(STDOUT_FILENO, &modes) != 0)
            throw unfit_terminal("standard input and output are not both a terminal");
        screen_.reset(newterm(nullptr, stdout, stdin));
        if (!screen_) throw unfit_terminal("TERM does not name a kind of terminal that this system knows");
        if (capability("cup").empty()) throw unfit_terminal("the terminal that TERM names cannot place its cursor");
        rites_.emplace(modes, capability("sgr0") + capability("op") + capability("cnorm") + capability("rmkx") +
                                  capability("rmcup") + "\r\n");
        cbreak();
        noecho();
        keypad(stdscr, true);
        curs_set(0);
        wtimeout(stdscr, kCursesWaitMilliseconds);
        if (std::getenv("ESCDELAY") == nullptr) set_escdelay(kEscapeWaitMilliseconds);
        if (is_colour_wanted()) mix_colours();
    }

    PrintRoom room() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }

    void show(const Print& print) override {
        werase(stdscr);
        for (int y = 0; y < std::min<int>(getmaxy(stdscr), static_cast<int>(print.size())); ++y) {
            std::vector<cchar_t> cells;
            for (const Letter& letter : print[y])
                if (letter.character != kSecondHalf) cells.push_back(cell_of(letter));
            if (!cells.empty()) mvwadd_wchnstr(stdscr, y, 0, cells.data(), static_cast<int>(cells.size()));
        }
        wrefresh(stdscr);
    }

    std::u32string take_keystrokes() override {
        suspender_.suspend_if_asked();
        wint_t key = 0;
        const int kind = wget_wch(stdscr, &key);
        if (kind == ERR) return {};
        if (kind == KEY_CODE_YES) {
            const std::optional<Keystroke> special = keystroke_of_special_key(key);
            return special ? std::u32string{*special} : std::u32string();
        }
        if (key == kRedrawKey) clearok(curscr, true);
        return {key == kDeleteKey ? keystrokes::kBackspace : static_cast<Keystroke>(key)};
    }

    // SIGHUP says so too, but not to a program that has been told to ignore it.
    bool has_closed() const override {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    }

private:
    // Each hue has the pair, and the colour, of its own number.
    void mix_colours() {
        has_colour_ = start_color() == OK;
        const short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
        for (short colour = COLOR_RED; colour <= COLOR_WHITE; ++colour) init_pair(colour, colour, background);
    }

    cchar_t cell_of(const Letter& letter) const {
        const LetterStyle& style = letter.style;
        const std::array<wchar_t, 2> text{is_utf8_ ? static_cast<wchar_t>(letter.character)
                                                   : static_cast<wchar_t>(in_ascii(letter.character))};
        const attr_t attributes = (style.bold ? WA_BOLD : WA_NORMAL) | (style.reversed ? WA_REVERSE : WA_NORMAL) |
                                  (style.underlined ? WA_UNDERLINE : WA_NORMAL);
        cchar_t cell{};
        setcchar(&cell, text.data(), attributes, static_cast<short>(has_colour_ ? style.hue : LetterHue::Plain),
                 nullptr);
        return cell;
    }

    bool is_utf8_ = adopt_locale();
    bool has_colour_ = false;
    Suspender suspender_;
    std::optional<LastRites> rites_;  // they outlast the screen
    std::unique_ptr<SCREEN, EndCurses> screen_;
};

}  // namespace

std::unique_ptr<Console> open_curses_console() { return std::make_unique<CursesConsole>(); }

}  // namespace shadowlight
