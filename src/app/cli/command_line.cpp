#include "app/cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "app/cli/option_lists.hpp"
#include "app/cli/rlg327_options.hpp"
#include "files/file_io.hpp"
#include "files/import/rlg327_save.hpp"
#include "files/output_validation.hpp"
#include "platform/paths.hpp"

namespace shadowlight::app {
namespace {

// A save stands for the whole game, and a dungeon for its first floor only.
void validate_against_load(const CLI::App& app, const GameOptions& game) {
    if (!game.load) return;
    for (const CLI::Option* option : app.parse_order()) {
        const std::string name = option->get_name();
        if (option->get_group() != kGameGroup || name == "--load" || name == "--nummon") continue;
        if (!loads_a_dungeon(game) || name == "--map" || name == "--level")
            throw UsageError(fmt::format("{} excludes --load", name));
    }
}

template <typename Options>
void finish_game_options(const CLI::App& app, Options& options) {
    GameOptions& game = options.game;
    validate_against_load(app, game);
    if constexpr (requires { options.keep; }) {
        if (options.keep.save && files::is_rlg327_path(*options.keep.save)) game.saved_dungeon = options.keep.save;
    }
    if (app.count("--mode") == 0 && has_rlg327_options(game)) game.mode = kRlg327Mode;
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
        if constexpr (requires { options->game; }) finish_game_options(subcommand, *options);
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
void expand_empty_values(std::vector<std::string>& arguments, const CLI::App& app) {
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

// No catch-all overload: a new subcommand will not compile until its outputs are listed.
class OutputList {
public:
    void operator()(const PrintText& /*print*/) {}
    void operator()(const TimedemoOptions& /*options*/) {}
    void operator()(const SimulateOptions& options) { add_kept(options.keep); }
    void operator()(const ScreenshotOptions& options) { add("--out", options.out, files::FileKind::Picture); }
    void operator()(const ListenOptions& options) { add("--out", options.out, files::FileKind::Sound); }
    void operator()(const AutoplayOptions& options) { add("--record", options.record, files::FileKind::Replay); }
    void operator()(const ReplayOptions& options) { (*this)(options.window); }

    void operator()(const PlayOptions& options) {
        add_kept(options.keep);
        add("--trace", options.trace, files::FileKind::Trace);
    }

    void operator()(const MapOptions& options) {
        add("--out", options.out,
            options.out && files::is_rlg327_path(*options.out) ? files::FileKind::Dungeon : files::FileKind::Map);
    }

    // The editor asks before it replaces its file, and may open one that it cannot write.
    void operator()(const EditOptions& options) {
        const std::optional<std::filesystem::path>& trace = options.window.trace;
        if (options.file && trace && files::is_same_file(*options.file, *trace))
            throw files::FileError(*trace, "is the file that is being edited. Give --trace another name.");
        (*this)(options.window);
    }

    const std::vector<files::Output>& outputs() const { return outputs_; }

private:
    void add(const char* option, const std::optional<std::filesystem::path>& path, files::FileKind kind) {
        if (path) outputs_.push_back({option, *path, kind});
    }

    void add_kept(const KeepOptions& keep) {
        const bool is_dungeon = keep.save && files::is_rlg327_path(*keep.save);
        if (is_dungeon && keep.save->parent_path() == platform::dungeon_folder()) files::make_folder_for(*keep.save);
        add("--save", keep.save, is_dungeon ? files::FileKind::Dungeon : files::FileKind::Save);
        if (is_dungeon) add("--save", files::full_save_beside(*keep.save), files::FileKind::Save);
        add("--record", keep.record, files::FileKind::Replay);
    }

    std::vector<files::Output> outputs_;
};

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
    expand_empty_values(arguments, app);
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

void validate_outputs_of(const Invocation& invocation) {
    OutputList list;
    std::visit(list, invocation);
    files::validate_outputs(list.outputs());
}

}  // namespace shadowlight::app
