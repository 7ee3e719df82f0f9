#include "run/save_survey.hpp"

#include <fmt/format.h>

#include <chrono>

#include "files/safe_write.hpp"
#include "rules/hash.hpp"
#include "run/save_slot.hpp"

namespace shadowlight {
namespace {

std::time_t time_written(const std::filesystem::path& path) {
    using std::chrono::system_clock;
    std::error_code vanished;
    const auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(path, vanished);
    return vanished ? 0 : system_clock::to_time_t(system_clock::now() - std::chrono::round<std::chrono::seconds>(age));
}

std::optional<World> backed_up_world(const std::filesystem::path& save) {
    try {
        return read_save(backup_of(save)).world;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

// Nothing if it is over, as one may be that the player has put there.
std::optional<UnfinishedGame> game_in_slot(const std::filesystem::path& folder, const std::string& name) {
    SaveSlot slot(folder, name);
    const std::filesystem::path path = slot.save_path();
    UnfinishedGame game{.slot = name, .saved_at = time_written(path)};
    const bool is_free = slot.claim();
    std::optional<World> world;
    try {
        world = read_save(path).world;
    } catch (const NewerFileError& error) {
        game.state = SaveState::Newer;
        game.trouble = error.what();
    } catch (const FileError&) {
        world = backed_up_world(path);
        game.state = world ? SaveState::BackedUp : SaveState::Damaged;
        game.trouble = fmt::format("The save {} is damaged, and will be kept. {}", path.string(),
                                   world ? "Continue goes on from its backup."
                                         : "It has no backup. Delete it under Unfinished games to end this notice.");
    }
    if (!is_free) game.state = SaveState::InPlay;
    if (!world) return game;
    if (world->over) return std::nullopt;
    game.mode = world->mode.name;
    game.summary = fmt::format("{}, level {}, turn {}", world->mode.difficulty, world->level_number, world->turn);
    game.hash = hash_of(*world);
    return game;
}

}  // namespace

SaveSurvey survey_saves(const std::filesystem::path& folder) {
    const std::vector<std::string> names = SaveSlot::names_in(folder);
    SaveSurvey survey{.count = names.size()};
    for (const std::string& name : names) {
        const std::optional<UnfinishedGame> game = game_in_slot(folder, name);
        if (!game || game->state == SaveState::InPlay) continue;
        if (game->state == SaveState::Newer) survey.has_newer_version = true;
        if (!game->trouble.empty()) survey.troubles.push_back(game->trouble);
        if (!game->can_go_on()) continue;
        survey.game = game;
        break;
    }
    return survey;
}

std::vector<UnfinishedGame> list_unfinished_games(const std::filesystem::path& folder) {
    std::vector<UnfinishedGame> games;
    for (const std::string& name : SaveSlot::names_in(folder))
        if (std::optional<UnfinishedGame> game = game_in_slot(folder, name)) games.push_back(std::move(*game));
    return games;
}

}  // namespace shadowlight
