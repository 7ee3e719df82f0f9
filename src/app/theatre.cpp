#include "app/theatre.hpp"

#include <algorithm>

#include "app/paths.hpp"
#include "files/mode_file.hpp"
#include "files/story_file.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

std::vector<ModeOffer> modes_on_offer() {
    const std::filesystem::path folder = data_folder() / "assets/modes";
    std::vector<ModeOffer> modes;
    for (const std::string& name : list_modes(folder)) {
        Story story = read_story(data_folder() / "assets/story" / (name + ".toml"));
        modes.push_back({name, story.summary});
        for (const std::string& difficulty : list_difficulties(folder, name))
            modes.back().difficulties.push_back({difficulty, story.difficulty_notes[difficulty]});
    }
    return modes;
}

}  // namespace

Theatre::Game::Game(Run played, const Story& story, const Settings& settings)
    : run(std::move(played)), scene(run.world(), settings), soundscape(run.world(), story, settings) {
    scene.aim(static_cast<float>(run.world().player.heading), 0.0F);
    scene.settle();
}

Theatre::Theatre(Run run, Settings& settings)
    : settings_(settings),
      story_(read_story(data_folder() / "assets/story" / (run.world().mode.name + ".toml"))),
      prompts_(make_prompts(InputDevice::Keyboard, settings.controls)),
      game_(std::make_unique<Game>(std::move(run), story_, settings)),
      ui_(data_folder() / "fonts", story_, settings, modes_on_offer()),
      painter_(data_folder() / "shaders") {}

void Theatre::load(Run run) {
    game_ = std::make_unique<Game>(std::move(run), story_, settings_);
    painter_.forget();
}

void Theatre::begin_game() {
    ui_.recall_hints(run().hints());
    ui_.begin_game(world());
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
    scene().present(events);
    soundscape().present(events);
    ui_.present(world(), events);
    if (std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Climbed>(event); })) {
        game_->seconds_to_arrival = kClimbSeconds / 2.0F;
    }
    return events;
}

void Theatre::advance(float seconds, float haste) {
    if (ui_.screen() == Screen::Play) {
        scene().advance(seconds * haste);
        game_->seconds_to_arrival = std::max(0.0F, game_->seconds_to_arrival - seconds * haste);
    }
    soundscape().set_stage(sound_stage());
    soundscape().advance(scene().eye(), seconds);
    ui_.advance(seconds, situation());
}

void Theatre::settle() {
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
            .subtitle = game_->soundscape.subtitle()};
}

SoundStage Theatre::sound_stage() const {
    if (ui_.is_at_title()) return SoundStage::Title;
    return ui_.is_paused() ? SoundStage::Paused : SoundStage::Playing;
}

}  // namespace shadowlight
