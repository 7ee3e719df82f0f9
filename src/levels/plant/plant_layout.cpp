#include "levels/plant/plant_layout.hpp"

#include "levels/plant/generator_sites.hpp"
#include "levels/plant/room_path.hpp"

namespace shadowlight {

namespace {

// Lays the path, and then the branches, with doors that meet.
class Surveyor {
public:
    Surveyor(const PlantPlan& plan, const std::vector<RoomPattern>& patterns, Random& random)
        : plan_(plan), deck_(patterns, plan.templates.size()), random_(random), plots_(plan.columns, plan.rows) {}

    std::optional<Grid<Plot>> lay_out() {
        if (!lay_path()) return std::nullopt;
        // The list grows as it is read.
        for (std::size_t grown = 0; grown < laid_.size();) grow_branches(laid_[grown++]);
        return site_generators(plan_, laid_, plots_, deck_, random_) ? std::optional(plots_) : std::nullopt;
    }

private:
    // The player's generator rooms are placed as any other, so that none of theirs is left out.
    static bool suits(const RoomPattern& pattern, BayRole role) {
        if (role == BayRole::Hub) return pattern.purpose == RoomPurpose::Hub;
        if (role == BayRole::End) return pattern.purpose == RoomPurpose::Lift;
        return pattern.purpose == RoomPurpose::Plain || (pattern.is_own && pattern.purpose == RoomPurpose::Generator);
    }

    const RoomPattern* pattern_at(Cell place) const { return plots_.value_or(place, {}).pattern; }

    // Every door that the hub is drawn with must open on to something.
    DoorSet doors_from_hub(Cell place) const {
        for (const Direction side : kStraightDirections)
            if (place == plan_.hub + side) return facing(pattern_at(plan_.hub)->drawn & doors_on(side));
        return {};
    }

    // The doors of a room at `place` that the one on this side of it, if it has been laid, could meet.
    DoorSet offered_at(Cell place, Direction side) const {
        const RoomPattern* neighbour = pattern_at(place + side);
        return neighbour == nullptr ? doors_on(side) : facing(neighbour->possible) & doors_on(side);
    }

    void join(Cell place, DoorSet doors) {
        for (const DoorPlace door : places_in(doors)) {
            plots_[place].doors.set(door.bit());
            plots_[place + door.side].doors.set(door.facing().bit());
        }
    }

    void lay(Cell place, const RoomPattern* pattern, BayRole role, int depth) {
        plots_[place] = {pattern, role, {}, depth};
        laid_.push_back(place);
        if (role != BayRole::Hub) join(place, doors_from_hub(place));
    }

    // By one door, where either room is drawn with one if that can be.
    void link(Cell place, Direction side) {
        if ((plots_[place].doors & doors_on(side)).any()) return;
        const DoorSet common = pattern_at(place)->possible & offered_at(place, side);
        const DoorSet drawn = common & (pattern_at(place)->drawn | facing(pattern_at(place + side)->drawn));
        join(place, DoorSet().set(random_.pick(places_in(drawn.any() ? drawn : common)).bit()));
    }

    bool lay_path() {
        const std::vector<Cell> path = walk_room_path(plan_, random_);
        int depth = -1;
        for (const Cell place : path) {
            depth = pattern_at(place) == nullptr ? depth + 1 : plots_[place].depth;
            if (pattern_at(place) != nullptr) continue;
            const BayRole role = place == plan_.hub     ? BayRole::Hub
                                 : place == path.back() ? BayRole::End
                                                        : BayRole::Path;
            const std::vector<Direction> sides = sides_on_path(path, place);
            const DoorSet needed = doors_from_hub(place);
            const RoomPattern* pattern = deck_.draw(random_, [&](const RoomPattern& each) {
                const auto meets = [&](Direction side) { return (each.possible & offered_at(place, side)).any(); };
                return suits(each, role) && each.allows(needed) && std::ranges::all_of(sides, meets);
            });
            if (pattern == nullptr) return false;
            lay(place, pattern, role, depth);
            for (const Direction side : sides)
                if (pattern_at(place + side) != nullptr) link(place, side);
        }
        return true;
    }

    // A drawn door that meets another is opened, and makes a loop. One that meets a blank wall is left walled up.
    void grow_branches(Cell place) {
        for (const DoorPlace door : places_in(pattern_at(place)->drawn & ~plots_[place].doors)) {
            const Cell beyond = place + door.side;
            if (!plots_.contains(beyond)) continue;
            const std::size_t way_in = door.facing().bit();
            if (pattern_at(beyond) == nullptr) {
                const DoorSet needed = doors_from_hub(beyond);
                const RoomPattern* pattern = deck_.draw(random_, [&](const RoomPattern& each) {
                    return suits(each, BayRole::Branch) && each.allows(needed) && (needed.any() || each.drawn[way_in]);
                });
                if (pattern == nullptr || !pattern->possible[way_in]) continue;
                lay(beyond, pattern, BayRole::Branch, plots_[place].depth + 1);
            }
            if (pattern_at(beyond)->drawn[way_in] || plots_[beyond].doors.none())
                join(place, DoorSet().set(door.bit()));
        }
    }

    const PlantPlan& plan_;
    PatternDeck deck_;
    Random& random_;
    Grid<Plot> plots_;
    std::vector<Cell> laid_;  // in order
};

}  // namespace

std::optional<Grid<Plot>> lay_out_plant(const PlantPlan& plan, const std::vector<RoomPattern>& patterns,
                                        Random& random) {
    return Surveyor(plan, patterns, random).lay_out();
}

}  // namespace shadowlight
