#pragma once

#include "bots/bot.hpp"
#include "bots/depths/combat.hpp"
#include "bots/depths/known_floor.hpp"

namespace shadowlight::bots {

struct DepthsPolicy {
    bool loots = true;       // searches every room before it goes down
    bool is_patient = true;  // has the light on high only to heal, and rests before the boss
};

inline constexpr DepthsPolicy kRecklessDepthsPolicy{.loots = false, .is_patient = false};

// Plays a mode that fights: arms itself floor by floor, and looks for the boss on the last.
class DepthsBot : public Bot {
public:
    DepthsBot(rules::Mode mode, DepthsPolicy policy) : mode_(std::move(mode)), policy_(policy) {}

    Commands decide(const Observation& observation) override;

private:
    void remember(const Observation& observation);
    bool is_hunted(const Observation& observation) const;
    bool is_boss_near(const Observation& observation) const;

    rules::Light best_light(const Observation& observation) const;
    std::optional<Commands> crank_if_empty(const Status& status) const;
    std::optional<Commands> look_around(const Status& status, const KnownFloor& known_floor);
    std::optional<Commands> manage_inventory(const Observation& observation, const KnownFloor& known_floor,
                                             const Loadout& loadout) const;
    bool should_rest(const Observation& observation) const;
    Commands walk(Cell here, KnownFloor& known_floor) const;

    rules::Mode mode_;
    DepthsPolicy policy_;
    std::optional<KnownFloor> known_floor_;
    std::optional<Cell> boss_;  // where it was last seen, until that place is reached
    int turn_ = -1;
    bool has_looked_ = false;                    // in this turn
    std::vector<rules::CreatureId> winding_up_;  // in this turn
    std::vector<rules::CreatureId> wound_up_;    // in the one before
};

}  // namespace shadowlight::bots
