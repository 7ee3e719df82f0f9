#include "app/user_content.hpp"

#include <fmt/format.h>

#include "app/new_game.hpp"
#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/room_file.hpp"
#include "files/text.hpp"

namespace shadowlight::app {
namespace {

namespace fs = std::filesystem;

int count_own_rooms(const rules::Mode& mode) {
    std::ptrdiff_t most = 0;
    for (const levels::LevelPlan& plan : mode.levels)
        most = std::max(most, std::ranges::count_if(plan.plant.templates, &levels::RoomTemplate::is_custom));
    return static_cast<int>(most);
}

// Throws FileError if no mode can play it.
ui::MapOption offer_of_map(const ui::MenuModel& menu_model, const fs::path& file) {
    const files::MapFile map = files::read_map(file);
    ui::MapOption offer{file, map.level.title.empty() ? file.stem().string() : map.level.title};
    for (const ui::ModeOption& mode : menu_model.modes) {
        try {
            files::validate_map_for(mode.difficulties.front().rules, map, file);
            offer.modes.push_back(mode.name);
        } catch (const files::FileError&) {
            continue;  // another may do
        }
    }
    if (offer.modes.empty())
        files::validate_map_for(menu_model.option_of(map.mode).difficulties.front().rules, map, file);
    return offer;
}

std::string left_out(const std::string& problem) { return content::tr("notice.file_left_out", {{"problem", problem}}); }

}  // namespace

std::vector<fs::path> list_regular_files(const fs::path& folder, std::string_view extension) {
    std::error_code missing;
    std::vector<fs::path> files = files::list_files(folder, extension);
    std::erase_if(files, [&](const fs::path& file) { return fs::is_other(file, missing); });
    return files;
}

void UserContent::scan(ui::MenuModel& menu_model) {
    menu_model.own_maps.clear();
    for (const fs::path& file : list_regular_files(maps_folder_in(folder_), kMapExtension)) {
        try {
            menu_model.own_maps.push_back(offer_of_map(menu_model, file));
        } catch (const files::FileError& error) {
            leave_out(error.what());
        }
    }
    if (std::ranges::count(menu_model.own_maps, menu_model.next.map, &ui::MapOption::file) == 0)
        menu_model.next.map.clear();

    menu_model.own_room_count = 0;
    for (const ui::ModeOption& offer : menu_model.modes) {
        rules::Mode mode = offer.difficulties.front().rules;
        for (const std::string& problem : files::add_user_rooms(mode, rooms_folder_in(folder_))) leave_out(problem);
        menu_model.own_room_count = std::max(menu_model.own_room_count, count_own_rooms(mode));
    }
}

GameOptions UserContent::with_rooms(GameOptions options) const {
    if (options.rooms || options.map || options.load || files::list_rooms(rooms_folder_in(folder_)).empty())
        return options;
    rules::Mode mode = chosen_mode(options);
    files::add_user_rooms(mode, rooms_folder_in(folder_));
    if (count_own_rooms(mode) > 0) options.rooms = rooms_folder_in(folder_);
    return options;
}

GameOptions UserContent::options_of(const ui::NewGame& game, const GameOptions& carried_over,
                                    const ui::MenuModel& menu_model) const {
    const GameOptions options = options_for(game, carried_over);
    return menu_model.wants_own_rooms && !game.is_daily ? with_rooms(options) : options;
}

void UserContent::leave_out(const std::string& problem) {
    if (std::ranges::count(problems_reported_, problem) > 0) return;
    problems_reported_.push_back(problem);
    notices_.push_back(left_out(problem));
}

void warn_of_bad_rooms(const GameOptions& options) {
    if (!options.rooms) return;
    rules::Mode mode = chosen_mode(options);
    for (const std::string& problem : files::add_user_rooms(mode, *options.rooms))
        fmt::print(stderr, "shadowlight: {}\n", files::sanitised_text(left_out(problem)));
}

}  // namespace shadowlight::app
