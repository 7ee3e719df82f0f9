#include "app/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/option_lists.hpp"
#include "app/rlg327_options.hpp"

namespace shadowlight {
namespace {

// A save stands for the whole game, and a dungeon for its first floor only.
void check_against_load(const CLI::App& app, const GameOptions& game) {
    if (!game.load) return;
    for (const CLI::Option* option : app.parse_order()) {
        const std::string name = option->get_name();
        if (option->get_group() != kGameGroup || name == "--load" || name == "--nummon") continue;
        if (!loads_a_dungeon(game) || name == "--map" || name == "--level")
            throw UsageError(fmt::format("{} excludes --load", name));
    }
}

template <typename Options>
void settle_game(const CLI::App& app, Options& options) {
    GameOptions& game = options.game;
    check_against_load(app, game);
    if constexpr (requires { options.keep; }) {
        if (options.keep.save && names_a_dungeon(*options.keep.save)) game.saved_dungeon = options.keep.save;
    }
    if (app.count("--mode") == 0 && has_rlg327_options(game)) game.mode = kModeOfDungeons;
    if constexpr (requires { options.skip_title; }) {
        const auto names_a_game = [](const CLI::Option* option) { return option->get_group() == kGameGroup; };
        options.skip_title =
            app.count("--title") == 0 && (game.saved_dungeon || std::ranges::any_of(app.parse_order(), names_a_game));
    }
}

// If the subcommand is the one given, its options end up in `chosen`.
template <typename Options>
void add_subcommand(CLI::App& app, const char* name, const char* summary, Invocation& chosen) {
    const auto options = std::make_shared<Options>();
    CLI::App& subcommand = *app.add_subcommand(name, summary);
    if constexpr (requires { options->game; }) add_game_options(subcommand, options->game);
    subcommand.option_defaults()->group("Options");
    declare_options(subcommand, *options);
    subcommand.final_callback([&, options] {
        if constexpr (requires { options->game; }) settle_game(subcommand, *options);
        chosen = *options;
    });
}

std::vector<std::string> subcommand_names(const CLI::App& app) {
    std::vector<std::string> names;
    for (const CLI::App* subcommand : app.get_subcommands({})) names.push_back(subcommand->get_name());
    return names;
}

// Makes sure that the first argument is a subcommand, unless it asks about the program as a whole.
void default_to_play(std::vector<std::string>& arguments, const CLI::App& app) {
    const std::string first = arguments.empty() ? "--" : arguments.front();
    const std::vector<std::string> names = subcommand_names(app);
    if (first == "-h" || first == "--help" || first == "--version" || std::ranges::count(names, first) > 0) return;
    if (!first.starts_with('-')) {
        throw UsageError(fmt::format("'{}' is not a subcommand: give one of {}", first, fmt::join(names, ", ")));
    }
    arguments.insert(arguments.begin(), "play");
}

// CLI11 reads `--name=` as `--name`, and would take the next argument for its value.
void spell_out_empty_values(std::vector<std::string>& arguments, const CLI::App& app) {
    const std::vector<const CLI::App*> chosen =
        app.get_subcommands([&](const CLI::App* each) { return each->get_name() == arguments.front(); });
    if (chosen.empty()) return;
    for (std::size_t at = 1; at < arguments.size() && arguments[at] != "--"; ++at) {
        const std::size_t equals = arguments[at].find('=');
        const std::string name = arguments[at].substr(0, equals);
        const CLI::Option* option = name.starts_with("--") ? chosen.front()->get_option_no_throw(name) : nullptr;
        if (option == nullptr || option->get_items_expected_min() == 0) continue;
        if (equals == arguments[at].size() - 1) {
            arguments[at] = name;
            arguments.emplace(arguments.begin() + static_cast<std::ptrdiff_t>(at) + 1);
        }
        if (arguments[at] == name) ++at;  // past its value
    }
}

}  // namespace

Invocation parse_command_line(std::vector<std::string> arguments) {
    CLI::App app("Shadowlight: you wake three levels down with a flashlight. Climb out.", "shadowlight");
    app.set_version_flag("--version", "shadowlight " SHADOWLIGHT_VERSION);
    app.require_subcommand(0, 1);
    app.footer("With no subcommand, it plays. `shadowlight SUBCOMMAND --help` lists a subcommand's options.");

    Invocation chosen;
    add_subcommand<PlayOptions>(app, "play", "Play, in a window or in the terminal", chosen);
    add_subcommand<SimulateOptions>(app, "simulate", "Play keys with no window, and print each state as JSON", chosen);
    add_subcommand<MapOptions>(app, "map", "Print a level", chosen);
    add_subcommand<ScreenshotOptions>(app, "screenshot", "Draw one frame to a PNG file", chosen);
    add_subcommand<ListenOptions>(app, "listen", "Record the game's sound to a WAV file", chosen);
    add_subcommand<TimedemoOptions>(app, "timedemo", "Time the frames along a camera path or a bot's walk", chosen);
    add_subcommand<AutoplayOptions>(app, "autoplay", "Let a bot play, and count its wins", chosen);
    add_subcommand<ReplayOptions>(app, "replay", "Watch or check a recorded game", chosen);
    add_subcommand<EditOptions>(app, "edit", "Draw a map, or a room for The Works", chosen);

    default_to_play(arguments, app);
    spell_out_empty_values(arguments, app);
    std::ranges::reverse(arguments);  // CLI11 takes them from the back
    try {
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        return PrintText{app.help()};
    } catch (const CLI::CallForVersion& version) {
        return PrintText{std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    return chosen;
}

}  // namespace shadowlight
