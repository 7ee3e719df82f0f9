#pragma once

#include "bots/bot.hpp"
#include "bots/depths/floor_notes.hpp"
#include "bots/depths/kit.hpp"

namespace shadowlight {

struct DelverHabits {
    bool loots = true;       // searches every room before it goes down
    bool is_patient = true;  // has the light on high only to heal, and rests before the boss
};

inline constexpr DelverHabits kRecklessDelver{.loots = false, .is_patient = false};

// Plays a mode that fights: arms itself floor by floor, and looks for the boss on the last.
class DelverBot : public Bot {
public:
    DelverBot(Mode mode, DelverHabits habits) : mode_(std::move(mode)), habits_(habits) {}

    Commands decide(const Observation& observation) override;

private:
    void remember(const Observation& observation);
    bool is_hunted(const Observation& observation) const;
    bool is_boss_near(const Observation& observation) const;

    Light best_light(const Observation& observation) const;
    std::optional<Commands> crank_if_flat(const Status& status) const;
    std::optional<Commands> look_about(const Status& status, const FloorNotes& notes);
    std::optional<Commands> see_to_pack(const Observation& observation, const FloorNotes& notes, const Kit& kit) const;
    bool should_rest(const Observation& observation) const;
    Commands walk(Cell here, FloorNotes& notes) const;

    Mode mode_;
    DelverHabits habits_;
    std::optional<FloorNotes> notes_;
    std::optional<Cell> boss_;  // where it was last seen, until that place is reached
    int turn_ = -1;
    bool has_looked_ = false;             // in this turn
    std::vector<CreatureId> winding_up_;  // in this turn
    std::vector<CreatureId> wound_up_;    // in the one before
};

}  // namespace shadowlight
