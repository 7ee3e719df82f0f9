#pragma once

#include "bots/known_map.hpp"
#include "grid/field_of_view.hpp"

namespace shadowlight::bots {

// How well a creature's place is known.
enum class Certainty : std::uint8_t {
    Exact,    // it is in sight, or asleep where it was seen
    Guessed,  // it is heard, and may be in a line of sight
    Hidden,   // it is heard round a corner or through rock: `cell` is only on the way to it
};

// What a bot believes about one creature.
struct Contact {
    rules::CreatureId id{};
    int kind = 0;
    Cell cell;
    Certainty certainty = Certainty::Exact;
    int distance = 0;  // in tiles, as sound goes
    rules::Temper temper = rules::Temper::Idle;
    bool gives_chase = false;
    int turns_held = 0;
    int sensed_on = 0;  // the turn
    int patience = 0;   // the turns that it would hunt on, unseen
};

// Where one that was not hunting was last placed.
struct IdleSpot {
    rules::CreatureId id{};
    int kind = 0;
    Cell cell;
};

// Follows the creatures of one level by eye and by ear.
class Tracker {
public:
    // `view` is from the player, and takes unseen tiles to be clear.
    void update(const Observation& observation, const rules::Mode& mode, const KnownMap& known_map,
                const FieldOfView& view);

    const std::vector<Contact>& contacts() const { return contacts_; }
    // Of the creatures that cannot be placed now.
    std::vector<IdleSpot> idle_spots() const;

private:
    Contact& contact_for(rules::CreatureId id, int kind);
    void mark_idle_spot(const Contact& contact);
    void note_event(const HeardEvent& event, const rules::Mode& mode);

    std::vector<Contact> contacts_;
    std::vector<IdleSpot> idle_spots_;
    std::vector<rules::CreatureId> pursuers_;
};

}  // namespace shadowlight::bots
