#include <algorithm>

#include <fmt/core.h>

#include "ui/draw/icons.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kEndRoom{760.0F, 680.0F};
constexpr Point kEndingTextRoom{680.0F, 160.0F};

struct EndColours {
    Colour ground;
    Colour glow;
    Colour title;
    Colour text;
    Colour quiet;
    Colour selected;
};

constexpr EndColours kDeathColours{kSoot,     {0.16F, 0.015F, 0.01F, 1.0F}, shaded(kBlood, 0.85F), kChalk, kAsh,
                                   kLamplight};
constexpr EndColours kDaylightColours{
    {0.66F, 0.65F, 0.6F, 1.0F}, {0.97F, 0.94F, 0.85F, 1.0F}, kInk, kInk, kFadedInk, kRedInk};

// Each relic found, in its place in the row; a dot for each one missed.
void draw_relic_row(Canvas& canvas, const Player& player, Point middle, const EndColours& colours) {
    for (int i = 0; i < kRelicCount; ++i) {
        const auto relic = static_cast<Relic>(i);
        const Point at = middle + Point(52.0F * (static_cast<float>(i) - (kRelicCount - 1) / 2.0F), 0.0F);
        if (std::ranges::find(player.relics, relic) != player.relics.end())
            sketch_relic({canvas, at, 20.0F, colours.text, 1.3F}, relic);
        else
            canvas.disc(at, 1.8F, faded(colours.quiet, 0.7F));
    }
}

}  // namespace

const EndingStory& ending_of(const World& world, const Story& story) {
    const EndingStory* earned = &story.death;
    if (world.over != Ending::Won) return *earned;
    for (const EndingStory& escape : story.escapes)
        if (escape.relics <= static_cast<int>(world.player.relics.size())) earned = &escape;
    return *earned;
}

void draw_end_page(const Page& page) {
    Canvas& canvas = page.canvas;
    const World& world = page.situation.world;
    const EndingStory& ending = ending_of(world, page.story);
    const EndColours& colours = world.over == Ending::Won ? kDaylightColours : kDeathColours;

    canvas.make_room(kEndRoom);
    const Point middle = canvas.size() / 2.0F;
    const auto row = [middle](float y) { return middle + Point(0.0F, y); };
    canvas.fill(canvas.screen(), colours.ground);
    canvas.glow(row(-150.0F), canvas.size() * Point(0.75F, 1.0F), colours.glow);

    const TextStyle title{
        .face = Face::Roman, .size = 60.0F, .colour = colours.title, .align = Align::Centre, .tracking = 0.04F};
    write(canvas, ending.title, row(-232.0F), shrunk_to_fit(canvas, ending.title, {kEndingTextRoom.x, 80.0F}, title));
    draw_rule(canvas, row(-208.0F) - Point(240.0F, 0.0F), row(-208.0F) + Point(240.0F, 0.0F), 1.5F,
              faded(colours.quiet, 0.7F));

    const TextStyle prose =
        shrunk_to_fit(canvas, ending.text, kEndingTextRoom,
                      {.face = Face::Italic, .size = 25.0F, .colour = colours.text, .align = Align::Centre});
    const float spare = kEndingTextRoom.y - paragraph_height(canvas, ending.text, kEndingTextRoom.x, prose);
    write_paragraph(canvas, ending.text, row(-168.0F + spare / 2.0F), kEndingTextRoom.x, prose);

    draw_relic_row(canvas, world.player, row(8.0F), colours);
    const TextStyle small_print{.size = 15.0F, .colour = colours.quiet, .align = Align::Centre, .tracking = 0.06F};
    write(canvas,
          fmt::format("{} of {} relics  /  level {}  /  turn {}  /  seed {}", world.player.relics.size(), kRelicCount,
                      world.level_number, world.turn, world.seed),
          row(60.0F), small_print);

    draw_menu(
        canvas, page.menu, row(130.0F),
        {.text = {.face = Face::Roman, .size = 26.0F, .colour = colours.quiet, .align = Align::Centre, .leading = 1.5F},
         .selected = colours.selected});
    if (page.menu.selection().choice == Choice::Begin)
        write(canvas, fmt::format("press {} for a new game", page.situation.prompts.name_of(Action::Confirm)),
              row(308.0F), small_print);
}

}  // namespace shadowlight
