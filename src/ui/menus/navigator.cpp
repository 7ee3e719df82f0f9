#include "ui/menus/navigator.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ui/draw/utf8.hpp"

namespace shadowlight {
namespace {

constexpr float kBrightnessNotches = 10.0F;  // to each unit

std::size_t step_round(std::size_t index, int steps, std::size_t count) {
    return (index + count + static_cast<std::size_t>(steps)) % count;
}

}  // namespace

MenuNavigator::MenuNavigator(const Story& story, Settings& settings, std::vector<std::string> difficulties)
    : story_(story), settings_(settings), difficulties_(std::move(difficulties)) {
    choose_difficulty("normal");
    open(Screen::Title);
}

void MenuNavigator::reset_to(Screen screen) {
    stack_.clear();
    open(screen);
}

void MenuNavigator::open(Screen screen) { stack_.push_back({.screen = screen, .items = items_of(screen)}); }

void MenuNavigator::choose_difficulty(const std::string& difficulty) {
    difficulty_ = static_cast<std::size_t>(std::ranges::find(difficulties_, difficulty) - difficulties_.begin());
    if (difficulty_ == difficulties_.size()) difficulties_.push_back(difficulty);
}

void MenuNavigator::set_relics_found(std::vector<Relic> relics) {
    relics_ = std::move(relics);
    std::ranges::sort(relics_);
    // A drawn map may hold one relic twice.
    relics_.erase(std::unique(relics_.begin(), relics_.end()), relics_.end());
}

std::vector<MenuItem> MenuNavigator::items_of(Screen screen) const {
    const auto link = [](const char* label, Screen to) { return MenuItem{label, Choice::Open, "", to}; };
    const MenuItem hardness{"Difficulty", Choice::Difficulty, capitalised(difficulty())};
    const MenuItem help = link("Help", Screen::Help);
    const MenuItem journal = link("Journal", Screen::Journal);
    const MenuItem brightness = link("Brightness", Screen::Brightness);
    const MenuItem back{"Back", Choice::Back};
    const MenuItem quit{"Quit", Choice::Quit};

    switch (screen) {
        case Screen::Play: return {};
        case Screen::Title: return {{"Begin", Choice::Begin}, hardness, help, brightness, quit};
        case Screen::Pause:
            return {{"Resume", Choice::Back},   help, journal, brightness, link("New game", Screen::Abandon),
                    link("Quit", Screen::Leave)};
        case Screen::Leave: return {{"Keep climbing", Choice::Back}, quit};
        case Screen::Abandon: return {{"Keep climbing", Choice::Back}, hardness, {"Begin again", Choice::Begin}};
        case Screen::End: return {{"New game", Choice::Begin}, hardness, journal, quit};
        case Screen::Help: return {back};
        case Screen::Brightness:
            return {{"Brightness", Choice::Brightness, fmt::format("{:.0f}%", 100.0F * settings_.picture.brightness)},
                    back};
        case Screen::Journal: break;
    }
    std::vector<MenuItem> tapes;
    for (const Relic relic : relics_)
        tapes.push_back({.label = capitalised(story_.relics[static_cast<std::size_t>(relic)].name),
                         .choice = Choice::Tape,
                         .relic = relic});
    tapes.push_back(back);
    return tapes;
}

Requests MenuNavigator::handle(Action action) {
    if (action == Action::Help) return toggle(Screen::Help);
    if (action == Action::Journal) return root() == Screen::Title ? Requests() : toggle(Screen::Journal);
    if (screen() == Screen::Play) return action == Action::Pause ? toggle(Screen::Pause) : Requests();

    switch (action) {
        case Action::MenuUp: return select(step_round(menu().selected, -1, menu().items.size()));
        case Action::MenuDown: return select(step_round(menu().selected, 1, menu().items.size()));
        case Action::MenuLeft: return adjust(-1);
        case Action::MenuRight: return adjust(1);
        case Action::Confirm: return confirm();
        case Action::Pause:
        case Action::Cancel: return go_back();
        default: return {};
    }
}

Requests MenuNavigator::point_at(Point pixel) { return select(menu().item_under(pixel).value_or(menu().selected)); }

Requests MenuNavigator::click(Point pixel) {
    const std::optional<std::size_t> item = menu().item_under(pixel);
    if (!item) return {};
    menu().selected = *item;
    return menu().spots[*item].decrease.contains(pixel) ? adjust(-1) : confirm();
}

Requests MenuNavigator::toggle(Screen screen) {
    if (this->screen() == screen) return go_back();
    // Turning from the help to the journal and back does not pile them up.
    if (this->screen() == Screen::Help || this->screen() == Screen::Journal) stack_.pop_back();
    open(screen);
    return {PlayMenuSound{screen == Screen::Pause ? MenuSound::Confirm : MenuSound::Page}};
}

Requests MenuNavigator::go_back() {
    if (stack_.size() == 1) return {};
    stack_.pop_back();
    return {PlayMenuSound{MenuSound::Back}};
}

Requests MenuNavigator::select(std::size_t item) {
    if (item == menu().selected) return {};
    menu().selected = item;
    return {PlayMenuSound{screen() == Screen::Journal ? MenuSound::Page : MenuSound::Move}};
}

Requests MenuNavigator::confirm() {
    const MenuItem item = menu().selection();
    switch (item.choice) {
        case Choice::Open: return toggle(item.screen);
        case Choice::Back: return go_back();
        case Choice::Begin: return {PlayMenuSound{MenuSound::Confirm}, NewGame{difficulty()}};
        case Choice::Tape: return {ReplayTape{item.relic}};
        case Choice::Quit: return {Quit{}};
        case Choice::Difficulty:
        case Choice::Brightness: break;
    }
    return adjust(1);
}

Requests MenuNavigator::adjust(int steps) {
    Requests requests{PlayMenuSound{MenuSound::Move}};
    if (menu().selection().choice == Choice::Difficulty) {
        difficulty_ = step_round(difficulty_, steps, difficulties_.size());
    } else if (menu().selection().choice == Choice::Brightness) {
        float& brightness = settings_.picture.brightness;
        const float notch = std::round(brightness * kBrightnessNotches) + static_cast<float>(steps);
        brightness = std::clamp(notch / kBrightnessNotches, kLowestBrightness, kHighestBrightness);
        requests.emplace_back(SettingsChanged{});
    } else {
        return {};
    }
    menu().items = items_of(screen());
    return requests;
}

}  // namespace shadowlight
