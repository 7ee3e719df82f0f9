#include "ui/text/inspection.hpp"

#include <algorithm>

#include "content/folder_name.hpp"
#include "content/words.hpp"
#include "files/unicode.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::size_t kLongestNameInSentence = 48;
constexpr std::string_view kBlanks = " \t\r\n";

std::string_view without_article(std::string_view name) {
    const std::size_t space = name.find(' ');
    if (space == std::string_view::npos) return name;
    const std::string articles = ' ' + content::tr("name.articles") + ' ';
    return articles.find(' ' + std::string(name.substr(0, space + 1))) == std::string::npos ? name
                                                                                            : name.substr(space + 1);
}

// The article may depend on the first letter of the name.
std::string with_article(std::string_view key, std::string_view name, bool is_unique) {
    const std::string_view bare = without_article(name);
    std::string shown = shortened(bare, kLongestNameInSentence);
    const bool is_proper = is_unique && bare == name && !name.empty() && (name[0] < 'a' || name[0] > 'z');
    if (is_proper) return shown;
    return content::tr_in(content::folder_name(bare.substr(0, 1)), key, {{"name", shown}});
}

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

std::string with_the(std::string_view name, bool is_unique) { return with_article("name.definite", name, is_unique); }

std::string with_a(std::string_view name, bool is_unique) { return with_article("name.indefinite", name, is_unique); }

std::string shortened(std::string_view text, std::size_t most) {
    constexpr std::u32string_view kDots = U"...";
    std::u32string characters = files::decode_utf8(text);
    if (characters.size() <= std::max(most, kDots.size())) return std::string(text);
    characters.resize(most - std::min(most, kDots.size()));
    return files::encode_utf8(characters.append(kDots));
}

}  // namespace shadowlight::ui
