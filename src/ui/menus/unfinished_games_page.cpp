// All the unfinished games, each to go on with or to delete.
#include <fmt/format.h>

#include "ui/draw/utf8.hpp"
#include "ui/menus/game_rows.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr const char* kUnfinishedHeading = "Unfinished games";
constexpr std::size_t kGamesOnAPage = 7;  // with the two rows that turn it, as many as a terminal has numbers for

std::string label_of_game(const ListedGame& game) {
    return game.summary.empty() ? game.title : fmt::format("{}: {}", game.title, game.summary);
}

MenuPagePointer deletion_page(MenuNavigator& menus, const ListedGame& game) {
    const auto remove = [&menus, id = game.id] {
        menus.request(DeleteGame{id});
        menus.go_back();
        menus.go_back();
    };
    return question_page(menus, "Delete it?", label_of_game(game) + ".\nIt cannot be continued after this.", "Keep it",
                         {{"Delete", Button{remove}}});
}

class UnfinishedGamePage : public MenuPage {
public:
    UnfinishedGamePage(MenuNavigator& navigator, ListedGame game) : MenuPage(navigator), game_(std::move(game)) {}

    std::vector<MenuRow> rows() override {
        MenuRow go_on = request_row(menus, "Go on", ContinueGame{game_.id});
        go_on.enabled = game_.can_go_on;
        go_on.warning = game_.problem;
        MenuRow remove = menus.link("Delete", [this](MenuNavigator& from) { return deletion_page(from, game_); });
        remove.enabled = game_.can_delete;
        return {go_on, remove};
    }

    void draw(const MenuView& view) const override { draw_column_page(view, game_.title, remark()); }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        return {game_.title, {remark()}};
    }

private:
    std::string remark() const {
        return fmt::format("{}Saved {}.", game_.summary.empty() ? "" : capitalised(game_.summary) + ". ", game_.when);
    }

    ListedGame game_;
};

class UnfinishedGamesPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        const std::vector<ListedGame>& games = menus.lobby().unfinished;
        if (games.empty()) return {{.label = "There are none", .enabled = false}};
        first_ = std::min(first_, (games.size() - 1) / kGamesOnAPage * kGamesOnAPage);
        const std::size_t end = std::min(first_ + kGamesOnAPage, games.size());
        std::vector<MenuRow> rows;
        for (std::size_t index = first_; index < end; ++index) rows.push_back(row_of(games[index]));
        if (end < games.size()) rows.push_back(page_row("Older", games.size() - end, end));
        if (first_ > 0) rows.push_back(page_row("Newer", first_, first_ - kGamesOnAPage));
        return rows;
    }

    void draw(const MenuView& view) const override { draw_list_page(view, kUnfinishedHeading); }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        return {kUnfinishedHeading};
    }

private:
    MenuRow row_of(const ListedGame& game) {
        MenuRow row = menus.link(label_of_game(game), [game](MenuNavigator& from) {
            return std::make_shared<UnfinishedGamePage>(from, game);
        });
        std::get<Button>(row.widget).value = game.when;
        row.warning = game.problem;
        return row;
    }

    MenuRow page_row(const char* label, std::size_t count, std::size_t first) {
        const auto turn = [this, first] {
            menus.play(MenuSound::Page);
            first_ = first;
        };
        return {label, Button{turn, fmt::format("{} more", count)}};
    }

    std::size_t first_ = 0;
};

}  // namespace

MenuPagePointer unfinished_games_page(MenuNavigator& menus) {
    menus.request(ListGames{});
    return std::make_shared<UnfinishedGamesPage>(menus);
}

}  // namespace shadowlight
