#include <charconv>

#include "ui/menus/game_rows.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"
#include "ui/menus/typing_page.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kLongestSeed = 20;  // digits

std::optional<std::uint64_t> seed_from(std::string_view digits) {
    std::uint64_t seed = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc()) return {};
    return seed;
}

MenuPagePointer seed_page(MenuNavigator& menus) {
    std::optional<std::uint64_t>& seed = menus.lobby().next.seed;
    return typing_page(menus, {.heading = "Seed",
                               .text = seed ? std::to_string(*seed) : "",
                               .when_empty = "A new cave",
                               .longest = kLongestSeed,
                               .keypads = {{"", {U"12345", U"67890"}}},
                               .allows =
                                   [](const std::string& text) {
                                       return text.find_first_not_of("0123456789") == std::string::npos &&
                                              seed_from(text);
                                   },
                               .accept = [&seed](const std::string& text) { seed = seed_from(text); }});
}

class NewGamePage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        Lobby& lobby = menus.lobby();
        MenuRow seed = menus.link("Seed", seed_page, "One seed always gives the same caves, so you can share it.");
        std::get<Button>(seed.widget).value = lobby.next.seed ? std::to_string(*lobby.next.seed) : "A new cave";
        const MenuRow difficulty = difficulty_row(lobby, lobby.next);
        std::vector<MenuRow> rows{begin_row(menus, "Begin", lobby.next, difficulty.note), mode_row(lobby, lobby.next),
                                  difficulty};
        if (!lobby.own_maps.empty()) rows.push_back(map_row(lobby, lobby.next));
        if (lobby.own_room_count > 0 && lobby.next.map.empty() && lobby.offer_of(lobby.next).rules.has_plant())
            rows.push_back(own_rooms_row(lobby));
        rows.insert(rows.end(), {seed, todays_row(menus)});
        return rows;
    }

    void draw(const MenuView& view) const override { draw_column_page(view, "New game", {}, {.width = 520.0F}); }
    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override { return {"New game"}; }
};

}  // namespace

MenuPagePointer new_game_page(MenuNavigator& menus) { return std::make_shared<NewGamePage>(menus); }

}  // namespace shadowlight
