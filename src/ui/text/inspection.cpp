#include "ui/text/inspection.hpp"

#include <algorithm>

#include "files/unicode.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

}  // namespace

std::vector<std::string> paragraphs_of(std::string_view text) {
    std::vector<std::string> paragraphs;
    for (std::size_t start = 0; (start = text.find_first_not_of(kBlanks)) != std::string_view::npos;) {
        if (paragraphs.empty() || std::ranges::count(text.substr(0, start), '\n') > 1) {
            paragraphs.emplace_back();
        } else {
            paragraphs.back() += ' ';
        }
        const std::string_view word = text.substr(start, text.find_first_of(kBlanks, start) - start);
        paragraphs.back() += word;
        text.remove_prefix(start + word.size());
    }
    return paragraphs;
}

std::string shortened(std::string_view text, std::size_t most) {
    constexpr std::u32string_view kDots = U"...";
    std::u32string characters = files::decode_utf8(text);
    if (characters.size() <= std::max(most, kDots.size())) return std::string(text);
    characters.resize(most - std::min(most, kDots.size()));
    return files::encode_utf8(characters.append(kDots));
}

}  // namespace shadowlight::ui
