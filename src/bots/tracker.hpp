#pragma once

#include "bots/chart.hpp"
#include "grid/field_of_view.hpp"

namespace shadowlight {

// How well a creature's place is known.
enum class Fix : std::uint8_t {
    Exact,    // it is in sight, or asleep where it was seen
    Guessed,  // it is heard, and may be in a line of sight
    Hidden,   // it is heard round a corner or through rock: `cell` is only on the way to it
};

// What a bot believes about one creature.
struct Contact {
    CreatureId id{};
    int kind = 0;
    Cell cell;
    Fix fix = Fix::Exact;
    int distance = 0;  // in tiles, as sound goes
    Temper temper = Temper::Idle;
    bool gives_chase = false;
    int turns_held = 0;
    int sensed_on = 0;  // the turn
    int patience = 0;   // the turns that it would hunt on, unseen
};

// Where one that was not hunting was last placed.
struct Lair {
    CreatureId id{};
    int kind = 0;
    Cell cell;
};

// Follows the creatures of one level by eye and by ear.
class Tracker {
public:
    // `view` is from the player, and takes unseen tiles to be clear.
    void update(const Observation& observation, const Mode& mode, const Chart& chart, const FieldOfView& view);

    const std::vector<Contact>& contacts() const { return contacts_; }
    // Of the creatures that cannot be placed now.
    std::vector<Lair> lairs() const;

private:
    Contact& contact_for(CreatureId id, int kind);
    void mark_lair(const Contact& contact);
    void take_note(const Cry& cry, const Mode& mode);

    std::vector<Contact> contacts_;
    std::vector<Lair> lairs_;
    std::vector<CreatureId> pursuers_;
};

}  // namespace shadowlight
