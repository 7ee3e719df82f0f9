#include "terminal/keystrokes.hpp"

#include "grid/random.hpp"
#include "support/catch.hpp"

namespace shadowlight::terminal {
namespace {

using namespace std::chrono_literals;

struct SentBytes {
    std::string bytes;
    std::u32string keys;
};

std::vector<SentBytes> things_sent() {
    return {{"d", U"d"},
            {"[", U"["},
            {"O", U"O"},
            {"в", U"в"},
            {"\r", {keystrokes::kEnter}},
            {"\x7F", {keystrokes::kBackspace}},
            {"\033[A", {keystrokes::kUp}},
            {"\033OD", {keystrokes::kLeft}},
            {"\033[H", {keystrokes::kHome}},
            {"\033[4~", {keystrokes::kEnd}},
            {"\033[E", {keystrokes::kCentre}},
            {"\033[[A", {keystrokes::kF1}},
            {"\033Ox", U"8"},
            {"\033Op", U"0"},
            {"\033Ok", U"+"},
            {"\033OM", {keystrokes::kEnter}},
            {"\033[1;5A"},                // Ctrl+Up
            {"\033[1;2Q"},                // Shift+F2
            {"\033O2Q"},                  // the same in Konsole
            {"\033[2$"},                  // Shift+Insert in rxvt
            {"\033[[B"},                  // F2 on the Linux console
            {"\033[?2004;1$y"},           // a mode report
            {"\033[I"},                   // focus
            {"\033[100;5u"},              // Ctrl+D in kitty
            {"\033[<0;10;10M"},           // the mouse
            {"\033[M Qd"},                // the mouse, as X10 has it
            {"\033d"},                    // Alt+D
            {"\033в"},                    // the same in Russian
            {"\033\r"},                   // Alt+Enter
            {"\033\033[A"},               // Alt+Up in rxvt
            {"\033(B"},                   // a character set
            {"\033Nd"},                   // SS2
            {"\033]11;rgb:ff/dd/aa\a"},   // OSC
            {"\033]2;МQ\033\\"},          // whose UTF-8 holds the byte of ST
            {"\033P>|XTerm(379)\033\\"},  // DCS
            {"\033_Gi=1;OK\033\\"},       // APC
            {"\2331;2Q"},                 // CSI as one byte
            {"\302\2331;2Q"},             // and in UTF-8
            {"\033[200~Q\n\033[A" + std::string(300, 'd') + "\033[201~"}};
}

}  // namespace

TEST_CASE("each sequence is its key or nothing, and leaves the next key alone") {
    for (const SentBytes& sent : things_sent()) {
        CAPTURE(sent.bytes);
        CHECK(KeyDecoder().take(sent.bytes + "w") == sent.keys + U"w");
    }
}

TEST_CASE("any run of sequences means the same however it is split among reads") {
    const std::vector<SentBytes> things = things_sent();
    Random random(13);
    for (int run = 0; run < 300; ++run) {
        SentBytes all;
        for (int count = 0; count < 12; ++count) {
            const SentBytes one = random.pick(things);
            all = {all.bytes + one.bytes, all.keys + one.keys};
        }
        KeyDecoder decoder;
        std::u32string keys;
        for (std::size_t at = 0, length = 0; at < all.bytes.size(); at += length) {
            length = random.between(1, 6);
            keys += decoder.take(all.bytes.substr(at, length));
            keys += decoder.take_silence(20ms);
        }
        CAPTURE(all.bytes);
        REQUIRE(keys == all.keys);
    }
}

TEST_CASE("Esc is known by the silence after it") {
    KeyDecoder decoder;
    CHECK(decoder.take("\033").empty());
    CHECK(decoder.take_silence(50ms) == U"\033");
    SECTION("and the next key is a key") { CHECK(decoder.take("[") == U"["); }
    SECTION("but the rest of a sequence that was held up is not") { CHECK(decoder.take("[1;2Qd") == U"d"); }
    SECTION("twice over") {
        CHECK(decoder.take("\033\033").empty());
        CHECK(decoder.take_silence(50ms) == U"\033\033");
    }
}

TEST_CASE("a sequence may pause, but one that is never finished is dropped") {
    KeyDecoder decoder;
    CHECK(decoder.take("\033[1;").empty());
    CHECK(decoder.take_silence(500ms).empty());
    CHECK(decoder.take("2Q").empty());

    CHECK(decoder.take(GENERATE("\033[", "\033O", "\033]", "\033P", "\033.", "\033[200~", "\xD0")).empty());
    CHECK(decoder.take_silence(1000ms).empty());
    CHECK(decoder.take("d") == U"d");
}

TEST_CASE("the terminal's own description counts, but not against the number pad") {
    KeyDecoder decoder({{"\033A", keystrokes::kUp}, {"\001@\r", keystrokes::kNone}, {"\033Oq", keystrokes::kHome}});
    CHECK(decoder.take("\033A\001@\r\033Oq") == std::u32string{keystrokes::kUp, U'1'});
}

}  // namespace shadowlight::terminal
