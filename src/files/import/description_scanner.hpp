// The syntax that RLG327's monster and object description files share: entries of `KEY value` lines.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/names.hpp"

namespace shadowlight::files {

inline constexpr std::size_t kLongestDescriptionLine = 77;  // in characters

// One entry's values. Whatever is wrong with them is thrown as a FileError that names the line.
class DescriptionEntry {
public:
    DescriptionEntry(std::filesystem::path path, int line) : path_(std::move(path)), line_(line) {}

    void add(int line, std::string_view key, std::string value);
    // For what is found wrong while the rest of the entry has still to be passed over. The first is kept.
    void note_error(int line, std::string cause);
    // Throws that fault, or for a key that is repeated or not one of `keys`.
    void validate(NameList keys) const;

    int line() const { return line_; }
    bool has(std::string_view key) const;

    std::string text(std::string_view key, std::size_t most_bytes) const;
    int number(std::string_view key, Range allowed) const;
    // Those beyond the limits of DiceRoll are brought within them.
    DiceRoll dice(std::string_view key) const;
    // The index in `names` of the one word; of each word, once.
    std::size_t choice(std::string_view key, NameList names) const;
    std::vector<std::size_t> choices(std::string_view key, NameList names) const;

    [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

private:
    struct Line {
        int number = 0;
        std::string key;
        std::string value;
    };

    const Line& line_of(std::string_view key) const;

    std::filesystem::path path_;
    int line_;
    std::vector<Line> lines_;
    std::optional<std::pair<int, std::string>> error_;
};

// Goes through a file entry by entry. No control code comes out of it.
class DescriptionScanner {
public:
    // `subject` is "MONSTER" or "OBJECT". Throws FileError unless the first line says so.
    DescriptionScanner(std::string_view bytes, std::filesystem::path path, std::string_view subject);

    // Nothing at the end of the file. Adds a warning for text that stands before the entry.
    std::optional<DescriptionEntry> next(std::vector<std::string>& warnings);

private:
    void read_heading();
    void read_fields(DescriptionEntry& entry);
    std::string read_description(DescriptionEntry& entry);

    bool is_at_end() const { return at_ >= text_.size(); }
    bool is_at_entry() const;
    std::string_view peek() const;
    std::string_view take();

    std::string text_;
    std::filesystem::path path_;
    std::string subject_;
    std::size_t at_ = 0;
    int line_ = 0;  // the one last taken
};

}  // namespace shadowlight::files
