#include <array>

#include "ui/draw/utf8.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kCreditsRoom{780.0F, 700.0F};
constexpr float kCreditsWidth = 660.0F;

struct Credit {
    std::string_view heading;
    std::string_view words;
};

constexpr std::array kCredits{
    Credit{"design",
           "Escape follows the design of Shadowlight (2016) by Alaina Traxler, Ryan Loos, HK Kahng and Justin Kincaid. "
           "The project also draws on the designs of Last the Night, Endless Dungeon, Escape from Darkness and 2D "
           "Factory. "
           "No code, text or art comes from any of them."},
    Credit{"code, story, pictures and sounds", "Made by language models."},
    Credit{"voices", "Synthesised with Festival's slt and Flite's rms, from Carnegie Mellon University."},
    Credit{"type", "EB Garamond and GNU Typewriter."},
    Credit{"licence",
           "Shadowlight is under the MIT licence. The libraries and fonts are listed, with their own, in its "
           "third-party notices."},
};

class CreditsPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    std::vector<MenuRow> rows() override { return {}; }

    void draw(const MenuView& view) const override {
        Canvas& canvas = view.canvas;
        canvas.make_room(kCreditsRoom);
        Point at = shade_column(canvas, 0.6F) - Point(0.0F, 272.0F);
        draw_menu_heading(canvas, "Credits", at, kCreditsWidth);
        TextStyle heading = kMenuSmallPrint;
        heading.colour = kLamplight;
        at.y += 64.0F;
        for (const Credit& credit : kCredits) {
            write(canvas, credit.heading, at, heading);
            at.y = 20.0F + write_paragraph(canvas, credit.words, at + Point(0.0F, 28.0F), kCreditsWidth,
                                           {.face = Face::Roman, .size = 22.0F, .halo = true, .leading = 1.2F});
        }
        draw_menu_prompts(view, at.x);
    }

    PageWords in_words(const Menu& /*menu*/, const Situation& /*situation*/) const override {
        PageWords words{"Credits"};
        for (const Credit& credit : kCredits)
            words.above.push_back(capitalised(std::string(credit.heading)) + "\n" + std::string(credit.words) + "\n");
        return words;
    }
};

}  // namespace

MenuPagePointer credits_page(MenuNavigator& menus) { return std::make_shared<CreditsPage>(menus); }

}  // namespace shadowlight
