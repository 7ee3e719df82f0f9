#include "files/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <memory>
#include <thread>
#include <utility>

#include "files/file_io.hpp"
#include "files/settings_entries.hpp"
#include "files/text.hpp"
#include "files/unicode.hpp"
#include "platform/file_lock.hpp"
#include "settings/bindings.hpp"

namespace shadowlight::files {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostSettingsBytes = std::size_t{64} * 1024;
constexpr std::size_t kLongestSettingsLine = 1000;
constexpr int kMostDotsInSettingsLine = 16;
constexpr std::size_t kMostBrokenLines = 50;

using SettingsLines = std::vector<std::string>;

struct SettingsDocument {
    toml::table table;
    std::map<int, std::string> broken_lines;  // why each was left out, by its number
};

std::string bad_value_message(const SettingsEntry& entry) {
    return fmt::format("{} must be {}; using {}", entry.name, entry.allowed, entry.format({}));
}

std::string default_settings_text(Translate translate) {
    std::string text = fmt::format("# Shadowlight reads this file when it starts.\nversion = {}\n", kSettingsVersion);
    std::string_view section;
    for (const SettingsEntry& entry : settings_entries()) {
        if (std::exchange(section, entry.section) != entry.section)
            text += fmt::format("\n[{}]\n{}", section, section_comment(section));
        std::string meaning = translate(entry.meaning_key);
        std::ranges::replace(meaning, '\n', ' ');
        text += fmt::format("# {}: {}.\n{} = {}\n", meaning, entry.values, entry.name, entry.format({}));
    }
    return text;
}

bool is_missing(const std::filesystem::path& path) {
    std::error_code unknown;  // then reading it will say why
    return !std::filesystem::exists(path, unknown) && !unknown;
}

SettingsLines settings_lines(std::string_view text) {
    SettingsLines lines;
    while (!text.empty()) lines.emplace_back(take_line(text));
    return lines;
}

std::string settings_text(const SettingsLines& lines) { return fmt::format("{}\n", fmt::join(lines, "\n")); }

// toml++ stops at the first error, so each line that it stops at is blanked and the rest is tried again.
SettingsDocument parse_settings(SettingsLines lines, const std::filesystem::path& path) {
    SettingsDocument document;
    const auto leave_out = [&](std::size_t number, std::string_view why) {
        lines[number - 1].clear();
        document.broken_lines.emplace(number, why);
    };
    for (std::size_t number = 1; number <= lines.size(); ++number) {
        std::string& line = lines[number - 1];
        if (trim(line).starts_with('#')) line.clear();  // a comment may be anything
        if (line.size() > kLongestSettingsLine) leave_out(number, "the line is too long");
        if (dots_in(line) > kMostDotsInSettingsLine) leave_out(number, "the line nests too deeply");
    }
    while (document.broken_lines.size() <= kMostBrokenLines) {
        try {
            document.table = toml::parse(settings_text(lines));
            return document;
        } catch (const toml::parse_error& error) {
            std::size_t number = std::min<std::size_t>(error.source().begin.line, lines.size());
            while (number > 0 && lines[number - 1].empty()) --number;  // an unclosed bracket is blamed on the end
            if (number == 0) break;
            leave_out(number, error.description());
        }
    }
    throw FileError(path, "this is not a settings file: move it away, and the game will write a new one");
}

// The entry of that name: in that section if it has one, or else in another. Null if there is none.
const SettingsEntry* find_settings_entry(std::string_view section, std::string_view name) {
    const SettingsEntry* like = nullptr;
    for (const SettingsEntry& entry : settings_entries())
        if (entry.name == name && (like == nullptr || entry.section == section)) like = &entry;
    return like;
}

// The entry that a line which could not be parsed was meant for, if any.
const SettingsEntry* entry_meant_by(const SettingsLines& lines, int number) {
    std::string_view section;
    for (int index = 0; index < number; ++index) {
        const std::string_view line = trim(lines[index]);
        if (line.starts_with('[')) section = trim(line.substr(1, line.find(']') - 1));
    }
    const std::string_view line = trim(lines[number - 1]);
    return find_settings_entry(section, line.substr(0, line.find_first_of("=: \t")));
}

// Takes the good values from a document, and gathers the problems by line.
struct SettingsReader {
    settings::Settings settings;
    std::map<int, std::string> problems;
    bool is_newer = false;  // then names that this version lacks are to be expected

    void read(const toml::table& table) {
        is_newer = table["version"].value_or(kSettingsVersion) > kSettingsVersion;
        for (const auto& [key, node] : table) {
            if (const toml::table* section = node.as_table()) {
                for (const auto& [name, value] : *section) read(key.str(), name.str(), value);
            } else if (key != "version") {
                read("", key.str(), node);
            }
        }
        for (const auto& [key, controls] : settings.controls.rebound)
            for (const settings::Control control : controls) check_for_clash(table, {control, key.first});
    }

    void read(std::string_view section, std::string_view name, const toml::node& node) {
        const int line = static_cast<int>(node.source().begin.line);
        const SettingsEntry* const entry = find_settings_entry(section, name);
        if (entry == nullptr) {
            if (!is_newer) problems[line] = fmt::format("there is no setting called {}; ignoring it", name);
        } else if (entry->section != section) {
            problems[line] = fmt::format("{} belongs under [{}]; ignoring it", name, entry->section);
        } else if (!entry->read(node, settings)) {
            problems[line] = bad_value_message(*entry);
        }
    }

    void check_for_clash(const toml::table& table, settings::Binding binding) {
        const std::optional<settings::Action> other = settings::conflict_of(settings.controls, binding);
        if (!other) return;
        const std::string_view name = settings::action_info_of(binding.action).name;
        const std::string_view other_name = settings::action_info_of(*other).name;
        const toml::node* node = table[bindings_section(settings::device_of(binding.control))][name].node();
        problems[static_cast<int>(node->source().begin.line)] =
            fmt::format("{} is bound to both {} and {}; using it for {}", settings::standard_name(binding.control),
                        name, other_name, settings::is_in_effect(settings.controls, binding) ? name : other_name);
    }
};

// toml++ counts columns in characters, from 1.
std::size_t byte_of_column(std::string_view line, std::size_t column) {
    std::size_t byte = 0;
    while (--column > 0 && byte < line.size()) byte += first_character(line.substr(byte)).bytes.size();
    return byte;
}

SettingsLines with_replaced(SettingsLines lines, const toml::source_region& region, const std::string& value) {
    const auto first = lines.begin() + region.begin.line - 1;
    const auto last = lines.begin() + region.end.line - 1;
    *first = first->substr(0, byte_of_column(*first, region.begin.column)) + value +
             last->substr(byte_of_column(*last, region.end.column));
    lines.erase(first + 1, last + 1);
    return lines;
}

// The ways in which the file might be made to give `entry` its value, the least intrusive first.
std::vector<SettingsLines> ways_to_set(const SettingsLines& lines, const SettingsDocument& document,
                                       const SettingsEntry& entry, const std::string& value) {
    const std::string assignment = fmt::format("{} = {}", entry.name, value);
    std::vector<SettingsLines> ways;
    const auto insert = [&](std::size_t index, std::initializer_list<std::string> more) {
        SettingsLines& way = ways.emplace_back(lines);
        way.insert(way.begin() + static_cast<std::ptrdiff_t>(index), more);
    };

    if (const toml::node* node = document.table[entry.section][entry.name].node())
        ways.push_back(with_replaced(lines, node->source(), value));
    for (const auto& [number, why] : document.broken_lines) {
        if (entry_meant_by(lines, number) != &entry) continue;
        ways.emplace_back(lines)[number - 1] = fmt::format("{}  # was: {}", assignment, lines[number - 1]);
    }
    if (const toml::node* section = document.table.get(entry.section))
        insert(section->source().begin.line, {assignment});
    insert(lines.size(), {"", fmt::format("[{}]", entry.section), assignment});
    insert(0, {fmt::format("{}.{}", entry.section, assignment)});
    return ways;
}

SettingsLines with_value(const SettingsLines& lines, const SettingsEntry& entry, const std::string& value,
                         const std::filesystem::path& path) {
    const SettingsDocument document = parse_settings(lines, path);
    for (const SettingsLines& way : ways_to_set(lines, document, entry, value)) {
        const SettingsDocument edited = parse_settings(way, path);
        const toml::node* node = edited.table[entry.section][entry.name].node();
        settings::Settings read;
        const bool took = node != nullptr && entry.read(*node, read) && entry.format(read) == value;
        if (took && edited.broken_lines.size() <= document.broken_lines.size()) return way;
    }
    throw FileError(path, fmt::format("cannot tell where to put {} = {}: write it yourself, under [{}]", entry.name,
                                      value, entry.section));
}

// Another copy of the game must not write between this one's reading and its writing.
std::unique_ptr<platform::FileLock> lock_settings(const std::filesystem::path& path) {
    constexpr int kMostTries = 1000;
    for (int tries = 0; tries < kMostTries; ++tries) {
        auto lock = std::make_unique<platform::FileLock>(std::filesystem::path(path) += ".lock");
        if (!lock->is_held_elsewhere()) return lock;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    throw FileError(path, "another copy of the game is busy with it");
}

}  // namespace

LoadedSettings read_settings(const std::filesystem::path& path) {
    if (is_missing(path)) return {};
    try {
        const SettingsLines lines = settings_lines(read_text(path, kMostSettingsBytes));
        const SettingsDocument document = parse_settings(lines, path);
        SettingsReader reader;
        reader.read(document.table);
        for (const auto& [number, why] : document.broken_lines) {
            const SettingsEntry* meant = entry_meant_by(lines, number);
            const bool is_repeated = meant != nullptr && document.table[meant->section][meant->name];
            reader.problems[number] =
                meant != nullptr && !is_repeated ? bad_value_message(*meant) : why + "; ignoring the line";
        }
        LoadedSettings read{reader.settings};
        for (const auto& [line, problem] : reader.problems) {
            read.problems.emplace_back(FileError(path, line, problem).what());
        }
        return read;
    } catch (const FileError& error) {
        return {.problems = {fmt::format("{} (using the default settings)", error.what())}};
    }
}

void update_settings(const std::filesystem::path& path, const settings::Settings& before,
                     const settings::Settings& after, Translate translate) {
    make_folder_for(path);
    const std::unique_ptr<platform::FileLock> lock = lock_settings(path);
    SettingsLines lines =
        settings_lines(is_missing(path) ? default_settings_text(translate) : read_text(path, kMostSettingsBytes));
    for (const SettingsEntry& entry : settings_entries()) {
        const std::string value = entry.format(after);
        if (value != entry.format(before)) lines = with_value(lines, entry, value, path);
    }
    write_atomically(path, settings_text(lines));
}

}  // namespace shadowlight::files
