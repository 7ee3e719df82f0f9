#include "files/import/rlg327_save.hpp"

#include <fmt/format.h>

#include "files/file_io.hpp"
#include "files/import/rlg327_file.hpp"
#include "files/schema/hash.hpp"
#include "files/text.hpp"

namespace shadowlight::files {
namespace {

constexpr std::size_t kMostDungeonBytes = std::size_t{1} << 20U;  // more than its counts can describe

bool is_a_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::string floor_bytes(const rules::World& world, const std::filesystem::path& dungeon) {
    MapFile map{.level = world.level()};
    map.level.start = world.player.cell;
    return format_rlg327(map, dungeon).bytes;
}

bool is_on_floor(const rules::World& world, std::string_view dungeon_bytes) {
    try {
        return floor_bytes(world, {}) == dungeon_bytes;
    } catch (const FileError&) {
        return false;  // its level is too large to be any dungeon
    }
}

// The dungeon was changed or removed since, so the game was never offered to the player, and backups soon roll over.
std::string set_aside_other_game(const std::filesystem::path& dungeon, std::string_view dungeon_bytes) {
    const std::filesystem::path save = full_save_beside(dungeon);
    std::string bytes;
    std::filesystem::path aside = dungeon;
    try {
        bytes = read_bytes(save, kSaveFormat.max_bytes);
        const rules::World world = parse_save(bytes, save).world;
        if (is_on_floor(world, dungeon_bytes)) return {};
        aside += fmt::format(".{}.save", to_hex(hash_of(world)));
    } catch (const FileError&) {
        return {};  // there is none, or it is one that write_save keeps by itself
    }
    write_atomically(aside, bytes);
    return fmt::format(" The other game that was there is kept as {}.", aside.string());
}

}  // namespace

bool is_rlg327_path(const std::filesystem::path& path) { return lower_case(path.extension().string()) == ".rlg327"; }

std::filesystem::path full_save_beside(const std::filesystem::path& dungeon) {
    return std::filesystem::path(dungeon) += ".save";
}

SavedFloor read_floor_save(const std::filesystem::path& dungeon) {
    const std::string bytes = read_bytes(dungeon, kMostDungeonBytes);
    if (!is_rlg327(bytes))
        throw FileError(dungeon, "byte 0: this is not a dungeon, which begins 'RLG327'. If it is a save, rename it.");
    SavedFloor floor{.map = parse_rlg327(bytes, dungeon)};
    const std::filesystem::path save = full_save_beside(dungeon);
    floor.message = fmt::format("{} begins a new game, as its first floor.", dungeon.string());
    if (!is_a_file(save)) return floor;
    try {
        Snapshot game = read_save(save);
        if (!is_on_floor(game.world, bytes)) {
            floor.message += fmt::format(" {} no longer matches it: --load that to go on with it.", save.string());
        } else if (game.world.over) {
            floor.message += fmt::format(" The game in {} is over.", save.string());
        } else {
            floor.message =
                fmt::format("going on with the full game in {}, on floor {}.", save.string(), game.world.level_number);
            floor.game = std::move(game);
        }
    } catch (const NewerFileError&) {
        throw;
    } catch (const FileError& error) {
        floor.message += fmt::format(" {}", error.what());
    }
    return floor;
}

std::string write_floor_save(const std::filesystem::path& dungeon, const Snapshot& snapshot) {
    const std::filesystem::path save = full_save_beside(dungeon);
    const std::string earlier = is_a_file(dungeon) ? read_bytes(dungeon, kSaveFormat.max_bytes) : "";
    const std::string set_aside = set_aside_other_game(dungeon, earlier);
    write_save(save, snapshot);
    const std::string saved = fmt::format("The full game is saved in {}.{}", save.string(), set_aside);
    try {
        write_with_backups(dungeon, floor_bytes(snapshot.world, dungeon));
    } catch (const FileError& error) {
        throw FileError(fmt::format("{} {}", error.what(), saved));
    }
    return fmt::format("{} holds the floor only. {}", dungeon.string(), saved);
}

}  // namespace shadowlight::files
