#include "levels/generators/plant_layout.hpp"

#include "grid/arc.hpp"

namespace shadowlight::levels {
namespace {

// Lays the path, and then the branches, with doors that meet.
class LayoutBuilder {
public:
    LayoutBuilder(const PlantPlan& plan, const std::vector<RoomPattern>& patterns, Random& random)
        : plan_(plan), deck_(patterns, plan.templates.size()), random_(random), plots_(plan.columns, plan.rows) {}

    std::optional<Grid<Plot>> lay_out() {
        if (!lay_path()) return std::nullopt;
        // The list grows as it is read.
        for (std::size_t grown = 0; grown < laid_.size();) grow_branches(laid_[grown++]);
        return place_generators(plan_, laid_, plots_, deck_, random_) ? std::optional(plots_) : std::nullopt;
    }

private:
    // The player's generator rooms are placed as any other, so that none of theirs is left out.
    static bool suits(const RoomPattern& pattern, PlantRoomRole role) {
        if (role == PlantRoomRole::Hub) return pattern.purpose == RoomPurpose::Hub;
        if (role == PlantRoomRole::End) return pattern.purpose == RoomPurpose::Lift;
        return pattern.purpose == RoomPurpose::Plain ||
               (pattern.is_custom && pattern.purpose == RoomPurpose::Generator);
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

    void lay(Cell place, const RoomPattern* pattern, PlantRoomRole role, int depth) {
        plots_[place] = {pattern, role, {}, depth};
        laid_.push_back(place);
        if (role != PlantRoomRole::Hub) join(place, doors_from_hub(place));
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
            const PlantRoomRole role = place == plan_.hub     ? PlantRoomRole::Hub
                                       : place == path.back() ? PlantRoomRole::End
                                                              : PlantRoomRole::Path;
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
                    return suits(each, PlantRoomRole::Branch) && each.allows(needed) &&
                           (needed.any() || each.drawn[way_in]);
                });
                if (pattern == nullptr || !pattern->possible[way_in]) continue;
                lay(beyond, pattern, PlantRoomRole::Branch, plots_[place].depth + 1);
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

constexpr int kMinGeneratorDepth = 2;   // in rooms from the hub
constexpr int kColumnsForSideRoom = 2;  // how much further from its column one goes, to be just off the path

bool opens_off_path(const Grid<Plot>& plots, Cell place) {
    const auto leads_to_path = [&](DoorPlace door) { return plots[place + door.side].role == PlantRoomRole::Path; };
    return plots[place].role == PlantRoomRole::Branch &&
           std::ranges::any_of(places_in(plots[place].doors), leads_to_path);
}

bool can_be_swapped(const Plot& plot) {
    return plot.pattern->purpose == RoomPurpose::Plain && !plot.pattern->is_custom && plot.depth >= kMinGeneratorDepth;
}

bool place_generator(int column, std::vector<Cell> places, Grid<Plot>& plots, PatternDeck& deck, Random& random) {
    random.shuffle(places);
    std::ranges::stable_sort(places, {}, [&](Cell place) {
        return std::abs(place.x - column) + (opens_off_path(plots, place) ? 0 : kColumnsForSideRoom);
    });
    for (const Cell place : places) {
        Plot& plot = plots[place];
        if (!can_be_swapped(plot)) continue;
        const RoomPattern* pattern = deck.draw(random, [&](const RoomPattern& each) {
            return each.purpose == RoomPurpose::Generator && each.allows(plot.doors);
        });
        if (pattern == nullptr) continue;
        plot.pattern = pattern;
        return true;
    }
    return false;
}

}  // namespace

std::vector<Cell> walk_room_path(const PlantPlan& plan, Random& random) {
    constexpr std::array kOdds{Direction::North, Direction::North, Direction::South, Direction::South, Direction::East};
    std::vector<Cell> path{plan.hub};
    for (Cell next = plan.hub + Direction::East; next.x < plan.columns;) {
        path.push_back(next);
        next = next + random.pick(kOdds);
        if (next.y < 0 || next.y >= plan.rows) next = path.back() + Direction::East;
    }
    return path;
}

std::vector<Direction> sides_on_path(const std::vector<Cell>& path, Cell place) {
    std::vector<Direction> sides;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        if (path[leg - 1] == place) sides.push_back(direction_of(path[leg] - place));
        if (path[leg] == place) sides.push_back(direction_of(path[leg - 1] - place));
    }
    return sides;
}

std::optional<Grid<Plot>> lay_out_plant(const PlantPlan& plan, const std::vector<RoomPattern>& patterns,
                                        Random& random) {
    return LayoutBuilder(plan, patterns, random).lay_out();
}

bool place_generators(const PlantPlan& plan, const std::vector<Cell>& places, Grid<Plot>& plots, PatternDeck& deck,
                      Random& random) {
    const int span = plan.columns - plan.hub.x - 1;
    for (int number = 0; number < plan.generators; ++number) {
        const int column = plan.hub.x + 1 + (2 * number + 1) * span / (2 * plan.generators);
        if (!place_generator(column, places, plots, deck, random)) return false;
    }
    return true;
}

}  // namespace shadowlight::levels
