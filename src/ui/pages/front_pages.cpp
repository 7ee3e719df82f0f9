// The screens that stand in the dark of the cave: the title, the pause, the questions and the credits.
#include <array>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "input/mode_actions.hpp"
#include "ui/draw/pen.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/pages/game_pages.hpp"
#include "ui/pages/pages.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kTitleMinSize{780.0F, 720.0F};
constexpr float kTitleRows = 9.0F;  // any more are set closer together

// The name passes from the dark into a beam, letter by letter.
void draw_game_name(Canvas& canvas, Point at) {
    constexpr std::string_view kName = "SHADOWLIGHT";
    const Colour unlit{0.42F, 0.41F, 0.42F, 1.0F};
    const Colour lit{1.0F, 0.92F, 0.74F, 1.0F};
    canvas.glow(at + Point(520.0F, -26.0F), {290.0F, 110.0F}, faded(kLamplight, 0.12F));
    TextStyle style{.face = Face::Roman, .size = 78.0F, .halo = true};
    for (std::size_t i = 0; i < kName.size(); ++i) {
        style.colour = glm::mix(unlit, lit, glm::smoothstep(1.0F, 8.0F, static_cast<float>(i)));
        draw_text(canvas, kName.substr(i, 1), at, style);
        at.x += text_width(canvas, kName.substr(i, 1), style) + 0.09F * style.size;
    }
}

MenuRow continue_row(MenuNavigator& menus) {
    const SaveSummary& save = menus.model().save;
    MenuRow row = request_row(menus, content::tr(save.is_backup ? "title.continue_from_backup" : "title.continue"),
                              ContinueGame{}, save.summary);
    if (!save.can_continue && save.problem.empty()) row.note = content::tr("title.nothing_to_continue");
    row.warning = save.problem;
    row.enabled = save.can_continue;
    return row;
}

MenuRow unfinished_games_row(MenuNavigator& menus) {
    MenuRow row = menus.link(content::tr("unfinished.title"), unfinished_games_page,
                             content::tr("title.unfinished.note", {{"count", menus.model().save.count}}));
    row.shortcut = 'u';
    return row;
}

MenuRow editor_row(MenuNavigator& menus) {
    MenuRow row = request_row(menus, content::tr("title.editor"), OpenEditor{}, content::tr("title.editor.note"));
    if (menus.model().has_unsaved_draft) row.warning = content::tr("title.editor.unsaved");
    return row;
}

class TitlePage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Title; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows{continue_row(menus), menus.link(content::tr("new_game.title"), new_game_page)};
        if (menus.model().save.count > 0) rows.push_back(unfinished_games_row(menus));
        rows.insert(rows.end(), {menus.link(content::tr("title.instructions"), instructions_page),
                                 menus.link(content::tr("title.scores"), scores_page)});
        if (menus.model().has_window) rows.push_back(editor_row(menus));
        rows.insert(rows.end(), {menus.link(content::tr("settings.title"), settings_page),
                                 menus.link(content::tr("credits.title"), credits_page),
                                 request_row(menus, content::tr("menu.quit"), Quit{})});
        return rows;
    }

    void draw(const MenuView& view) const override {
        view.canvas.require_size(kTitleMinSize);
        const Point at = shade_column(view.canvas, 0.0F) - Point(0.0F, 232.0F);
        draw_game_name(view.canvas, at - Point(4.0F, 0.0F));
        draw_rule(view.canvas, at + Point(-20.0F, 24.0F), at + Point(680.0F, 24.0F), 1.5F, faded(kChalk, 0.45F));
        TextStyle motto = kMenuNote;
        motto.size = 25.0F;
        draw_text(view.canvas, content::tr("title.motto"), at + Point(0.0F, 58.0F), motto);
        MenuStyle style;
        style.text.leading *= std::min(1.0F, kTitleRows / static_cast<float>(view.menu.rows.size()));
        draw_row_note(view, {at.x, draw_rows(view, at + Point(0.0F, 128.0F), style)}, {660.0F, 64.0F});
        draw_menu_prompts(view, at.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        return {"S H A D O W L I G H T", {content::tr("title.motto")}};
    }
};

MenuPagePointer abandon_page(MenuNavigator& menus) {
    const std::string& context = menus.model().game.mode.presentation.words;
    return question_page(menus, content::tr_in(context, "abandon.question"), content::tr_in(context, "abandon.loss"),
                         content::tr_in(context, "abandon.no"),
                         {request_row(menus, content::tr("abandon.yes"), AbandonGame{})});
}

class PausePage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Pause; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows{{content::tr("pause.resume"), Button{[this] { menus.go_back(); }}},
                                  menus.link(content::tr("action.help"), help_page),
                                  menus.link(content::tr("action.journal"), journal_page),
                                  menus.link(content::tr("settings.title"), settings_page)};
        if (input::is_action_available(menus.model().game.mode, settings::Action::ListCreatures))
            rows.insert(rows.begin() + 1, menus.link(content::tr("pause.creatures"), creatures_page));
        if (input::is_action_available(menus.model().game.mode, settings::Action::Inventory))
            rows.insert(rows.begin() + 1, menus.link(content::tr("action.inventory"), inventory_page));
        if (menus.model().is_playtest) {
            rows.insert(rows.begin() + 1, request_row(menus, content::tr("pause.back_to_editor"), LeaveGame{}));
            return rows;
        }
        const bool is_saved = !menus.model().is_watching;
        rows.push_back(
            request_row(menus, content::tr(is_saved ? "pause.save_and_leave" : "menu.go_to_title"), LeaveGame{}));
        rows.push_back(request_row(menus, content::tr(is_saved ? "action.quit" : "menu.quit"), Quit{}));
        if (is_saved) rows.push_back(menus.link(content::tr("pause.abandon"), abandon_page));
        return rows;
    }

    void draw(const MenuView& view) const override {
        const PageText words = as_text(view.menu, view.frame_state);
        draw_column_page(view, words.heading, words.above.front());
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& frame_state) const override {
        const rules::World& world = frame_state.world;
        return {
            content::tr("pause.title"),
            {content::tr_in(world.mode.presentation.words, world.mode.last_level() > 1 ? "pause.place" : "pause.turn",
                            {{"level", world.level_number},
                             {"turn", world.turn},
                             {"difficulty", files::capitalised(world.mode.difficulty)},
                             {"seed", world.seed}})}};
    }
};

class QuestionPage : public MenuPage {
public:
    QuestionPage(MenuNavigator& navigator, std::string question, std::string detail, std::vector<MenuRow> answers)
        : MenuPage(navigator),
          question_(std::move(question)),
          detail_(std::move(detail)),
          answers_(std::move(answers)) {}

    std::vector<MenuRow> rows() override { return answers_; }

    void draw(const MenuView& view) const override { draw_column_page(view, question_, detail_); }

    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        return {question_, {detail_}};
    }

private:
    std::string question_;
    std::string detail_;
    std::vector<MenuRow> answers_;
};

constexpr Point kCreditsMinSize{780.0F, 700.0F};
constexpr float kCreditsWidth = 660.0F;

struct Credit {
    std::string_view heading_key;
    std::string_view text_key;
};

constexpr auto kCredits = std::to_array<Credit>({
    {"credits.design.heading", "credits.design"},
    {"credits.making.heading", "credits.making"},
    {"credits.voices.heading", "credits.voices"},
    {"credits.type.heading", "credits.type"},
    {"credits.licence.heading", "credits.licence"},
});

class CreditsPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.require_size(kCreditsMinSize);
        Point at = shade_column(canvas, 0.6F) - Point(0.0F, 272.0F);
        draw_menu_heading(canvas, content::tr("credits.title"), at, kCreditsWidth);
        TextStyle heading = kMenuSmallPrint;
        heading.colour = kLamplight;
        at.y += 64.0F;
        for (const Credit& credit : kCredits) {
            draw_text(canvas, content::tr(credit.heading_key), at, heading);
            at.y = 20.0F + draw_paragraph(canvas, content::tr(credit.text_key), at + Point(0.0F, 28.0F), kCreditsWidth,
                                          {.face = Face::Roman, .size = 22.0F, .halo = true, .leading = 1.2F});
        }
        draw_menu_prompts(view, at.x);
    }

    PageText as_text(const Menu& /*menu*/, const FrameState& /*frame_state*/) const override {
        PageText words{content::tr("credits.title")};
        for (const Credit& credit : kCredits)
            words.above.push_back(files::capitalised(content::tr(credit.heading_key)) + "\n" +
                                  content::tr(credit.text_key) + "\n");
        return words;
    }
};

}  // namespace

MenuPagePointer title_page(MenuNavigator& menus) { return std::make_shared<TitlePage>(menus); }

MenuPagePointer pause_page(MenuNavigator& menus) { return std::make_shared<PausePage>(menus); }

MenuPagePointer question_page(MenuNavigator& menus, std::string question, std::string detail, std::string cancel_label,
                              std::vector<MenuRow> answers) {
    answers.insert(answers.begin(), {std::move(cancel_label), Button{[&menus] { menus.go_back(); }}});
    return std::make_shared<QuestionPage>(menus, std::move(question), std::move(detail), std::move(answers));
}

MenuPagePointer credits_page(MenuNavigator& menus) { return std::make_shared<CreditsPage>(menus); }

}  // namespace shadowlight::ui
