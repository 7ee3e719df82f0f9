#include "ui/text/utf8.hpp"

#include "files/unicode.hpp"

namespace shadowlight::ui {

std::string capitalised(std::string text) {
    if (const files::FirstCharacter first = files::first_character(text); first.is_valid)
        text.replace(0, first.bytes.size(), files::encode_utf8(std::u32string{files::title_case(first.code)}));
    return text;
}

}  // namespace shadowlight::ui
