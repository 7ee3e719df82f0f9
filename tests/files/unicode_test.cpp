#include "files/unicode.hpp"

#include "support/catch.hpp"

namespace shadowlight::files {

TEST_CASE("UTF-8 is decoded and encoded, and what is broken is replaced") {
    CHECK((decode_utf8("aé—\xF0\x9F\x98\x80") == U"aé—\U0001F600"));
    CHECK((decode_utf8("\x80x\xE2\x80y\xFF\xC3") == U"\uFFFDx\uFFFDy\uFFFD\uFFFD"));
    CHECK(encode_utf8(std::u32string{U'é', 0xD800, 0x110000}) == "é\uFFFD\uFFFD");
}

TEST_CASE("text is cut only between characters") {
    CHECK(leading_characters("aé€", 2) == "a");
    CHECK(leading_characters("aé€", 5) == "aé");
    CHECK(leading_characters("aé€", 99) == "aé€");
    CHECK(first_character("").bytes.empty());
    CHECK(first_character("\xE2\x82").bytes == "\xE2");
    CHECK(is_unfinished_character("\xE2\x82"));
    CHECK_FALSE(is_unfinished_character("\xE2x"));
    CHECK_FALSE(is_unfinished_character("€"));
}

TEST_CASE("a character's width and capital do not depend on the locale") {
    CHECK(columns_of(U'é') == 1);
    CHECK(columns_of(U'闇') == 2);
    CHECK(columns_of(U'\u0301') == 0);
    CHECK(capitalised("жук") == "Жук");
}

}  // namespace shadowlight::files
