#include <array>

#include "ui/draw/creature_sketches.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/settings_pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kBrightnessRoom{760.0F, 600.0F};

// Three figures on black, in the darkest greys that the cave uses. film.glsl multiplies light by the square of the
// brightness and, this near black, shows its square root: so such greys grow in step with the brightness.
void draw_calibration_picture(Canvas& canvas, Rect frame, float brightness) {
    constexpr std::array kGreys{0.035F, 0.08F, 0.17F};
    canvas.fill(frame, kSoot);
    for (std::size_t i = 0; i < kGreys.size(); ++i) {
        const Point at = frame.centre() + Point(180.0F * (static_cast<float>(i) - 1.0F), 0.0F);
        sketch_shadow({canvas, at, 105.0F, shaded(Colour(1.0F), kGreys[i] * brightness), 2.0F}, kSoot);
    }
}

class BrightnessPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        MenuRow row = setting_row(menus, *find_setting("picture", "brightness"));
        row.note = "Set it so that you can only just make out the figure on the left.";
        return {row};
    }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.make_room(kBrightnessRoom);
        const Point middle = canvas.size() / 2.0F;
        // The cave stays undimmed on either side, as a second guide.
        const Rect panel = Rect::around(middle, {600.0F, canvas.size().y});
        canvas.fill(panel, kSoot);
        canvas.gradient({panel.low - Point(90.0F, 0.0F), {panel.low.x, panel.high.y}}, faded(kSoot, 0.0F), kSoot);
        canvas.gradient({{panel.high.x, panel.low.y}, panel.high + Point(90.0F, 0.0F)}, kSoot, faded(kSoot, 0.0F));

        draw_calibration_picture(canvas, Rect::around(middle - Point(0.0F, 105.0F), {580.0F, 240.0F}),
                                 menus.lobby().settings.picture.brightness);
        draw_row_note(view, middle + Point(0.0F, 64.0F), {580.0F, 30.0F}, Align::Centre);
        draw_rows(view, middle + Point(-240.0F, 134.0F), {.width = 480.0F});
        draw_menu_prompts(view, middle.x - 240.0F);
    }
};

}  // namespace

MenuPagePointer brightness_page(MenuNavigator& menus) { return std::make_shared<BrightnessPage>(menus); }

}  // namespace shadowlight
