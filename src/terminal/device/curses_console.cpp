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
#include "terminal/key_decoder.hpp"

namespace shadowlight {
namespace {

constexpr std::chrono::milliseconds kCursesWait{100};
constexpr Keystroke kRedrawKey = 0x0C;  // Ctrl-L

// A colour for each LetterHue, and the background. Yellow and white cannot be read on a light one, so the game brings
// its own. A light theme darkens the first sixteen colours, but leaves the rest of the 256 alone.
struct Palette {
    std::array<short, 8> hues;
    short background;
};
constexpr Palette kPaletteOf256{{252, 203, 77, 221, 69, 207, 80, 231}, 16};
constexpr Palette kPaletteOf8{
    {COLOR_WHITE, COLOR_RED, COLOR_GREEN, COLOR_YELLOW, COLOR_BLUE, COLOR_MAGENTA, COLOR_CYAN, COLOR_WHITE},
    COLOR_BLACK};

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

// Curses draws, and sees to resizing. It does not read the keys, since it passes on as letters any sequence that
// terminfo does not list.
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
        const bool has_own_delay = std::getenv("ESCDELAY") != nullptr;
        decoder_ = KeyDecoder(keys_in_terminfo(), has_own_delay ? std::chrono::milliseconds(get_escdelay())
                                                                : KeyDecoder::kUsualEscapeDelay);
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
        std::u32string keys = read_keys();
        if (keys.find(kRedrawKey) != std::u32string::npos) clearok(curscr, true);
        return keys;
    }

    // SIGHUP says so too, but not to a program that has been told to ignore it.
    bool has_closed() const override {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    }

private:
    std::u32string read_keys() {
        const std::chrono::milliseconds wait = std::min(decoder_.longest_wait(kCursesWait), kCursesWait);
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        const int ready = poll(&input, 1, static_cast<int>(wait.count()));
        if (ready == 0) return decoder_.take_silence(wait);
        std::array<char, 4096> bytes{};
        const ssize_t count = ready > 0 ? ::read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
        return decoder_.take({bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))});
    }

    // Each hue has the pair of its own number.
    void mix_colours() {
        has_colour_ = start_color() == OK;
        const Palette& palette = COLORS == 256 ? kPaletteOf256 : kPaletteOf8;
        assume_default_colors(palette.hues[0], palette.background);
        for (std::size_t hue = 1; hue < palette.hues.size(); ++hue)
            init_pair(static_cast<short>(hue), palette.hues[hue], palette.background);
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
    KeyDecoder decoder_;
    Suspender suspender_;
    std::optional<LastRites> rites_;  // they outlast the screen
    std::unique_ptr<SCREEN, EndCurses> screen_;
};

}  // namespace

std::unique_ptr<Console> open_curses_console() { return std::make_unique<CursesConsole>(); }

}  // namespace shadowlight
