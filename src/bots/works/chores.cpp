#include "bots/works/chores.hpp"

namespace shadowlight {
namespace {

// After so many turns in a room, nothing more in it is worth a detour.
constexpr int kTurnsOfLingering = 120;

// In strides.
constexpr int kStridesPerSanity = 2;
constexpr int kWorthOfStore = 30;
constexpr int kStridesPerBlow = 2;  // for the turn, and for the risk
constexpr int kFarthestFight = 5;   // one further off is soon lost from sight

struct Chore {
    Cell cell;
    int worth = 0;
    int farthest = StrideMap::kFar - 1;  // that it will go for it
};

std::vector<Cell> cells_of_quest(const Shift& shift, const Itinerary& itinerary) {
    if (!itinerary.has_arrived()) return itinerary.doors_onward();
    const PlantNotes& notes = shift.notes;
    const int room = itinerary.room();
    switch (itinerary.quest()) {
        case Quest::ReclaimFuse: return notes.find(room, Tile::ThrownSwitch);
        case Quest::StartGenerator: return notes.find(room, Tile::Generator);
        case Quest::TakeLift: return notes.find(room, Tile::Lift);
        case Quest::FindWire: break;
    }
    std::vector<Cell> cells = notes.find(room, Tile::Seam);
    for (const Item& item : notes.items())
        if (shift.provisions.makes_fuses(item.sign) && notes.room_at(item.cell) == room) cells.push_back(item.cell);
    return cells;
}

// Failing a way to what it wants, it looks further.
StrideMap way_onward(const Shift& shift, const Itinerary& itinerary) {
    StrideMap way(shift.notes, itinerary.room(), cells_of_quest(shift, itinerary));
    if (way.reaches(shift.status.cell)) return way;
    return {shift.notes, itinerary.room(), shift.notes.unseen_in(itinerary.room())};
}

void add_salvage(std::vector<Chore>& chores, const Shift& shift, int room) {
    const Area area = shift.notes.rooms()[room].area;
    for (const Item& item : shift.notes.items()) {
        if (!area.contains(item.cell)) continue;
        if (chores.empty() || chores.back().cell != item.cell) chores.push_back({item.cell});
        chores.back().worth += shift.provisions.worth_of(item);
    }
    for (const Cell seam : shift.notes.find(room, Tile::Seam))
        chores.push_back({seam, shift.provisions.worth_of_seam()});
}

// For the comfort of the lamps, and for what the shutters guard.
void add_switches(std::vector<Chore>& chores, const Shift& shift, int room) {
    const PlantNotes& notes = shift.notes;
    if (!shift.habits.uses_switches || !shift.provisions.has_fuse() || notes.has_had_power(room)) return;
    const int comfort = std::min(shift.mode.plant.lamp_comfort, shift.status.full_sanity - shift.status.sanity);
    for (const Cell cell : notes.find(room, Tile::Switch))
        chores.push_back(
            {cell, comfort * kStridesPerSanity + (notes.find(room, Tile::Shutter).empty() ? 0 : kWorthOfStore)});
}

// It picks fights only with what gives warning, and gets round one that stands still to drive it over an edge.
void add_fights(std::vector<Chore>& chores, const Shift& shift, int room) {
    for (const SeenCreature& foe : shift.foes) {
        const CreatureKind& kind = shift.kind_of(foe);
        if (!kind.warns || !shift.notes.rooms()[room].area.contains(foe.cell)) continue;
        const int worth = shift.provisions.worth_of_killing(kind);
        const std::vector<Cell> stances = Area::around(foe.cell, 1).cells_where([&](Cell cell) {
            return kind.shuns_light && is_open(shift.notes.at(cell)) && shift.would_fall(foe, cell);
        });
        for (const Cell stance : stances) chores.push_back({stance, worth, kFarthestFight});
        const int blows = 1 + foe.health / std::max(1, shift.mode.moves.blow.mean());
        if (stances.empty()) chores.push_back({foe.cell, worth - blows * kStridesPerBlow, kFarthestFight});
    }
}

std::optional<Cell> nearest_worthwhile(const Shift& shift, int room, const StrideMap& onward) {
    std::vector<Chore> chores;
    add_salvage(chores, shift, room);
    add_switches(chores, shift, room);
    add_fights(chores, shift, room);
    std::erase_if(chores, [](const Chore& chore) { return chore.worth <= 0; });
    if (chores.empty()) return std::nullopt;

    const Cell here = shift.status.cell;
    const StrideMap from_here(shift.notes, room, std::array{here});
    std::erase_if(chores, [&](const Chore& chore) {
        const int setback = onward.reaches(here) ? onward.at(chore.cell) - onward.at(here) : 0;
        return from_here.at(chore.cell) > chore.farthest || from_here.at(chore.cell) + setback > chore.worth;
    });
    if (chores.empty()) return std::nullopt;
    return std::ranges::min(chores, {}, [&](const Chore& chore) { return from_here.at(chore.cell); }).cell;
}

}  // namespace

std::optional<StrideMap> way_to_next_chore(const Shift& shift, const Itinerary& itinerary) {
    const Cell here = shift.status.cell;
    StrideMap onward = way_onward(shift, itinerary);
    const bool is_leaving = itinerary.quest() == Quest::TakeLift && itinerary.has_arrived() && onward.reaches(here);
    if (!is_leaving && shift.turns_in_room < kTurnsOfLingering)
        if (const std::optional<Cell> chore = nearest_worthwhile(shift, itinerary.room(), onward))
            return StrideMap(shift.notes, itinerary.room(), std::array{*chore});
    return onward.reaches(here) ? std::optional(std::move(onward)) : std::nullopt;
}

}  // namespace shadowlight
