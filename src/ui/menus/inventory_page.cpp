// All that the player has, with the selected thing drawn and explained on the facing page.
#include <fmt/format.h>

#include "settings/bindings.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/object_sketches.hpp"
#include "ui/menus/belongings_painter.hpp"
#include "ui/menus/inspection_page.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"
#include "ui/object_words.hpp"

namespace shadowlight {
namespace {

std::optional<Verb> verb_of_action(Action action) {
    switch (action) {
        case Action::Wear: return Verb::Wear;
        case Action::TakeOff: return Verb::TakeOff;
        case Action::Drop: return Verb::Drop;
        case Action::Destroy: return Verb::Destroy;
        case Action::Use: return Verb::Use;
        case Action::Take: return Verb::Take;
        default: return std::nullopt;
    }
}

Pocket pocket_for(Action action) {
    if (action == Action::Equipment || action == Action::TakeOff) return Pocket::Worn;
    return action == Action::Take ? Pocket::Underfoot : Pocket::Carried;
}

constexpr bool passes_a_turn(Verb verb) { return verb == Verb::Wear || verb == Verb::TakeOff || verb == Verb::Use; }

class InventoryPage : public MenuPage {
public:
    InventoryPage(MenuNavigator& navigator, Action opener)
        : MenuPage(navigator), opener_(opener), verb_(verb_of_action(opener)), pocket_(pocket_for(opener)) {}

    Screen screen() const override { return Screen::Inventory; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Belonging& belonging : listed()) {
            Button button;
            if (belonging.inspection) button.press = [this, belonging] { choose(belonging); };
            if (belonging.promotion && !menus.lobby().is_watching)
                button.press = [this, prefer = *belonging.promotion] { promote(prefer); };
            if (belonging.craft && belonging.is_in_hand && !menus.lobby().is_watching)
                button.press = [this, craft = *belonging.craft] { make(craft); };
            rows.push_back({belonging.name, button});
            rows.back().enabled = !verb_ || belonging.deed_with(*verb_) != nullptr;
        }
        return rows;
    }

    bool take(Action action) override {
        if (!has_pockets() || (action != Action::MenuLeft && action != Action::MenuRight)) return false;
        turn_to(
            step_round(static_cast<std::size_t>(pocket_), action == Action::MenuLeft ? -1 : 1, kPocketNames.size()));
        return true;
    }

    bool intercept(const InputEvent& event) override {
        if (const auto* click = std::get_if<PointerClicked>(&event)) return click_tab({click->pixel.x, click->pixel.y});
        const auto* pressed = std::get_if<Pressed>(&event);
        if (pressed == nullptr) return false;
        const ControlSettings& controls = menus.lobby().settings.controls;
        if (bound_action(controls, InputContext::Menu, chord_of(*pressed), pressed->typed)) return false;
        const std::optional<Action> action =
            bound_action(controls, InputContext::FirstPerson, chord_of(*pressed), pressed->typed);
        return choose_by_digit(*pressed) || (action && obey(*action));
    }

    void draw(const MenuView& view) const override {
        const std::vector<Belonging> list = listed();
        const auto [left, right] = lay_out_leaves(view.canvas);
        if (has_pockets()) {
            const float top = draw_tabs(view.canvas, left);
            const float foot = draw_totals(view.canvas, left, totals_of(game().mode, game().player));
            const bool has_digits = view.situation.prompts.device == InputDevice::Keyboard && pocket_ != Pocket::Worn;
            draw_belongings(view, {{left.low.x, top}, {left.high.x, foot - 16.0F}}, list, has_digits ? kCarrySlots : 0);
        } else {
            draw_belongings(view, {{left.low.x, draw_leaf_heading(view.canvas, left, "Inventory")}, left.high}, list,
                            0);
        }
        draw_menu_prompts(view, left.low.x, prompts_for(view));
        if (list.empty() && pocket_ == Pocket::Underfoot)
            return draw_blank_leaf(view.canvas, right, sketch_pile, "Nothing lies here.");
        if (list.empty()) return draw_blank_leaf(view.canvas, right, sketch_open_chest, "Your pockets are empty.");
        const Belonging& selected = list[view.menu.selected];
        draw_belonging(view, right, selected);
        if (selected.inspection && view.menu.selection()->enabled) draw_leaf_prompt(view, right, promise_for(selected));
    }

private:
    const GameInHand& game() const { return menus.lobby().game; }
    bool has_pockets() const { return !game().mode.objects.empty(); }
    std::vector<Belonging> listed() const { return belongings_in(game(), pocket_); }

    void turn_to(std::size_t pocket) {
        pocket_ = static_cast<Pocket>(pocket);
        verb_.reset();
        menus.select(0);
        menus.play(MenuSound::Page);
    }

    bool click_tab(Point pixel) {
        const auto* const tab = std::ranges::find_if(tabs_, [&](Rect each) { return each.contains(pixel); });
        if (tab != tabs_.end()) turn_to(tab - tabs_.begin());
        return tab != tabs_.end();
    }

    // The digit that it typed, or else the one in its place: AZERTY types them only with Shift.
    bool choose_by_digit(const Pressed& pressed) {
        const bool types_digit = pressed.typed >= U'0' && pressed.typed <= U'9';
        const Control key = types_digit ? static_cast<Control>(pressed.typed) : pressed.control;
        const bool is_on_pad = key >= Control::Num0;
        const int row = static_cast<int>(key) - (is_on_pad ? static_cast<int>(Control::Num0) : '0');
        if (!has_pockets() || pocket_ == Pocket::Worn || row < 0 || row >= kCarrySlots) return false;
        if (row < std::ssize(menus.menu().rows)) {
            menus.select(row);
            menus.handle(Action::Confirm);
        }
        return true;
    }

    // The key that opened it closes it, and a verb's key acts on the selection.
    bool obey(Action action) {
        if (!opens_inventory(action) || (!has_pockets() && action != Action::Inventory)) return false;
        const std::vector<Belonging> list = listed();
        const Belonging* const selected = list.empty() ? nullptr : &list[menus.menu().selected];
        const std::optional<Verb> verb = verb_of_action(action);
        if (verb && selected != nullptr && selected->deed_with(*verb) != nullptr) {
            perform(*selected, *verb);
        } else if (action == Action::InspectItem && selected != nullptr && selected->inspection) {
            examine(*selected);
        } else if (action == opener_) {
            menus.go_back();
        } else if (pocket_for(action) != pocket_) {
            turn_to(static_cast<std::size_t>(pocket_for(action)));
        }
        return true;
    }

    void choose(const Belonging& belonging) { verb_ ? perform(belonging, *verb_) : examine(belonging); }

    void examine(const Belonging& belonging) {
        std::vector<MenuRow> deeds;
        for (const Handling& deed : menus.lobby().is_watching ? std::vector<Handling>() : belonging.deeds) {
            const auto press = [this, belonging, verb = deed.command.verb] {
                menus.go_back();
                perform(belonging, verb);
            };
            const char* const cost = passes_a_turn(deed.command.verb) ? "It takes a turn." : "It takes no turn.";
            deeds.push_back({.label = std::string(name_of_verb(deed.command.verb)),
                             .widget = Button{press},
                             .note = deed.hindrance.empty() ? cost : deed.hindrance,
                             .enabled = deed.hindrance.empty()});
        }
        menus.play(MenuSound::Page);
        menus.open(inspection_page(menus, *belonging.inspection, belonging.sketch, std::move(deeds)));
    }

    void perform(const Belonging& belonging, Verb verb) {
        const Handling& deed = *belonging.deed_with(verb);
        if (menus.lobby().is_watching || !deed.hindrance.empty()) return examine(belonging);
        if (verb != Verb::Destroy) return give(deed.command);
        const auto destroy = [this, command = deed.command] {
            menus.go_back();
            give(command);
        };
        menus.open(question_page(menus, "Destroy it?", shortened(belonging.name, 60) + " will be gone for good.",
                                 "Keep it", {{"Destroy it", Button{destroy}}}));
    }

    // What takes a turn is to be watched, so the page closes.
    void give(Handle command) {
        menus.request(GiveCommand{command});
        if (verb_ || passes_a_turn(command.verb)) menus.reset_to(nullptr);
    }

    // The page stays open for the next, unless there is something to be watched.
    void make(Craft craft) {
        const bool is_beset = game().is_beset;
        menus.request(GiveCommand{craft});
        is_beset ? menus.reset_to(nullptr) : menus.play(MenuSound::Confirm);
    }

    // The selection follows a defence to the top.
    void promote(Prefer prefer) {
        menus.play(MenuSound::Confirm);
        menus.request(GiveCommand{prefer});
        if (is_defence(game().mode.gear[game().mode.gear_signed(prefer.sign).value()].effect)) menus.select(0);
    }

    std::string promise_for(const Belonging& belonging) const {
        std::string words;
        for (const Handling& deed : belonging.deeds) {
            if (verb_ && deed.command.verb != verb_) continue;
            std::string verb(name_of_verb(deed.command.verb));
            verb[0] = static_cast<char>(verb[0] - 'A' + 'a');
            if (verb_) return deed.hindrance.empty() ? verb : "your pack is full";
            words += verb + ", ";
        }
        return words + "inspect";
    }

    std::vector<HelpLine> prompts_for(const MenuView& view) const {
        if (!has_pockets() || view.pointer) return {};
        const bool is_on_pad = view.situation.prompts.device == InputDevice::Gamepad;
        return {{is_on_pad ? "D-pad" : "Left / Right", "Carried, worn, underfoot"}};
    }

    // Returns the first baseline below them.
    float draw_tabs(Canvas& canvas, Rect leaf) const {
        if (verb_) return draw_leaf_heading(canvas, leaf, fmt::format("{} what?", name_of_verb(*verb_)));
        const std::array<std::string, 3> counts{
            fmt::format(" {}/{}", game().player.carried.size(), kCarrySlots), "",
            game().underfoot.empty() ? "" : fmt::format(" {}", game().underfoot.size())};
        Point at = leaf.low + Point(0.0F, 22.0F);
        for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
            const bool is_open = static_cast<Pocket>(tab) == pocket_;
            const std::string name = std::string(kPocketNames[tab]) + counts[tab];
            const TextStyle style{
                .face = Face::Roman, .size = 27.0F, .colour = is_open ? kInk : faded(kFadedInk, 0.7F)};
            const float width = text_width(canvas, name, style);
            write(canvas, name, at, style);
            if (is_open) draw_rule(canvas, at + Point(-8.0F, 9.0F), at + Point(width + 8.0F, 9.0F), 3.2F, kBlueInk);
            tabs_[tab] = in_pixels(canvas, {at - Point(14.0F, 34.0F), at + Point(width + 14.0F, 14.0F)});
            at.x += width + 34.0F;
        }
        return draw_leaf_heading(canvas, leaf, "");
    }

    Action opener_;
    std::optional<Verb> verb_;  // that choosing an object does at once
    Pocket pocket_;
    mutable std::array<Rect, kPocketNames.size()> tabs_{};  // where they were last drawn, in pixels
};

}  // namespace

MenuPagePointer inventory_page(MenuNavigator& menus) { return inventory_page_for(menus, Action::Inventory); }

MenuPagePointer inventory_page_for(MenuNavigator& menus, Action action) {
    return std::make_shared<InventoryPage>(menus, action);
}

}  // namespace shadowlight
