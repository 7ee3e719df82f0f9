#include "app/sitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/calendar.hpp"
#include "app/new_game.hpp"
#include "app/next_game.hpp"
#include "app/paths.hpp"
#include "app/shutdown.hpp"
#include "app/stop_signal.hpp"
#include "files/state_line.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

// A pad reports its sticks on every frame, touched or not.
bool is_a_touch(const InputEvent& event) { return !std::holds_alternative<SticksMoved>(event); }

bool is_trial_key(const InputEvent& event) {
    const auto* pressed = std::get_if<Pressed>(&event);
    return pressed != nullptr && pressed->control == kTrialKey;
}

}  // namespace

struct Sitting::Fulfilment {
    Sitting& sitting;

    void operator()(const NewGame& game) const { sitting.start_next_game(game); }
    void operator()(const ContinueGame& game) const { sitting.continue_game(game.id); }
    void operator()(const ListGames& /*list*/) const {
        sitting.lobby().unfinished = sitting.keeper_.list(sitting.lobby());
    }
    void operator()(const DeleteGame& game) const { sitting.keeper_.remove(game.id, sitting.lobby()); }
    void operator()(const LeaveGame& /*leave*/) const { sitting.go_to_title(false); }
    void operator()(const AbandonGame& /*abandon*/) const { sitting.go_to_title(true); }
    void operator()(const TakeScreenshot& /*take*/) const { sitting.booth_.take_screenshot(); }
    void operator()(const GiveCommand& order) const { sitting.give(order.command); }
    void operator()(const SignScore& sign) const {
        sitting.scorekeeper_.sign(sign.name);
        sitting.show_scores();
    }
    void operator()(const Quit& /*quit*/) const { sitting.quit(); }
    void operator()(const SettingsChanged& /*changed*/) const { sitting.booth_.save_settings(); }
    void operator()(const PlayMenuSound& play) const { sitting.theatre_.soundscape().play(play.sound); }
    void operator()(const ReplayTape& tape) const { sitting.theatre_.soundscape().replay_tape(tape.relic); }
    void operator()(const OpenEditor& /*open*/) const { sitting.edit({blank_map()}); }
    void operator()(const TryDraft& /*trial*/) const { sitting.begin_trial(); }
};

Sitting::Sitting(const PlayOptions& options, Run run)
    : game_(options.game),
      trace_(options.trace),
      booth_(options),
      theatre_(std::move(run), settings_),
      helmsman_(booth_, theatre_,
                {.fulfil = [this](const Requests& requests) { hear_from_game(requests); },
                 .on_change_of_view = [this] { trace(); }}),
      keeper_(theatre_, options.keep),
      scorekeeper_(player_data_folder()),
      own_work_(player_data_folder()),
      first_view_(options.view == ViewChoice::Map ? View::Map : View::FirstPerson) {
    lobby().next = {game_.mode, game_.difficulty, game_.seed};
    show_scores();
    if (!options.skip_title) {
        show_title();
        return;
    }
    own_work_.survey(lobby());
    keeper_.take_charge(theatre_.run());
    begin_game();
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

void Sitting::edit(FiledDraft first) {
    title_cave_.reset();
    workshop_.emplace(booth_, theatre_, std::move(first));
}

void Sitting::play_frame() {
    const Happenings news = booth_.begin_frame();
    is_editing() ? advance_editor(news) : advance_game(news);
    if (booth_.window().take_close_request()) close_window();
    pass_on_notices();
    booth_.play(theatre_.soundscape().frame(), theatre_.ui().screen());
    theatre_.ui().set_sound_devices(booth_.mixer().device_names());
    if (!news.is_hidden && !has_quit_) {
        const bool is_drawn = is_editing() ? workshop_->draw() : draw_game();
        booth_.show_picture(is_drawn);
        if (is_drawn && theatre_.is_in_plain_view())
            governor_.record(booth_.clock().seconds_into_frame(), booth_.window().framebuffer_size().y,
                             booth_.refresh_seconds());
        if (is_drawn && !std::exchange(has_shown_frame_, true)) trace();
    }
    booth_.end_frame(theatre_.ui().input_context() == InputContext::Menu);
}

void Sitting::play_to_end() {
    const auto play = [this] {
        while (!is_asked_to_stop() && !is_over()) play_frame();
    };
    run_and_save(play, [this] { close(); });
}

void Sitting::close() {
    if (workshop_) workshop_->rescue_changes();
    keeper_.close();
}

const Gaze& Sitting::gaze() const {
    if (understudy_) return understudy_->gaze();
    return projectionist_ ? projectionist_->gaze() : booth_.controls().gaze();
}

void Sitting::advance_game(const Happenings& news) {
    const float seconds = news.seconds;
    Controls& controls = booth_.controls();
    if (news.is_hidden) theatre_.ui().pause();
    lobby().is_watching = is_watching();
    helmsman_.take_input(news.events);
    if (understudy_) understudy_->perform(theatre_, seconds, settings_.comfort.step_seconds);
    if (projectionist_)
        projectionist_->perform(seconds, settings_.comfort.step_seconds, [this](const Events& seen) { trace(seen); });
    if (title_cave_) {
        if (std::ranges::any_of(news.events, is_a_touch)) title_cave_->stir();
        title_cave_->advance(seconds, settings_.comfort.motion && controls.has_focus() && !news.is_hidden &&
                                          theatre_.ui().screen() == Screen::Title);
    } else {
        theatre_.scene().aim(gaze().yaw(), gaze().pitch());
    }
    if (!is_watching()) theatre_.set_poise(controls.poise(theatre_.world()));
    theatre_.advance(seconds, projectionist_ ? projectionist_->haste() : 1.0F);
    if (lobby().is_trial && (theatre_.scene().has_ended() || std::ranges::any_of(news.events, is_trial_key)))
        end_trial();

    booth_.suit_pointer(helmsman_.captures_mouse());
    if (std::optional<Prompts> prompts = booth_.renew_prompts(theatre_.world().mode.moves))
        theatre_.set_prompts(std::move(*prompts));
}

// The title stays up in the client, unseen, for its music.
void Sitting::advance_editor(const Happenings& news) {
    theatre_.advance(news.seconds);
    fulfil(workshop_->work(news));
}

// The rest of a frame's input may still reach the title after the editor has taken its place.
void Sitting::hear_from_game(const Requests& requests) {
    if (!is_editing()) fulfil(requests);
}

void Sitting::fulfil(const Requests& requests) {
    for (const Request& request : requests) std::visit(Fulfilment{*this}, request);
}

void Sitting::give(const Command& command) {
    if (is_watching()) return;
    const Events events = theatre_.apply(command);
    enter_score();
    keeper_.follow();
    helmsman_.observe(events);
    trace(events);
}

void Sitting::pass_on_notices() {
    for (const std::vector<std::string>& notices :
         {theatre_.take_notices(), booth_.take_notices(), keeper_.take_notices(), scorekeeper_.take_notices(),
          own_work_.take_notices()}) {
        for (const std::string& notice : notices) {
            fmt::print(stderr, "shadowlight: {}\n", defused_text(notice));
            is_editing() ? workshop_->editor().notice(notice) : theatre_.ui().notice(notice);
        }
    }
}

bool Sitting::draw_game() {
    if (booth_.needs_picture()) theatre_.forget_picture();
    const glm::ivec2 size = booth_.window().framebuffer_size();
    ViewOptions view{.quality = settings_.picture.quality};
    view.scale = title_cave_ ? title_cave_->scale(size.y) : governor_.scale(view.quality, size.y);
    if (title_cave_ && view.scale < 1.0F) view.quality = Quality::Auto;  // the only one that goes by `scale`

    meter_.record(booth_.clock().last_frame_seconds());
    theatre_.ui().set_speed({meter_.frames_per_second(), theatre_.view_size()});
    if (has_shown_frame_) theatre_.rehearse(size, view);  // a game opens in the dark, so there is time
    return theatre_.draw(size, view);
}

void Sitting::show_title() {
    projectionist_.reset();
    workshop_.reset();
    lobby().save = keeper_.offer(lobby());
    own_work_.survey(lobby());
    lobby().has_unsaved_drawing = !DraftShelf(player_data_folder()).recoverable().empty();
    theatre_.ui().show_title();
    title_cave_.emplace(theatre_, Window::has_software_rasteriser());
}

void Sitting::go_to_title(bool abandons_game) {
    if (understudy_) return understudy_->stand_down(theatre_.world());
    if (lobby().is_trial) return end_trial();
    if (abandons_game) {
        keeper_.abandon();
    } else {
        if (!keeper_.may_quit()) return;
        keeper_.put_away();
    }
    theatre_.load(new_game(playable_stand_in({})));
    show_title();
}

// The editor asks for this only when it has nothing to lose.
void Sitting::quit() {
    if (lobby().is_trial) return close_window();
    has_quit_ = keeper_.may_quit();
    if (has_quit_) workshop_.reset();
}

void Sitting::close_window() {
    if (lobby().is_trial) end_trial();
    // Wayland tells of a lost display by asking again and again. The changes are then left in their recovery copy.
    has_quit_ = !workshop_ || workshop_->editor().is_asking_to_quit();
    if (!has_quit_) workshop_->editor().ask_to_quit();
}

void Sitting::start_next_game(const NewGame& game) {
    if (understudy_) return understudy_->stand_down(theatre_.world());
    try {
        keeper_.change_game(new_players_run(own_work_.options_of(game, game_, lobby())));
    } catch (const std::runtime_error& error) {  // the map may have been moved or spoilt since the last game
        theatre_.ui().notice(error.what());
        return;
    }
    begin_game();
    lobby().next.map = game.map;
    trace();
}

void Sitting::continue_game(const std::string& id) {
    if (!keeper_.resume(id)) return show_title();
    begin_game();
    trace();
}

void Sitting::begin_game() {
    projectionist_.reset();
    title_cave_.reset();
    game_ = for_later_games(game_);
    theatre_.begin_game();
    if (!lobby().is_trial) theatre_.begin_opening();
    theatre_.ui().set_view(first_view_);
    helmsman_.begin_game();
}

// The save manager is not told of it, so it is neither saved nor recorded.
void Sitting::begin_trial() {
    try {
        theatre_.load(workshop_->editor().trial());
    } catch (const std::runtime_error& error) {
        return workshop_->editor().notice(error.what());
    }
    lobby().is_trial = true;
    begin_game();
    theatre_.ui().notice(way_back_to_editor(booth_.controls().device()));
    trace();
}

void Sitting::end_trial() {
    lobby().is_trial = false;
    theatre_.ui().show_title();
    theatre_.forget_picture();
    workshop_->editor().end_trial(theatre_.world().over);
    trace();
}

void Sitting::enter_score() {
    if (!run().is_over() || !run().is_ranked() || lobby().result) return;
    scorekeeper_.enter(theatre_.world(), local_time("%Y-%m-%d"));
    show_scores();
}

void Sitting::show_scores() {
    lobby().scores = scorekeeper_.book();
    lobby().result = scorekeeper_.latest();
}

void Sitting::trace(const Events& events) {
    if (!trace_.is_open()) return;
    const char* const view = theatre_.ui().view() == View::Map ? "map" : "first-person";
    trace_.write_line(state_line(theatre_.world(), events, is_editing() ? "editor" : view));
}

}  // namespace shadowlight
