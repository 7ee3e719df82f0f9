// The screens that stand in the dark of the cave: the title, the pause and those that hang from them.
#include <fmt/core.h>

#include "ui/draw/creature_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr Point kFrontRoom{760.0F, 600.0F};
constexpr TextStyle kFrontHeading{.face = Face::Roman, .size = 52.0F, .tracking = 0.04F, .halo = true};
constexpr TextStyle kFrontNote{.face = Face::Italic, .size = 21.0F, .colour = kDust, .halo = true};
constexpr TextStyle kFrontSmallPrint{.size = 15.0F, .colour = kDust, .tracking = 0.05F, .halo = true};

std::string_view note_on_difficulty(std::string_view difficulty) {
    if (difficulty == "gentle") return "For the story. The dark forgives mistakes.";
    if (difficulty == "normal") return "Listen, and spend your light with care.";
    if (difficulty == "nightmare") return "Few who wake down here see the day.";
    if (difficulty == "classic") return "The rules of the 2016 original: short and merciless.";
    return {};
}

Point prepare_column(Canvas& canvas, float dimming) {
    canvas.make_room(kFrontRoom);
    return shade_column(canvas, dimming);
}

void draw_choices(const Page& page, Point at) {
    const MenuStyle style;
    draw_menu(page.canvas, page.menu, at, style);
    if (page.menu.selection().choice == Choice::Difficulty) {
        const float below = style.text.line_height() * static_cast<float>(page.menu.items.size());
        write(page.canvas, note_on_difficulty(page.difficulty), at + Point(0.0F, below), kFrontNote);
    }
    const Prompts& prompts = page.situation.prompts;
    std::string hint = prompts.name_of(Action::Confirm) + ": choose";
    if (page.menu.screen != Screen::Title) hint += fmt::format("    {}: back", prompts.name_of(Action::Cancel));
    write(page.canvas, hint, {at.x, page.canvas.size().y - 30.0F}, kFrontSmallPrint);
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

void draw_question(const Page& page, std::string_view question) {
    const Point at = prepare_column(page.canvas, 0.4F);
    write(page.canvas, question, at + Point(0.0F, -150.0F), kFrontHeading);
    draw_rule(page.canvas, at + Point(-20.0F, -130.0F), at + Point(460.0F, -130.0F), 1.5F, faded(kChalk, 0.45F));
    write(page.canvas, "This climb, and all you found on it, will be lost.", at + Point(0.0F, -100.0F), kFrontNote);
    draw_choices(page, at + Point(0.0F, -30.0F));
}

}  // namespace

Point shade_column(Canvas& canvas, float dimming) {
    const Point size = canvas.size();
    const float left = std::max(60.0F, size.x / 2.0F - 530.0F);
    const std::array edges{0.0F, left + 160.0F, left + 420.0F, left + 780.0F, std::max(size.x, left + 780.0F)};
    const std::array shades{0.85F, 0.72F, 0.42F, 0.0F, 0.0F};
    const auto shade = [&](std::size_t i) { return faded(kSoot, glm::mix(shades[i], 1.0F, dimming)); };
    for (std::size_t i = 1; i < edges.size(); ++i)
        if (shade(i - 1).a > 0.0F) canvas.gradient({{edges[i - 1], 0.0F}, {edges[i], size.y}}, shade(i - 1), shade(i));
    return {left, size.y / 2.0F};
}

void draw_title_page(const Page& page) {
    const Point at = prepare_column(page.canvas, 0.0F);
    draw_game_name(page.canvas, at + Point(-4.0F, -130.0F));
    draw_rule(page.canvas, at + Point(-20.0F, -106.0F), at + Point(680.0F, -106.0F), 1.5F, faded(kChalk, 0.45F));
    TextStyle motto = kFrontNote;
    motto.size = 25.0F;
    write(page.canvas, "Three levels down. One flashlight.", at + Point(0.0F, -72.0F), motto);
    draw_choices(page, at + Point(0.0F, 16.0F));
}

void draw_pause_page(const Page& page) {
    const World& world = page.situation.world;
    const Point at = prepare_column(page.canvas, 0.4F);
    write(page.canvas, "The dark waits", at + Point(0.0F, -150.0F), kFrontHeading);
    draw_rule(page.canvas, at + Point(-20.0F, -130.0F), at + Point(460.0F, -130.0F), 1.5F, faded(kChalk, 0.45F));
    write(page.canvas,
          fmt::format("paused  /  {}  /  turn {}  /  seed {}", world.mode.difficulty, world.turn, world.seed),
          at + Point(0.0F, -104.0F), kFrontSmallPrint);
    draw_choices(page, at + Point(0.0F, -30.0F));
}

void draw_abandon_page(const Page& page) { draw_question(page, "Begin again?"); }

void draw_leave_page(const Page& page) { draw_question(page, "Quit the game?"); }

void draw_brightness_page(const Page& page) {
    Canvas& canvas = page.canvas;
    canvas.make_room(kFrontRoom);
    const Point middle = canvas.size() / 2.0F;
    // The cave stays undimmed on either side, as a second guide.
    const Rect panel = Rect::around(middle, {600.0F, canvas.size().y});
    canvas.fill(panel, kSoot);
    canvas.gradient({panel.low - Point(90.0F, 0.0F), {panel.low.x, panel.high.y}}, faded(kSoot, 0.0F), kSoot);
    canvas.gradient({{panel.high.x, panel.low.y}, panel.high + Point(90.0F, 0.0F)}, kSoot, faded(kSoot, 0.0F));

    const float brightness = page.settings.picture.brightness;
    draw_calibration_picture(canvas, Rect::around(middle - Point(0.0F, 125.0F), {580.0F, 240.0F}), brightness);
    TextStyle note = kFrontNote;
    note.align = Align::Centre;
    write(canvas, "Set it so that you can only just make out the figure on the left.", middle + Point(0.0F, 40.0F),
          note);

    const Point low = middle + Point(-170.0F, 84.0F);
    const Point high = middle + Point(170.0F, 84.0F);
    draw_rule(canvas, low, high, 1.5F, kAsh);
    canvas.disc(glm::mix(low, high, (brightness - kLowestBrightness) / (kHighestBrightness - kLowestBrightness)), 4.5F,
                kLamplight);

    MenuStyle style;
    style.text.align = Align::Centre;
    draw_menu(canvas, page.menu, middle + Point(0.0F, 134.0F), style);
}

}  // namespace shadowlight
