#include "rules/scores.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

namespace shadowlight {
namespace {

constexpr int kHighestScore = 1'000'000'000;
constexpr int kPointsForALevel = 1000;
constexpr int kPointsForARelic = 250;
constexpr int kPointsForSanity = 5;
constexpr int kPointsLostForARestart = 100;
constexpr int kMostRestartsCounted = 30;
constexpr int kTilesSeenForAPoint = 10;
constexpr int kTurnsOfGrace = 2000;  // each one left over at an escape is a point

int points_for_progress(const World& world) {
    int points = kPointsForALevel * (world.level_number - 1);
    points += kPointsForARelic * static_cast<int>(world.player.relics.size());
    for (const Floor& floor : world.floors)
        points += static_cast<int>(std::ranges::count(floor.remembered.values(), 1)) / kTilesSeenForAPoint;
    if (world.over != Ending::Won) return points;
    return points + kPointsForALevel + kPointsForSanity * world.player.sanity + std::max(0, kTurnsOfGrace - world.turn);
}

int points_for_plunder(const World& world) {
    const Player& player = world.player;
    const auto is_reached = [](const Floor& floor) { return !floor.route.empty(); };
    int points = kPointsForALevel * (static_cast<int>(std::ranges::count_if(world.floors, is_reached)) - 1);
    points += world.score + player.gold + (world.over == Ending::Won ? 2 * kPointsForALevel : 0);
    for (const Object& object : player.carried) points += object.value;
    for (const std::optional<Object>& object : player.worn) points += object ? object->value : 0;
    return std::clamp(points, 0, kHighestScore);
}

}  // namespace

void add_to_score(World& world, int points) { world.score += std::min(points, kHighestScore - world.score); }

int points_of(const World& world) {
    if (world.mode.scoring == Scoring::Plunder) return points_for_plunder(world);
    if (world.mode.scoring == Scoring::Evasion || world.mode.scoring == Scoring::Kills) return world.score;
    const int lost = kPointsLostForARestart * std::min(world.restarts, kMostRestartsCounted);
    return std::max(0, points_for_progress(world) - lost);
}

ScoreEntry score_of(const World& world) {
    return {.mode = world.mode.name,
            .difficulty = world.mode.difficulty,
            .points = points_of(world),
            .level = world.level_number,
            .won = world.over == Ending::Won,
            .seed = world.seed};
}

void ScoreBook::enter(const ScoreEntry& entry) {
    entries.insert(std::ranges::upper_bound(entries, entry.points, std::greater{}, &ScoreEntry::points), entry);
    const auto is_rival = [&](const ScoreEntry& other) {
        return other.mode == entry.mode && other.difficulty == entry.difficulty;
    };
    if (static_cast<std::size_t>(std::ranges::count_if(entries, is_rival)) > kScoresInATable)
        entries.erase(std::prev(std::find_if(entries.rbegin(), entries.rend(), is_rival).base()));
}

std::vector<ScoreEntry> ScoreBook::table(std::string_view mode, std::string_view difficulty) const {
    std::vector<ScoreEntry> found;
    std::ranges::copy_if(entries, std::back_inserter(found),
                         [&](const ScoreEntry& entry) { return entry.mode == mode && entry.difficulty == difficulty; });
    return found;
}

std::optional<int> ScoreBook::place_of(const ScoreEntry& entry) const {
    const std::vector<ScoreEntry> rivals = table(entry.mode, entry.difficulty);
    const auto found = std::ranges::find(rivals, entry);
    if (found == rivals.end()) return {};
    return static_cast<int>(found - rivals.begin()) + 1;
}

}  // namespace shadowlight
