#include <algorithm>

#include <fmt/core.h>

#include "ui/draw/icons.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kEndRoom{760.0F, 680.0F};
constexpr Point kEndingTextRoom{560.0F, 160.0F};
constexpr float kEndRuleLength = 480.0F;
constexpr float kRelicPitch = 52.0F;
constexpr Colour kDeathGlow{0.16F, 0.015F, 0.01F, 1.0F};

// Where the words go, and the colour of their heading.
struct EndColumn {
    Point anchor{};
    Align align = Align::Left;
    Colour title{};

    Point row(float y) const { return anchor + Point(0.0F, y); }
    // The left end of something this wide.
    Point start(float y, float width) const {
        return row(y) - Point(align == Align::Centre ? width / 2.0F : 0.0F, 0.0F);
    }
};

EndColumn prepare_end_column(Canvas& canvas, const World& world) {
    canvas.make_room(kEndRoom);
    if (world.over == Ending::Won) {
        const Point edge = shade_column(canvas, 0.0F);
        // The ends of the lines reach the brightest part of the sky.
        canvas.glow(edge + Point(400.0F, -80.0F), {370.0F, 230.0F}, faded(kSoot, 0.35F));
        return {edge, Align::Left, kLamplight};
    }
    const Point middle = canvas.size() / 2.0F;
    canvas.fill(canvas.screen(), kSoot);
    canvas.glow(middle - Point(0.0F, 150.0F), canvas.size() * Point(0.75F, 1.0F), kDeathGlow);
    return {middle, Align::Centre, shaded(kBlood, 0.85F)};
}

// Each relic found, in its place in the row; a ring for each one missed.
void draw_relic_row(Canvas& canvas, const Player& player, Point start) {
    for (int i = 0; i < kRelicCount; ++i) {
        const auto relic = static_cast<Relic>(i);
        const Pen pen{canvas, start + Point(kRelicPitch * (static_cast<float>(i) + 0.5F), 0.0F), 20.0F, kChalk, 1.3F};
        if (std::ranges::find(player.relics, relic) != player.relics.end())
            sketch_relic(pen, relic);
        else
            pen.in(faded(kDust, 0.6F)).ring({}, 0.2F);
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
    const EndColumn column = prepare_end_column(canvas, world);
    const auto lettering = [&](Face face, float size, Colour colour) {
        return TextStyle{.face = face, .size = size, .colour = colour, .align = column.align, .halo = true};
    };

    write(canvas, ending.title, column.row(-232.0F),
          shrunk_to_fit(canvas, ending.title, {kEndingTextRoom.x, 80.0F}, lettering(Face::Roman, 60.0F, column.title)));
    const Point rule = column.start(-208.0F, kEndRuleLength);
    draw_rule(canvas, rule, rule + Point(kEndRuleLength, 0.0F), 1.5F, faded(kDust, 0.7F));

    const TextStyle prose = shrunk_to_fit(canvas, ending.text, kEndingTextRoom, lettering(Face::Italic, 25.0F, kChalk));
    const float spare = kEndingTextRoom.y - paragraph_height(canvas, ending.text, kEndingTextRoom.x, prose);
    write_paragraph(canvas, ending.text, column.row(-168.0F + spare / 2.0F), kEndingTextRoom.x, prose);

    draw_relic_row(canvas, world.player, column.start(12.0F, kRelicPitch * kRelicCount));
    const TextStyle small_print = lettering(Face::Typewriter, 15.0F, kDust);
    write(canvas,
          fmt::format("{} of {} relics  /  level {}  /  turn {}  /  seed {}", world.player.relics.size(), kRelicCount,
                      world.level_number, world.turn, world.seed),
          column.row(64.0F), small_print);

    MenuStyle menu;
    menu.text.size = 26.0F;
    menu.text.align = column.align;
    draw_menu(canvas, page.menu, column.row(130.0F), menu);
    if (page.menu.selection().choice == Choice::Begin)
        write(canvas, fmt::format("press {} for a new game", page.situation.prompts.name_of(Action::Confirm)),
              column.row(308.0F), small_print);
}

}  // namespace shadowlight
