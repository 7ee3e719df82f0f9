#include "ui/menus/lobby.hpp"

#include <algorithm>

#include "rules/bays.hpp"
#include "rules/handling.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

constexpr int kStepsWithinHarm = 3;  // the quickest creature covers two in a turn, and strikes

bool may_harm_next_turn(const World& world, const Creature& creature) {
    const int reach = creature.temper == Temper::Idle ? 0 : world.kind_of(creature).shoots;
    return !is_left_behind(world, creature.cell) &&
           steps_between(creature.cell, world.player.cell) <= std::max(reach, kStepsWithinHarm);
}

template <typename Offer>
const Offer& offer_called(const std::vector<Offer>& offers, const std::string& name) {
    const auto found = std::ranges::find(offers, name, &Offer::name);
    return found == offers.end() ? offers.front() : *found;
}

}  // namespace

void GameInHand::follow(const World& world) {
    player = world.player;
    level_number = world.level_number;
    underfoot = pile_at(world.floor(), player.cell);
    is_beset = player.sanity <= world.light_rules(Light::Off).sanity_cost ||
               std::ranges::any_of(world.floor().creatures,
                                   [&](const Creature& creature) { return may_harm_next_turn(world, creature); });
    sightings.clear();
    if (!world.mode.fights) return;
    for (const Creature& creature : creatures_in_sight(world))
        sightings.push_back({creature.kind, offset_in_words(creature.cell - player.cell), inspect(world, creature)});
}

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
