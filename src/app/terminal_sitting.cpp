#include "app/terminal_sitting.hpp"

#include <chrono>
#include <cstdio>

#include "app/calendar.hpp"
#include "app/catalogue.hpp"
#include "app/game_keeper.hpp"
#include "app/new_game.hpp"
#include "app/next_game.hpp"
#include "app/own_work.hpp"
#include "app/paths.hpp"
#include "app/player_settings.hpp"
#include "app/shutdown.hpp"
#include "app/stop_signal.hpp"
#include "app/trace_file.hpp"
#include "files/state_line.hpp"
#include "files/words.hpp"
#include "run/scorekeeper.hpp"
#include "scene/shown_events.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/screens/text_map.hpp"
#include "terminal/text_interface.hpp"

namespace shadowlight {
namespace {

constexpr float kLongestTerminalTick = 0.25F;  // in seconds: the game may have been suspended

std::unique_ptr<Console> open_console(const PlayOptions& options) {
    if (!options.plain_text) return open_curses_console();
    return open_plain_console(fileno(stdin), fileno(stdout), kFewestColumns + (options.rulers ? kRulerColumns : 0));
}

class TerminalSitting : public Venue {
public:
    TerminalSitting(const PlayOptions& options, Run run)
        : game_(options.game),
          trace_(options.trace),
          player_settings_(settings_folder() / "settings.toml", options),
          run_(std::make_unique<Run>(std::move(run))),
          story_(load_story(data_folder(), run_->world().mode.name)),
          catalogue_(read_catalogue(data_folder())),
          ui_(player_settings_.current(), with_mode_in_play(std::move(catalogue_.offers), run_->world().mode, story_),
              options.rulers, ScriptLayouts(data_folder() / "assets/keyboard_layouts.txt", locale_name())),
          keeper_(*this, options.keep),
          scorekeeper_(player_data_folder()),
          own_work_(player_data_folder()),
          skips_title_(options.skip_title) {}

    void play(Console& console) {
        open();
        auto last_tick = std::chrono::steady_clock::now();
        while (!has_quit_ && !is_asked_to_stop() && !console.has_closed()) {
            const bool is_on_paper = !console.room().rows;
            pass_on_notices();
            if (is_on_paper && is_stale_) ui_.hear_out();
            if (std::exchange(is_stale_, false) || !is_on_paper) console.show(ui_.print(console.room()));
            if (!std::exchange(has_shown_frame_, true)) trace();

            take_keys(console);
            const auto now = std::chrono::steady_clock::now();
            const std::chrono::duration<float> tick = now - std::exchange(last_tick, now);
            if (!is_on_paper && is_large_enough(console.room()))
                ui_.advance(std::min(tick.count(), kLongestTerminalTick));
        }
        // The input may have ended on the heels of its last line.
        if (is_stale_ && !has_quit_ && !console.room().rows) console.show(ui_.print(console.room()));
    }

    // To be called once the console is closed, so that what it says stays in sight.
    void close() {
        for (const std::string& notice : notices_)  // fmt would throw if the terminal has gone
            std::fprintf(stderr, "shadowlight: %s\n", defused_text(notice).c_str());
        keeper_.close();
    }

    void load(Run run) override {
        story_ = load_story(data_folder(), run.world().mode.name);
        const std::unique_ptr<Run> last = std::exchange(run_, std::make_unique<Run>(std::move(run)));
        ui_.begin_game(world(), story_);
    }
    const World& world() const override { return run_->world(); }
    Snapshot snapshot() const override { return run_->snapshot(); }

private:
    void open() {
        ui_.begin_game(world(), story_);
        ui_.lobby().scores = scorekeeper_.book();
        if (skips_title_) {
            own_work_.survey(ui_.lobby());
            keeper_.take_charge(*run_);
            begin_game();
        } else {
            ui_.lobby().next.seed = game_.seed;
            show_title();
        }
    }

    void take_keys(Console& console) {
        const std::u32string keys = console.take_keystrokes();
        if (keys.empty()) return;
        is_stale_ = true;
        ui_.acknowledge();
        for (const Keystroke key : keys) {
            if (has_quit_ || (!is_large_enough(console.room()) && !ui_.is_quit_key(key))) return;
            for (const Request& request : ui_.press(key)) std::visit([this](const auto& one) { fulfil(one); }, request);
        }
    }

    void fulfil(const GiveCommand& order) {
        const Events events = run_->apply(order.command);
        ui_.present(shown_events(world(), order.command, events));
        if (run_->is_over() && run_->is_ranked() && !ui_.lobby().result) {
            scorekeeper_.enter(world(), local_time("%Y-%m-%d"));
            show_scores();
        }
        keeper_.follow();
        trace(events);
    }

    void fulfil(const NewGame& game) {
        try {
            keeper_.change_game(new_players_run(own_work_.options_of(game, game_, ui_.lobby())));
        } catch (const std::runtime_error& error) {  // the map may have been moved or spoilt since the last game
            return ui_.notice(error.what());
        }
        ui_.lobby().next.map = game.map;
        begin_game();
        trace();
    }

    void fulfil(const ContinueGame& game) {
        if (!keeper_.resume(game.id)) return show_title();
        begin_game();
        trace();
    }

    void fulfil(const LeaveGame& /*leave*/) {
        if (!keeper_.may_quit()) return;
        keeper_.put_away();
        show_title();
    }

    void fulfil(const AbandonGame& /*abandon*/) {
        keeper_.abandon();
        show_title();
    }

    void fulfil(const SignScore& sign) {
        scorekeeper_.sign(sign.name);
        show_scores();
    }

    void fulfil(const ListGames& /*list*/) { ui_.lobby().unfinished = keeper_.list(ui_.lobby()); }
    void fulfil(const DeleteGame& game) { keeper_.remove(game.id, ui_.lobby()); }
    void fulfil(const Quit& /*quit*/) { has_quit_ = keeper_.may_quit(); }
    void fulfil(const SettingsChanged& /*changed*/) { player_settings_.save(); }

    // A terminal has no camera, speaker or editor.
    void fulfil(const TakeScreenshot& /*take*/) {}
    void fulfil(const PlayMenuSound& /*play*/) {}
    void fulfil(const ReplayTape& /*tape*/) {}
    void fulfil(const OpenEditor& /*open*/) {}
    void fulfil(const TryDraft& /*trial*/) {}

    void begin_game() { game_ = for_later_games(game_); }

    void show_title() {
        ui_.lobby().save = keeper_.offer(ui_.lobby());
        own_work_.survey(ui_.lobby());
        ui_.show_title();
    }

    void show_scores() {
        ui_.lobby().scores = scorekeeper_.book();
        ui_.lobby().result = scorekeeper_.latest();
    }

    void pass_on_notices() {
        for (const std::vector<std::string>& notices :
             {std::exchange(catalogue_.troubles, {}), player_settings_.take_notices(), keeper_.take_notices(),
              scorekeeper_.take_notices(), own_work_.take_notices()}) {
            for (const std::string& notice : notices) ui_.notice(notice);
            extend(notices_, notices);
        }
    }

    void trace(const Events& events = {}) {
        if (trace_.is_open()) trace_.write_line(state_line(world(), events, "terminal"));
    }

    GameOptions game_;  // the next one
    TraceFile trace_;
    PlayerSettings player_settings_;
    std::unique_ptr<Run> run_;
    Story story_;
    Catalogue catalogue_;
    TextInterface ui_;
    GameKeeper keeper_;
    Scorekeeper scorekeeper_;
    OwnWork own_work_;
    std::vector<std::string> notices_;  // all that there have been
    bool skips_title_;
    bool is_stale_ = true;
    bool has_shown_frame_ = false;
    bool has_quit_ = false;
};

}  // namespace

void play_in_terminal(const PlayOptions& options, Run run) {
    TerminalSitting sitting(options, std::move(run));
    run_and_save([&] { sitting.play(*open_console(options)); }, [&] { sitting.close(); });
}

}  // namespace shadowlight
