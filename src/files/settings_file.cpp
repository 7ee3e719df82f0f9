#include "files/settings_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <sstream>

#include "files/encoding.hpp"
#include "files/text_file.hpp"
#include "settings/setting_table.hpp"

namespace shadowlight {
namespace {

constexpr int kSettingsVersion = 1;
constexpr std::size_t kMostSettingsBytes = std::size_t{64} * 1024;
constexpr std::size_t kLongestSettingsLine = 1000;  // which also bounds how deep a dotted key can nest
constexpr std::size_t kMostBrokenLines = 50;

using SettingsLines = std::vector<std::string>;

struct SettingsDocument {
    toml::table table;
    std::map<int, std::string> broken_lines;  // why each was left out, by its number
};

std::string spell_setting(const Setting& setting, double value) {
    switch (setting.kind) {
        case Setting::Kind::Switch: return value != 0.0 ? "true" : "false";
        case Setting::Kind::Choice: return fmt::format("\"{}\"", setting.choices[static_cast<std::size_t>(value)]);
        default: return fmt::format("{:g}", value);
    }
}

std::string allowed_values(const Setting& setting) {
    switch (setting.kind) {
        case Setting::Kind::Switch: return "true or false";
        case Setting::Kind::Choice: return fmt::format("one of \"{}\"", fmt::join(setting.choices, "\", \""));
        case Setting::Kind::Whole: return fmt::format("a whole number from {:g} to {:g}", setting.least, setting.most);
        default: return fmt::format("a number from {:g} to {:g}", setting.least, setting.most);
    }
}

std::string bad_value_message(const Setting& setting) {
    return fmt::format("{} must be {}; using {}", setting.name, allowed_values(setting),
                       spell_setting(setting, setting.get(Settings{})));
}

std::string default_settings_text() {
    std::string text = fmt::format("# Shadowlight reads this file when it starts.\nversion = {}\n", kSettingsVersion);
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if (std::exchange(section, setting.section) != setting.section) text += fmt::format("\n[{}]\n", section);
        text += fmt::format("# {}: {}.\n{} = {}\n", setting.meaning, allowed_values(setting), setting.name,
                            spell_setting(setting, setting.get(Settings{})));
    }
    return text;
}

SettingsLines settings_lines(const std::filesystem::path& path) {
    std::error_code unknown;  // then reading it will say why
    const bool is_missing = !std::filesystem::exists(path, unknown) && !unknown;
    std::istringstream text(is_missing ? default_settings_text() : read_text(path, kMostSettingsBytes));
    SettingsLines lines;
    for (std::string line; std::getline(text, line);) lines.push_back(line);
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
        if (lines[number - 1].size() > kLongestSettingsLine) leave_out(number, "the line is too long");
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

// The setting that a line which could not be parsed was meant for, if any.
const Setting* setting_meant_by(const std::string& line) {
    std::istringstream words(line.substr(0, line.find_first_of("=:")));
    std::string name;
    words >> name;
    const auto found = std::ranges::find(setting_table(), name, &Setting::name);
    return found != setting_table().end() ? &*found : nullptr;
}

std::optional<double> setting_value(const Setting& setting, const toml::node& node) {
    std::optional<double> value;
    if (setting.kind == Setting::Kind::Switch) {
        value = node.value_exact<bool>();
    } else if (setting.kind == Setting::Kind::Choice) {
        value = std::ranges::find(setting.choices, node.value_or(std::string_view())) - setting.choices.begin();
    } else if (node.is_number()) {
        value = node.value<double>();
        if (value && setting.kind == Setting::Kind::Whole && *value != std::floor(*value)) return std::nullopt;
    }
    return value && *value >= setting.least && *value <= setting.most ? value : std::nullopt;
}

// Takes the good values from a document, and gathers the problems by line.
struct SettingsReader {
    Settings settings;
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
    }

    void read(std::string_view section, std::string_view name, const toml::node& node) {
        const int line = static_cast<int>(node.source().begin.line);
        if (const Setting* setting = find_setting(section, name)) {
            const std::optional<double> value = setting_value(*setting, node);
            if (value) setting->set(settings, *value);
            if (!value) problems[line] = bad_value_message(*setting);
        } else if (const Setting* misplaced = setting_meant_by(std::string(name))) {
            problems[line] = fmt::format("{} belongs under [{}]; ignoring it", name, misplaced->section);
        } else if (!is_newer) {
            problems[line] = fmt::format("there is no setting called {}; ignoring it", name);
        }
    }
};

// toml++ counts columns in characters, from 1.
std::size_t byte_of_column(std::string_view line, std::size_t column) {
    std::size_t byte = 0;
    while (--column > 0 && byte < line.size()) byte += first_character(line.substr(byte)).size();
    return byte;
}

// The ways in which the file might be made to give `setting` its value, the least intrusive first.
std::vector<SettingsLines> ways_to_set(const SettingsLines& lines, const SettingsDocument& document,
                                       const Setting& setting, const std::string& value) {
    const std::string assignment = fmt::format("{} = {}", setting.name, value);
    std::vector<SettingsLines> ways;
    const auto insert = [&](std::size_t index, std::string line) {
        SettingsLines& way = ways.emplace_back(lines);
        way.insert(way.begin() + static_cast<std::ptrdiff_t>(index), std::move(line));
    };

    if (const toml::node* node = document.table[setting.section][setting.name].node()) {
        std::string& line = ways.emplace_back(lines)[node->source().begin.line - 1];
        const std::size_t first = byte_of_column(line, node->source().begin.column);
        line.replace(first, byte_of_column(line, node->source().end.column) - first, value);
    }
    for (const auto& [number, why] : document.broken_lines) {
        if (setting_meant_by(lines[number - 1]) != &setting) continue;
        ways.emplace_back(lines)[number - 1] = fmt::format("{}  # was: {}", assignment, lines[number - 1]);
    }
    if (const toml::node* section = document.table.get(setting.section)) {
        insert(section->source().begin.line, assignment);
    }
    insert(lines.size(), fmt::format("\n[{}]\n{}", setting.section, assignment));
    insert(0, fmt::format("{}.{}", setting.section, assignment));
    return ways;
}

SettingsLines with_setting(const SettingsLines& lines, const Setting& setting, double value,
                           const std::filesystem::path& path) {
    const std::string spelling = spell_setting(setting, value);
    const SettingsDocument document = parse_settings(lines, path);
    for (const SettingsLines& way : ways_to_set(lines, document, setting, spelling)) {
        const SettingsDocument edited = parse_settings(way, path);
        const toml::node* node = edited.table[setting.section][setting.name].node();
        const std::optional<double> read = node != nullptr ? setting_value(setting, *node) : std::nullopt;
        const bool took = read && spell_setting(setting, *read) == spelling;
        if (took && edited.broken_lines.size() <= document.broken_lines.size()) return way;
    }
    throw FileError(path, fmt::format("cannot tell where to put {} = {}: write it yourself, under [{}]", setting.name,
                                      spelling, setting.section));
}

}  // namespace

SettingsRead read_settings(const std::filesystem::path& path) {
    try {
        const SettingsLines lines = settings_lines(path);
        const SettingsDocument document = parse_settings(lines, path);
        SettingsReader reader;
        reader.read(document.table);
        for (const auto& [number, why] : document.broken_lines) {
            const Setting* meant = setting_meant_by(lines[number - 1]);
            const bool is_repeated = meant != nullptr && document.table[meant->section][meant->name];
            reader.problems[number] =
                meant != nullptr && !is_repeated ? bad_value_message(*meant) : why + "; ignoring the line";
        }
        SettingsRead read{reader.settings};
        for (const auto& [line, problem] : reader.problems) {
            read.problems.emplace_back(FileError(path, line, problem).what());
        }
        return read;
    } catch (const FileError& error) {
        return {.problems = {fmt::format("{} (using the default settings)", error.what())}};
    }
}

void update_settings(const std::filesystem::path& path, const Settings& before, const Settings& after) {
    SettingsLines lines = settings_lines(path);
    for (const Setting& setting : setting_table()) {
        if (setting.get(before) != setting.get(after)) lines = with_setting(lines, setting, setting.get(after), path);
    }
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(path.parent_path(), reported_by_the_write);
    write_safely(path, settings_text(lines));
}

}  // namespace shadowlight
