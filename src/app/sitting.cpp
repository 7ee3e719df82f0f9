#include "app/sitting.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/calendar.hpp"
#include "app/new_game.hpp"
#include "app/next_game.hpp"
#include "app/paths.hpp"
#include "files/state_line.hpp"
#include "input/repertoire.hpp"
#include "terminal/characters.hpp"

namespace shadowlight {
namespace {

constexpr double kIdleFrameSeconds = 1.0 / 30.0;  // pads and sound have to be polled
constexpr double kHiddenFrameSeconds = 0.25;
constexpr int kMenuFrameCap = 60;
constexpr float kLayoutCheckSeconds = 1.0F;  // GLFW does not say when the keyboard's layout changes
constexpr float kPointerRest = 0.2F;         // from the player, as a share of the window's shorter side

WindowRequest play_window(const PlayOptions& options, const PictureSettings& picture) {
    return {.size = options.size, .fullscreen = picture.fullscreen, .vsync = picture.vsync};
}

// A pad reports its sticks on every frame, touched or not.
bool is_a_touch(const InputEvent& event) { return !std::holds_alternative<SticksMoved>(event); }

}  // namespace

Sitting::Sitting(const PlayOptions& options, Run run)
    : game_(options.game),
      trace_(options.trace),
      player_settings_(settings_folder() / "settings.toml", options),
      window_(play_window(options, settings_.picture)),
      theatre_(std::move(run), settings_),
      keeper_(theatre_, options.keep),
      scorekeeper_(player_data_folder()),
      photographer_(player_data_folder() / "screenshots"),
      gamepads_(settings_folder() / "gamecontrollerdb.txt"),
      mixer_(data_folder() / "assets/sounds"),
      first_view_(options.view == ViewChoice::Map ? View::Map : View::FirstPerson) {
    gamepads_.load_mappings();
    controls_.face(theatre_.world().player.heading);
    theatre_.ui().lobby().next = {game_.mode, game_.difficulty, game_.seed};
    show_scores();
    if (!options.skip_title) {
        show_title();
        return;
    }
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
    if (title_cave_) {
        if (std::ranges::any_of(events, is_a_touch)) title_cave_->stir();
        title_cave_->advance(seconds, settings_.comfort.motion && controls_.has_focus() && !is_hidden &&
                                          theatre_.ui().screen() == Screen::Title);
    } else {
        theatre_.scene().aim(gaze().yaw(), gaze().pitch());
    }
    theatre_.ui().lobby().is_watching = is_watching();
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
        pointer_aim_ = controls_.gaze().aim();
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

        void operator()(const NewGame& game) const { sitting.start_next_game(game); }
        void operator()(const ContinueGame& /*go_on*/) const { sitting.continue_game(); }
        void operator()(const LeaveGame& /*leave*/) const { sitting.go_to_title(false); }
        void operator()(const AbandonGame& /*abandon*/) const { sitting.go_to_title(true); }
        void operator()(const TakeScreenshot& /*take*/) const { sitting.wants_screenshot_ = true; }
        void operator()(const GiveCommand& order) const {
            if (!sitting.is_watching()) sitting.give(order.command);
        }
        void operator()(const SignScore& sign) const { sitting.sign_score(sign.name); }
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
    while (!is_watching() && !must_face_arrival_ && !theatre_.scene().is_in_transit()) {
        const std::optional<Command> command = controls_.take_command(theatre_.world());
        if (!command) return;
        give(*command);
    }
    controls_.stand_by();
}

void Sitting::give(const Command& command) {
    const Events events = theatre_.apply(command);
    enter_score();
    keeper_.follow();
    controls_.observe(theatre_.world(), events);
    must_face_arrival_ = theatre_.is_leaving_level();
    trace(events);
}

// Or the first nudge of the mouse would swing the beam across the map, to wherever the pointer had been left.
void Sitting::lay_pointer_in_beam(glm::ivec2 size) {
    if (theatre_.ui().input_context() != InputContext::Map || theatre_.is_leaving_level()) return pointer_aim_.reset();
    const float aim = controls_.gaze().aim();
    const bool is_at_rest = std::abs(turn_between(controls_.gaze().yaw(), aim)) < 1.0F;
    if (!is_aimed_with_care(theatre_.world().mode) || is_watching() || !is_at_rest || pointer_aim_ == aim) return;
    pointer_aim_ = aim;
    const float distance = kPointerRest * static_cast<float>(std::min(size.x, size.y));
    window_.place_pointer(theatre_.ui().player_on_map() + distance * toward(aim));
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
        fmt::print(stderr, "shadowlight: {}\n", without_control_codes(notice));
        theatre_.ui().notice(notice);
    };
    for (const std::string& notice : theatre_.take_notices()) tell(notice);
    for (const std::string& notice : player_settings_.take_notices()) tell(notice);
    for (const std::string& notice : keeper_.take_notices()) tell(notice);
    for (const std::string& notice : scorekeeper_.take_notices()) tell(notice);
    for (const std::string& notice : photographer_.take_notices()) tell(notice);
    for (const std::string& notice : gamepads_.take_notices()) tell(notice);
    while (const std::optional<std::string> notice = mixer_.take_notice()) tell(*notice);
}

void Sitting::show_picture() {
    if (window_.take_damage() || wants_screenshot_) theatre_.forget_picture();
    const glm::ivec2 size = window_.framebuffer_size();
    ViewOptions view{.quality = settings_.picture.quality};
    view.scale = title_cave_ ? title_cave_->scale(size.y) : governor_.scale(view.quality, size.y);
    if (title_cave_ && view.scale < 1.0F) view.quality = Quality::Auto;  // the only one that goes by `scale`

    meter_.record(clock_.last_frame_seconds());
    theatre_.ui().set_speed({meter_.frames_per_second(), theatre_.view_size()});
    if (has_shown_frame_) theatre_.rehearse(size, view);  // a game opens in the dark, so there is time
    is_idle_ = !theatre_.draw(size, view);
    lay_pointer_in_beam(size);
    if (is_idle_) return;
    if (std::exchange(wants_screenshot_, false)) photographer_.keep(photograph_frame(size));
    window_.show_frame();
    if (theatre_.is_in_plain_view()) governor_.record(clock_.seconds_into_frame(), size.y);
    if (!std::exchange(has_shown_frame_, true)) trace();
}

void Sitting::show_title() {
    projectionist_.reset();
    theatre_.ui().lobby().save = keeper_.offer(theatre_.ui().lobby());
    theatre_.ui().show_title();
    title_cave_.emplace(theatre_, Window::has_software_rasteriser());
}

void Sitting::go_to_title(bool abandons_game) {
    if (understudy_) return understudy_->stand_down(theatre_.world());
    if (abandons_game) {
        keeper_.abandon();
    } else {
        if (!keeper_.may_quit()) return;
        keeper_.put_away();
    }
    theatre_.load(new_game(playable_stand_in({})));
    show_title();
}

void Sitting::continue_game() {
    if (!keeper_.resume()) return show_title();
    begin_game();
    trace();
}

void Sitting::enter_score() {
    if (!run().is_over() || !run().is_ranked() || theatre_.ui().lobby().result) return;
    scorekeeper_.enter(theatre_.world(), local_time("%Y-%m-%d"));
    show_scores();
}

void Sitting::sign_score(const std::string& name) {
    scorekeeper_.sign(name);
    show_scores();
}

void Sitting::show_scores() {
    theatre_.ui().lobby().scores = scorekeeper_.book();
    theatre_.ui().lobby().result = scorekeeper_.latest();
}

void Sitting::start_next_game(const NewGame& game) {
    if (understudy_) return understudy_->stand_down(theatre_.world());
    try {
        keeper_.change_game(new_players_run(options_for(game, game_)));
    } catch (const std::runtime_error& error) {  // the map may have been moved or spoilt since the last game
        theatre_.ui().notice(error.what());
        return;
    }
    begin_game();
    trace();
}

void Sitting::begin_game() {
    projectionist_.reset();
    title_cave_.reset();
    game_ = for_later_games(game_);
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
