#include "app/new_game.hpp"

#include <fmt/format.h>

#include <random>

#include "app/catalogue.hpp"
#include "app/paths.hpp"
#include "app/rlg327_options.hpp"
#include "files/file_error.hpp"
#include "files/mode_file.hpp"
#include "files/names.hpp"
#include "files/room_file.hpp"
#include "files/words.hpp"
#include "grid/arc.hpp"
#include "levels/bays.hpp"
#include "levels/census.hpp"
#include "rules/start.hpp"
#include "rules/stocking.hpp"
#include "run/keys.hpp"

namespace shadowlight {
namespace {

constexpr int kMostToStartWith = 9999;
constexpr std::uint64_t kFreshSeeds = 1'000'000'000;  // short enough to read out to a friend

std::uint64_t chosen_seed(const GameOptions& options) {
    return options.seed ? *options.seed : std::random_device()() % kFreshSeeds;
}

void require_one_of(std::string_view option, const std::string& given, const std::vector<std::string>& known) {
    if (std::ranges::count(known, given) == 0)
        throw UsageError(fmt::format("{} is '{}'. Use {}.", option, given, one_of(known)));
}

// Those that are left out are told of elsewhere, and only once.
void add_chosen_rooms(Mode& mode, const std::filesystem::path& folder) {
    if (!mode.has_plant())
        throw UsageError(fmt::format("the mode {} has no use for --rooms. Add --mode works.", mode.name));
    if (std::error_code unknown; !std::filesystem::is_directory(folder, unknown))
        throw FileError(folder, "is not a folder. Give --rooms the folder that your .room files are in.");
    add_own_rooms(mode, folder);
}

void apply_set(Outset& outset, const Mode& mode, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string key = lower_case(trim(assignment.substr(0, equals)));
    const std::string value = equals == std::string_view::npos ? "" : lower_case(trim(assignment.substr(equals + 1)));
    const auto refusal = [&](const std::string& wanted) {
        return UsageError(fmt::format("--set {}: give {}=VALUE, where VALUE is {}.", assignment, key, wanted));
    };
    const auto number = [&](Range allowed) {
        const std::optional<int> parsed = whole_number(value);
        if (parsed && allowed.contains(*parsed)) return *parsed;
        throw refusal(fmt::format("a whole number from {} to {}", allowed.least, allowed.most));
    };

    if (key == "sanity") {
        outset.sanity = number({1, kMostToStartWith});
    } else if (key == "power") {
        outset.power = number({0, mode.full_power});
    } else if (key == "batteries") {
        outset.batteries = number({0, kMostToStartWith});
    } else if (key == "keys") {
        outset.keys = number({0, kMostToStartWith});
    } else if (key == "heading") {
        outset.heading = number({-360, 360});
    } else if (key == "light") {
        outset.light = value_named<Light>(kLightNames, value);
        if (!outset.light) throw refusal(one_of(kLightNames));
    } else {
        throw UsageError(fmt::format("--set {}: set sanity, power, batteries, keys, light or heading.", assignment));
    }
}

Outset chosen_outset(const GameOptions& options, const Mode& mode) {
    Outset outset;
    for (const std::string& assignment : options.sets) apply_set(outset, mode, assignment);
    return outset;
}

std::vector<WrittenKey> written_keys(std::string_view keys) {
    try {
        return parse_keys(keys);
    } catch (const std::invalid_argument& error) {
        throw UsageError(fmt::format("--keys: {}.", error.what()));
    }
}

// Each map has been checked alone. A mode may have many, or ask too much of its generator.
World within_limits(World world) {
    Census census;
    for (const Floor& floor : world.floors) {
        census.add(floor.level);
        census.creatures += floor.creatures.size() - floor.level.spawns.size();
        census.objects += floor.objects.size();
    }
    if (const std::optional<std::string> excess = census.excess())
        throw FileError(fmt::format("the levels of this game of {} have {}.", world.mode.name, *excess));
    return world;
}

Level level_of_map(const Mode& mode, const std::filesystem::path& path) {
    MapFile map = read_map_for(mode, path);
    return mode.descends ? only_floor_of(mode, std::move(map), path) : playable_level(std::move(map), path);
}

Run run_from_dungeon(const GameOptions& options) {
    const Mode mode = chosen_mode(options);
    const Outset outset = chosen_outset(options, mode);
    std::optional<SavedFloor> floor = load_dungeon(options);
    if (!floor) return within_limits(start_world(mode, chosen_seed(options), 1, outset));
    if (floor->game) return Run(std::move(*floor->game));
    Level first = first_floor_of(mode, std::move(floor->map), *options.load);
    return within_limits(start_world_above(mode, chosen_seed(options), std::move(first), outset));
}

}  // namespace

Mode chosen_mode(const GameOptions& options) {
    const std::filesystem::path folder = data_folder() / "assets" / "modes";
    require_one_of("--mode", options.mode, list_modes(folder));
    require_one_of("--difficulty", options.difficulty, list_difficulties(folder, options.mode));
    Mode mode = load_mode(data_folder(), options.mode, options.difficulty);
    apply_rlg327_options(options, mode);
    if (options.rooms) add_chosen_rooms(mode, *options.rooms);

    if (options.map && options.level != 1) throw UsageError("a --map is a game of one level. Leave out --level.");
    if (mode.last_level() == 1 && options.level != 1)
        throw UsageError(fmt::format("the mode {} has one level. Leave out --level.", mode.name));
    if (options.level < 1 || options.level > mode.last_level())
        throw UsageError(fmt::format("--level is {}. Use 1 to {}.", options.level, mode.last_level()));
    return mode;
}

World new_game(const GameOptions& options) {
    if (options.load) return new_unfinished_run(options).world();
    const Mode mode = chosen_mode(options);
    const Outset outset = chosen_outset(options, mode);
    if (!options.map) return within_limits(start_world(mode, chosen_seed(options), options.level, outset));
    return within_limits(start_world(mode, chosen_seed(options), level_of_map(mode, *options.map), outset));
}

GameOptions playable_stand_in(GameOptions options) {
    try {
        chosen_mode(options);
        load_story(data_folder(), options.mode);
    } catch (const FileError&) {
        const Catalogue catalogue = read_catalogue(data_folder());
        if (catalogue.offers.empty()) throw;
        const NewGame game = usual_game(catalogue.offers.front());
        return {.mode = game.mode, .difficulty = game.difficulty};
    }
    return options;
}

Run new_run(const GameOptions& options) {
    if (loads_a_dungeon(options)) return run_from_dungeon(options);
    return options.load ? Run(read_save(*options.load)) : new_game(options);
}

Run new_unfinished_run(const GameOptions& options) {
    Run run = new_run(options);
    if (run.is_over()) throw FileError(*options.load, "is of a game that is over. Begin a new one.");
    return run;
}

bool may_enter_scores(const GameOptions& options) {
    return options.sets.empty() && options.level == 1 && !options.map && !options.rooms && !options.load &&
           !has_rlg327_options(options);
}

Run new_players_run(const GameOptions& options) {
    Run run = new_unfinished_run(options);
    if (may_enter_scores(options)) run.rank();
    return run;
}

void keep_as_asked(const Snapshot& snapshot, const KeepOptions& options) {
    if (options.save && names_a_dungeon(*options.save)) {
        save_dungeon(*options.save, snapshot);
    } else if (options.save) {
        write_save(*options.save, snapshot);
    }
    if (options.record) write_replay(*options.record, snapshot.replay);
}

MapFile whole_map(const GameOptions& options) {
    if (options.map) return chosen_map(options);
    const Run run = new_run(options);
    return {level_as_it_stands(run.world()), run.world().mode.name};
}

MapFile chosen_map(const GameOptions& options) {
    if (options.load) return whole_map(options);
    const Mode mode = chosen_mode(options);
    const Outset outset = chosen_outset(options, mode);
    MapFile map = options.map
                      ? read_map_for(mode, *options.map)
                      : MapFile{with_bays_filled(generate_level(mode, chosen_seed(options), options.level)), mode.name};
    map.level.heading = wrap_heading(outset.heading.value_or(map.level.heading));
    return map;
}

void check_keys(std::string_view keys) { written_keys(keys); }

void play_keys(Run& run, std::string_view keys, const std::function<void(const Events&)>& after_each) {
    for (const WrittenKey& key : written_keys(keys)) {
        if (run.is_over()) return;
        const Events events = run.apply(key.command_at(run.world().player.heading));
        if (after_each) after_each(events);
    }
}

}  // namespace shadowlight
