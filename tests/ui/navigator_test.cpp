#include "ui/menus/navigator.hpp"

#include "support/catch.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {
namespace {

// A slider, a toggle, and then more buttons than fit.
struct LongPage : MenuPage {
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> all{{"Volume", Slider{volume, 0.0F, 2.0F, 0.1F, "", [this](float to) { volume = to; }}},
                                 {"Lamp", Toggle{is_lit, [this](bool to) { is_lit = to; }}}};
        all.resize(40, {"Filler"});
        return all;
    }
    void draw(const MenuView& view) const override { draw_list_page(view, "Long"); }

    float volume = 1.0F;
    bool is_lit = false;
};

struct LongMenu {
    LongMenu() { menus.open(page); }

    const MenuLayout& layout() {
        canvas.begin({1280, 720}, 1.0F);
        menus.draw(canvas, game.frame_state());
        return menus.menu().layout;
    }
    bool shows_row(std::size_t row) { return layout().row_layouts[row].row.size().y > 0.0F; }

    TestGame game;
    Canvas canvas{SHADOWLIGHT_DATA_DIR "/fonts"};
    MenuNavigator menus{game.ui.menu_model()};
    std::shared_ptr<LongPage> page = std::make_shared<LongPage>(menus);
};

}  // namespace

TEST_CASE_METHOD(LongMenu, "a slider goes by notches, and follows a drag until it is let go") {
    menus.handle(settings::Action::MenuRight);
    CHECK(page->volume == 1.1F);
    const Rect track = layout().row_layouts[0].track;
    menus.click({glm::mix(track.low.x, track.high.x, 0.26F), track.centre().y});
    CHECK(page->volume == 0.5F);
    menus.point_at(track.high + 300.0F);
    CHECK(page->volume == 2.0F);
    menus.intercept(input::PointerReleased{});
    menus.point_at(track.centre());
    CHECK(page->volume == 2.0F);
    menus.click(layout().row_layouts[1].row.centre());
    CHECK(page->is_lit);
}

TEST_CASE_METHOD(LongMenu, "a long list scrolls by the wheel, by its bar, and after the selection") {
    CHECK_FALSE(shows_row(39));
    CHECK(menus.intercept(input::Pressed{settings::Control::WheelDown}));
    CHECK_FALSE(shows_row(0));
    menus.click(layout().scroll_bar.high - 1.0F);
    CHECK(shows_row(39));
    menus.select(39);
    menus.handle(settings::Action::MenuDown);
    CHECK(shows_row(0));
}

}  // namespace shadowlight::ui
