// The real program, through a real pseudo-terminal.
#include <algorithm>
#include <csignal>
#include <regex>

#include "support/catch.hpp"
#include "terminal/hostile_text.hpp"
#include "terminal/pseudo_terminal.hpp"

namespace shadowlight::terminal {
namespace {

// As xterm has them.
const std::string enter_screen = "\x1B[?1049h";
const std::string leave_screen = "\x1B[?1049l";
const std::string hide_cursor = "\x1B[?25l";
const std::string show_cursor = "\x1B[?25h";

void check_restored(const PseudoTerminal& terminal) {
    const std::string& output = terminal.output();
    CHECK(terminal.has_its_first_modes());
    CHECK(output.find(leave_screen, output.rfind(enter_screen)) != std::string::npos);
    CHECK(output.find(show_cursor, output.rfind(hide_cursor)) != std::string::npos);
}

void wait_for_trace(PseudoTerminal& terminal, const ScratchFolder& home, const std::string& words) {
    terminal.wait_until([&] { return home.read("trace").find(words) != std::string::npos; });
}

std::string output_of_run(const ScratchFolder& home, const std::vector<std::string>& arguments, int status = 0) {
    PseudoTerminal terminal(home, arguments);
    CHECK(terminal.wait_for_end() == status);
    return terminal.output();
}

bool has_colour_codes(const std::string& output) { return std::regex_search(output, std::regex("\x1B\\[3[1-7]m")); }

}  // namespace

TEST_CASE("every mode is played, resized, saved and left in a terminal") {
    for (const auto& file : std::filesystem::directory_iterator(SHADOWLIGHT_DATA_DIR "/assets/modes")) {
        const std::string mode = file.path().stem();
        CAPTURE(mode);
        const ScratchFolder home;
        PseudoTerminal terminal(home, {"--view", "terminal", "--mode", mode, "--seed", "3", "--trace", "trace",
                                       "--save", "save", "--record", "replay"});
        terminal.wait_for("Sanity");
        CHECK_FALSE(terminal.has_its_first_modes());
        terminal.type(";d]. ");
        wait_for_trace(terminal, home, R"("turn":2)");
        CHECK(home.read("trace").find(R"("heading":105)") != std::string::npos);
        CHECK(home.read("trace").find(R"("view":"terminal")") != std::string::npos);

        terminal.resize(60, 15);
        terminal.wait_for("60x15");
        terminal.resize(120, 40);
        terminal.wait_for("Sanity");
        terminal.type("\x1B");
        terminal.wait_for("Resume");
        terminal.type("Q");
        CHECK(terminal.wait_for_end() == 0);
        check_restored(terminal);
        CHECK(has_colour_codes(terminal.output()));

        CHECK(output_of_run(home, {"simulate", "--load", "save"}).find(R"("turn":2)") != std::string::npos);
        CHECK(output_of_run(home, {"replay", "--verify", "replay"}).find(R"("turn":2)") != std::string::npos);
    }
}

TEST_CASE("a signal to stop restores the terminal, and the title then offers the game") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP);
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3", "--trace", "trace"});
    terminal.wait_for("Sanity");
    terminal.type("...");
    wait_for_trace(terminal, home, R"("turn":3)");
    terminal.send(signal);
    CHECK(terminal.wait_for_end() == 0);
    check_restored(terminal);

    PseudoTerminal again(home, {"--view", "terminal", "--trace", "trace"});
    again.wait_for("Continue");
    again.type("\r.");
    wait_for_trace(again, home, R"("turn":4)");
}

TEST_CASE("a crash restores the terminal, and is still a crash") {
    const int signal = GENERATE(SIGSEGV, SIGABRT, SIGQUIT);
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3"});
    terminal.wait_for("Sanity");
    terminal.send(signal);
    CHECK(terminal.wait_for_end() == 128 + signal);
    check_restored(terminal);
}

TEST_CASE("an error during play restores the terminal before it is reported") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3", "--trace", "/dev/full"});
    CHECK(terminal.wait_for_end() == 1);
    check_restored(terminal);
    CHECK(terminal.output().find("/dev/full", terminal.output().rfind(leave_screen)) != std::string::npos);
}

TEST_CASE("Ctrl-Z gives the screen back, and the game takes it again") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3"});
    terminal.wait_for("Sanity");
    terminal.type("\x1A");  // with no shell to stop for, it goes straight on
    terminal.wait_for(leave_screen);
    terminal.wait_for(enter_screen);
    terminal.wait_for("Sanity");
    terminal.type("Q");
    CHECK(terminal.wait_for_end() == 0);
    check_restored(terminal);
}

TEST_CASE("a lost connection saves the game") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3", "--trace", "trace", "--save", "save"});
    terminal.wait_for("Sanity");
    terminal.type(".");
    wait_for_trace(terminal, home, R"("turn":1)");
    terminal.hang_up();
    terminal.send(SIGHUP);
    terminal.wait_for_end();
    CHECK(output_of_run(home, {"simulate", "--load", "save"}).find(R"("turn":1)") != std::string::npos);
}

TEST_CASE("neither a map's title nor an error that quotes a name sends control codes") {
    const std::string hostile = hostile_text();
    const ScratchFolder home;
    home.write("map.cave", "title: Crypt" + hostile + "\n#####\n#@.^#\n#####\n");
    for (const char* view : {"--view=terminal", "--no_ncurses"}) {
        PseudoTerminal terminal(home, {view, "--map", "map.cave"});
        terminal.wait_for("Crypt");
        terminal.type("Q\n");
        terminal.wait_for_end();
        CHECK(has_no_hostile_codes(terminal.output()));
    }
    CHECK(has_no_hostile_codes(output_of_run(home, {"--view", "terminal", "--map", hostile}, 1)));
}

TEST_CASE("a plain terminal gets no colour, and a plain locale only ASCII") {
    using Environment = std::vector<std::string>;
    const Environment environment =
        GENERATE(Environment{"TERM=vt100", "LC_ALL=C"}, Environment{"TERM=xterm", "LC_ALL=C", "NO_COLOR=1"});
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal", "--seed", "3"}, environment);
    terminal.wait_for("Sanity");
    terminal.type("Q");
    CHECK(terminal.wait_for_end() == 0);
    CHECK(terminal.has_its_first_modes());
    CHECK_FALSE(has_colour_codes(terminal.output()));
    CHECK(std::ranges::all_of(terminal.output(), [](unsigned char byte) { return byte < 0x80; }));
}

TEST_CASE("a terminal that curses cannot use is pointed to plain text") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--view", "terminal"}, {GENERATE("TERM=dumb", "TERM=unheard-of")});
    CHECK(terminal.wait_for_end() == 1);
    CHECK(terminal.output().find("--no_ncurses") != std::string::npos);
    CHECK(terminal.has_its_first_modes());
}

TEST_CASE("plain text plays a game to its end, signs the score, and stops where the input does") {
    const ScratchFolder home;
    PseudoTerminal terminal(home, {"--no_ncurses", "--expanded_print", "--difficulty", "classic", "--seed", "3"});
    terminal.wait_for("0123456789");
    terminal.type("f" + std::string(400, '.') + "\n");
    terminal.wait_for("Press Enter");
    terminal.type("\n2\nAda Q\n\n3\n\x04");
    CHECK(terminal.wait_for_end() == 0);
    CHECK(terminal.output().find(" 1 Ada Q ") != std::string::npos);
    CHECK(terminal.output().find('\x1B') == std::string::npos);
}

TEST_CASE("with no display, the window's refusal points to the terminal") {
    const ScratchFolder home;
    CHECK(output_of_run(home, {"--seed", "3"}, 1).find("--view terminal") != std::string::npos);
}

}  // namespace shadowlight::terminal
