#pragma once

#include "run/run.hpp"
#include "run/save_survey.hpp"
#include "run/scribe.hpp"

namespace shadowlight {

inline constexpr int kTurnsBetweenSaves = 50;

// Keeps the game in play on the disk, in a slot of its own.
class Autosave {
public:
    // `folder` is the player's data folder.
    explicit Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {}

    // Each of these detaches from the game before, whose files stay as they were last saved.
    void begin(const World& world);
    // Throws FileError if the game cannot be had after all.
    Snapshot resume(const UnfinishedGame& game);
    // For a game from a file of the player's own. It goes on in the slot that it has always had, unless that game has
    // ended: it is then another game, which does not enter the scores. Throws FileError if it is being played.
    Snapshot adopt(Snapshot snapshot);
    void let_go() { slot_.reset(); }
    // Detaches from the game, and removes its save. Throws FileError.
    void discard();
    // The same for a game that is not in play.
    void remove(const std::string& slot);
    bool has_save(const std::string& slot) const {
        return std::filesystem::exists(SaveSlot(folder_, slot).save_path());
    }
    bool has_game() const { return slot_ != nullptr; }
    // There must be a game.
    const std::string& game_id() const { return slot_->name(); }

    // On a new level, after kTurnsBetweenSaves, and at the end.
    bool is_due(const World& world) const;
    // Returns at once. A game in which no turn has passed is not worth a save, and a finished one loses its own.
    void save(Snapshot snapshot);
    // Returns when all is written, with the reason if the last save failed.
    std::optional<std::string> wait() { return scribe_.wait(); }

    // Waits likewise.
    SaveSurvey survey();
    std::vector<UnfinishedGame> list();
    std::vector<std::string> take_notices();

private:
    struct Milestone {
        int turn = 0;
        int level_number = 1;
        bool is_over = false;
    };

    std::shared_ptr<SaveSlot> claim(const std::string& name);
    std::string id_of(const Snapshot& snapshot);
    void mark(const World& world) { saved_ = {world.turn, world.level_number, world.over.has_value()}; }

    std::filesystem::path folder_;
    std::shared_ptr<SaveSlot> slot_;  // once the writer has it, for the writer alone to use
    Milestone saved_;
    std::vector<std::string> notices_;
    Scribe scribe_;
};

}  // namespace shadowlight
