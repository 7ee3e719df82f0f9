#pragma once

#include "bots/known_map.hpp"
#include "bots/night/pursuit.hpp"

namespace shadowlight::bots {

// What the bot has made out of one level's creatures: where some of them sleep, and where those that it woke have got
// to. One that sleeps undisturbed is always on a tile that has not been seen.
class KnownCreatures {
public:
    // After a turn in which the player came to `cell`.
    void pass_turn(PursuitSimulator& simulator, Cell cell) { simulator.survives_turn(pursuers_, cell); }
    void update(const Observation& observation, const KnownMap& known_map);

    // The player has walked into `cell`. Returns whether that is known to have disturbed a sleeper.
    bool note_bump(Cell cell);

    const Pursuers& pursuers() const { return pursuers_; }
    // Those that have been heard from the next tile, which tells exactly where they are.
    const std::vector<Pursuer>& sleepers() const { return sleepers_; }
    bool sleeps_at(Cell cell) const { return std::ranges::count(sleepers_, cell, &Pursuer::cell) > 0; }
    // The rest of those that breathe within earshot.
    const std::vector<rules::Noise>& breathing() const { return breathing_; }

private:
    void see(const SeenCreature& creature);
    void hear(const rules::Noise& noise, const Observation& observation, const KnownMap& known_map);
    void add_pursuer(const Pursuer& pursuer);

    Pursuers pursuers_;  // in the order of their ids, which is the order that they move in
    std::vector<Pursuer> sleepers_;
    std::vector<rules::Noise> breathing_;
};

}  // namespace shadowlight::bots
