// The look of each screen but play.
#pragma once

#include "rules/story.hpp"
#include "settings/settings.hpp"
#include "ui/menus/menu_painter.hpp"
#include "ui/situation.hpp"

namespace shadowlight {

// What a screen is drawn with, and from.
struct Page {
    Canvas& canvas;
    Menu& menu;
    const Situation& situation;
    const Story& story;
    const Settings& settings;
    const std::string& difficulty;  // of the next game
};

// Darkens the left of the screen for a column of words, and the rest by `dimming`. Returns the middle of the
// column's left edge.
Point shade_column(Canvas& canvas, float dimming);

void draw_title_page(const Page& page);
void draw_pause_page(const Page& page);
void draw_abandon_page(const Page& page);
void draw_leave_page(const Page& page);
void draw_brightness_page(const Page& page);
void draw_help_page(const Page& page);
void draw_journal_page(const Page& page);
// A death covers the whole screen; an escape leaves the dawn in sight.
void draw_end_page(const Page& page);

// The ending that this finished game has earned.
const EndingStory& ending_of(const World& world, const Story& story);

}  // namespace shadowlight
