#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "content/modes/story.hpp"
#include "input/input_event.hpp"
#include "rules/event.hpp"
#include "settings/action.hpp"
#include "settings/settings.hpp"
#include "ui/draw_list.hpp"
#include "ui/frame_state.hpp"
#include "ui/hud/frame_stats.hpp"
#include "ui/hud/replay_bar.hpp"
#include "ui/menus/menu.hpp"
#include "ui/menus/menu_model.hpp"
#include "ui/request.hpp"

namespace shadowlight::ui {

// Everything that is drawn flat: the HUD, the map and the menus. All points and sizes are in framebuffer pixels.
class Interface {
public:
    // The settings must outlive it. It starts on the title screen, which offers `modes`.
    // Throws std::runtime_error if a font cannot be read.
    Interface(const std::filesystem::path& font_folder, settings::Settings& settings, std::vector<ModeOption> modes);
    ~Interface();

    // What the menus show of saves and scores is told to them here.
    MenuModel& menu_model();
    void show_title();
    // Goes to Screen::Play, and forgets the last game.
    void begin_game(const rules::World& world, const content::Story& story,
                    std::vector<files::Encounter> encounters = {});
    // Shows the opening line and the level's name, as the player wakes.
    void begin_opening();
    // Makes the game that has begun a replay, with a bar in place of the hints. The bar lasts until the next game.
    ReplayBar& show_replay_bar();
    // As Tutorial::learnt and Tutorial::restore.
    std::vector<std::string> hints_learnt() const;
    void restore_hints(const std::vector<std::string>& names);
    const std::vector<files::Encounter>& encounters() const;
    // To be called after every `step`, with what it returned.
    void present(const rules::World& world, const rules::Events& events);
    // Tells the player something from outside the game, on any screen.
    void notify(std::string text);
    void advance(float seconds, const FrameState& frame_state);
    // Finishes every fade, so that one state gives one picture.
    void settle(const FrameState& frame_state);

    // Takes the actions for which is_for_interface holds, on any screen.
    Requests handle(settings::Action action);
    // Offers an event to the open page before the controls give it a meaning. Returns nothing if it was not taken.
    std::optional<Requests> intercept(const input::InputEvent& event);
    // Chooses the open page's row by its label, as MenuNavigator::choose does. Returns nothing if there is none.
    std::optional<Requests> choose(std::string_view label);
    Requests point_at(glm::vec2 pointer);
    Requests click(glm::vec2 pointer);
    // For when the focus or the pad is lost. Does nothing outside play.
    void pause();
    void set_view(View view);
    // A pointer for the map to draw, so far from the player, while the real one is captured.
    void set_virtual_pointer(std::optional<glm::vec2> offset);
    // What Action::ToggleFrameRate shows.
    void set_frame_stats(FrameStats frame_stats);
    // What the settings offer to play sound on.
    void set_sound_devices(const std::vector<std::string>& names);

    Screen screen() const;
    // The open page's rows, and where they were last drawn. The screen must not be Play.
    const Menu& menu();
    View view() const;
    settings::InputContext input_context() const;
    // True while a menu is open over a game that is not over.
    bool is_paused() const;
    // True on the title screen and on the screens opened from it.
    bool is_at_title() const;
    // True if the draw list covers every pixel, so that the first-person view need not be drawn.
    bool hides_view() const;
    // Where the map last drew the player.
    glm::vec2 player_on_map() const;

    // Valid until the next call. With `hud` off, play shows only the view or the bare map.
    const DrawList& draw(glm::ivec2 size, const FrameState& frame_state, bool hud = true);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace shadowlight::ui
