#include <algorithm>

#include <fmt/format.h>

#include "rules/power.hpp"
#include "ui/bestiary.hpp"
#include "ui/creature_words.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/draw/plant_sketches.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/map/route_map.hpp"
#include "ui/menus/game_rows.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/menus/pages.hpp"
#include "ui/menus/score_slip.hpp"
#include "ui/place_names.hpp"

namespace shadowlight {
namespace {

constexpr Point kEscapeRoom{760.0F, 680.0F};
constexpr Point kDeathRoom{1080.0F, 680.0F};
constexpr Point kTallDeathRoom{640.0F, 1080.0F};
constexpr Point kEndingTextRoom{560.0F, 160.0F};
constexpr float kEndRuleLength = 480.0F;
constexpr float kTallyWidth = 590.0F;
constexpr float kEndColumnRise = 30.0F;
constexpr float kTrophyPitch = 52.0F;
constexpr Colour kDeathGlow{0.16F, 0.015F, 0.01F, 1.0F};

// Where the words and the map go, and the colour of the heading.
struct EndColumn {
    Point anchor{};
    Align align = Align::Left;
    Colour title{};
    Rect slip;  // of the route, or of the scores

    Point row(float y) const { return anchor + Point(0.0F, y - kEndColumnRise); }
    // The left end of something this wide.
    Point start(float y, float width) const {
        return row(y) - Point(align == Align::Centre ? width / 2.0F : 0.0F, 0.0F);
    }
};

EndColumn prepare_end_column(Canvas& canvas, const World& world) {
    if (world.over == Ending::Won) {
        canvas.make_room(kEscapeRoom);
        const Point edge = shade_column(canvas, 0.0F);
        // The ends of the lines reach the brightest part of the sky.
        canvas.glow(edge + Point(400.0F, -80.0F), {370.0F, 230.0F}, faded(kSoot, 0.35F));
        return {edge, Align::Left, kLamplight, {edge + Point(370.0F, 88.0F), edge + Point(640.0F, 326.0F)}};
    }
    const bool is_tall = canvas.size().y > canvas.size().x;
    canvas.make_room(is_tall ? kTallDeathRoom : kDeathRoom);
    const Point middle = canvas.size() / 2.0F;
    canvas.fill(canvas.screen(), kSoot);
    canvas.glow(middle - Point(0.0F, 150.0F), canvas.size() * Point(0.75F, 1.0F), kDeathGlow);
    if (is_tall)
        return {middle - Point(0.0F, 210.0F), Align::Centre, shaded(kBlood, 0.85F),
                Rect::around(middle + Point(0.0F, 280.0F), {480.0F, 350.0F})};
    return {middle - Point(230.0F, 0.0F), Align::Centre, shaded(kBlood, 0.85F),
            Rect::around(middle + Point(295.0F, 10.0F), {420.0F, 470.0F})};
}

std::string cause_of_death(const World& world) {
    if (world.impaled) return "The spikes came up, and you were standing on them.";
    if (world.killer) {
        const CreatureKind& kind = world.mode.creatures[*world.killer];
        const bool borrows_words = world.mode.fights && kind.shape() != kind.name;
        return borrows_words ? capitalised(the_creature(kind)) + " struck you down." : portrait_of(kind).killed_you;
    }
    if (world.player.light != Light::Off) return "Your sanity wore away, with the light still burning.";
    return world.player.power > 0 ? "The dark ate your mind while your light was off."
                                  : "Your battery died, and the dark ate your mind.";
}

std::string times_caught(const World& world) {
    switch (world.restarts) {
        case 0: return "never caught";
        case 1: return "caught once";
        case 2: return "caught twice";
        default: return fmt::format("caught {} times", world.restarts);
    }
}

std::string tally_of(const World& world, const Contents& contents) {
    const std::vector<Bay>& rooms = world.level().bays;
    if (contents.plant)
        return fmt::format("{} of {} / {} of {} / {} / seed {}", generators_running(world.level()),
                           counted(generators_needed(world), "generator"), std::ranges::count_if(rooms, &Bay::entered),
                           counted(static_cast<int>(rooms.size()), "room"), counted(world.turn, "turn"), world.seed);
    std::string tally;
    if (contents.relics) tally += fmt::format("{} of {} relics / ", world.player.relics.size(), kRelicCount);
    if (world.checkpoint) tally += times_caught(world) + " / ";
    if (contents.objects) tally += fmt::format("{} gold / ", world.player.gold);
    return tally + fmt::format("{} {} / {} {} / seed {}", word_for_level(world.mode), world.level_number, world.turn,
                               world.turn == 1 ? "turn" : "turns", world.seed);
}

std::string standing_of(const World& world, const Lobby& lobby) {
    std::string points = counted(points_of(world), world.mode.scoring == Scoring::Kills ? "kill" : "point");
    if (world.mode.endless) points += fmt::format(" by level {}", world.level_number);
    if (!lobby.result) return points + ", outside the scores";
    const std::optional<int> place = lobby.scores.place_of(*lobby.result);
    if (!place) return points;
    return *place == 1 ? points + ": the best yet" : fmt::format("{}: number {} in the scores", points, *place);
}

// What there was to be had, each as its sketch if the player came by it and otherwise empty.
using Trophies = std::vector<std::function<void(const Pen&)>>;

Trophies relics_found(const Player& player) {
    Trophies trophies(kRelicCount);
    for (const Relic relic : player.relics)
        trophies[static_cast<std::size_t>(relic)] = [relic](const Pen& pen) { sketch_relic(pen, relic); };
    return trophies;
}

Trophies creatures_reached(const World& world) {
    Trophies trophies;
    for (const CreatureKind& kind : world.mode.creatures) {
        trophies.emplace_back();
        if (first_level_of(world.mode, kind.sign) > world.level_number) continue;
        trophies.back() = [sketch = portrait_of(kind).awake](const Pen& pen) { sketch(pen, kSoot); };
    }
    return trophies;
}

Trophies ladders_climbed(const World& world) {
    Trophies trophies(world.floors.size());
    std::fill_n(trophies.begin(), world.level_number - (world.over == Ending::Won ? 0 : 1), sketch_ladder);
    return trophies;
}

Trophies objects_worn_at_end(const World& world) {
    Trophies trophies(kWornSlots);
    for (int slot = 0; slot < kWornSlots; ++slot)
        if (world.player.worn[slot])
            trophies[slot] = [slot](const Pen& pen) { sketch_object(pen, type_in_slot(slot)); };
    return trophies;
}

Trophies generators_and_lift(const World& world) {
    Trophies trophies(generators_running(world.level()), [](const Pen& pen) { sketch_generator(pen, true); });
    trophies.resize(trophies.size() + generators_lacking(world) + 1);
    if (world.over == Ending::Won) trophies.back() = sketch_lift;
    return trophies;
}

Trophies trophies_of(const World& world, const Contents& contents) {
    if (contents.plant) return generators_and_lift(world);
    if (contents.objects) return objects_worn_at_end(world);
    if (contents.relics) return relics_found(world.player);
    return has_chambers(world.mode) ? creatures_reached(world) : ladders_climbed(world);
}

// A ring stands in the place of each one missed.
void draw_trophies(Canvas& canvas, const Trophies& trophies, const EndColumn& column) {
    const auto count = static_cast<float>(trophies.size());
    const float pitch = std::min(kTrophyPitch, kTallyWidth / std::max(count, 1.0F));
    const Point start = column.start(2.0F, pitch * count);
    for (std::size_t i = 0; i < trophies.size(); ++i) {
        const Pen pen{canvas, start + Point(pitch * (static_cast<float>(i) + 0.5F), 0.0F), 20.0F * pitch / kTrophyPitch,
                      kChalk, 1.3F};
        if (trophies[i])
            trophies[i](pen);
        else
            pen.in(faded(kDust, 0.6F)).ring({}, 0.2F);
    }
}

void draw_ending(const MenuView& view, const Lobby& lobby) {
    Canvas& canvas = view.canvas;
    const Story& story = lobby.game.story;
    const World& world = view.situation.world;
    const EndingStory& ending = ending_of(world, story);
    const EndColumn column = prepare_end_column(canvas, world);
    const auto lettering = [&](Face face, float size, Colour colour) {
        return TextStyle{.face = face, .size = size, .colour = colour, .align = column.align, .halo = true};
    };

    write(canvas, ending.title, column.row(-232.0F),
          shrunk_to_fit(canvas, ending.title, {kEndingTextRoom.x, 80.0F}, lettering(Face::Roman, 60.0F, column.title)));
    const Point rule = column.start(-208.0F, kEndRuleLength);
    draw_rule(canvas, rule, rule + Point(kEndRuleLength, 0.0F), 1.5F, faded(kDust, 0.7F));

    const float cause_height = world.over == Ending::Dead ? 36.0F : 0.0F;
    if (world.over == Ending::Dead)
        write(canvas, cause_of_death(world), column.row(-170.0F),
              narrowed_to(canvas, cause_of_death(world), kTallyWidth, lettering(Face::Roman, 26.0F, kAlarm)));
    const Point room = kEndingTextRoom - Point(0.0F, cause_height);
    const TextStyle prose = shrunk_to_fit(canvas, ending.text, room, lettering(Face::Italic, 25.0F, kChalk));
    const float spare = room.y - paragraph_height(canvas, ending.text, room.x, prose);
    write_paragraph(canvas, ending.text, column.row(cause_height - 168.0F + spare / 2.0F), room.x, prose);
    if (world.mode.scoring == Scoring::Kills)
        draw_score_slip(canvas, column.slip, lobby);
    else
        draw_route_map(canvas, column.slip, world,
                       world.mode.endless ? fmt::format("Level {}", world.level_number) : name_of_level(world, story));

    draw_trophies(canvas, trophies_of(world, lobby.game.contents), column);
    const TextStyle small_print = lettering(Face::Typewriter, 15.0F, kDust);
    const std::string tally = tally_of(world, lobby.game.contents);
    write(canvas, tally, column.row(48.0F),
          shrunk_to_fit(canvas, tally, {kTallyWidth, small_print.line_height()}, small_print));

    write(canvas, standing_of(world, lobby), column.row(84.0F), lettering(Face::Roman, 25.0F, kChalk));

    MenuStyle menu;
    menu.text.size = 24.0F;
    menu.text.leading = 1.33F;
    menu.text.align = column.align;
    draw_rows(view, column.row(140.0F), menu);
    draw_menu_prompts(view, column.start(0.0F, 130.0F).x);
}

class EndPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::End; }

    std::vector<MenuRow> rows() override {
        const Lobby& lobby = menus.lobby();
        std::vector<MenuRow> rows{request_row(menus, "New game", lobby.next)};
        if (lobby.result && lobby.scores.place_of(*lobby.result))
            rows.push_back(menus.link(
                lobby.result->name.empty() ? "Leave your name" : "Not " + lobby.result->name + "?", name_page));
        rows.push_back(menus.link("Scores", scores_page));
        rows.push_back(menus.link("Journal", journal_page));
        rows.push_back(request_row(menus, "Go to the title", LeaveGame{}));
        rows.push_back(request_row(menus, "Quit", Quit{}));
        return rows;
    }

    void draw(const MenuView& view) const override { draw_ending(view, menus.lobby()); }

    PageWords in_words(const Menu& /*menu*/, const Situation& situation) const override {
        const World& world = situation.world;
        const Lobby& lobby = menus.lobby();
        const EndingStory& ending = ending_of(world, lobby.game.story);
        PageWords words{ending.title,
                        {ending.text, "", tally_of(world, lobby.game.contents), standing_of(world, lobby)}};
        if (world.over == Ending::Dead) words.above.insert(words.above.begin(), cause_of_death(world));
        if (world.mode.scoring == Scoring::Kills) words.below = top_scores_in_words(lobby);
        return words;
    }
};

}  // namespace

const EndingStory& ending_of(const World& world, const Story& story) {
    // A mode that has no end may yet be played on a map that has one.
    static const EndingStory plain_escape{.title = "Out", .text = "There is daylight, and nothing has followed you."};
    if (world.over != Ending::Won) return story.death;
    const EndingStory* earned = &plain_escape;
    for (const EndingStory& escape : story.escapes)
        if (escape.relics <= static_cast<int>(world.player.relics.size())) earned = &escape;
    return *earned;
}

MenuPagePointer end_page(MenuNavigator& menus) { return std::make_shared<EndPage>(menus); }

}  // namespace shadowlight
