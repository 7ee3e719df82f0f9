#pragma once

#include "rules/courses.hpp"
#include "rules/crowd.hpp"
#include "rules/event.hpp"
#include "rules/free_haunts.hpp"
#include "rules/wayfinder.hpp"

namespace shadowlight {

// Whether it could strike, or shoot, from where it is.
bool can_reach_player(const World& world, const Creature& creature);

// Moves creatures, one act at a time, for the length of one turn. The world and the events must outlive it.
class Mover {
public:
    Mover(World& world, Events& events);

    // One step, blow at the rock or jump, as its temper and traits say; or nothing.
    void act(Creature& creature);

private:
    bool can_enter(const Creature& creature, Cell cell) const;
    bool can_stroll_to(const Creature& creature, Cell cell) const;
    WayTest open_ways(const Creature& creature) const;

    template <typename Score>
    Cell best_move(const Creature& creature, Score score) const;

    // Each gives the cell that it makes for, which may be its own.
    Cell choose_move(Creature& creature);
    Cell pursue(Creature& creature);
    Cell close_in(const Creature& creature) const;
    Cell weave(const Creature& creature) const;
    Cell draw_back(const Creature& creature) const;
    Cell wander(Creature& creature);
    Cell hold_course(Creature& creature) const;
    Cell set_course(Creature& creature, Direction course) const;
    Cell stagger(const Creature& creature);
    std::optional<Cell> follow_path(const Creature& creature);

    void step_to(Creature& creature, Cell to);
    bool break_rock(const Creature& creature, Cell rock);
    void jump(Creature& creature);
    void place(Creature& creature, Cell cell);

    World& world_;
    Events& events_;
    Crowd crowd_;
    std::optional<FreeHaunts> free_haunts_;  // from the first jump on
    Wayfinder wayfinder_;
};

}  // namespace shadowlight
