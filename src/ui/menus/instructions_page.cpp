// The notebook's first leaves: the goal, the light, sanity, the creatures, and then the controls.
#include <fmt/core.h>

#include "ui/draw/creature_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

struct Plate {
    void (*sketch)(const Pen&);
    std::string_view caption;
    std::string_view words;
};

struct Chapter {
    std::string_view heading;
    std::array<Plate, 4> plates;
};

constexpr std::array<Chapter, 4> kChapters{{
    {"The way out",
     {{{sketch_ladder, "Climb", "You wake three levels down. Find the ladder on each, and reach daylight."},
       {sketch_draught, "Follow the air", "A draught blows toward a ladder. The map keeps all you have seen."},
       {sketch_key, "Open what you like", "A key opens one gate. The way out never needs one."},
       {sketch_noise, "Stop and listen",
        "Nothing moves until you step, wait or crank. Looking round takes no turn."}}}},
    {"The light",
     {{{[](const Pen& pen) { sketch_flashlight(pen, Light::Low); }, "Low",
        "For travel. It lasts, and holds a creature back for a few turns."},
       {[](const Pen& pen) { sketch_flashlight(pen, Light::High); }, "High",
        "Burns what comes at you. It drains the battery, and is seen from far off."},
       {[](const Pen& pen) { sketch_flashlight(pen, Light::Off); }, "Off",
        "Hides you, shakes off what hunts you, and lets you pass a sleeper."},
       {sketch_battery, "When it fails",
        "A spare goes in by itself. With none, crank: it costs sanity, and is heard."}}}},
    {"Sanity",
     {{{[](const Pen& pen) { sketch_eye(pen, 0.0F); }, "All the health you have", "The high beam slowly mends it."},
       {[](const Pen& pen) { sketch_eye(pen, 1.0F); }, "The dark eats it",
        "Every turn with the light off costs some. When it is gone, so are you."},
       {sketch_warning, "They eat it faster", "A creature beside you warns before it strikes. Turn the beam on it."},
       {sketch_relic_mark, "Relics restore it", "Each has a tape. How many you find changes how it ends."}}}},
    {"What lives down here",
     {{{[](const Pen& pen) { sketch_shadow(pen, kPaper); }, "Shadow",
        "Comes through the rock. Keep the high beam on it until it is thrown off."},
       {[](const Pen& pen) { sketch_curled_sleeper(pen, kPaper); }, "Sleeper",
        "Keep the beam off it. If it wakes it will find you, so outwalk it."},
       {[](const Pen& pen) { sketch_stalker(pen, kPaper); }, "Stalker",
        "It does not burn. Go dark when you hear it, and back away."},
       {[](const Pen& pen) { sketch_burrower(pen, kPaper); }, "Burrower",
        "Digs its own way, and light only slows it. Keep moving."}}}},
}};

constexpr std::size_t kInstructionSpreads = kChapters.size() / 2 + 1;

void draw_chapter(Canvas& canvas, Rect leaf, const Chapter& chapter) {
    constexpr float kIndent = 116.0F;
    constexpr float kPlateHeight = 116.0F;
    float y = draw_leaf_heading(canvas, leaf, chapter.heading) + 8.0F;
    for (const Plate& plate : chapter.plates) {
        plate.sketch({canvas, {leaf.low.x + 44.0F, y + 22.0F}, 38.0F, kInk, 2.3F});
        write(canvas, plate.caption, {leaf.low.x + kIndent, y},
              {.face = Face::Roman, .size = 25.0F, .colour = kBlueInk});
        write_paragraph(canvas, plate.words, {leaf.low.x + kIndent, y + 27.0F}, leaf.size().x - kIndent, kLeafProse);
        y += kPlateHeight;
    }
}

class InstructionsPage : public MenuPage {
public:
    using MenuPage::MenuPage;

    std::vector<MenuRow> rows() override {
        return {{"Page", Choice{fmt::format("{} of {}", spread_ + 1, kInstructionSpreads),
                                [this](int steps) { spread_ = step_round(spread_, steps, kInstructionSpreads); }}}};
    }

    void draw(const MenuView& view) const override {
        const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
        if (2 * spread_ == kChapters.size()) {
            draw_help(view.canvas, leaves, view.situation.prompts, menus.lobby().next.difficulty);
        } else {
            draw_chapter(view.canvas, leaves[0], kChapters[2 * spread_]);
            draw_chapter(view.canvas, leaves[1], kChapters[2 * spread_ + 1]);
        }
        MenuStyle turner = kLeafMenu;
        turner.text.size = 21.0F;
        draw_rows(view, leaves[1].high - Point(196.0F, -4.0F), turner);
        draw_menu_prompts(view, leaves[0].low.x);
    }

private:
    std::size_t spread_ = 0;
};

}  // namespace

MenuPagePointer instructions_page(MenuNavigator& menus) { return std::make_shared<InstructionsPage>(menus); }

}  // namespace shadowlight
