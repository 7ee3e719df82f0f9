#include "files/words.hpp"

#include <algorithm>
#include <charconv>

namespace shadowlight {
namespace {

constexpr std::string_view kBlanks = " \t";

}  // namespace

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(kBlanks) + 1); }

std::string_view trim(std::string_view text) {
    return trim_end(text.substr(std::min(text.find_first_not_of(kBlanks), text.size())));
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lowered;
}

std::optional<int> whole_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace shadowlight
