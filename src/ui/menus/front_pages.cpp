// The screens that stand in the dark of the cave: the title, the pause and the questions.
#include <fmt/core.h>

#include <algorithm>

#include "ui/draw/pen.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kFrontRoom{760.0F, 660.0F};

std::string_view note_on_difficulty(std::string_view difficulty) {
    if (difficulty == "gentle") return "For the story. The dark forgives mistakes.";
    if (difficulty == "normal") return "Listen, and spend your light with care.";
    if (difficulty == "nightmare") return "Few who wake down here see the day.";
    if (difficulty == "classic") return "The rules of the 2016 original: short and merciless.";
    return {};
}

// The name passes from the dark into a beam, letter by letter.
void draw_game_name(Canvas& canvas, Point at) {
    constexpr std::string_view kName = "SHADOWLIGHT";
    const Colour unlit{0.42F, 0.41F, 0.42F, 1.0F};
    const Colour lit{1.0F, 0.92F, 0.74F, 1.0F};
    canvas.glow(at + Point(520.0F, -26.0F), {290.0F, 110.0F}, faded(kLamplight, 0.12F));
    TextStyle style{.face = Face::Roman, .size = 78.0F, .halo = true};
    for (std::size_t i = 0; i < kName.size(); ++i) {
        style.colour = glm::mix(unlit, lit, glm::smoothstep(1.0F, 8.0F, static_cast<float>(i)));
        write(canvas, kName.substr(i, 1), at, style);
        at.x += text_width(canvas, kName.substr(i, 1), style) + 0.09F * style.size;
    }
}

Point prepare_column(Canvas& canvas, float dimming) {
    canvas.make_room(kFrontRoom);
    return shade_column(canvas, dimming);
}

void draw_choices(const MenuView& view, Point at) {
    draw_row_note(view, {at.x, draw_rows(view, at, {})}, {620.0F, 56.0F});
    draw_menu_prompts(view, at.x);
}

class TitlePage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Title; }

    std::vector<MenuRow> rows() override {
        return {begin_row(menus, "Begin"), difficulty_row(menus.lobby()), menus.link("Help", help_page),
                menus.link("Settings", settings_page), quit_row(menus)};
    }

    void draw(const MenuView& view) const override {
        const Point at = prepare_column(view.canvas, 0.0F);
        draw_game_name(view.canvas, at + Point(-4.0F, -130.0F));
        draw_rule(view.canvas, at + Point(-20.0F, -106.0F), at + Point(680.0F, -106.0F), 1.5F, faded(kChalk, 0.45F));
        write(view.canvas, "Three levels down. One flashlight.", at + Point(0.0F, -72.0F), kMenuNote);
        draw_choices(view, at + Point(0.0F, 16.0F));
    }
};

class PausePage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Pause; }

    std::vector<MenuRow> rows() override {
        const auto ask = [](const char* question, const MenuRow& answer) {
            return [=](MenuNavigator& from) {
                return question_page(from, question, "This climb, and all you found on it, will be lost.",
                                     "Keep climbing", {answer});
            };
        };
        return {{"Resume", Button{[this] { menus.go_back(); }}},
                menus.link("Help", help_page),
                menus.link("Journal", journal_page),
                menus.link("Settings", settings_page),
                menus.link("New game", ask("Begin again?", begin_row(menus, "Begin again"))),
                menus.link("Quit", ask("Quit the game?", quit_row(menus)))};
    }

    void draw(const MenuView& view) const override {
        const World& world = view.situation.world;
        const Point at = prepare_column(view.canvas, 0.4F);
        draw_menu_heading(view.canvas, "The dark waits", at + Point(0.0F, -190.0F), 440.0F);
        write(view.canvas,
              fmt::format("paused  /  {}  /  turn {}  /  seed {}", world.mode.difficulty, world.turn, world.seed),
              at + Point(0.0F, -144.0F), kMenuSmallPrint);
        draw_choices(view, at + Point(0.0F, -76.0F));
    }
};

class QuestionPage : public MenuPage {
public:
    QuestionPage(MenuNavigator& navigator, std::string question, std::string stakes, std::vector<MenuRow> answers)
        : MenuPage(navigator),
          question_(std::move(question)),
          stakes_(std::move(stakes)),
          answers_(std::move(answers)) {}

    std::vector<MenuRow> rows() override { return answers_; }

    void draw(const MenuView& view) const override {
        const Point at = prepare_column(view.canvas, 0.5F);
        draw_menu_heading(view.canvas, question_, at + Point(0.0F, -130.0F), 560.0F);
        const float below = write_paragraph(view.canvas, stakes_, at + Point(0.0F, -76.0F), 580.0F, kMenuNote);
        draw_choices(view, {at.x, below + 44.0F});
    }

private:
    std::string question_;
    std::string stakes_;
    std::vector<MenuRow> answers_;
};

}  // namespace

MenuPagePointer title_page(MenuNavigator& menus) { return std::make_shared<TitlePage>(menus); }

MenuPagePointer pause_page(MenuNavigator& menus) { return std::make_shared<PausePage>(menus); }

MenuPagePointer question_page(MenuNavigator& menus, std::string question, std::string stakes, std::string refusal,
                              std::vector<MenuRow> answers) {
    answers.insert(answers.begin(), {std::move(refusal), Button{[&menus] { menus.go_back(); }}});
    return std::make_shared<QuestionPage>(menus, std::move(question), std::move(stakes), std::move(answers));
}

MenuRow begin_row(MenuNavigator& menus, std::string label) {
    return {std::move(label), Button{[&menus] {
                menus.play(MenuSound::Confirm);
                menus.request(NewGame{menus.lobby().difficulty});
            }}};
}

MenuRow difficulty_row(Lobby& lobby) {
    const auto step = [&lobby](int steps) {
        const std::vector<std::string>& all = lobby.difficulties;
        lobby.difficulty = all[step_round(std::ranges::find(all, lobby.difficulty) - all.begin(), steps, all.size())];
    };
    return {"Difficulty", Choice{capitalised(lobby.difficulty), step},
            std::string(note_on_difficulty(lobby.difficulty))};
}

MenuRow quit_row(MenuNavigator& menus) {
    return {"Quit", Button{[&menus] { menus.request(Quit{}); }}};
}

}  // namespace shadowlight
