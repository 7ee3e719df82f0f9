#include "files/import/description_scanner.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/file_io.hpp"
#include "files/text.hpp"
#include "files/unicode.hpp"

namespace shadowlight::files {
namespace {

// In quotes, and short enough for a message.
std::string excerpt_of(std::string_view text) {
    constexpr std::size_t kExcerptBytes = 40;
    const std::string_view excerpt = leading_characters(text, kExcerptBytes);
    return fmt::format("'{}{}'", excerpt, excerpt.size() < text.size() ? "..." : "");
}

// Any run of digits; one too great for a roll counts as the greatest.
std::optional<std::int64_t> capped_digits(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
    return std::min(parse_int(digits).value_or(kMaxRoll), kMaxRoll);
}

// Strictly `base+NdS`. Dice beyond kMaxDice are added to the base at their mean.
std::optional<DiceRoll> parse_description_dice(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    if (is_negative) text.remove_prefix(1);
    const std::size_t plus = text.find('+');
    const std::size_t d = text.find('d', plus);
    if (d == std::string_view::npos) return std::nullopt;
    const auto base = capped_digits(text.substr(0, plus));
    const auto count = capped_digits(text.substr(plus + 1, d - plus - 1));
    const auto sides = capped_digits(text.substr(d + 1));
    if (!base || !count || !sides) return std::nullopt;

    const std::int64_t rolled = *sides == 0 ? 0 : std::min<std::int64_t>(*count, kMaxDice);
    const std::int64_t unrolled = *sides == 0 ? 0 : (*count - rolled) * (*sides + 1) / 2;
    const std::int64_t fixed = std::min<std::int64_t>((is_negative ? -*base : *base) + unrolled, kMaxRoll);
    const DiceRoll dice{static_cast<int>(fixed), static_cast<int>(rolled), static_cast<int>(*sides)};
    return dice.least() == dice.most() ? DiceRoll{.base = dice.least()} : dice;  // as a save spells it
}

}  // namespace

void DescriptionEntry::add(int line, std::string_view key, std::string value) {
    lines_.push_back({line, std::string(key), std::move(value)});
}

void DescriptionEntry::note_error(int line, std::string cause) {
    if (!error_) error_.emplace(line, std::move(cause));
}

void DescriptionEntry::validate(NameList keys) const {
    if (error_) throw FileError(path_, error_->first, error_->second);
    for (const Line& line : lines_) {
        if (std::ranges::count(keys, line.key) == 0)
            throw FileError(path_, line.number,
                            fmt::format("{} is not a key. Use {}.", excerpt_of(line.key), one_of(keys)));
        if (const Line& first = line_of(line.key); &first != &line)
            throw FileError(path_, line.number,
                            fmt::format("{} is already given on line {}. Keep one.", line.key, first.number));
    }
}

bool DescriptionEntry::has(std::string_view key) const { return std::ranges::count(lines_, key, &Line::key) > 0; }

std::string DescriptionEntry::text(std::string_view key, std::size_t most_bytes) const {
    const std::string& value = line_of(key).value;
    if (value.size() > most_bytes) refuse(key, fmt::format("no more than {} bytes", most_bytes));
    return value;
}

int DescriptionEntry::number(std::string_view key, Range allowed) const {
    const std::optional<int> number = parse_int(line_of(key).value);
    if (!number || !allowed.contains(*number))
        refuse(key, fmt::format("a whole number from {} to {}", allowed.least, allowed.most));
    return *number;
}

DiceRoll DescriptionEntry::dice(std::string_view key) const {
    const std::optional<DiceRoll> dice = parse_description_dice(line_of(key).value);
    if (!dice) refuse(key, "dice with a base, such as 3+2d6 or 10+0d1");
    return *dice;
}

std::size_t DescriptionEntry::choice(std::string_view key, NameList names) const {
    const auto index = value_named<std::size_t>(names, line_of(key).value);
    if (!index) refuse(key, one_of(names));
    return *index;
}

std::vector<std::size_t> DescriptionEntry::choices(std::string_view key, NameList names) const {
    std::vector<std::size_t> indices;
    for (std::string_view rest = line_of(key).value; !rest.empty();) {
        const auto index = value_named<std::size_t>(names, take_word(rest));
        if (!index) refuse(key, "any of " + one_of(names));
        if (std::ranges::count(indices, *index) == 0) indices.push_back(*index);
    }
    return indices;
}

void DescriptionEntry::refuse(std::string_view key, std::string_view wanted) const {
    const Line& line = line_of(key);
    const std::string value = line.value.empty() ? "empty" : excerpt_of(line.value);
    throw FileError(path_, line.number, fmt::format("{} is {}. Give {}.", key, value, wanted));
}

const DescriptionEntry::Line& DescriptionEntry::line_of(std::string_view key) const {
    const auto line = std::ranges::find(lines_, key, &Line::key);
    if (line == lines_.end()) throw FileError(path_, line_, fmt::format("{} is missing. Add it.", key));
    return *line;
}

DescriptionScanner::DescriptionScanner(std::string_view bytes, std::filesystem::path path, std::string_view subject)
    : text_(sanitised_text(with_plain_spaces(decode_text(bytes, path)))), path_(std::move(path)), subject_(subject) {
    read_heading();
}

std::optional<DescriptionEntry> DescriptionScanner::next(std::vector<std::string>& warnings) {
    bool has_warned = false;
    while (!is_at_end() && !is_at_entry()) {
        const std::string_view stray = take();
        if (stray.empty() || std::exchange(has_warned, true)) continue;
        const auto cause = fmt::format("{} is outside any entry, and all up to the next BEGIN {} is passed over.",
                                       excerpt_of(stray), subject_);
        warnings.emplace_back(FileError(path_, line_, cause).what());
    }
    if (is_at_end()) return std::nullopt;
    take();
    DescriptionEntry entry(path_, line_);
    read_fields(entry);
    return entry;
}

void DescriptionScanner::read_heading() {
    std::string_view rest = take();
    while (rest.empty() && !is_at_end()) rest = take();
    const std::string_view heading = rest;
    if (heading.empty()) throw FileError(path_, "is empty. Check that it is the right file.");
    if (take_word(rest) == "RLG327" && take_word(rest) == subject_ && take_word(rest) == "DESCRIPTION" && rest == "1")
        return;
    throw FileError(path_, line_,
                    fmt::format("the file begins {}, not 'RLG327 {} DESCRIPTION 1'. Check that it is the right file.",
                                excerpt_of(heading), subject_));
}

void DescriptionScanner::read_fields(DescriptionEntry& entry) {
    while (!is_at_end() && !is_at_entry()) {
        std::string_view value = take();
        if (value == "END") return;
        const int line = line_;
        const std::string_view key = take_word(value);
        if (key == "DESC") {
            if (!value.empty()) entry.note_error(line, "DESC has text after it. Begin the text on the next line.");
            entry.add(line, key, read_description(entry));
        } else if (!key.empty()) {
            entry.add(line, key, std::string(value));
        }
    }
    entry.note_error(entry.line(), "END is missing. Add it.");
}

// As one paragraph, for each view to wrap. It stops at a BEGIN, so that a forgotten full stop costs one entry only.
std::string DescriptionScanner::read_description(DescriptionEntry& entry) {
    const int first_line = line_;
    std::string prose;
    while (!is_at_end() && !is_at_entry()) {
        const std::string_view line = take();
        if (line == ".") return prose;
        if (const std::size_t length = decode_utf8(line).size(); length > kLongestDescriptionLine)
            entry.note_error(line_, fmt::format("this line of DESC has {} characters. Keep it to {}.", length,
                                                kLongestDescriptionLine));
        if (!prose.empty() && !line.empty()) prose += ' ';
        prose += line;
    }
    entry.note_error(first_line, "DESC does not end. Close it with a line that holds only a full stop.");
    return prose;
}

bool DescriptionScanner::is_at_entry() const {
    std::string_view rest = peek();
    return take_word(rest) == "BEGIN" && rest == subject_;
}

std::string_view DescriptionScanner::peek() const {
    std::string_view rest = std::string_view(text_).substr(at_);
    return take_line(rest);
}

std::string_view DescriptionScanner::take() {
    const std::string_view line = peek();
    at_ = std::min(at_ + line.size() + 1, text_.size());
    ++line_;
    return trim(line);
}

}  // namespace shadowlight::files
