#include "ui/menus/lobby.hpp"

#include <algorithm>

#include "ui/draw/utf8.hpp"

#include "rules/handling.hpp"
#include "ui/creature_words.hpp"

namespace shadowlight {

void GameInHand::follow(const World& world) {
    player = world.player;
    level_number = world.level_number;
    underfoot = pile_at(world.floor(), player.cell);
    sightings.clear();
    if (!world.mode.fights) return;
    for (const Creature& creature : creatures_in_sight(world))
        sightings.push_back({creature.kind, offset_in_words(creature.cell - player.cell), inspect(world, creature)});
}
namespace {

template <typename Offer>
const Offer& offer_called(const std::vector<Offer>& offers, const std::string& name) {
    const auto found = std::ranges::find(offers, name, &Offer::name);
    return found == offers.end() ? offers.front() : *found;
}

}  // namespace

NewGame usual_game(const ModeOffer& mode) {
    return {.mode = mode.name, .difficulty = offer_called(mode.difficulties, "normal").name};
}

const ModeOffer& Lobby::offer_of(const std::string& mode) const { return offer_called(modes, mode); }

const DifficultyOffer& Lobby::offer_of(const NewGame& chosen) const {
    return offer_called(offer_of(chosen.mode).difficulties, chosen.difficulty);
}

std::string Lobby::title_of(const std::string& mode) const {
    const ModeOffer& offer = offer_of(mode);
    return offer.name == mode ? offer.title : capitalised(mode);
}

}  // namespace shadowlight
