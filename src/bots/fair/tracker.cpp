#include "bots/fair/tracker.hpp"

#include "grid/arc.hpp"

namespace shadowlight::bots {
namespace {

constexpr int kTurnsRemembered = 2;
constexpr int kCornerDetour = 2;
constexpr int kFarthestPlaced = 14;  // in tiles

// As sound goes with nothing in the way.
int tiles_through_air(Cell offset) {
    const int diagonals = std::min(std::abs(offset.x), std::abs(offset.y));
    return steps_between(offset, {}) + (diagonals * 414 + 500) / 1000;
}

// The offsets that a sound could come from, were it in the open.
const std::vector<Cell>& sources_of(Direction direction, int distance) {
    using ByDistance = std::array<std::vector<Cell>, kFarthestPlaced + 1>;
    static const std::array<ByDistance, kDirections.size()> table = [] {
        std::array<ByDistance, kDirections.size()> sources;
        Area::around({}, kFarthestPlaced).for_each_cell([&](Cell offset) {
            const int tiles = tiles_through_air(offset);
            if (tiles <= kFarthestPlaced)
                sources[static_cast<std::size_t>(direction_of(offset))][tiles].push_back(offset);
        });
        return sources;
    }();
    return table[static_cast<std::size_t>(direction)][std::clamp(distance, 0, kFarthestPlaced)];
}

bool is_in_sight(const Observation& observation, Cell cell) {
    return std::ranges::binary_search(observation.tiles, std::pair(cell.y, cell.x), {},
                                      [](const SeenTile& seen) { return std::pair(seen.cell.y, seen.cell.x); });
}

void place_by_ear(Contact& contact, const rules::Noise& noise, const Observation& observation,
                  const KnownMap& known_map, const FieldOfView& view) {
    const Cell ear = observation.status.cell;
    const int strides = is_diagonal(noise.direction) ? noise.distance * 7 / 10 : noise.distance;
    const Cell straight_on = ear + offset_of(noise.direction) * strides;
    std::optional<Cell> likeliest;
    // Sound cuts no corners, so what is in sight may seem a little farther. With a sleeper that is not to be risked.
    const int nearest = noise.distance - (noise.asleep ? kCornerDetour : 0);
    for (int distance = noise.distance; distance >= nearest && !likeliest; --distance) {
        for (const Cell offset : sources_of(noise.direction, distance)) {
            const Cell cell = ear + offset;
            if (!view.contains(cell) || known_map.is_known_rock(cell) || is_in_sight(observation, cell)) continue;
            if (!likeliest || squared_distance(cell, straight_on) < squared_distance(*likeliest, straight_on))
                likeliest = cell;
        }
    }
    contact.certainty = likeliest ? Certainty::Guessed : Certainty::Hidden;
    contact.cell = likeliest.value_or(straight_on);
}

rules::Temper temper_by_ear(const Contact& contact, const rules::Noise& noise, const rules::CreatureKind& kind) {
    if (noise.asleep) return rules::Temper::Asleep;
    const bool was_roused = contact.temper != rules::Temper::Asleep && contact.temper != rules::Temper::Idle;
    return kind.traits.telepathic || (was_roused && contact.patience >= 0) ? rules::Temper::Hunting
                                                                           : rules::Temper::Idle;
}

}  // namespace

void Tracker::update(const Observation& observation, const rules::Mode& mode, const KnownMap& known_map,
                     const FieldOfView& view) {
    const int turn = observation.status.turn;
    const int fade = mode.lights[static_cast<std::size_t>(observation.status.light)].trail_fade;
    for (Contact& contact : contacts_) {
        contact.distance = tiles_through_air(contact.cell - observation.status.cell);
        if (contact.sensed_on != turn) contact.patience -= 1 + fade;
    }

    for (const SeenCreature& seen : observation.creatures) {
        Contact& contact = contact_for(seen.id, seen.kind);
        contact.cell = seen.cell;
        contact.certainty = Certainty::Exact;
        contact.distance = tiles_through_air(seen.cell - observation.status.cell);
        contact.temper = seen.temper;
        contact.sensed_on = turn;
        contact.patience = mode.creatures[seen.kind].patience;
    }
    for (const rules::Noise& noise : observation.noises) {
        Contact& contact = contact_for(noise.id, noise.kind);
        const bool is_unmoved = contact.certainty == Certainty::Exact && (noise.asleep || contact.sensed_on == turn);
        if (!is_unmoved) {
            place_by_ear(contact, noise, observation, known_map, view);
            contact.temper = temper_by_ear(contact, noise, mode.creatures[noise.kind]);
        }
        contact.distance = noise.distance;
        contact.sensed_on = turn;
    }
    for (const HeardEvent& event : observation.heard_events) note_event(event, mode);
    for (Contact& contact : contacts_) contact.gives_chase = std::ranges::count(pursuers_, contact.id) > 0;
    for (const Contact& contact : contacts_) mark_idle_spot(contact);

    std::erase_if(contacts_, [&](const Contact& contact) {
        if (contact.sensed_on == turn) return false;
        if (is_in_sight(observation, contact.cell)) return true;
        const bool stays_put = contact.temper == rules::Temper::Asleep && contact.certainty == Certainty::Exact;
        return !stays_put && turn - contact.sensed_on > kTurnsRemembered;
    });
}

std::vector<IdleSpot> Tracker::idle_spots() const {
    std::vector<IdleSpot> idle_spots = idle_spots_;
    for (const Contact& contact : contacts_)
        if (contact.certainty != Certainty::Hidden)
            std::erase_if(idle_spots, [&](const IdleSpot& spot) { return spot.id == contact.id; });
    return idle_spots;
}

void Tracker::mark_idle_spot(const Contact& contact) {
    if (contact.temper == rules::Temper::Idle && contact.certainty == Certainty::Hidden) return;
    std::erase_if(idle_spots_, [&](const IdleSpot& spot) { return spot.id == contact.id; });
    if (contact.temper == rules::Temper::Idle) idle_spots_.push_back({contact.id, contact.kind, contact.cell});
}

Contact& Tracker::contact_for(rules::CreatureId id, int kind) {
    const auto known = std::ranges::find(contacts_, id, &Contact::id);
    if (known != contacts_.end()) return *known;
    contacts_.push_back({.id = id, .kind = kind, .certainty = Certainty::Hidden});
    return contacts_.back();
}

void Tracker::note_event(const HeardEvent& event, const rules::Mode& mode) {
    if (event.action == CreatureAction::GaveChase) pursuers_.push_back(event.id);
    const auto contact = std::ranges::find(contacts_, event.id, &Contact::id);
    if (contact == contacts_.end()) return;
    switch (event.action) {
        case CreatureAction::Noticed:
            if (contact->temper == rules::Temper::Idle) contact->temper = rules::Temper::Hunting;
            contact->patience = mode.creatures[contact->kind].patience;
            break;
        case CreatureAction::Held: contact->turns_held += 1; break;
        case CreatureAction::Struck: contact->turns_held = 0; break;
        case CreatureAction::Vanished: contacts_.erase(contact); break;
        case CreatureAction::GaveChase: break;
    }
}

}  // namespace shadowlight::bots
