#include "ui/interface.hpp"

#include "ui/hud/hud.hpp"
#include "ui/map/cave_map.hpp"
#include "ui/map/legend.hpp"
#include "ui/menus/navigator.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr float kEndFadeSeconds = 1.2F;
constexpr float kExtraNoticeSeconds = 3.0F;  // the player is not expecting one
constexpr float kNoticeMargin = 16.0F;
constexpr float kNoticeWidth = 290.0F;
constexpr Point kNoticeRoom{640.0F, 480.0F};

}  // namespace

struct Interface::Parts {
    const Story& story;
    const Settings& settings;
    Canvas canvas;
    MenuNavigator navigator;
    Tutor tutor;
    std::optional<Hud> hud;  // of the game in progress
    CaveMap map;
    MessageLine notices;
    View view = View::FirstPerson;
    Speed speed;
    bool shows_speed = false;
    float end_opacity = 0.0F;
    bool escaped = false;  // the dawn is shown, whichever view was in use

    bool shows_death() const { return !escaped && end_opacity == 1.0F; }
    bool shows_map() const {
        return view == View::Map && navigator.root() != Screen::Title && !escaped && !shows_death();
    }
    void notice_the_end(const Situation& situation);
    void notice_what_is_open();
    void draw_play(const Situation& situation);
    void draw_page(const Situation& situation);
    void draw_notices();
};

void Interface::Parts::notice_the_end(const Situation& situation) {
    escaped = situation.world.over == Ending::Won;
    if (!situation.has_ended || navigator.screen() != Screen::Play) return;
    navigator.choose_difficulty(situation.world.mode.difficulty);
    navigator.reset_to(Screen::End);
}

void Interface::Parts::notice_what_is_open() {
    if (shows_map()) tutor.mark_learnt(Topic::Map);
    if (navigator.screen() == Screen::Journal) tutor.mark_learnt(Topic::Journal);
}

void Interface::Parts::draw_play(const Situation& situation) {
    if (!shows_map()) return hud->draw_over_view(canvas, situation);
    draw_legend(canvas, map.legend());
    hud->draw_over_map(canvas, situation, map.player_pixel());
}

void Interface::Parts::draw_page(const Situation& situation) {
    // In a game the help is for that game, whatever has been picked for the next.
    const bool helps_game = navigator.screen() == Screen::Help && navigator.root() == Screen::Play;
    const Page page{canvas, navigator.menu(), situation,
                    story,  settings,         helps_game ? situation.world.mode.difficulty : navigator.difficulty()};
    if (!escaped && navigator.root() == Screen::End && navigator.screen() != Screen::End)
        canvas.fill(canvas.screen(), kSoot);
    switch (navigator.screen()) {
        case Screen::Play: return;
        case Screen::Title: return draw_title_page(page);
        case Screen::Pause: return draw_pause_page(page);
        case Screen::Help: return draw_help_page(page);
        case Screen::Journal: return draw_journal_page(page);
        case Screen::Brightness: return draw_brightness_page(page);
        case Screen::Abandon: return draw_abandon_page(page);
        case Screen::Leave: return draw_leave_page(page);
        case Screen::End:
            canvas.set_opacity(end_opacity);
            draw_end_page(page);
            canvas.set_opacity(1.0F);
    }
}

void Interface::Parts::draw_notices() {
    canvas.make_room(kNoticeRoom);
    const bool beside_legend = shows_map() && navigator.screen() == Screen::Play;
    const float right = beside_legend ? lay_out_legend(canvas, map.legend()).low.x : canvas.size().x;
    notices.draw_as_labels(canvas, {right - kNoticeMargin, kNoticeMargin}, kNoticeWidth);
}

Interface::Interface(const std::filesystem::path& font_folder, const Story& story, Settings& settings,
                     std::vector<std::string> difficulties)
    : parts_(new Parts{story, settings, Canvas(font_folder), MenuNavigator(story, settings, std::move(difficulties)),
                       Tutor(settings)}) {}

Interface::~Interface() = default;

void Interface::begin_game(const World& world) {
    parts_->hud.emplace(parts_->story, parts_->tutor);
    parts_->tutor.begin_game(world);
    parts_->map = {};
    parts_->end_opacity = 0.0F;
    parts_->escaped = false;
    parts_->navigator.choose_difficulty(world.mode.difficulty);
    parts_->navigator.reset_to(Screen::Play);
    present(world, {});
}

void Interface::begin_opening() {
    if (parts_->hud) parts_->hud->begin_opening();
}

void Interface::present(const World& world, const Events& events) {
    parts_->navigator.set_relics_found(world.player.relics);
    parts_->map.present(world, events);
    if (!parts_->hud) return;
    const Perception perception = perceive(world);
    parts_->hud->present(world, perception, events);
    parts_->tutor.present(world, perception, events);
}

void Interface::notice(std::string text) {
    const float seconds = seconds_to_read(text.size()) + kExtraNoticeSeconds;
    parts_->notices.say({std::move(text), Tone::News}, seconds);
}

void Interface::advance(float seconds, const Situation& situation) {
    parts_->notice_what_is_open();
    parts_->notices.advance(seconds);
    if (screen() == Screen::Play) {
        parts_->map.advance(situation, seconds);
        parts_->hud->advance(seconds);
        parts_->tutor.advance(seconds);
    }
    if (parts_->navigator.root() == Screen::End)
        parts_->end_opacity = std::min(parts_->end_opacity + seconds / kEndFadeSeconds, 1.0F);
    parts_->notice_the_end(situation);
}

void Interface::settle(const Situation& situation) {
    parts_->notice_what_is_open();
    parts_->notices.settle();
    parts_->map.settle(situation);
    if (parts_->hud) parts_->hud->settle();
    parts_->tutor.settle();
    parts_->notice_the_end(situation);
    if (parts_->navigator.root() == Screen::End) parts_->end_opacity = 1.0F;
}

Requests Interface::handle(Action action) {
    if (action == Action::ToggleSpeed) {
        parts_->shows_speed = !parts_->shows_speed;
        return {};
    }
    if (action != Action::ToggleMap) return parts_->navigator.handle(action);
    if (screen() != Screen::Play) return {};
    set_view(view() == View::Map ? View::FirstPerson : View::Map);
    return {PlayMenuSound{MenuSound::Page}};
}

Requests Interface::point_at(glm::vec2 pointer) { return parts_->navigator.point_at(pointer); }

Requests Interface::click(glm::vec2 pointer) { return parts_->navigator.click(pointer); }

void Interface::pause() {
    if (screen() == Screen::Play) parts_->navigator.open(Screen::Pause);
}

void Interface::set_view(View view) { parts_->view = view; }

void Interface::set_speed(Speed speed) { parts_->speed = speed; }

Screen Interface::screen() const { return parts_->navigator.screen(); }

View Interface::view() const { return parts_->view; }

InputContext Interface::input_context() const {
    if (screen() != Screen::Play) return InputContext::Menu;
    return view() == View::Map ? InputContext::Map : InputContext::FirstPerson;
}

bool Interface::is_paused() const { return parts_->navigator.root() == Screen::Play && screen() != Screen::Play; }

bool Interface::is_at_title() const { return parts_->navigator.root() == Screen::Title; }

bool Interface::hides_view() const { return parts_->shows_map() || parts_->shows_death(); }

glm::vec2 Interface::player_on_map() const { return parts_->map.player_pixel(); }

const DrawList& Interface::draw(glm::ivec2 size, const Situation& situation, bool hud) {
    Canvas& canvas = parts_->canvas;
    canvas.begin(size, parts_->settings.picture.hud_scale);
    if (size.x <= 0 || size.y <= 0) return canvas.list();

    if (parts_->shows_map()) parts_->map.draw(canvas, situation);
    if (screen() != Screen::Play)
        parts_->draw_page(situation);
    else if (hud)
        parts_->draw_play(situation);
    if (parts_->shows_speed && screen() == Screen::Play) draw_speed(canvas, parts_->speed, !parts_->shows_map());
    if (hud) parts_->draw_notices();
    return canvas.list();
}

}  // namespace shadowlight
