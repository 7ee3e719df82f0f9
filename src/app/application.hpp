#pragma once

#include "app/client/drivers.hpp"
#include "app/client/editor_host.hpp"
#include "app/client/game_client.hpp"
#include "app/client/input_router.hpp"
#include "app/game_controller.hpp"
#include "app/window/frame_clock.hpp"
#include "render/dynamic_resolution.hpp"

namespace shadowlight::app {

// The game in a window, from launch to exit: its frame loop, through any number of games and drafts.
class Application {
public:
    // `session` is the game that the options name.
    Application(const PlayOptions& options, session::Session session);

    // Begins this game with a bot in the player's place. The menus and the choice of view are still the player's.
    void watch(session::Session session, bots::BotKind bot);
    // How the bot's game ended, once that has been shown or the player has left it for another.
    std::optional<bots::GameResult> watched_result() const {
        return bot_driver_ ? bot_driver_->result() : std::nullopt;
    }

    // The same for a replay, whose first world the constructor was given.
    void watch(session::ReplayCursor replay);
    const session::Session& session() const { return client_.session(); }

    // Goes from the title to the editor.
    void edit(editor::DraftFile first);

    void run_frame();
    bool is_over() const { return has_quit_; }
    // Plays frames until it is over. However that comes about, it saves the player's game, and any changes in the
    // editor that they have not been asked about. Throws if it cannot.
    void run_to_end();

private:
    struct RequestHandler;

    ui::MenuModel& menu_model() { return client_.ui().menu_model(); }
    bool is_watching() const { return bot_driver_ || replay_player_; }
    bool is_editing() { return editor_host_ && !menu_model().is_playtest; }

    void close();
    void advance_game(const FrameInput& frame);
    void advance_editor(const FrameInput& frame);
    void handle_from_game(const ui::Requests& requests);
    void handle(const ui::Requests& requests);
    void apply_command(const rules::Command& command);
    void forward_notices();
    bool draw_game();

    void show_title();
    void go_to_title(bool abandons_game);
    void quit();
    void close_window();
    void begin_game();
    void begin_playtest();
    void end_playtest();
    glm::vec2 body_place();
    std::string_view view_name();

    Devices devices_;
    settings::Settings& settings_ = devices_.settings();
    GameClient client_;
    InputRouter input_router_;
    GameController games_;
    render::DynamicResolution resolution_{Window::has_software_rasteriser()};
    FpsCounter fps_;
    std::optional<TitleBackdrop> title_backdrop_;  // while the title is up
    std::optional<BotDriver> bot_driver_;
    std::optional<ReplayPlayer> replay_player_;
    std::optional<EditorHost> editor_host_;  // while the editor is open, and through its playtests

    ui::View first_view_;
    bool has_shown_frame_ = false;
    bool has_quit_ = false;
};

}  // namespace shadowlight::app
