#include "run/autosave.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "files/file_error.hpp"
#include "files/safe_write.hpp"
#include "rules/hash.hpp"

namespace shadowlight {

void Autosave::begin(const World& world) {
    slot_ = std::make_shared<SaveSlot>(folder_, SaveSlot::fresh_name(world));
    mark(world);
}

Snapshot Autosave::resume(const UnfinishedGame& game) {
    std::shared_ptr<SaveSlot> slot = claim(game.slot);
    const std::filesystem::path path = slot->save_path();
    Snapshot snapshot = read_save(game.state == SaveState::BackedUp ? backup_of(path) : path);
    slot_ = std::move(slot);
    mark(snapshot.world);
    return snapshot;
}

Snapshot Autosave::adopt(Snapshot snapshot) {
    let_go();
    wait();
    const std::string own_id = id_of(snapshot);
    snapshot.id = own_id;
    while (SaveSlot(folder_, snapshot.id).has_ended()) snapshot.id = SaveSlot::name_after(snapshot.id);
    std::shared_ptr<SaveSlot> slot = claim(snapshot.id);
    if (snapshot.id != own_id) {
        snapshot.ranked = false;
        notices_.emplace_back("That game has ended since it was saved. This is a new one, and is not scored.");
    }
    if (const std::optional<std::filesystem::path> copy = slot->keep_turns_beyond(snapshot))
        notices_.push_back("You have played further since that save. The later one is kept as " + copy->string());
    slot_ = std::move(slot);
    mark(snapshot.world);
    return snapshot;
}

// A save that has no id may still be a copy of one in a slot.
std::string Autosave::id_of(const Snapshot& snapshot) {
    if (!snapshot.id.empty()) return snapshot.id;
    const std::vector<UnfinishedGame> games = list();
    const auto twin = std::ranges::find(games, hash_of(snapshot.world), &UnfinishedGame::hash);
    return twin != games.end() ? twin->slot : SaveSlot::name_for(snapshot.world);
}

std::shared_ptr<SaveSlot> Autosave::claim(const std::string& name) {
    wait();
    auto slot = std::make_shared<SaveSlot>(folder_, name);
    if (!slot->claim()) throw FileError(slot->save_path(), "is being played in another window. Close that one first.");
    return slot;
}

void Autosave::remove(const std::string& slot) { claim(slot)->discard(); }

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

std::vector<UnfinishedGame> Autosave::list() {
    wait();
    return list_unfinished_games(folder_);
}

std::vector<std::string> Autosave::take_notices() {
    std::ranges::move(scribe_.take_notices(), std::back_inserter(notices_));
    return std::exchange(notices_, {});
}

}  // namespace shadowlight
