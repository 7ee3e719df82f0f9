#include "app/own_work.hpp"

#include <fmt/format.h>

#include "app/new_game.hpp"
#include "app/next_game.hpp"
#include "files/file_error.hpp"
#include "files/room_file.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

namespace fs = std::filesystem;

int count_own_rooms(const Mode& mode) {
    std::ptrdiff_t most = 0;
    for (const LevelPlan& plan : mode.levels)
        most = std::max(most, std::ranges::count_if(plan.plant.templates, &RoomTemplate::is_own));
    return static_cast<int>(most);
}

// Throws FileError if no mode can play it.
MapOffer offer_of_map(const Lobby& lobby, const fs::path& file) {
    const MapFile map = read_map(file);
    MapOffer offer{file, map.level.title.empty() ? file.stem().string() : map.level.title};
    for (const ModeOffer& mode : lobby.modes) {
        try {
            check_map_suits(mode.difficulties.front().rules, map, file);
            offer.modes.push_back(mode.name);
        } catch (const FileError&) {
            continue;  // another may do
        }
    }
    if (offer.modes.empty()) check_map_suits(lobby.offer_of(map.mode).difficulties.front().rules, map, file);
    return offer;
}

std::string left_out(const std::string& trouble) { return "A file is left out of the game. " + trouble; }

}  // namespace

std::vector<fs::path> list_drawings(const fs::path& folder, std::string_view extension) {
    std::error_code missing;
    std::vector<fs::path> files = list_files(folder, extension);
    std::erase_if(files, [&](const fs::path& file) { return fs::is_other(file, missing); });
    return files;
}

void OwnWork::survey(Lobby& lobby) {
    lobby.own_maps.clear();
    for (const fs::path& file : list_drawings(maps_folder_in(folder_), kMapExtension)) {
        try {
            lobby.own_maps.push_back(offer_of_map(lobby, file));
        } catch (const FileError& error) {
            leave_out(error.what());
        }
    }
    if (std::ranges::count(lobby.own_maps, lobby.next.map, &MapOffer::file) == 0) lobby.next.map.clear();

    lobby.own_room_count = 0;
    for (const ModeOffer& offer : lobby.modes) {
        Mode mode = offer.difficulties.front().rules;
        for (const std::string& trouble : add_own_rooms(mode, rooms_folder_in(folder_))) leave_out(trouble);
        lobby.own_room_count = std::max(lobby.own_room_count, count_own_rooms(mode));
    }
}

GameOptions OwnWork::with_rooms(GameOptions options) const {
    if (options.rooms || options.map || options.load || list_rooms(rooms_folder_in(folder_)).empty()) return options;
    Mode mode = chosen_mode(options);
    add_own_rooms(mode, rooms_folder_in(folder_));
    if (count_own_rooms(mode) > 0) options.rooms = rooms_folder_in(folder_);
    return options;
}

GameOptions OwnWork::options_of(const NewGame& game, const GameOptions& standing, const Lobby& lobby) const {
    const GameOptions options = options_for(game, standing);
    return lobby.wants_own_rooms && !game.is_todays ? with_rooms(options) : options;
}

void OwnWork::leave_out(const std::string& trouble) {
    if (std::ranges::count(troubles_told_, trouble) > 0) return;
    troubles_told_.push_back(trouble);
    notices_.push_back(left_out(trouble));
}

void warn_of_bad_rooms(const GameOptions& options) {
    if (!options.rooms) return;
    Mode mode = chosen_mode(options);
    for (const std::string& trouble : add_own_rooms(mode, *options.rooms))
        fmt::print(stderr, "shadowlight: {}\n", defused_text(left_out(trouble)));
}

}  // namespace shadowlight
