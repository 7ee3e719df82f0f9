// What a level and a finished game score, and the high scores.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/world.hpp"

namespace shadowlight::rules {

// The creatures of one kind that a level began with, by what has come of them.
struct CreatureOutcome {
    int kind = 0;  // index into Mode::creatures
    int evaded = 0;
    int hurt_you = 0;
    int slain = 0;
};

// A level's score for evasion, and how it comes about.
struct LevelScore {
    int level_number = 1;
    std::vector<CreatureOutcome> outcomes;  // in the mode's order
    int percent = 100;                      // of the evaded creatures' points that is scored
    int points = 0;
};

// What the level would score if the player left it now.
LevelScore level_score_of(const World& world);

// What a finished game is worth, and the best of them.

inline constexpr std::size_t kScoresPerTable = 10;
inline constexpr std::size_t kMaxNameLength = 16;  // in characters

// Up to a limit that no game reaches.
void add_to_score(World& world, int points);

int points_of(const World& world);

struct ScoreEntry {
    std::string mode;
    std::string difficulty;
    std::string name;  // UTF-8; empty until the player gives one
    int points = 0;
    int level = 1;
    bool won = false;
    std::uint64_t seed = 0;
    std::string date;      // "2031-04-09"
    std::uint64_t id = 0;  // tells apart two games that are alike in all the rest
    bool live = false;     // every turn of it was played against the clock

    friend bool operator==(const ScoreEntry&, const ScoreEntry&) = default;
};

// With no name, date, id or pace.
ScoreEntry score_of(const World& world);

struct HighScores {
    std::string last_name;
    std::vector<ScoreEntry> entries;  // of every table, the best first; of two alike, the earlier

    // Puts the entry in its table, and drops whatever that pushes out of the top ten.
    void enter(const ScoreEntry& entry);
    std::vector<ScoreEntry> table(std::string_view mode, std::string_view difficulty) const;
    // From 1; nothing if it is not in its table.
    std::optional<int> rank_of(const ScoreEntry& entry) const;
};

}  // namespace shadowlight::rules
