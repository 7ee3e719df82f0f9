#include "ui/menus/game_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/draw/utf8.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

// The option that is `steps` on from the one called `name`, or from the first if there is none.
template <typename Offer>
const Offer& offer_near(const std::vector<Offer>& offers, const std::string& name, int steps) {
    const auto index = static_cast<std::size_t>(std::ranges::find(offers, name, &Offer::name) - offers.begin());
    return offers[step_round(index, steps, offers.size())];
}

void change_mode(NewGame& game, const ModeOffer& mode) {
    game.mode = mode.name;
    if (std::ranges::count(mode.difficulties, game.difficulty, &DifficultyOffer::name) == 0)
        game.difficulty = usual_game(mode).difficulty;
}

bool suits(const MapOffer& map, const NewGame& game) { return std::ranges::count(map.modes, game.mode) > 0; }

}  // namespace

MenuRow mode_row(const Lobby& lobby, NewGame& game) {
    const auto step = [&lobby, &game](int steps) {
        change_mode(game, offer_near(lobby.modes, game.mode, steps));
        const auto map = std::ranges::find(lobby.own_maps, game.map, &MapOffer::file);
        if (map == lobby.own_maps.end() || !suits(*map, game)) game.map.clear();
    };
    return {"Mode", Choice{lobby.title_of(game.mode), step}, lobby.offer_of(game.mode).note};
}

MenuRow difficulty_row(const Lobby& lobby, NewGame& game) {
    const std::vector<DifficultyOffer>& offers = lobby.offer_of(game.mode).difficulties;
    const auto step = [&offers, &game](int steps) {
        game.difficulty = offer_near(offers, game.difficulty, steps).name;
    };
    return {"Difficulty", Choice{capitalised(game.difficulty), step}, lobby.offer_of(game).note};
}

// The game's own levels come after the last map.
MenuRow map_row(const Lobby& lobby, NewGame& game) {
    const std::vector<MapOffer>& maps = lobby.own_maps;
    const auto index = static_cast<std::size_t>(std::ranges::find(maps, game.map, &MapOffer::file) - maps.begin());
    const auto step = [&lobby, &maps, &game, index](int steps) {
        const std::size_t next = step_round(index, steps, maps.size() + 1);
        if (next == maps.size()) return game.map.clear();
        game.map = maps[next].file;
        if (!suits(maps[next], game)) change_mode(game, lobby.offer_of(maps[next].modes.front()));
    };
    if (index == maps.size()) return {"Map", Choice{"The game's own", step}, "Or one that you have made."};
    return {"Map", Choice{maps[index].title, step},
            game.map.filename().string() + ": one level, which does not enter the scores."};
}

MenuRow own_rooms_row(Lobby& lobby) {
    return {"Your rooms", Toggle{lobby.wants_own_rooms, [&lobby](bool on) { lobby.wants_own_rooms = on; }},
            fmt::format("You have made {}. A game that has any does not enter the scores.", lobby.own_room_count)};
}

MenuRow begin_row(MenuNavigator& menus, std::string label, const NewGame& game, std::string note) {
    const SaveOffer& save = menus.lobby().save;
    if (!save.can_continue) return request_row(menus, std::move(label), game, std::move(note));
    const auto ask = [game, summary = save.summary](MenuNavigator& from) {
        return question_page(from, "Begin another game?",
                             "You have one unfinished. " + summary + "\nIt will wait under Unfinished games.",
                             "Not yet", {request_row(from, "Begin another", game)});
    };
    return menus.link(std::move(label), ask, std::move(note));
}

MenuRow todays_row(MenuNavigator& menus) {
    const ModeOffer& mode = menus.lobby().offer_of(menus.lobby().next.mode);
    NewGame todays = usual_game(mode);
    todays.is_todays = true;
    return begin_row(menus, "Today's seed", todays,
                     fmt::format("The same caves for everyone who plays {} today, on {}.", mode.title,
                                 capitalised(todays.difficulty)));
}

MenuRow request_row(MenuNavigator& menus, std::string label, const Request& request, std::string note) {
    const auto press = [&menus, request] {
        menus.play(MenuSound::Confirm);
        menus.request(request);
    };
    return {std::move(label), Button{press}, std::move(note)};
}

}  // namespace shadowlight
