#include "app/application.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/new_game.hpp"
#include "app/shutdown.hpp"
#include "files/text.hpp"
#include "platform/paths.hpp"
#include "platform/signals.hpp"

namespace shadowlight::app {
namespace {

// A pad reports its sticks on every frame, touched or not.
bool is_user_activity(const input::InputEvent& event) { return !std::holds_alternative<input::SticksMoved>(event); }

bool is_playtest_key(const input::InputEvent& event) {
    const auto* pressed = std::get_if<input::Pressed>(&event);
    return pressed != nullptr && pressed->control == editor::kPlaytestKey;
}

}  // namespace

struct Application::RequestHandler {
    Application& application;

    void operator()(const ui::NewGame& game) const {
        if (application.bot_driver_) return application.bot_driver_->stop();
        application.games_.handle(game);
    }
    // Those that the terminal answers in the same way.
    template <typename Request>
    void operator()(const Request& request) const {
        application.games_.handle(request);
    }
    void operator()(const ui::LeaveGame& /*leave*/) const { application.go_to_title(false); }
    void operator()(const ui::AbandonGame& /*abandon*/) const { application.go_to_title(true); }
    void operator()(const ui::TakeScreenshot& /*take*/) const { application.devices_.take_screenshot(); }
    void operator()(const ui::GiveCommand& order) const { application.apply_command(order.command); }
    void operator()(const ui::Quit& /*quit*/) const { application.quit(); }
    void operator()(const ui::SettingsChanged& /*changed*/) const { application.devices_.save_settings(); }
    void operator()(const ui::PlayMenuSound& play) const { application.client_.soundscape().play(play.sound); }
    void operator()(const ui::ReplayTape& tape) const { application.client_.soundscape().replay_tape(tape.relic); }
    void operator()(const ui::OpenEditor& /*open*/) const { application.edit({editor::blank_map()}); }
    void operator()(const ui::StartPlaytest& /*playtest*/) const { application.begin_playtest(); }
};

Application::Application(const PlayOptions& options, session::Session session)
    : devices_(options),
      client_(std::move(session), settings_),
      input_router_(devices_, client_,
                    {.on_requests = [this](const ui::Requests& requests) { handle_from_game(requests); },
                     .on_change_of_view = [this] { games_.trace(); }}),
      games_(options, client_, menu_model(),
             {.begin_game = [this] { begin_game(); },
              .show_title = [this] { show_title(); },
              .view_name = [this] { return view_name(); },
              .body = [this] { return body_place(); }}),
      first_view_(options.view == ViewChoice::Map ? ui::View::Map : ui::View::FirstPerson) {
    menu_model().next = {options.game.mode, options.game.difficulty, options.game.seed};
    games_.open();
}

void Application::watch(session::Session session, bots::BotKind bot) {
    client_.load(std::move(session));
    games_.begin_game();
    bot_driver_.emplace(client_, settings_, bot);
}

void Application::watch(session::ReplayCursor replay) {
    games_.begin_game();
    replay_player_.emplace(client_, settings_, std::move(replay));
}

void Application::edit(editor::DraftFile first) {
    title_backdrop_.reset();
    editor_host_.emplace(devices_, client_, std::move(first));
}

void Application::run_frame() {
    const FrameInput frame = devices_.begin_frame();
    is_editing() ? advance_editor(frame) : advance_game(frame);
    if (devices_.window().take_close_request()) close_window();
    forward_notices();
    devices_.play(client_.soundscape().frame(), client_.ui().screen());
    client_.ui().set_sound_devices(devices_.mixer().device_names());
    if (!frame.is_hidden && !has_quit_) {
        const bool is_drawn =
            is_editing() ? editor_host_->draw(resolution_.quality(settings_.picture.quality)) : draw_game();
        devices_.present_frame(is_drawn);
        if (is_drawn && client_.is_view_unobscured() && settings_.picture.quality == settings::Quality::Auto)
            resolution_.record(devices_.clock().seconds_into_frame(), devices_.window().framebuffer_size().y,
                               {devices_.refresh_seconds(), 1.0F / static_cast<float>(settings_.picture.frame_cap)});
        if (is_drawn && !std::exchange(has_shown_frame_, true)) games_.trace();
    }
    devices_.end_frame(client_.ui().input_context() == settings::InputContext::Menu);
}

void Application::run_to_end() {
    const auto play = [this] {
        while (!platform::is_stop_requested() && !is_over()) run_frame();
    };
    run_and_save(play, [this] { close(); });
}

void Application::close() {
    if (editor_host_) editor_host_->save_recovery_copy();
    games_.close();
}

void Application::advance_game(const FrameInput& frame) {
    const float seconds = frame.seconds;
    input::Controls& controls = devices_.controls();
    if (frame.is_hidden) client_.ui().pause();
    menu_model().is_watching = is_watching();
    input_router_.take_input(frame.events, seconds);
    if (bot_driver_) bot_driver_->update(seconds);
    if (replay_player_) replay_player_->update(seconds, [this](const rules::Events& seen) { games_.trace(seen); });
    if (title_backdrop_) {
        if (std::ranges::any_of(frame.events, is_user_activity)) title_backdrop_->wake();
        title_backdrop_->advance(seconds, settings_.comfort.motion && controls.has_focus() && !frame.is_hidden &&
                                              client_.ui().screen() == ui::Screen::Title);
    } else if (!is_watching()) {
        client_.scene().aim(controls.gaze().yaw(), controls.gaze().pitch());
    }
    if (!is_watching()) client_.set_move_preview(controls.move_preview(client_.world()));
    client_.advance(seconds, replay_player_ ? replay_player_->time_scale() : 1.0F);
    if (menu_model().is_playtest && (client_.scene().has_ended() || std::ranges::any_of(frame.events, is_playtest_key)))
        end_playtest();

    devices_.update_pointer(input_router_.captures_mouse());
    if (std::optional<input::Prompts> prompts = devices_.refresh_prompts(input::ActionSet(client_.world().mode)))
        client_.set_prompts(std::move(*prompts));
}

// The title stays up in the client, unseen, for its music.
void Application::advance_editor(const FrameInput& frame) {
    client_.advance(frame.seconds);
    handle(editor_host_->update(frame));
}

// The rest of a frame's input may still reach the title after the editor has taken its place.
void Application::handle_from_game(const ui::Requests& requests) {
    if (!is_editing()) handle(requests);
}

void Application::handle(const ui::Requests& requests) {
    for (const ui::Request& request : requests) std::visit(RequestHandler{*this}, request);
}

void Application::apply_command(const rules::Command& command) {
    if (is_watching()) return;
    const rules::Events events = client_.apply(command);
    input_router_.observe(events);
    games_.follow(events);
}

void Application::forward_notices() {
    for (const std::vector<std::string>& notices :
         {client_.take_notices(), devices_.take_notices(), games_.take_notices()}) {
        for (const std::string& notice : notices) {
            fmt::print(stderr, "shadowlight: {}\n", files::sanitised_text(notice));
            is_editing() ? editor_host_->editor().notify(notice) : client_.ui().notify(notice);
        }
    }
}

bool Application::draw_game() {
    if (devices_.needs_redraw()) client_.invalidate_frame();
    const glm::ivec2 size = devices_.window().framebuffer_size();
    const settings::Quality setting = settings_.picture.quality;
    const render::ViewOptions view{
        .quality = resolution_.quality(setting),
        .scale = title_backdrop_ ? title_backdrop_->scale(size.y) : resolution_.scale(setting, size.y)};

    fps_.record(devices_.clock().last_frame_seconds());
    client_.ui().set_frame_stats({fps_.frames_per_second(), client_.view_size()});
    if (has_shown_frame_) client_.warm_up(size, view);  // a game opens in the dark, so there is time
    return client_.draw(size, view);
}

void Application::show_title() {
    replay_player_.reset();
    editor_host_.reset();
    menu_model().has_unsaved_draft = !DraftFiles(platform::player_data_folder()).recoverable().empty();
    client_.ui().show_title();
    title_backdrop_.emplace(client_, Window::has_software_rasteriser());
}

void Application::go_to_title(bool abandons_game) {
    if (bot_driver_) return bot_driver_->stop();
    if (menu_model().is_playtest) return end_playtest();
    if (abandons_game) {
        games_.abandon_game();
    } else if (!games_.leave_game()) {
        return;
    }
    client_.load(new_game(playable_or_fallback({})));
    games_.show_title();
}

// The editor asks for this only when it has nothing to lose.
void Application::quit() {
    if (menu_model().is_playtest) return close_window();
    has_quit_ = games_.may_quit();
    if (has_quit_) editor_host_.reset();
}

void Application::close_window() {
    if (menu_model().is_playtest) end_playtest();
    // Wayland tells of a lost display by asking again and again. The changes are then left in their recovery copy.
    has_quit_ = !editor_host_ || editor_host_->editor().is_asking_to_quit();
    if (!has_quit_) editor_host_->editor().ask_to_quit();
}

void Application::begin_game() {
    replay_player_.reset();
    title_backdrop_.reset();
    client_.begin_game();
    if (!menu_model().is_playtest) client_.begin_opening();
    client_.ui().set_view(first_view_);
    input_router_.begin_game();
}

// The game controller is not told that it is the player's, so it is neither saved nor recorded.
void Application::begin_playtest() {
    try {
        client_.load(editor_host_->editor().playtest_world());
    } catch (const std::runtime_error& error) {
        return editor_host_->editor().notify(error.what());
    }
    menu_model().is_playtest = true;
    games_.begin_game();
    client_.ui().notify(editor::end_playtest_hint(devices_.controls().device()));
    games_.trace();
}

void Application::end_playtest() {
    menu_model().is_playtest = false;
    client_.ui().show_title();
    client_.invalidate_frame();
    editor_host_->editor().end_playtest(client_.world().over);
    games_.trace();
}

glm::vec2 Application::body_place() {
    const std::optional<input::BodyPlace> body = is_watching() ? std::nullopt : devices_.controls().body();
    return body ? body->place : terrain::middle_of(client_.world().player.cell);
}

std::string_view Application::view_name() {
    if (is_editing()) return "editor";
    return client_.ui().view() == ui::View::Map ? "map" : "first-person";
}

}  // namespace shadowlight::app
