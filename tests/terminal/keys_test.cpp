// Keys and colours, most of them in the real program.
#include <regex>

#include "support/catch.hpp"
#include "support/worlds.hpp"
#include "terminal/pseudo_terminal.hpp"
#include "terminal/text_game.hpp"

namespace shadowlight::terminal {
namespace {

std::u32string on_us_keyboard(std::u32string keys, std::string_view locale) {
    ScriptLayouts layouts(SHADOWLIGHT_DATA_DIR "/assets/keyboard_layouts.txt", locale);
    for (Keystroke& key : keys) key = layouts.as_on_us_keyboard(key);
    return keys;
}

// Where the player stands after each line of a trace, from the second on.
std::string places_in(const std::string& trace) {
    const std::regex place(R"re("x":(\d+),"y":(\d+))re");
    std::string places;
    for (std::size_t at = trace.find('\n'); at + 1 < trace.size(); at = trace.find('\n', at + 1)) {
        std::smatch found;
        const std::string line = trace.substr(at + 1, 200);
        if (std::regex_search(line, found, place)) places += found.str(1) + found.str(2) + " ";
    }
    return places;
}

}  // namespace

TEST_CASE("letters of other scripts are the keys that type them") {
    CHECK(on_us_keyboard(U"цфывЙБЮ.", "C") == U"wasdQ<>.");
    CHECK(on_us_keyboard(U"ςασδ;d;", "C") == U"wasdqd;");
    CHECK(on_us_keyboard(U"שדג'", "he_IL.UTF-8") == U"asdw");
    CHECK(on_us_keyboard(U"асд", "sr_RS.UTF-8") == U"asd");
    CHECK(on_us_keyboard(U"é0", "C") == U"é0");
}

TEST_CASE("the number pad and a Russian keyboard walk, and no other sequence does anything") {
    const char* const view = GENERATE("--view=terminal", "--no_ncurses");
    const char* const term = GENERATE("TERM=xterm", "TERM=screen", "TERM=linux", "TERM=vt100");
    CAPTURE(view, term);
    const ScratchFolder home;
    home.write("map.cave", ".....\n.....\n..@..\n.....\n.....\n");
    PseudoTerminal terminal(home, {view, "--map", "map.cave", "--trace", "trace"}, {term, "LC_ALL=C.UTF-8"});
    terminal.wait_for("Sanity");
    terminal.type("\033Ox\033[1;2Q\033[1;5A\033Oq\033Q\033]0;Qd\a\033[200~dQ\033[201~\033[<0;1;1M\033[M dd");
    terminal.type("\033[H6\033[Eв\033[6~Й\n");
    CHECK(terminal.wait_for_end() == 0);
    CHECK(places_in(home.read("trace")) == "21 12 01 11 11 21 32 ");
}

TEST_CASE("in colour, nothing is written on the terminal's own background") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--mode", "depths", "--seed", "3"},
                            {GENERATE("TERM=xterm", "TERM=xterm-256color"), "LC_ALL=C.UTF-8"});
    terminal.wait_for("Sanity");
    terminal.type("?");
    terminal.wait_for("Equipment");

    const std::regex piece("\033\\[([0-9;?]*)([@-~])|\033\\(?.|([A-Za-z@#])");
    const std::string output = terminal.output().substr(0, terminal.output().rfind("Equipment"));
    bool has_background = false;
    int letters = 0;
    int letters_without = 0;
    for (std::sregex_iterator each(output.begin(), output.end(), piece), end; each != end; ++each) {
        const std::string codes = each->str(1);
        if (each->str(2) == "m") {
            if (codes.empty() || codes.starts_with('0') || codes.ends_with("49")) has_background = false;
            if (codes == "40" || codes == "48;5;16") has_background = true;
        }
        letters += static_cast<int>(each->length(3));
        if (!has_background) letters_without += static_cast<int>(each->length(3));
    }
    CHECK(letters > 100);
    CHECK(letters_without == 0);
}

TEST_CASE("the terminal names no key for what the player has taken it from") {
    TextGame game(world_from_ascii({"@.."}));
    CHECK(game.shows("? help"));
    game.settings.controls.rebound[{settings::Action::Crank, settings::InputDevice::Keyboard}] = {
        settings::shifted(settings::Control::Slash), settings::Control{';'}};
    CHECK(game.shows("h help"));
    CHECK(std::ranges::count(terminal_prompts(game.settings.controls).first_person_help, "; and a step",
                             &input::HelpLine::controls) == 0);
}

}  // namespace shadowlight::terminal
