#include "app/rlg327_options.hpp"

#include <fmt/format.h>

#include "app/casting.hpp"
#include "app/paths.hpp"
#include "files/description_file.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

void tell_user(std::string_view message) { fmt::print(stderr, "shadowlight: {}\n", defused_text(message)); }

template <typename Kind>
std::vector<Kind> reported(Described<Kind> described, const std::filesystem::path& path, std::string_view noun) {
    for (const std::string& warning : described.warnings) tell_user(warning);
    const std::size_t count = described.kinds.size();
    tell_user(fmt::format("{}: {} {}{} read, {} skipped.", path.string(), count, noun, count == 1 ? "" : "s",
                          described.skipped));
    return std::move(described.kinds);
}

// A link that leads nowhere is there, and so is a name that cannot be looked up: opening it will say what is wrong.
bool is_absent(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::symlink_status(path, ignored).type() == std::filesystem::file_type::not_found;
}

bool changes_new_games(const GameOptions& options) {
    return !options.monsters.empty() || !options.objects.empty() || !options.sets.empty() || options.seed;
}

}  // namespace

std::vector<CreatureKind> load_monsters(const std::filesystem::path& path) {
    auto kinds = reported(parse_monsters(read_bytes(path, kMostDescriptionFileBytes), path), path, "monster");
    std::ranges::for_each(kinds, cast_creature);
    return kinds;
}

std::vector<ObjectKind> load_objects(const std::filesystem::path& path) {
    return reported(parse_objects(read_bytes(path, kMostDescriptionFileBytes), path), path, "object");
}

std::filesystem::path place_of_save(const std::filesystem::path& typed) {
    if (!names_a_dungeon(typed) || typed.has_parent_path() || !is_absent(typed)) return typed;
    const std::optional<std::filesystem::path> folder = dungeon_folder();
    return folder ? *folder / typed : typed;
}

bool loads_a_dungeon(const GameOptions& options) { return options.load && names_a_dungeon(*options.load); }

bool has_rlg327_options(const GameOptions& options) {
    return !options.monsters.empty() || !options.objects.empty() || options.creature_count ||
           loads_a_dungeon(options) || options.saved_dungeon;
}

void apply_rlg327_options(const GameOptions& options, Mode& mode) {
    if (has_rlg327_options(options) && !(mode.fights && mode.descends))
        throw UsageError(
            fmt::format("--monsters, --objects, --nummon and .rlg327 saves are not for the mode {}. "
                        "Leave out --mode, or use {}.",
                        mode.name, kModeOfDungeons));
    if (!options.monsters.empty()) replace_creatures(mode, options.monsters);
    if (!options.objects.empty()) mode.objects = options.objects;
    if (options.creature_count && !options.load)
        mode.stocking.creatures = {*options.creature_count, *options.creature_count};
}

std::optional<SavedFloor> load_dungeon(const GameOptions& options) {
    const std::filesystem::path& path = options.load.value();
    if (options.saved_dungeon == path && is_absent(path)) {
        tell_user(fmt::format("{} is not there yet, so this is a new game.", path.string()));
        return std::nullopt;
    }
    SavedFloor floor = read_floor_save(path);
    const bool overrules = floor.game && changes_new_games(options);
    tell_user(floor.remark + (overrules ? " It keeps its own seed, monsters, objects and state." : ""));
    return floor;
}

void save_dungeon(const std::filesystem::path& path, const Snapshot& snapshot) {
    tell_user(write_floor_save(path, snapshot));
}

}  // namespace shadowlight
