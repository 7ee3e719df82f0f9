#include "terminal/text_block.hpp"

#include <unistd.h>

#include "files/text.hpp"
#include "files/unicode.hpp"
#include "support/catch.hpp"
#include "terminal/device/console.hpp"
#include "terminal/hostile_text.hpp"

namespace shadowlight::terminal {

TEST_CASE("control codes become question marks, and other text is left alone") {
    CHECK(has_no_hostile_codes(text_of(line_of(hostile_text()))));
    CHECK(has_no_hostile_codes(files::sanitised_text(hostile_text())));
    CHECK(text_of(line_of("a\tb\rc\nd")) == "a?b?c?d");
    CHECK(files::sanitised_text("Łódź\nñ") == "Łódź\nñ");
    CHECK(files::sanitised_text("\xC0\x9B") == "??");  // an overlong escape
    CHECK(files::sanitised_text("\x9B\t") == "? ");
    CHECK(glyph_of(0x1B).character == U'?');
}

TEST_CASE("without UTF-8, letters are the nearest that ASCII has") {
    CHECK(text_of(line_of("“it’s” 1–2 Ł"), false) == "\"it's\" 1-2 ?");
}

TEST_CASE("text wraps at spaces, keeps its indent, and breaks only a word that is too long") {
    const auto lines = [](std::string_view text) {
        std::vector<std::string> texts;
        for (const TextLine& line : wrapped(text, 12)) texts.push_back(text_of(line));
        return texts;
    };
    CHECK(lines("one two three\n\nfour") == std::vector<std::string>{"one two", "three", "", "four"});
    CHECK(lines("  one two three") == std::vector<std::string>{"  one two", "  three"});
    CHECK(lines("abcdefghijklmno") == std::vector<std::string>{"abcdefghijkl", "mno"});
}

TEST_CASE("the plain console takes a line at a time from a pipe, and closes with it") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const std::string input = "ab\r\n\nc";
    REQUIRE(write(ends[1], input.data(), input.size()) == std::ssize(input));
    close(ends[1]);
    const std::unique_ptr<Console> console = open_plain_console(ends[0], -1, 80);
    std::vector<std::string> lines;
    while (!console->has_closed())
        if (const std::u32string keys = console->take_keystrokes(); !keys.empty())
            lines.push_back(files::encode_utf8(keys));
    close(ends[0]);
    CHECK(lines == std::vector<std::string>{"ab", "\n", "c"});
}

}  // namespace shadowlight::terminal
