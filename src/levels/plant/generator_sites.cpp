#include "levels/plant/generator_sites.hpp"

namespace shadowlight {
namespace {

constexpr int kLeastGeneratorDepth = 2;  // in rooms from the hub
constexpr int kColumnsForSideRoom = 2;   // how much further from its column one goes, to be just off the path

bool opens_off_path(const Grid<Plot>& plots, Cell place) {
    const auto leads_to_path = [&](DoorPlace door) { return plots[place + door.side].role == BayRole::Path; };
    return plots[place].role == BayRole::Branch && std::ranges::any_of(places_in(plots[place].doors), leads_to_path);
}

bool can_be_swapped(const Plot& plot) {
    return plot.pattern->purpose == RoomPurpose::Plain && !plot.pattern->is_own && plot.depth >= kLeastGeneratorDepth;
}

bool site_generator(int column, std::vector<Cell> places, Grid<Plot>& plots, PatternDeck& deck, Random& random) {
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

bool site_generators(const PlantPlan& plan, const std::vector<Cell>& places, Grid<Plot>& plots, PatternDeck& deck,
                     Random& random) {
    const int span = plan.columns - plan.hub.x - 1;
    for (int number = 0; number < plan.generators; ++number) {
        const int column = plan.hub.x + 1 + (2 * number + 1) * span / (2 * plan.generators);
        if (!site_generator(column, places, plots, deck, random)) return false;
    }
    return true;
}

}  // namespace shadowlight
