#include "app/sitting.hpp"

#include <fmt/core.h>

#include "app/new_game.hpp"
#include "app/paths.hpp"
#include "files/state_line.hpp"

namespace shadowlight {
namespace {

constexpr double kIdleFrameSeconds = 1.0 / 30.0;  // pads and sound have to be polled
constexpr double kHiddenFrameSeconds = 0.25;
constexpr int kMenuFrameCap = 60;
constexpr float kLayoutCheckSeconds = 1.0F;  // GLFW does not say when the keyboard's layout changes

WindowRequest play_window(const PlayOptions& options, const PictureSettings& picture) {
    return {.size = options.size, .fullscreen = picture.fullscreen, .vsync = picture.vsync};
}

}  // namespace

Sitting::Sitting(const PlayOptions& options, Run run)
    : game_(options.game),
      trace_(options.trace),
      player_settings_(settings_folder() / "settings.toml", options),
      window_(play_window(options, settings_.picture)),
      theatre_(std::move(run), settings_),
      keeper_(theatre_, options.keep),
      gamepads_(settings_folder() / "gamecontrollerdb.txt"),
      mixer_(data_folder() / "assets/sounds"),
      first_view_(options.view == ViewChoice::Map ? View::Map : View::FirstPerson) {
    gamepads_.load_mappings();
    controls_.face(theatre_.world().player.heading);
    if (!options.skip_title) return;
    begin_game();
    keeper_.take_charge();
}

void Sitting::watch(Run run, BotKind bot) {
    theatre_.load(std::move(run));
    begin_game();
    understudy_.emplace(bot, theatre_.world());
}

void Sitting::watch(ReplayCursor replay) {
    begin_game();
    projectionist_.emplace(theatre_, std::move(replay));
}

void Sitting::play_frame() {
    const bool is_hidden = window_.is_hidden();
    std::vector<InputEvent> events =
        window_.take_events(is_hidden ? kHiddenFrameSeconds : (is_idle_ ? kIdleFrameSeconds : 0.0));
    gamepads_.update(read_joysticks(), events);
    const float seconds = clock_.tick();

    if (is_hidden) theatre_.ui().pause();
    controls_.advance(seconds);
    take_input(events);
    if (understudy_) understudy_->perform(theatre_, seconds, settings_.comfort.step_seconds);
    if (projectionist_)
        projectionist_->perform(seconds, settings_.comfort.step_seconds, [this](const Events& seen) { trace(seen); });
    theatre_.scene().aim(gaze().yaw(), gaze().pitch());
    theatre_.advance(seconds, projectionist_ ? projectionist_->haste() : 1.0F);
    suit_device_in_use(seconds);
    pass_on_notices();

    suit_settings();
    mixer_.set_paused(is_hidden);
    mixer_.play(theatre_.soundscape().frame());
    if (!is_hidden) show_picture();

    const bool is_in_menu = theatre_.ui().input_context() == InputContext::Menu;
    clock_.hold_to(is_in_menu ? std::min(settings_.picture.frame_cap, kMenuFrameCap) : settings_.picture.frame_cap);
}

const Gaze& Sitting::gaze() const {
    if (understudy_) return understudy_->gaze();
    return projectionist_ ? projectionist_->gaze() : controls_.gaze();
}

// An event may change the screen, and with it what the next event means.
void Sitting::take_input(const std::vector<InputEvent>& events) {
    pass_actions_to_interface();
    for (const InputEvent& event : events) {
        if (const auto requests = controls_.has_focus() ? theatre_.ui().intercept(event) : std::nullopt) {
            fulfil(*requests);
        } else {
            controls_.handle(event);
            follow_pointer(event);
        }
        pass_actions_to_interface();
    }
    give_commands();
}

void Sitting::follow_pointer(const InputEvent& event) {
    if (!controls_.has_focus()) return;
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        const glm::vec2 pointer(moved->pixel.x, moved->pixel.y);
        const glm::vec2 offset = pointer - theatre_.ui().player_on_map();
        controls_.point_beam({offset.x, offset.y});
        fulfil(theatre_.ui().point_at(pointer));
    } else if (const auto* clicked = std::get_if<PointerClicked>(&event)) {
        fulfil(theatre_.ui().click({clicked->pixel.x, clicked->pixel.y}));
    }
}

void Sitting::pass_actions_to_interface() {
    controls_.set_context(theatre_.ui().input_context());
    while (const std::optional<Action> action = controls_.take_interface_action()) {
        give_commands();  // those pressed before it
        const View view = theatre_.ui().view();
        const Requests requests = theatre_.ui().handle(*action);
        if (theatre_.ui().view() != view) trace();
        fulfil(requests);
        controls_.set_context(theatre_.ui().input_context());
    }
}

void Sitting::fulfil(const Requests& requests) {
    struct Fulfilment {
        Sitting& sitting;

        void operator()(const NewGame& game) const { sitting.start_next_game(game.difficulty); }
        void operator()(const Quit& /*quit*/) const { sitting.has_quit_ = sitting.keeper_.may_quit(); }
        void operator()(const SettingsChanged& /*changed*/) const {
            sitting.player_settings_.save();
            sitting.prompted_device_.reset();  // a binding may have changed
        }
        void operator()(const PlayMenuSound& play) const { sitting.theatre_.soundscape().play(play.sound); }
        void operator()(const ReplayTape& tape) const { sitting.theatre_.soundscape().replay_tape(tape.relic); }
    };
    for (const Request& request : requests) std::visit(Fulfilment{*this}, request);
}

void Sitting::give_commands() {
    if (must_face_arrival_ && !theatre_.is_leaving_level()) {
        controls_.face(theatre_.world().player.heading);
        must_face_arrival_ = false;
    }
    while (!is_watching() && !must_face_arrival_ && !theatre_.scene().is_climbing()) {
        const std::optional<Command> command = controls_.take_command(theatre_.world());
        if (!command) return;
        const Events events = theatre_.apply(*command);
        keeper_.follow();
        controls_.observe(theatre_.world(), events);
        must_face_arrival_ = theatre_.is_leaving_level();
        trace(events);
    }
    controls_.stand_by();
}

void Sitting::suit_device_in_use(float seconds) {
    const InputDevice device = controls_.device();
    if (theatre_.ui().input_context() == InputContext::FirstPerson && controls_.has_focus() && !is_watching()) {
        window_.set_pointer(Pointer::Captured);
    } else {
        window_.set_pointer(device == InputDevice::Gamepad && controls_.has_focus() ? Pointer::Hidden : Pointer::Shown);
    }

    prompts_age_ += seconds;
    if (prompted_device_ == device && prompts_age_ < kLayoutCheckSeconds) return;
    prompted_device_ = device;
    prompts_age_ = 0.0F;
    theatre_.set_prompts(make_prompts(device, settings_.controls, Window::label_of));
}

void Sitting::suit_settings() {
    window_.set_fullscreen(settings_.picture.fullscreen);
    window_.set_vsync(settings_.picture.vsync);
    mixer_.choose_device(settings_.sound.device);
    theatre_.ui().set_sound_devices(mixer_.device_names());
}

void Sitting::pass_on_notices() {
    const auto tell = [this](const std::string& notice) {
        fmt::print(stderr, "shadowlight: {}\n", notice);
        theatre_.ui().notice(notice);
    };
    for (const std::string& notice : player_settings_.take_notices()) tell(notice);
    for (const std::string& notice : keeper_.take_notices()) tell(notice);
    for (const std::string& notice : gamepads_.take_notices()) tell(notice);
    while (const std::optional<std::string> notice = mixer_.take_notice()) tell(*notice);
}

void Sitting::show_picture() {
    if (window_.take_damage()) theatre_.forget_picture();
    const glm::ivec2 size = window_.framebuffer_size();
    ViewOptions view{.quality = settings_.picture.quality};
    // The title's view is drawn only once, so it can afford every pixel.
    if (!theatre_.ui().is_at_title()) view.scale = governor_.scale(view.quality, size.y);

    meter_.record(clock_.last_frame_seconds());
    theatre_.ui().set_speed({meter_.frames_per_second(), theatre_.view_size()});
    if (has_shown_frame_) theatre_.rehearse(size, view);  // a game opens in the dark, so there is time
    is_idle_ = !theatre_.draw(size, view);
    if (is_idle_) return;
    window_.show_frame();
    if (theatre_.is_in_plain_view()) governor_.record(clock_.seconds_into_frame(), size.y);
    if (!std::exchange(has_shown_frame_, true)) trace();
}

void Sitting::start_next_game(const std::string& difficulty) {
    if (understudy_) return understudy_->stand_down(theatre_.world());
    game_.difficulty = difficulty;
    try {
        keeper_.change_game(new_game(game_));
    } catch (const std::runtime_error& error) {  // the map may have been moved or spoilt since the last game
        theatre_.ui().notice(error.what());
        return;
    }
    begin_game();
    trace();
}

void Sitting::begin_game() {
    projectionist_.reset();
    game_ = {.mode = game_.mode, .map = game_.map};  // a seed, a level and --set are for the first game only
    theatre_.begin_game();
    theatre_.begin_opening();
    theatre_.ui().set_view(first_view_);
    controls_.begin_game(theatre_.world());
    must_face_arrival_ = false;
}

void Sitting::trace(const Events& events) {
    if (!trace_.is_open()) return;
    trace_.write_line(state_line(theatre_.world(), events, theatre_.ui().view() == View::Map ? "map" : "first-person"));
}

}  // namespace shadowlight
