#include "run/autosave.hpp"

#include <utility>

#include "files/file_error.hpp"

namespace shadowlight {

void Autosave::begin(const World& world) {
    slot_ = std::make_shared<SaveSlot>(folder_, SaveSlot::fresh_name(world));
    mark(world);
}

Snapshot Autosave::resume(const UnfinishedGame& game) {
    wait();
    auto slot = std::make_shared<SaveSlot>(folder_, game.slot);
    const std::filesystem::path path = slot->save_path();
    if (!slot->claim()) throw FileError(path, "is being played in another window. Close that one first.");
    Snapshot snapshot = read_save(game.is_backup ? backup_of(path) : path);
    slot_ = std::move(slot);
    mark(snapshot.world);
    return snapshot;
}

void Autosave::discard() {
    wait();
    if (has_game()) std::exchange(slot_, nullptr)->discard();
}

bool Autosave::is_due(const World& world) const {
    return has_game() && (world.level_number != saved_.level_number || world.over.has_value() != saved_.is_over ||
                          world.turn / kTurnsBetweenSaves != saved_.turn / kTurnsBetweenSaves);
}

void Autosave::save(Snapshot snapshot) {
    if (!has_game() || snapshot.world.turn == 0) return;
    mark(snapshot.world);
    scribe_.store(slot_, std::move(snapshot));
}

SaveSurvey Autosave::survey() {
    wait();
    return survey_saves(folder_);
}

}  // namespace shadowlight
