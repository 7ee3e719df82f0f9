#include "terminal/text_interface.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/words.hpp"
#include "input/repertoire.hpp"
#include "terminal/screens/play_screen.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

Print print_plea_for_room(PrintRoom room) {
    return wrapped(fmt::format("Shadowlight needs {}x{}, and this terminal is {}x{}. Please make it larger. "
                               "The game will wait; Q saves and quits.",
                               kFewestColumns, kFewestRows, room.columns, room.rows.value_or(kFewestRows)),
                   room.columns);
}

}  // namespace

TextInterface::TextInterface(Settings& settings, std::vector<ModeOffer> modes, bool has_rulers, ScriptLayouts layouts)
    : lobby_{.settings = settings, .modes = std::move(modes), .can_draw = is_harmless, .has_window = false},
      prompts_(terminal_prompts(settings.controls)),
      has_rulers_(has_rulers),
      layouts_(std::move(layouts)) {}

void TextInterface::begin_game(const World& world, const Story& story) {
    navigator_.reset_to(nullptr);
    world_ = &world;
    turn_ = world.turn;
    lobby_.game = {.story = story, .mode = world.mode, .contents = contents_of(world)};
    lobby_.game.follow(world);
    lobby_.next = {.mode = world.mode.name, .difficulty = world.mode.difficulty};
    lobby_.result.reset();
    commentary_.emplace(world, lobby_.game.story);
    helm_.emplace(world.mode);
}

void TextInterface::show_title() { navigator_.reset_to(title_page(navigator_)); }

// Looking round leaves the turn's messages up.
void TextInterface::present(const Events& events) {
    lobby_.game.follow(*world_);
    const bool is_new_turn = std::exchange(turn_, world_->turn) != world_->turn;
    if ((is_new_turn || !events.empty()) && std::exchange(are_messages_read_, false)) commentary_->turn_page();
    commentary_->present(events);
}

void TextInterface::acknowledge() {
    notices_.clear();
    are_messages_read_ = true;
}

Requests TextInterface::press(Keystroke key) {
    if (!menus_.is_open() || !menus_.is_typing(situation())) {
        key = layouts_.as_on_us_keyboard(key);
        if (key == kQuitKey) return {Quit{}};
    }
    if (menus_.is_open()) {
        menus_.press(key, situation());
        prompts_ = terminal_prompts(lobby_.settings.controls);  // the keymap may have changed
    } else {
        press_in_play(key);
    }
    // The pause leads to the window's pages for these two, which are mostly pictures.
    if (const Screen screen = navigator_.screen(); screen == Screen::Inventory || screen == Screen::Creatures) {
        navigator_.go_back();
        act_in_play(screen == Screen::Inventory ? Action::Inventory : Action::ListCreatures);
    }
    return navigator_.take_requests();
}

void TextInterface::advance(float seconds) {
    if (!menus_.is_open()) commentary_->advance(seconds);
}

void TextInterface::hear_out() {
    if (!menus_.is_open()) commentary_->hear_out();
}

Print TextInterface::print(PrintRoom room) {
    if (!is_large_enough(room)) return print_plea_for_room(room);
    if (menus_.is_open()) return menus_.print(situation(), notices_, room);
    return print_play({.world = *world_,
                       .contents = lobby_.game.contents,
                       .commentary = *commentary_,
                       .notices = notices_in_play(),
                       .reminder = help_reminder(),
                       .holds_beam = helm_->holds_beam(),
                       .has_rulers = has_rulers_},
                      room);
}

void TextInterface::press_in_play(Keystroke key) {
    // The last turn stays in sight, and keys that were meant for the game do not fall into the menu.
    if (world_->over) {
        if (key == keystrokes::kEnter || key == keystrokes::kEscape) navigator_.reset_to(end_page(navigator_));
        return;
    }
    if (const auto action = action_of(key, lobby_.settings.controls, InputContext::Map, world_->mode.moves))
        return act_in_play(*action);
    if (key == kFaceKey) helm_->ask_for_facing();
    if (key == kHoldBeamKey) helm_->toggle_hold();
    if (key == kHistoryKey) navigator_.open(history_page(navigator_, commentary_->history()));
}

void TextInterface::act_in_play(Action action) {
    // With no fights, the list of creatures is still worth having.
    if (!has_use_for(world_->mode, action) && action != Action::ListCreatures) return;
    if (helm_->awaits_facing() || !is_for_interface(action)) {
        if (const std::optional<Command> command = helm_->command_for(action, *world_))
            navigator_.request(GiveCommand{*command});
        return;
    }
    if (opens_inventory(action)) return navigator_.open(belongings_page(navigator_, *world_, action));
    switch (action) {
        case Action::Pause: return navigator_.open(pause_page(navigator_));
        case Action::Help: return navigator_.open(help_page(navigator_));
        case Action::Journal: return navigator_.open(journal_page(navigator_));
        case Action::ListCreatures:
        case Action::InspectCreature:
        case Action::ToggleMap:
            return navigator_.open(surroundings_page(navigator_, *world_, action == Action::ToggleMap));
        case Action::Quit: return navigator_.request(Quit{});
        default: return;
    }
}

// The player may have given ? to something else.
std::string TextInterface::help_reminder() const {
    if (action_of(U'?', lobby_.settings.controls, InputContext::Map) == Action::Help) return "? help";
    return prompts_.names.contains(Action::Help) ? prompts_.name_of(Action::Help) + " help" : "";
}

std::vector<Message> TextInterface::notices_in_play() const {
    std::vector<Message> notices;
    notices.reserve(notices_.size() + 1);
    for (const std::string& notice : notices_) notices.push_back({notice, Tone::Danger});
    if (helm_->awaits_facing()) notices.push_back({"Face which way?", Tone::News});
    if (helm_->awaits_sprint()) notices.push_back({"Sprint which way?", Tone::News});
    if (world_->over) notices.push_back({"It is over. Press Enter.", Tone::Danger});
    return notices;
}

}  // namespace shadowlight
