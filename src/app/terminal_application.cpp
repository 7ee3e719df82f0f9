#include "app/terminal_application.hpp"

#include <chrono>
#include <cstdio>

#include "app/game_controller.hpp"
#include "app/mode_catalogue.hpp"
#include "app/new_game.hpp"
#include "app/player_settings.hpp"
#include "app/shutdown.hpp"
#include "files/text.hpp"
#include "platform/locale.hpp"
#include "platform/paths.hpp"
#include "platform/signals.hpp"
#include "platform/terminal.hpp"
#include "terminal/controls.hpp"
#include "terminal/screens/text_map.hpp"
#include "terminal/text_interface.hpp"
#include "terrain/space.hpp"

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
        : player_settings_(platform::settings_folder() / "settings.toml", options),
          session_(std::make_unique<session::Session>(std::move(session))),
          story_(load_story(session_->world().mode.name)),
          catalogue_(read_catalogue()),
          ui_(player_settings_.current(),
              with_mode_in_play(std::move(catalogue_.offers), session_->world().mode, story_), options.rulers,
              terminal::ScriptLayouts(platform::data_folder() / "assets/keyboard_layouts.txt",
                                      platform::locale_name())),
          games_(options, *this, ui_.menu_model(),
                 {.begin_game = [] {},  // loading it has done all that there is to do
                  .show_title = [this] { ui_.show_title(); },
                  .view_name = [] { return "terminal"; },
                  .body = [this] { return terrain::middle_of(world().player.cell); }}),
          title_seed_(options.skip_title ? std::nullopt : options.game.seed) {}

    void play(terminal::Console& console) {
        ui_.begin_game(world(), story_, session_->encounters());
        if (title_seed_) ui_.menu_model().next.seed = title_seed_;
        games_.open();
        auto last_tick = std::chrono::steady_clock::now();
        while (!has_quit_ && !platform::is_stop_requested() && !console.has_closed()) {
            const bool is_line_mode = !console.size().rows;
            forward_notices();
            if (is_line_mode && is_stale_) ui_.flush_speech();
            if (std::exchange(is_stale_, false) || !is_line_mode) console.show(ui_.print(console.size()));
            if (!std::exchange(has_shown_frame_, true)) games_.trace();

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
        games_.close();
    }

    void load(session::Session session) override {
        story_ = load_story(session.world().mode.name);
        const std::unique_ptr<session::Session> last =
            std::exchange(session_, std::make_unique<session::Session>(std::move(session)));
        ui_.begin_game(world(), story_, session_->encounters());
    }
    const session::Session& session() const override { return *session_; }
    files::Snapshot snapshot() const override {
        files::Snapshot snapshot = session_->snapshot();
        snapshot.encounters = ui_.encounters();
        return snapshot;
    }

private:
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
        ui_.present(events);
        games_.follow(events);
    }

    // Those that the window answers in the same way.
    template <typename Request>
    void handle(const Request& request) {
        games_.handle(request);
    }

    void handle(const ui::LeaveGame& /*leave*/) {
        if (games_.leave_game()) games_.show_title();
    }

    void handle(const ui::AbandonGame& /*abandon*/) {
        games_.abandon_game();
        games_.show_title();
    }

    void handle(const ui::Quit& /*quit*/) { has_quit_ = games_.may_quit(); }
    void handle(const ui::SettingsChanged& /*changed*/) { player_settings_.save(); }

    // A terminal has no camera, speaker or editor.
    void handle(const ui::TakeScreenshot& /*take*/) {}
    void handle(const ui::PlayMenuSound& /*play*/) {}
    void handle(const ui::ReplayTape& /*tape*/) {}
    void handle(const ui::OpenEditor& /*open*/) {}
    void handle(const ui::StartPlaytest& /*playtest*/) {}

    void forward_notices() {
        for (const std::vector<std::string>& notices :
             {std::exchange(catalogue_.problems, {}), player_settings_.take_notices(), games_.take_notices()}) {
            for (const std::string& notice : notices) ui_.notify(notice);
            terminal::extend(notices_, notices);
        }
    }

    PlayerSettings player_settings_;
    std::unique_ptr<session::Session> session_;
    content::Story story_;
    ModeCatalogue catalogue_;
    terminal::TextInterface ui_;
    GameController games_;
    std::vector<std::string> notices_;  // all that there have been
    std::optional<std::uint64_t> title_seed_;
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
