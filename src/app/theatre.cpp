#include "app/theatre.hpp"

#include <algorithm>

#include "app/paths.hpp"
#include "input/alarm.hpp"
#include "scene/shown_events.hpp"
#include "scene/timing.hpp"

namespace shadowlight {

Theatre::Game::Game(Run played, const Settings& settings)
    : run(std::move(played)),
      story(load_story(data_folder(), run.world().mode.name)),
      scene(run.world(), settings),
      soundscape(run.world(), story, settings) {
    scene.aim(static_cast<float>(run.world().player.heading), 0.0F);
    scene.settle();
}

Theatre::Theatre(Run run, Settings& settings)
    : settings_(settings),
      prompts_(make_prompts(InputDevice::Keyboard, settings.controls, {}, run.world().mode.moves)),
      game_(std::make_unique<Game>(std::move(run), settings)),
      catalogue_(read_catalogue(data_folder())),
      ui_(data_folder() / "fonts", settings,
          with_mode_in_play(std::move(catalogue_.offers), world().mode, game_->story)),
      painter_(data_folder() / "shaders") {
    ui_.lobby().next = {.mode = world().mode.name, .difficulty = world().mode.difficulty};
}

void Theatre::load(Run run) {
    game_ = std::make_unique<Game>(std::move(run), settings_);
    painter_.forget();
}

Snapshot Theatre::snapshot() const {
    Snapshot snapshot = run().snapshot();
    snapshot.hints = ui_.hints_learnt();
    return snapshot;
}

void Theatre::begin_game() {
    ui_.recall_hints(run().hints());
    ui_.begin_game(world(), game_->story);
    soundscape().set_stage(sound_stage());
}

void Theatre::begin_opening() {
    scene().begin_opening();
    if (world().turn > 0) return;  // a continued game has had its opening words
    soundscape().begin_opening();
    ui_.begin_opening();
}

Events Theatre::apply(const Command& command) {
    Events events = game_->run.apply(command);
    const Events shown = shown_events(world(), command, events);
    scene().present(shown);
    soundscape().present(shown);
    ui_.present(world(), shown);
    if (std::ranges::any_of(events, moves_player_elsewhere)) game_->seconds_to_arrival = kClimbSeconds / 2.0F;
    return events;
}

void Theatre::advance(float seconds, float haste) {
    show_poise();
    if (ui_.screen() == Screen::Play) {
        scene().advance(seconds * haste);
        game_->seconds_to_arrival = std::max(0.0F, game_->seconds_to_arrival - seconds * haste);
    }
    soundscape().set_stage(sound_stage());
    soundscape().advance(scene().eye(), seconds);
    ui_.advance(seconds, situation());
}

void Theatre::show_poise() {
    const Poise now = poise();
    scene().intend(now.leap, now.sprint);
}

void Theatre::settle() {
    show_poise();
    scene().settle();
    game_->seconds_to_arrival = 0.0F;
    soundscape().advance(scene().eye(), 0.0F);
    ui_.settle(situation());
}

bool Theatre::draw(glm::ivec2 size, const ViewOptions& options, bool hud) {
    if (size.x <= 0 || size.y <= 0) return false;
    if (std::exchange(painted_with_, settings_.picture) != settings_.picture) painter_.forget();
    return painter_.paint(scene(), backdrop(), options, ui_.draw(size, situation(), hud));
}

void Theatre::rehearse(glm::ivec2 size, const ViewOptions& options) {
    if (size.x > 0 && size.y > 0 && backdrop() == Backdrop::Live) painter_.rehearse(scene(), size, options);
}

Backdrop Theatre::backdrop() const {
    if (ui_.hides_view()) return Backdrop::Covered;
    return ui_.screen() == Screen::Play ? Backdrop::Live : Backdrop::Still;
}

Situation Theatre::situation() const {
    return {.world = world(),
            .prompts = prompts_,
            .eye = game_->scene.eye(),
            .curtain = game_->scene.curtain(),
            .has_ended = game_->scene.has_ended(),
            .captions = game_->soundscape.captions(),
            .subtitle = game_->soundscape.subtitle(),
            .poise = poise()};
}

SoundStage Theatre::sound_stage() const {
    if (ui_.is_at_title()) return SoundStage::Title;
    return ui_.is_paused() ? SoundStage::Paused : SoundStage::Playing;
}

}  // namespace shadowlight
