#pragma once

#include "app/frame_clock.hpp"
#include "app/frame_meter.hpp"
#include "app/game_keeper.hpp"
#include "app/gamepads.hpp"
#include "app/photographer.hpp"
#include "app/player_settings.hpp"
#include "app/projectionist.hpp"
#include "app/theatre.hpp"
#include "app/title_cave.hpp"
#include "app/trace_file.hpp"
#include "app/understudy.hpp"
#include "app/window.hpp"
#include "audio/mixer.hpp"
#include "input/controls.hpp"
#include "render/quality_governor.hpp"
#include "run/scorekeeper.hpp"

namespace shadowlight {

// A player at the window, from launch to leaving, through as many games as they like.
class Sitting {
public:
    // `run` is the game that the options name.
    Sitting(const PlayOptions& options, Run run);

    // Begins this game with a bot in the player's place. The menus and the choice of view are still the player's.
    void watch(Run run, BotKind bot);
    // How the bot's game ended, once that has been shown or the player has left it for another.
    std::optional<GameResult> watched_result() const { return understudy_ ? understudy_->result() : std::nullopt; }

    // The same for a replay, whose first world this sitting was given.
    void watch(ReplayCursor replay);
    const Run& run() const { return theatre_.run(); }

    void play_frame();
    bool is_over() const { return has_quit_ || window_.should_close(); }
    // Saves the player's game. Throws if it cannot.
    void close() { keeper_.close(); }

private:
    bool is_watching() const { return understudy_ || projectionist_; }
    const Gaze& gaze() const;
    void take_input(const std::vector<InputEvent>& events);
    void follow_pointer(const InputEvent& event);
    void pass_actions_to_interface();
    void fulfil(const Requests& requests);
    void give_commands();
    void give(const Command& command);
    void lay_pointer_in_beam(glm::ivec2 size);
    void suit_device_in_use(float seconds);
    void suit_settings();
    void pass_on_notices();
    void show_picture();

    void show_title();
    void go_to_title(bool abandons_game);
    void start_next_game(const NewGame& game);
    void continue_game();
    void enter_score();
    void sign_score(const std::string& name);
    void show_scores();
    void begin_game();
    void trace(const Events& events = {});

    GameOptions game_;  // the next one
    TraceFile trace_;
    PlayerSettings player_settings_;
    Settings& settings_ = player_settings_.current();
    Window window_;
    Theatre theatre_;
    GameKeeper keeper_;
    Scorekeeper scorekeeper_;
    Photographer photographer_;
    std::optional<TitleCave> title_cave_;  // while the title is up
    Gamepads gamepads_;
    Controls controls_{settings_};
    Mixer mixer_;
    QualityGovernor governor_{Window::has_software_rasteriser()};
    FrameClock clock_;
    FrameMeter meter_;
    std::optional<Understudy> understudy_;
    std::optional<Projectionist> projectionist_;

    View first_view_;
    std::optional<InputDevice> prompted_device_;
    float prompts_age_ = 0.0F;
    bool must_face_arrival_ = false;
    std::optional<float> pointer_aim_;  // on the map, the bearing that the pointer is known to lie on
    bool has_shown_frame_ = false;
    bool wants_screenshot_ = false;
    bool is_idle_ = false;
    bool has_quit_ = false;
};

}  // namespace shadowlight
