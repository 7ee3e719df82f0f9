#pragma once

#include "app/frame_meter.hpp"
#include "app/game_keeper.hpp"
#include "app/helmsman.hpp"
#include "app/own_work.hpp"
#include "app/projectionist.hpp"
#include "app/title_cave.hpp"
#include "app/trace_file.hpp"
#include "app/understudy.hpp"
#include "app/workshop.hpp"
#include "render/quality_governor.hpp"
#include "run/scorekeeper.hpp"

namespace shadowlight {

// The game in a window, from launch to exit: its frame loop, through any number of games and drafts.
class Sitting {
public:
    // `session` is the game that the options name.
    Sitting(const PlayOptions& options, Run run);

    // Begins this game with a bot in the player's place. The menus and the choice of view are still the player's.
    void watch(Run run, BotKind bot);
    // How the bot's game ended, once that has been shown or the player has left it for another.
    std::optional<GameResult> watched_result() const { return understudy_ ? understudy_->result() : std::nullopt; }

    // The same for a replay, whose first world the constructor was given.
    void watch(ReplayCursor replay);
    const Run& run() const { return theatre_.run(); }

    // Goes from the title to the editor.
    void edit(FiledDraft first);

    void play_frame();
    bool is_over() const { return has_quit_; }
    // Plays frames until it is over. However that comes about, it saves the player's game, and any changes in the
    // editor that they have not been asked about. Throws if it cannot.
    void play_to_end();

private:
    struct Fulfilment;

    Lobby& lobby() { return theatre_.ui().lobby(); }
    bool is_watching() const { return understudy_ || projectionist_; }
    bool is_editing() { return workshop_ && !lobby().is_trial; }
    const Gaze& gaze() const;

    void close();
    void advance_game(const Happenings& news);
    void advance_editor(const Happenings& news);
    void hear_from_game(const Requests& requests);
    void fulfil(const Requests& requests);
    void give(const Command& command);
    void pass_on_notices();
    bool draw_game();

    void show_title();
    void go_to_title(bool abandons_game);
    void quit();
    void close_window();
    void start_next_game(const NewGame& game);
    void continue_game(const std::string& id);
    void begin_game();
    void begin_trial();
    void end_trial();
    void enter_score();
    void show_scores();
    void trace(const Events& events = {});

    GameOptions game_;  // the next one
    TraceFile trace_;
    Booth booth_;
    Settings& settings_ = booth_.settings();
    Theatre theatre_;
    Helmsman helmsman_;
    GameKeeper keeper_;
    Scorekeeper scorekeeper_;
    OwnWork own_work_;
    QualityGovernor governor_{Window::has_software_rasteriser()};
    FrameMeter meter_;
    std::optional<TitleCave> title_cave_;  // while the title is up
    std::optional<Understudy> understudy_;
    std::optional<Projectionist> projectionist_;
    std::optional<Workshop> workshop_;  // while the editor is open, and through its trials

    View first_view_;
    bool has_shown_frame_ = false;
    bool has_quit_ = false;
};

}  // namespace shadowlight
