#include "ui/menus/lobby.hpp"

#include <algorithm>

#include "ui/draw/utf8.hpp"

namespace shadowlight {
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
