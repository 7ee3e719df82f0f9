#include "run/save_survey.hpp"

#include <fmt/format.h>

#include "files/file_error.hpp"
#include "run/save_slot.hpp"

namespace shadowlight {
namespace {

std::optional<UnfinishedGame> game_saved_in(const std::filesystem::path& path, const std::string& slot) {
    const World world = read_save(path).world;
    if (world.over) return std::nullopt;
    return UnfinishedGame{
        .slot = slot,
        .summary = fmt::format("{}, level {}, turn {}", world.mode.difficulty, world.level_number, world.turn),
        .mode = world.mode.name};
}

std::optional<UnfinishedGame> game_backed_up(const std::filesystem::path& save, const std::string& slot) {
    try {
        std::optional<UnfinishedGame> game = game_saved_in(backup_of(save), slot);
        if (game) game->is_backup = true;
        return game;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

}  // namespace

SaveSurvey survey_saves(const std::filesystem::path& folder) {
    SaveSurvey survey;
    for (const std::string& name : SaveSlot::names_in(folder)) {
        SaveSlot slot(folder, name);
        const std::filesystem::path path = slot.save_path();
        if (!slot.claim()) continue;
        try {
            survey.game = game_saved_in(path, name);
        } catch (const NewerFileError& error) {
            survey.has_newer_version = true;
            survey.troubles.emplace_back(error.what());
        } catch (const FileError&) {
            survey.game = game_backed_up(path, name);
            survey.troubles.push_back(fmt::format(
                "The save {} is damaged, and will be kept. {}", path.string(),
                survey.game ? "Continue goes on from its backup." : "It has no backup. Remove it to end this notice."));
        }
        if (survey.game) break;
    }
    return survey;
}

}  // namespace shadowlight
