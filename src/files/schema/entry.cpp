#include "files/schema/entry.hpp"

#include <fmt/format.h>

#include <charconv>

namespace shadowlight::files {
namespace {

constexpr std::size_t kLongestChoice = 64;

}  // namespace

std::string whole_number_within(Range allowed) {
    return fmt::format("must be a whole number from {} to {}", allowed.least, allowed.most);
}

std::string number_within(Range allowed) {
    return fmt::format("must be a number from {} to {}", allowed.least, allowed.most);
}

void describe(Entry& entry, char& sign) {
    std::string text(1, sign);
    entry.text(text, kLongestChoice);
    if (!entry.is_reading()) return;
    entry.require(text.size() == 1 && text.front() >= ' ' && text.front() <= '~', "must be one ASCII character");
    sign = text.front();
}

void describe(Entry& entry, std::uint64_t& value) {
    std::string digits = std::to_string(value);
    entry.text(digits, kLongestChoice);
    if (!entry.is_reading()) return;
    const char* end = digits.data() + digits.size();
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value);
    entry.require(parsed.ec == std::errc() && parsed.ptr == end, "must be a whole number of up to 64 bits, in quotes");
}

void describe_choice(Entry& entry, std::size_t& index, NameList names) {
    std::string name(names[index]);
    if (entry.is_reading() && !entry.is_blank() && !entry.is_text()) entry.refuse("must be " + one_of(names));
    entry.text(name, kLongestChoice);
    if (!entry.is_reading()) return;
    const std::optional<std::size_t> named = value_named<std::size_t>(names, name);
    if (!named) entry.refuse("must be " + one_of(names));
    index = *named;
}

}  // namespace shadowlight::files
