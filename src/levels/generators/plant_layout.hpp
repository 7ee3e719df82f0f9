// Lays out a plant: the main path, its branches and the generator rooms.
#pragma once

#include "levels/generators/room_pattern.hpp"
#include "levels/plan.hpp"

namespace shadowlight::levels {

// The places in the grid of rooms that the path takes, from the hub to the end room. It goes east, and then north,
// south or east by odds of 2:2:1, until it would leave the east side. It may come back to a place.
std::vector<Cell> walk_room_path(const PlantPlan& plan, Random& random);

// The sides by which the path comes to, or leaves, a place.
std::vector<Direction> sides_on_path(const std::vector<Cell>& path, Cell place);

// Which room goes where in a plant, and which doors join them.

struct Plot {
    const RoomPattern* pattern = nullptr;  // none where the rock is left solid
    PlantRoomRole role = PlantRoomRole::Branch;
    DoorSet doors;
    int depth = 0;  // in rooms from the hub, by the way that it was reached
};

// The hub, the path, and a branch from each drawn door that is left over and has solid rock behind it. Some branch
// rooms are then given the generators. Nothing if the patterns, which must outlive the result, did not fit this time.
std::optional<Grid<Plot>> lay_out_plant(const PlantPlan& plan, const std::vector<RoomPattern>& patterns,
                                        Random& random);

// Swaps some of the plain rooms at `places` for generator rooms with the same doors, spread evenly from the hub to the
// east side. False if too few can be.
bool place_generators(const PlantPlan& plan, const std::vector<Cell>& places, Grid<Plot>& plots, PatternDeck& deck,
                      Random& random);

}  // namespace shadowlight::levels
