#pragma once

#include "bots/memory/known_map.hpp"
#include "bots/threat/pursuit.hpp"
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
    int sensed_on = 0;     // the turn
    int patience = 0;      // the turns that it would hunt on, unseen
    int ticks_to_act = 0;  // if its moves are predicted

    std::optional<SeenCreature> sighting;  // the latest, until the bot has been there
    int seen_on = 0;
    std::optional<int> warned_on;  // the turn, while it winds up

    bool is_roused() const { return temper != rules::Temper::Asleep && temper != rules::Temper::Idle; }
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
    // Places what it hears, and soon forgets what it does not. `view` is from the player.
    void follow(const Observation& observation, const rules::Mode& mode, const KnownMap& map, const FieldOfView& view);
    // In place of that, for one who sees little: plays the moves of all that are awake through, and forgets none.
    void predict(const Observation& observation, const rules::Mode& mode, const KnownMap& map, bool has_turn_passed);
    // The player has walked into `cell`. Returns whether that is known to have disturbed a sleeper.
    bool note_bump(Cell cell);

    const std::vector<Contact>& contacts() const { return contacts_; }
    const Contact* find(rules::CreatureId id) const;
    std::vector<SeenCreature> seen_on(int turn) const;
    bool sleeps_at(Cell cell) const;
    // Of the creatures that cannot be placed now.
    std::vector<IdleSpot> idle_spots() const;
    Pursuers pursuers() const;
    PursuitSimulator simulator(const rules::Mode& mode, const KnownMap& map) const;

private:
    Contact& contact_for(rules::CreatureId id, int kind);
    Contact& note_sighting(const SeenCreature& seen, const Status& status);
    void note_event(const HeardEvent& event, const rules::Mode& mode);
    void mark_idle_spot(const Contact& contact);
    void correct_prediction(const rules::Noise& noise, const KnownMap& map, Cell ear);

    std::vector<Contact> contacts_;
    std::vector<IdleSpot> idle_spots_;
    std::vector<rules::CreatureId> chasers_;
};

}  // namespace shadowlight::bots
