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

    // Either of these lets go of the game before, whose files stay as they were last saved.
    void begin(const World& world);
    // Throws FileError if the game cannot be had after all.
    Snapshot resume(const UnfinishedGame& game);
    void let_go() { slot_.reset(); }
    // Lets go of the game, and removes its save. Throws FileError.
    void discard();
    bool has_game() const { return slot_ != nullptr; }

    // On a new level, after kTurnsBetweenSaves, and at the end.
    bool is_due(const World& world) const;
    // Returns at once. A game in which no turn has passed is not worth a save, and a finished one loses its own.
    void save(Snapshot snapshot);
    // Returns when all is written, with the reason if the last save failed.
    std::optional<std::string> wait() { return scribe_.wait(); }

    // Waits likewise.
    SaveSurvey survey();
    std::vector<std::string> take_notices() { return scribe_.take_notices(); }

private:
    struct Milestone {
        int turn = 0;
        int level_number = 1;
        bool is_over = false;
    };

    void mark(const World& world) { saved_ = {world.turn, world.level_number, world.over.has_value()}; }

    std::filesystem::path folder_;
    std::shared_ptr<SaveSlot> slot_;  // once the scribe has it, for the scribe alone to use
    Milestone saved_;
    Scribe scribe_;
};

}  // namespace shadowlight
