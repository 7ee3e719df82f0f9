#include "ui/pages/brightness_page.hpp"

#include <array>
#include <utility>

#include "content/words/words.hpp"
#include "ui/icons.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/pages/settings_pages.hpp"

namespace shadowlight::ui {
namespace {

constexpr Point kBrightnessMinSize{760.0F, 640.0F};
constexpr float kBrightnessRowWidth = 480.0F;

// One figure should be lost and the next just seen, which bounds the brightness from both sides. The middle one has
// the darkest grey that matters in the cave. film.glsl multiplies light by the square of the brightness and, this near
// black, shows its square root: so such greys grow in step with the brightness.
void draw_calibration_picture(Canvas& canvas, Point middle, float brightness) {
    constexpr std::array kGreys{0.012F, 0.04F, 0.11F};
    for (std::size_t i = 0; i < kGreys.size(); ++i) {
        const Point at = middle + Point(180.0F * (static_cast<float>(i) - 1.0F), 0.0F);
        icon("creature")
            .with_pale(kSoot)
            .draw({canvas, at, 105.0F, shaded(Colour(1.0F), kGreys[i] * brightness), 2.0F});
    }
}

class BrightnessPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        return {setting_row(menus, *settings::find_setting("picture", "brightness"))};
    }

    // The cave stays undimmed on either side, as a second guide.
    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.require_size(kBrightnessMinSize);
        const Rect panel = Rect::around(canvas.size() / 2.0F, {600.0F, canvas.size().y});
        canvas.fill(panel, kSoot);
        canvas.gradient({panel.low - Point(90.0F, 0.0F), {panel.low.x, panel.high.y}}, faded(kSoot, 0.0F), kSoot);
        canvas.gradient({{panel.high.x, panel.low.y}, panel.high + Point(90.0F, 0.0F)}, kSoot, faded(kSoot, 0.0F));
        draw_menu_prompts(view, draw_calibration(view));
    }

protected:
    // Returns the left edge of the rows. The words keep away from the figures, which their glare would hide.
    float draw_calibration(const MenuView& view) const {
        const Point middle = view.canvas.size() / 2.0F;
        draw_calibration_picture(view.canvas, middle - Point(0.0F, 100.0F), menus.model().settings.picture.brightness);
        TextStyle guide = kMenuNote;
        guide.colour = kAsh;
        guide.align = Align::Centre;
        draw_paragraph(view.canvas, content::tr("settings.brightness.guide"), middle + Point(0.0F, 96.0F), 540.0F,
                       guide);
        const float left = middle.x - kBrightnessRowWidth / 2.0F;
        draw_rows(view, {left, middle.y + 186.0F}, {.width = kBrightnessRowWidth});
        return left;
    }
};

class BrightnessCheckPage : public BrightnessPage {
public:
    BrightnessCheckPage(MenuNavigator& navigator, NewGame game) : BrightnessPage(navigator), game_(std::move(game)) {}

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows = BrightnessPage::rows();
        rows.push_back({content::tr("new_game.begin"), Button{[this] { begin(); }}});
        return rows;
    }

    // Whichever row is selected, sideways sets the brightness and one press goes on.
    bool handle(settings::Action action) override {
        if (action == settings::Action::MenuLeft || action == settings::Action::MenuRight) menus.select(0);
        if (action != settings::Action::Confirm) return false;
        begin();
        return true;
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.require_size(kBrightnessMinSize);
        canvas.fill(canvas.screen(), kSoot);
        draw_text(canvas, content::tr("settings.brightness.check"), canvas.size() / 2.0F - Point(0.0F, 270.0F),
                  {.face = Face::Roman, .size = 30.0F, .colour = shaded(kAsh, 0.7F), .align = Align::Centre});
        const float left = draw_calibration(view);
        if (view.pointer) return draw_menu_prompts(view, left);
        const input::Prompts& prompts = view.frame_state.prompts;
        draw_menu_prompts(view, left,
                          {{sideways_control(prompts), content::tr("menu.change")},
                           {prompts.name_of(settings::Action::Confirm), content::tr("menu.begin")}});
    }

private:
    void begin() {
        menus.model().settings.picture.brightness_checked = true;
        menus.request(SettingsChanged{});
        menus.play(audio::MenuSound::Confirm);
        menus.request(game_);
    }

    NewGame game_;
};

}  // namespace

MenuPagePointer brightness_page(MenuNavigator& menus) { return std::make_shared<BrightnessPage>(menus); }

bool needs_brightness_check(const MenuModel& menu_model) {
    const settings::PictureSettings& picture = menu_model.settings.picture;
    return menu_model.has_window && !picture.brightness_checked &&
           picture.brightness == settings::PictureSettings{}.brightness;
}

MenuPagePointer brightness_check_page(MenuNavigator& menus, const NewGame& game) {
    return std::make_shared<BrightnessCheckPage>(menus, game);
}

}  // namespace shadowlight::ui
