#include "app/terminal_application.hpp"

#include <chrono>
#include <cstdio>

#include "app/frontend.hpp"
#include "app/mode_catalogue.hpp"
#include "app/new_game.hpp"
#include "app/player_settings.hpp"
#include "app/save_manager.hpp"
#include "app/shutdown.hpp"
#include "app/user_content.hpp"
#include "files/json_reports.hpp"
#include "files/text.hpp"
#include "platform/local_time.hpp"
#include "platform/locale.hpp"
#include "platform/paths.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"
#include "scene/events.hpp"
#include "session/scorekeeper.hpp"
#include "terminal/controls.hpp"
#include "terminal/screens/text_map.hpp"
#include "terminal/text_interface.hpp"

namespace shadowlight::app {
namespace {

constexpr float kLongestTerminalTick = 0.25F;  // in seconds: the game may have been suspended

std::unique_ptr<terminal::Console> open_console(const PlayOptions& options) {
    if (!options.plain_text) return terminal::open_curses_console();
    return terminal::open_plain_console(platform::kStandardInput, platform::kStandardOutput,
                                        terminal::kFewestColumns + (options.rulers ? terminal::kRulerColumns : 0));
}

class TerminalApplication : public Frontend {
public:
    TerminalApplication(const PlayOptions& options, session::Session session)
        : game_(options.game),
          trace_(options.trace),
          player_settings_(platform::settings_folder() / "settings.toml", options),
          session_(std::make_unique<session::Session>(std::move(session))),
          story_(load_story(platform::data_folder(), session_->world().mode.name)),
          catalogue_(read_catalogue(platform::data_folder())),
          ui_(player_settings_.current(),
              with_mode_in_play(std::move(catalogue_.offers), session_->world().mode, story_), options.rulers,
              terminal::ScriptLayouts(platform::data_folder() / "assets/keyboard_layouts.txt",
                                      platform::locale_name())),
          saves_(*this, options.keep),
          scorekeeper_(platform::player_data_folder()),
          user_content_(platform::player_data_folder()),
          skips_title_(options.skip_title) {}

    void play(terminal::Console& console) {
        open();
        auto last_tick = std::chrono::steady_clock::now();
        while (!has_quit_ && !platform::is_stop_requested() && !console.has_closed()) {
            const bool is_line_mode = !console.size().rows;
            forward_notices();
            if (is_line_mode && is_stale_) ui_.flush_speech();
            if (std::exchange(is_stale_, false) || !is_line_mode) console.show(ui_.print(console.size()));
            if (!std::exchange(has_shown_frame_, true)) trace();

            take_keys(console);
            const auto now = std::chrono::steady_clock::now();
            const std::chrono::duration<float> tick = now - std::exchange(last_tick, now);
            if (!is_line_mode && terminal::is_large_enough(console.size()))
                ui_.advance(std::min(tick.count(), kLongestTerminalTick));
        }
        // The input may have ended on the heels of its last line.
        if (is_stale_ && !has_quit_ && !console.size().rows) console.show(ui_.print(console.size()));
    }

    // To be called once the console is closed, so that what it says stays in sight.
    void close() {
        for (const std::string& notice : notices_)  // fmt would throw if the terminal has gone
            std::fprintf(stderr, "shadowlight: %s\n", files::sanitised_text(notice).c_str());
        saves_.close();
    }

    void load(session::Session session) override {
        story_ = load_story(platform::data_folder(), session.world().mode.name);
        const std::unique_ptr<session::Session> last =
            std::exchange(session_, std::make_unique<session::Session>(std::move(session)));
        ui_.begin_game(world(), story_);
    }
    const rules::World& world() const override { return session_->world(); }
    files::Snapshot snapshot() const override { return session_->snapshot(); }

private:
    void open() {
        ui_.begin_game(world(), story_);
        ui_.menu_model().scores = scorekeeper_.book();
        if (skips_title_) {
            user_content_.scan(ui_.menu_model());
            saves_.attach(*session_);
            begin_game();
        } else {
            ui_.menu_model().next.seed = game_.seed;
            show_title();
        }
    }

    void take_keys(terminal::Console& console) {
        const std::u32string keys = console.take_keystrokes();
        if (keys.empty()) return;
        is_stale_ = true;
        ui_.acknowledge();
        for (const terminal::Keystroke key : keys) {
            if (has_quit_ || (!terminal::is_large_enough(console.size()) && !ui_.is_quit_key(key))) return;
            for (const ui::Request& request : ui_.press(key))
                std::visit([this](const auto& one) { handle(one); }, request);
        }
    }

    void handle(const ui::GiveCommand& order) {
        const rules::Events events = session_->apply(order.command);
        ui_.present(scene::shown_events(world(), order.command, events));
        if (session_->is_over() && session_->is_ranked() && !ui_.menu_model().result) {
            scorekeeper_.enter(world(), platform::local_time("%Y-%m-%d"));
            show_scores();
        }
        saves_.save_if_due();
        trace(events);
    }

    void handle(const ui::NewGame& game) {
        try {
            saves_.change_game(new_player_session(user_content_.options_of(game, game_, ui_.menu_model())));
        } catch (const std::runtime_error& error) {  // the map may have been moved or spoilt since the last game
            return ui_.notify(error.what());
        }
        ui_.menu_model().next.map = game.map;
        begin_game();
        trace();
    }

    void handle(const ui::ContinueGame& game) {
        if (!saves_.resume(game.id)) return show_title();
        begin_game();
        trace();
    }

    void handle(const ui::LeaveGame& /*leave*/) {
        if (!saves_.may_quit()) return;
        saves_.save_and_detach();
        show_title();
    }

    void handle(const ui::AbandonGame& /*abandon*/) {
        saves_.abandon();
        show_title();
    }

    void handle(const ui::SetScoreName& sign) {
        scorekeeper_.sign(sign.name);
        show_scores();
    }

    void handle(const ui::ListGames& /*list*/) { ui_.menu_model().unfinished = saves_.list(ui_.menu_model()); }
    void handle(const ui::DeleteGame& game) { saves_.remove(game.id, ui_.menu_model()); }
    void handle(const ui::Quit& /*quit*/) { has_quit_ = saves_.may_quit(); }
    void handle(const ui::SettingsChanged& /*changed*/) { player_settings_.save(); }

    // A terminal has no camera, speaker or editor.
    void handle(const ui::TakeScreenshot& /*take*/) {}
    void handle(const ui::PlayMenuSound& /*play*/) {}
    void handle(const ui::ReplayTape& /*tape*/) {}
    void handle(const ui::OpenEditor& /*open*/) {}
    void handle(const ui::StartPlaytest& /*playtest*/) {}

    void begin_game() { game_ = for_later_games(game_); }

    void show_title() {
        ui_.menu_model().save = saves_.offer(ui_.menu_model());
        user_content_.scan(ui_.menu_model());
        ui_.show_title();
    }

    void show_scores() {
        ui_.menu_model().scores = scorekeeper_.book();
        ui_.menu_model().result = scorekeeper_.latest();
    }

    void forward_notices() {
        for (const std::vector<std::string>& notices :
             {std::exchange(catalogue_.problems, {}), player_settings_.take_notices(), saves_.take_notices(),
              scorekeeper_.take_notices(), user_content_.take_notices()}) {
            for (const std::string& notice : notices) ui_.notify(notice);
            terminal::extend(notices_, notices);
        }
    }

    void trace(const rules::Events& events = {}) {
        if (trace_.is_open()) trace_.write_line(files::state_line(world(), events, "terminal"));
    }

    GameOptions game_;  // the next one
    TraceFile trace_;
    PlayerSettings player_settings_;
    std::unique_ptr<session::Session> session_;
    rules::Story story_;
    ModeCatalogue catalogue_;
    terminal::TextInterface ui_;
    SaveManager saves_;
    session::Scorekeeper scorekeeper_;
    UserContent user_content_;
    std::vector<std::string> notices_;  // all that there have been
    bool skips_title_;
    bool is_stale_ = true;
    bool has_shown_frame_ = false;
    bool has_quit_ = false;
};

}  // namespace

void play_in_terminal(const PlayOptions& options, session::Session session) {
    TerminalApplication application(options, std::move(session));
    run_and_save([&] { application.play(*open_console(options)); }, [&] { application.close(); });
}

}  // namespace shadowlight::app
