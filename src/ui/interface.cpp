#include "ui/interface.hpp"

#include <algorithm>

#include "input/repertoire.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/ledger.hpp"
#include "ui/map/cave_map.hpp"
#include "ui/map/legend.hpp"
#include "ui/menus/menu_painter.hpp"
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
    const Settings& settings;
    Canvas canvas;
    Lobby lobby;
    Tutor tutor;
    MenuNavigator navigator{lobby};
    std::optional<Hud> hud;  // of the game in progress
    std::optional<ReplayBar> replay_bar;
    CaveMap map{Contents{}};
    MessageLine notices;
    View view = View::FirstPerson;
    Speed speed;
    std::optional<glm::vec2> own_pointer;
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
    void toggle(Screen screen, const MenuPageMaker& make);
    void open_notebook_for(Action action);
    void draw_notices();
};

void Interface::Parts::notice_the_end(const Situation& situation) {
    escaped = situation.world.over == Ending::Won;
    if (!situation.has_ended || navigator.screen() != Screen::Play) return;
    navigator.reset_to(end_page(navigator));
}

void Interface::Parts::notice_what_is_open() {
    if (shows_map()) tutor.mark_learnt(Topic::Map);
    if (navigator.screen() == Screen::Journal) tutor.mark_learnt(Topic::Journal);
    if (navigator.screen() == Screen::Inventory) tutor.mark_learnt(Topic::Inventory);
}

void Interface::Parts::draw_play(const Situation& situation) {
    if (!shows_map()) return hud->draw_over_view(canvas, situation);
    if (!hud->shows_tally()) draw_legend(canvas, map.legend());
    const Rect legend = lay_out_legend(canvas, map.legend());
    hud->draw_over_map(canvas, situation, map.player_pixel(), in_pixels(canvas, legend));
}

void Interface::Parts::draw_page(const Situation& situation) {
    if (!escaped && navigator.root() == Screen::End && navigator.screen() != Screen::End)
        canvas.fill(canvas.screen(), kSoot);
    if (navigator.screen() == Screen::End) canvas.set_opacity(end_opacity);
    navigator.draw(canvas, situation);
    canvas.set_opacity(1.0F);
}

void Interface::Parts::toggle(Screen screen, const MenuPageMaker& make) {
    const Screen was = navigator.screen();
    // Turning from the help to the journal and back does not pile them up.
    if (was == Screen::Help || was == Screen::Journal) navigator.go_back();
    if (was == screen) return;
    navigator.play(screen == Screen::Pause ? MenuSound::Confirm : MenuSound::Page);
    navigator.open(make(navigator));
}

void Interface::Parts::open_notebook_for(Action action) {
    if (opens_inventory(action))
        toggle(Screen::Inventory, [action](MenuNavigator& on) { return inventory_page_for(on, action); });
    if (action == Action::ListCreatures) toggle(Screen::Creatures, creatures_page);
    if (action == Action::InspectCreature) toggle(Screen::Other, creature_page);
}

void Interface::Parts::draw_notices() {
    canvas.make_room(kNoticeRoom);
    const bool beside_legend = shows_map() && navigator.screen() == Screen::Play;
    const float right = beside_legend ? lay_out_legend(canvas, map.legend()).low.x : canvas.size().x;
    notices.draw_as_labels(canvas, {right - kNoticeMargin, kNoticeMargin}, kNoticeWidth);
}

Interface::Interface(const std::filesystem::path& font_folder, Settings& settings, std::vector<ModeOffer> modes)
    : parts_(new Parts{settings, Canvas(font_folder), Lobby{settings, std::move(modes)}, Tutor(settings)}) {
    parts_->lobby.can_draw = [this](char32_t character) { return parts_->canvas.atlas().can_draw(character); };
    show_title();
}

Interface::~Interface() = default;

Lobby& Interface::lobby() { return parts_->lobby; }

void Interface::show_title() {
    parts_->end_opacity = 0.0F;
    parts_->escaped = false;
    parts_->navigator.reset_to(title_page(parts_->navigator));
}

void Interface::begin_game(const World& world, const Story& story) {
    GameInHand& game = parts_->lobby.game;
    game = {.story = story, .mode = world.mode, .contents = contents_of(world)};
    parts_->hud.emplace(game.story, game.contents, parts_->settings, parts_->tutor);
    parts_->tutor.begin_game(world);
    parts_->replay_bar.reset();
    parts_->map = CaveMap(game.contents);
    parts_->end_opacity = 0.0F;
    parts_->escaped = false;
    parts_->lobby.next = {.mode = world.mode.name, .difficulty = world.mode.difficulty};
    parts_->lobby.result.reset();
    parts_->navigator.reset_to(nullptr);
    present(world, {});
}

void Interface::begin_opening() {
    if (parts_->hud) parts_->hud->begin_opening();
}

ReplayBar& Interface::show_replay_bar() {
    parts_->tutor.fall_silent();
    return parts_->replay_bar.emplace();
}

std::vector<std::string> Interface::hints_learnt() const { return parts_->tutor.learnt(); }

void Interface::recall_hints(const std::vector<std::string>& names) { parts_->tutor.recall(names); }

void Interface::present(const World& world, const Events& events) {
    parts_->lobby.game.follow(world);
    parts_->map.present(world, events);
    if (!parts_->hud) return;
    const Perception perception = perceive(world);
    parts_->hud->present(world, perception, events);
    if (!parts_->replay_bar) parts_->tutor.present(world, perception, events);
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
    } else if (action == Action::Screenshot) {
        parts_->navigator.request(TakeScreenshot{});
    } else if (action == Action::Quit) {
        parts_->navigator.request(Quit{});
    } else if (action == Action::Help) {
        parts_->toggle(Screen::Help, help_page);
    } else if (action == Action::Journal && !is_at_title()) {
        parts_->toggle(Screen::Journal, journal_page);
    } else if (screen() != Screen::Play) {
        parts_->navigator.handle(action);
    } else if (action == Action::Pause) {
        parts_->toggle(Screen::Pause, pause_page);
    } else if (action == Action::ToggleMap) {
        set_view(view() == View::Map ? View::FirstPerson : View::Map);
        parts_->navigator.play(MenuSound::Page);
    } else if (has_use_for(parts_->lobby.game.mode, action)) {
        parts_->open_notebook_for(action);
    }
    return parts_->navigator.take_requests();
}

std::optional<Requests> Interface::intercept(const InputEvent& event) {
    if (parts_->replay_bar && screen() == Screen::Play)
        if (const std::optional<Action> action = parts_->replay_bar->handle(event)) return handle(*action);
    if (!parts_->navigator.intercept(event)) return {};
    return parts_->navigator.take_requests();
}

std::optional<Requests> Interface::choose(std::string_view label) {
    if (!parts_->navigator.choose(label)) return {};
    return parts_->navigator.take_requests();
}

Requests Interface::point_at(glm::vec2 pointer) {
    parts_->navigator.point_at(pointer);
    return parts_->navigator.take_requests();
}

Requests Interface::click(glm::vec2 pointer) {
    parts_->navigator.click(pointer);
    return parts_->navigator.take_requests();
}

void Interface::pause() {
    if (screen() == Screen::Play) parts_->navigator.open(pause_page(parts_->navigator));
}

void Interface::set_view(View view) { parts_->view = view; }

void Interface::set_own_pointer(std::optional<glm::vec2> offset) { parts_->own_pointer = offset; }

void Interface::set_speed(Speed speed) { parts_->speed = speed; }

void Interface::set_sound_devices(const std::vector<std::string>& names) { parts_->lobby.sound_devices = names; }

Screen Interface::screen() const { return parts_->navigator.screen(); }

const Menu& Interface::menu() { return parts_->navigator.menu(); }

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
    canvas.begin(size, parts_->settings.picture.hud_scale, parts_->settings.picture.text_scale);
    if (size.x <= 0 || size.y <= 0) return canvas.list();

    if (parts_->shows_map()) parts_->map.draw(canvas, situation);
    if (screen() != Screen::Play)
        parts_->draw_page(situation);
    else if (hud)
        parts_->draw_play(situation);
    if (parts_->own_pointer && hud && input_context() == InputContext::Map) {
        const Point pointer = (player_on_map() + *parts_->own_pointer) / canvas.pixels_per_unit();
        canvas.disc(pointer, 6.0F, kSoot);
        canvas.disc(pointer, 4.0F, kChalk);
    }
    if (parts_->replay_bar && screen() == Screen::Play) parts_->replay_bar->draw(canvas, situation, view());
    if (parts_->shows_speed && screen() == Screen::Play)
        draw_speed(canvas, parts_->speed, !parts_->shows_map(), ledger_height(situation.world));
    if (hud) parts_->draw_notices();
    return canvas.list();
}

}  // namespace shadowlight
