// The options that each subcommand takes. Parsing fills in the struct that is given, which must outlive it.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <span>

#include "app/cli/option_values.hpp"
#include "app/cli/options.hpp"

namespace shadowlight::app {

// The help's heading over the options that choose a game.
inline constexpr const char* kGameGroup = "Which game";

void add_game_options(CLI::App& app, GameOptions& game);

void declare_options(CLI::App& app, PlayOptions& options);
void declare_options(CLI::App& app, SimulateOptions& options);
void declare_options(CLI::App& app, EditOptions& options);
void declare_options(CLI::App& app, ReplayOptions& options);
void declare_options(CLI::App& app, MapOptions& options);
void declare_options(CLI::App& app, ScreenshotOptions& options);
void declare_options(CLI::App& app, ListenOptions& options);
void declare_options(CLI::App& app, TimedemoOptions& options);
void declare_options(CLI::App& app, AutoplayOptions& options);

// Options whose bad values are refused in the game's own words, rather than in CLI11's.

// How an option is shown in the help, and what its value must be.
struct OptionText {
    std::string name;
    std::string value;
    std::string meaning;
    std::string expected;
};

// `parse` takes the option's text, and returns an empty optional if that is no good.
template <typename Target, typename Parse>
CLI::Option* add_parsed(CLI::App& app, const OptionText& text, Target& target, Parse parse) {
    const auto store = [text, &target, parse](const std::string& typed) {
        const auto value = parse(typed);
        if (!value) throw UsageError(fmt::format("{} cannot be '{}': give {}", text.name, typed, text.expected));
        target = *value;
    };
    return app.add_option_function<std::string>(text.name, store, text.meaning)->type_name(text.value);
}

// `names` are in the order of the enum.
template <typename Enum, typename Target>
CLI::Option* add_choice(CLI::App& app, const char* name, const char* meaning, Target& target,
                        std::span<const std::string_view> names) {
    const OptionText text{name, fmt::format("{}", fmt::join(names, "|")), meaning,
                          fmt::format("one of {}", fmt::join(names, ", "))};
    return add_parsed(app, text, target, [names](const std::string& typed) -> std::optional<Enum> {
        const auto found = std::ranges::find(names, typed);
        if (found == names.end()) return std::nullopt;
        return static_cast<Enum>(found - names.begin());
    });
}

template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& app, OptionText text, Target& target, Number least, Number most) {
    text.expected = fmt::format("a {}number from {} to {}", std::is_integral_v<Number> ? "whole " : "", least, most);
    return add_parsed(app, text, target, [=](const std::string& typed) { return parse_number(typed, least, most); });
}

// The target gets what `take` makes of the path.
template <typename Target, typename Take = std::identity>
CLI::Option* add_file(CLI::App& app, const char* name, const char* meaning, Target& target, Take take = {}) {
    return add_parsed(app, {name, "FILE", meaning, "the name of a file"}, target, [take](const std::string& typed) {
        return typed.empty() ? std::nullopt : std::optional(take(std::filesystem::path(typed)));
    });
}

}  // namespace shadowlight::app
