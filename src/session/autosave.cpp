#include "session/autosave.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "content/words/words.hpp"
#include "files/file_io.hpp"
#include "files/schema/hash.hpp"

namespace shadowlight::session {

SaveWriter::~SaveWriter() {
    {
        const std::lock_guard lock(mutex_);
        is_stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void SaveWriter::store(std::shared_ptr<SaveSlot> slot, files::Snapshot snapshot) {
    const std::lock_guard lock(mutex_);
    if (!jobs_.empty() && jobs_.back().slot == slot) jobs_.pop_back();
    jobs_.push_back({std::move(slot), std::move(snapshot)});
    changed_.notify_all();
}

std::optional<std::string> SaveWriter::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty() && !is_busy_; });
    return failure_;
}

std::vector<std::string> SaveWriter::take_notices() {
    const std::lock_guard lock(mutex_);
    return std::exchange(notices_, {});
}

void SaveWriter::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return !jobs_.empty() || is_stopping_; });
        if (jobs_.empty()) return;
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        is_busy_ = true;

        lock.unlock();
        const std::optional<std::string> failure = try_store(std::move(job));
        lock.lock();

        if (std::exchange(failure_, failure).has_value() != failure.has_value())
            notices_.push_back(failure ? content::tr("notice.save.failed", {{"problem", *failure}})
                                       : content::tr("notice.save.working_again"));
        is_busy_ = false;
        changed_.notify_all();
    }
}

std::optional<std::string> SaveWriter::try_store(Job job) {
    try {
        job.slot->store(std::move(job.snapshot));
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

void Autosave::begin(const rules::World& world) {
    slot_ = std::make_shared<SaveSlot>(folder_, SaveSlot::fresh_name(world));
    mark(world);
}

files::Snapshot Autosave::resume(const UnfinishedGame& game) {
    std::shared_ptr<SaveSlot> slot = claim(game.slot);
    const std::filesystem::path path = slot->save_path();
    files::Snapshot snapshot = files::read_save(game.state == SaveState::BackedUp ? files::backup_of(path) : path);
    slot_ = std::move(slot);
    mark(snapshot.world);
    return snapshot;
}

files::Snapshot Autosave::adopt(files::Snapshot snapshot) {
    detach();
    wait();
    const std::string own_id = id_of(snapshot);
    snapshot.id = own_id;
    while (SaveSlot(folder_, snapshot.id).has_ended()) snapshot.id = SaveSlot::name_after(snapshot.id);
    std::shared_ptr<SaveSlot> slot = claim(snapshot.id);
    if (snapshot.id != own_id) {
        snapshot.ranked = false;
        notices_.emplace_back(content::tr("notice.save.ended_since"));
    }
    if (const std::optional<std::filesystem::path> copy = slot->keep_turns_beyond(snapshot))
        notices_.push_back(content::tr("notice.save.later_kept", {{"file", copy->string()}}));
    slot_ = std::move(slot);
    mark(snapshot.world);
    return snapshot;
}

// A save that has no id may still be a copy of one in a slot.
std::string Autosave::id_of(const files::Snapshot& snapshot) {
    if (!snapshot.id.empty()) return snapshot.id;
    const std::vector<UnfinishedGame> games = list();
    const auto twin = std::ranges::find(games, files::hash_of(snapshot.world), &UnfinishedGame::hash);
    return twin != games.end() ? twin->slot : SaveSlot::name_for(snapshot.world);
}

std::shared_ptr<SaveSlot> Autosave::claim(const std::string& name) {
    wait();
    auto slot = std::make_shared<SaveSlot>(folder_, name);
    if (!slot->claim())
        throw files::FileError(slot->save_path(), "is being played in another window. Close that one first.");
    return slot;
}

void Autosave::remove(const std::string& slot) { claim(slot)->discard(); }

void Autosave::discard() {
    wait();
    if (has_game()) std::exchange(slot_, nullptr)->discard();
}

bool Autosave::is_due(const rules::World& world) const {
    return has_game() && (world.level_number != saved_.level_number || world.over.has_value() != saved_.is_over ||
                          world.turn / kTurnsBetweenSaves != saved_.turn / kTurnsBetweenSaves);
}

void Autosave::save(files::Snapshot snapshot) {
    if (!has_game() || snapshot.world.turn == 0) return;
    mark(snapshot.world);
    writer_.store(slot_, std::move(snapshot));
}

SaveScan Autosave::scan() {
    wait();
    return scan_saves(folder_);
}

std::vector<UnfinishedGame> Autosave::list() {
    wait();
    return list_unfinished_games(folder_);
}

std::vector<std::string> Autosave::take_notices() {
    std::ranges::move(writer_.take_notices(), std::back_inserter(notices_));
    return std::exchange(notices_, {});
}

}  // namespace shadowlight::session
