#include "app/cli/rlg327_options.hpp"

#include <fmt/format.h>

#include "files/file_io.hpp"
#include "files/import/description_file.hpp"
#include "files/text.hpp"
#include "input/mode_actions.hpp"
#include "platform/paths.hpp"

namespace shadowlight::app {
namespace {

void print_notice(std::string_view message) { fmt::print(stderr, "shadowlight: {}\n", files::sanitised_text(message)); }

template <typename Kind>
std::vector<Kind> reported(files::ImportedKinds<Kind> described, const std::filesystem::path& path,
                           std::string_view noun) {
    for (const std::string& warning : described.warnings) print_notice(warning);
    const std::size_t count = described.kinds.size();
    print_notice(fmt::format("{}: {} {}{} read, {} skipped.", path.string(), count, noun, count == 1 ? "" : "s",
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

std::vector<rules::CreatureKind> load_monsters(const std::filesystem::path& path) {
    auto kinds = reported(files::parse_monsters(files::read_bytes(path, files::kMostDescriptionFileBytes), path), path,
                          "monster");
    std::ranges::for_each(kinds, files::assign_shape_and_voice);
    return kinds;
}

std::vector<rules::ItemKind> load_objects(const std::filesystem::path& path) {
    return reported(files::parse_objects(files::read_bytes(path, files::kMostDescriptionFileBytes), path), path,
                    "object");
}

std::filesystem::path resolve_save_path(const std::filesystem::path& typed) {
    if (!files::is_rlg327_path(typed) || typed.has_parent_path() || !is_absent(typed)) return typed;
    const std::optional<std::filesystem::path> folder = platform::dungeon_folder();
    return folder ? *folder / typed : typed;
}

bool loads_a_dungeon(const GameOptions& options) { return options.load && files::is_rlg327_path(*options.load); }

bool has_rlg327_options(const GameOptions& options) {
    return !options.monsters.empty() || !options.objects.empty() || options.creature_count ||
           loads_a_dungeon(options) || options.saved_dungeon;
}

void apply_rlg327_options(const GameOptions& options, rules::Mode& mode) {
    const input::ActionSet actions(mode);
    const bool can_play_dungeons = actions.has(settings::Action::Strike) && actions.has(settings::Action::Descend);
    if (has_rlg327_options(options) && !can_play_dungeons)
        throw UsageError(
            fmt::format("--monsters, --objects, --nummon and .rlg327 saves are not for the mode {}. "
                        "Leave out --mode, or use {}.",
                        mode.name, kRlg327Mode));
    if (!options.monsters.empty()) files::replace_creatures(mode, options.monsters);
    if (!options.objects.empty()) files::replace_objects(mode, options.objects);
    if (options.creature_count && !options.load)
        mode.stocking.creatures = {*options.creature_count, *options.creature_count};
}

std::optional<files::SavedFloor> load_dungeon(const GameOptions& options) {
    const std::filesystem::path& path = options.load.value();
    if (options.saved_dungeon == path && is_absent(path)) {
        print_notice(fmt::format("{} is not there yet, so this is a new game.", path.string()));
        return std::nullopt;
    }
    files::SavedFloor floor = files::read_floor_save(path);
    const bool overrules = floor.game && changes_new_games(options);
    print_notice(floor.message + (overrules ? " It keeps its own seed, monsters, objects and state." : ""));
    return floor;
}

void save_dungeon(const std::filesystem::path& path, const files::Snapshot& snapshot) {
    print_notice(files::write_floor_save(path, snapshot));
}

}  // namespace shadowlight::app
