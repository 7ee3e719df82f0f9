#include "ui/pages/inventory_page.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"
#include "files/unicode.hpp"
#include "settings/bindings.hpp"
#include "ui/icons.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/pages/inspection_pages.hpp"
#include "ui/pages/pages.hpp"
#include "ui/text/item_text.hpp"
#include "ui/text/names.hpp"

namespace shadowlight::ui {
namespace {

constexpr float kMaxItemRowHeight = 40.0F;
constexpr std::size_t kMaxItemsShown = rules::kWornSlots;
constexpr float kAmountShare = 0.4F;  // of the page's width

bool opens_heading(const std::vector<InventoryItem>& list, std::size_t index) {
    return !list[index].heading.empty() && (index == 0 || list[index].heading != list[index - 1].heading);
}

std::string held_text(int count) {
    return content::tr(count > 0 ? "inventory.you_have" : "inventory.you_have.none", {{"count", count}});
}

// Leftward from `end`: the sketch of each part, and how many are held of those needed.
void draw_parts_in_brief(Canvas& canvas, std::span<const RecipePart> parts, Point end, float scale) {
    const float pitch = std::min(84.0F, 190.0F / static_cast<float>(parts.size()));
    end.x -= pitch * static_cast<float>(parts.size());
    for (const RecipePart& part : parts) {
        const Colour ink = part.held >= part.needed ? kInk : kRedInk;
        end.x += pitch;
        const std::string count = fmt::format("{}/{}", part.held, part.needed);
        const TextStyle figures{.size = 17.0F * scale, .colour = ink, .align = Align::Right};
        const Point icon = end - Point(text_width(canvas, count, figures) + 15.0F, 6.0F * scale);
        item_icon(*part.kind).draw({canvas, icon, 10.0F * scale, ink, 1.4F});
        draw_text(canvas, count, end, figures);
    }
}

// A line for each part, from the baseline at the top of `room`.
void draw_parts_in_full(Canvas& canvas, std::span<const RecipePart> parts, Rect room) {
    const float height = std::min(46.0F, room.size().y / static_cast<float>(parts.size()));
    float y = room.low.y;
    for (const RecipePart& part : parts) {
        const int lacking = part.needed - part.held;
        const Colour ink = lacking > 0 ? kRedInk : kInk;
        item_icon(*part.kind).draw({canvas, {room.low.x + 18.0F, y - 8.0F}, 0.33F * height, ink, 1.7F});
        draw_text(canvas,
                  content::tr("inventory.part", {{"item", files::capitalised(shortened(item_name(*part.kind), 16))},
                                                 {"count", part.needed}}),
                  {room.low.x + 52.0F, y}, {.face = Face::Italic, .size = 25.0F, .colour = ink});
        draw_text(canvas, lacking > 0 ? content::tr("inventory.you_need", {{"count", lacking}}) : held_text(part.held),
                  {room.high.x, y}, {.size = 16.0F, .colour = ink, .align = Align::Right});
        y += height;
    }
}

void draw_item_row(const MenuView& view, std::size_t index, const InventoryItem& item, Rect line) {
    Canvas& canvas = view.canvas;
    const float y = line.low.y;
    const float scale = std::min(1.0F, 1.25F * line.size().y / kMaxItemRowHeight);
    const Colour ink = item.is_available ? kInk : faded(kFadedInk, 0.7F);
    item.sketch({canvas, {line.low.x + 18.0F, y - 7.0F * scale}, 14.0F * scale, ink, 1.7F});
    MenuStyle style = kNotebookMenu;
    style.text.size *= scale;
    style.text.colour = ink;
    style.width = line.size().x - 70.0F;

    TextStyle figures{.size = (item.inspection ? 14.0F : 17.0F) * scale, .colour = ink, .align = Align::Right};
    const std::string amount = truncate_to_width(canvas, item.amount, kAmountShare * line.size().x, figures);
    if (item.inspection) {
        style.text.size *= 0.9F;
        const float room = style.width - text_width(canvas, amount, figures) - 12.0F;
        view.menu.rows[index].label =
            truncate_to_width(canvas, item.name, std::min(room, style.width - 30.0F), style.text);
    }
    style.text.leading = line.size().y / style.text.size;
    draw_one_row(view, index, {line.low.x + 66.0F, y}, style);
    if (item.craft) return draw_parts_in_brief(canvas, item.parts, {line.high.x, y}, scale);
    draw_text(canvas, amount, {line.high.x, y}, figures);
}

std::optional<rules::Verb> verb_of_action(settings::Action action) {
    switch (action) {
        case settings::Action::Wear: return rules::Verb::Wear;
        case settings::Action::TakeOff: return rules::Verb::TakeOff;
        case settings::Action::Drop: return rules::Verb::Drop;
        case settings::Action::Destroy: return rules::Verb::Destroy;
        case settings::Action::Use: return rules::Verb::Use;
        case settings::Action::Take: return rules::Verb::Take;
        default: return std::nullopt;
    }
}

InventoryTab tab_for(settings::Action action) {
    if (action == settings::Action::Equipment || action == settings::Action::TakeOff) return InventoryTab::Worn;
    return action == settings::Action::Take ? InventoryTab::Underfoot : InventoryTab::Carried;
}

struct VerbKeys {
    std::string_view question;  // the page's heading, when it is opened by the verb's key
    std::string_view prompt;
};

const VerbKeys& keys_of(rules::Verb verb) {
    static constexpr auto kKeys = std::to_array<VerbKeys>({
        {"inventory.ask.wear", "inventory.do.wear"},
        {"inventory.ask.take_off", "inventory.do.take_off"},
        {"inventory.ask.drop", "inventory.do.drop"},
        {"inventory.ask.destroy", "inventory.do.destroy"},
        {"inventory.ask.use", "inventory.do.use"},
        {"inventory.ask.take", "inventory.do.take"},
    });
    return kKeys[static_cast<std::size_t>(verb)];
}

constexpr bool passes_a_turn(rules::Verb verb) {
    return verb == rules::Verb::Wear || verb == rules::Verb::TakeOff || verb == rules::Verb::Use;
}

class InventoryPage : public MenuPage {
public:
    InventoryPage(MenuNavigator& navigator, settings::Action opener)
        : MenuPage(navigator), opener_(opener), verb_(verb_of_action(opener)), tab_(tab_for(opener)) {}

    Screen screen() const override { return Screen::Inventory; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const InventoryItem& item : listed()) {
            Button button;
            if (item.inspection) button.press = [this, item] { choose(item); };
            if (item.promotion && !menus.model().is_watching)
                button.press = [this, prefer = *item.promotion] { promote(prefer); };
            if (item.craft && item.is_available && !menus.model().is_watching)
                button.press = [this, craft = *item.craft] { make(craft); };
            rows.push_back({item.name, button});
            rows.back().enabled = !verb_ || item.action_with(*verb_) != nullptr;
        }
        return rows;
    }

    bool handle(settings::Action action) override {
        if (!has_tabs() || (action != settings::Action::MenuLeft && action != settings::Action::MenuRight))
            return false;
        open_tab(step_wrapping(static_cast<std::size_t>(tab_), action == settings::Action::MenuLeft ? -1 : 1,
                               kInventoryTabCount));
        return true;
    }

    bool intercept(const input::InputEvent& event) override {
        if (const auto* click = std::get_if<input::PointerClicked>(&event))
            return click_tab({click->pixel.x, click->pixel.y});
        const auto* pressed = std::get_if<input::Pressed>(&event);
        if (pressed == nullptr) return false;
        const settings::ControlSettings& controls = menus.model().settings.controls;
        if (settings::bound_action(controls, settings::InputContext::Menu, input::chord_of(*pressed), pressed->typed))
            return false;
        const std::optional<settings::Action> action = settings::bound_action(
            controls, settings::InputContext::FirstPerson, input::chord_of(*pressed), pressed->typed);
        return choose_by_digit(*pressed) || (action && handle_shortcut(*action));
    }

    void draw(const MenuView& view) const override {
        const std::vector<InventoryItem> list = listed();
        const auto [left, right] = lay_out_notebook(view.canvas);
        if (has_tabs()) {
            const float top = draw_tabs(view.canvas, left);
            const float foot = draw_player_stats(view.canvas, left, player_stats(game().mode, game().player));
            const bool has_digits =
                view.frame_state.prompts.device == settings::InputDevice::Keyboard && tab_ != InventoryTab::Worn;
            draw_inventory_items(view, {{left.low.x, top}, {left.high.x, foot - 16.0F}}, list,
                                 has_digits ? rules::kCarrySlots : 0);
        } else {
            draw_inventory_items(
                view,
                {{left.low.x, draw_notebook_heading(view.canvas, left, content::tr("inventory.title"))}, left.high},
                list, 0);
        }
        draw_menu_prompts(view, left.low.x, prompts_for(view));
        if (list.empty() && tab_ == InventoryTab::Underfoot)
            return draw_blank_page(view.canvas, right, icon("pile"), content::tr("inventory.empty.underfoot"));
        if (list.empty())
            return draw_blank_page(view.canvas, right, icon("open_chest"), content::tr("inventory.empty"));
        const InventoryItem& selected = list[view.menu.selected];
        draw_item_details(view, right, selected);
        if (selected.inspection && view.menu.selection()->enabled)
            draw_notebook_prompt(view, right, confirm_text_for(selected));
    }

private:
    const GameSnapshot& game() const { return menus.model().game; }
    bool has_tabs() const { return game().features.equipment; }
    std::vector<InventoryItem> listed() const { return inventory_items_in(game(), tab_); }

    void open_tab(std::size_t tab_index) {
        tab_ = static_cast<InventoryTab>(tab_index);
        verb_.reset();
        menus.select(0);
        menus.play(audio::MenuSound::Page);
    }

    bool click_tab(Point pixel) {
        const auto* const tab = std::ranges::find_if(tabs_, [&](Rect each) { return each.contains(pixel); });
        if (tab != tabs_.end()) open_tab(tab - tabs_.begin());
        return tab != tabs_.end();
    }

    // The digit that it typed, or else the one in its place: AZERTY types them only with Shift.
    bool choose_by_digit(const input::Pressed& pressed) {
        const bool types_digit = pressed.typed >= U'0' && pressed.typed <= U'9';
        const settings::Control key = types_digit ? static_cast<settings::Control>(pressed.typed) : pressed.control;
        const bool is_on_pad = key >= settings::Control::Num0;
        const int row = static_cast<int>(key) - (is_on_pad ? static_cast<int>(settings::Control::Num0) : '0');
        if (!has_tabs() || tab_ == InventoryTab::Worn || row < 0 || row >= rules::kCarrySlots) return false;
        if (row < std::ssize(menus.menu().rows)) {
            menus.select(row);
            menus.handle(settings::Action::Confirm);
        }
        return true;
    }

    // The key that opened it closes it, and a verb's key acts on the selection.
    bool handle_shortcut(settings::Action action) {
        if (!settings::opens_inventory(action) || (!has_tabs() && action != settings::Action::Inventory)) return false;
        const std::vector<InventoryItem> list = listed();
        const InventoryItem* const selected = list.empty() ? nullptr : &list[menus.menu().selected];
        const std::optional<rules::Verb> verb = verb_of_action(action);
        if (verb && selected != nullptr && selected->action_with(*verb) != nullptr) {
            perform(*selected, *verb);
        } else if (action == settings::Action::InspectItem && selected != nullptr && selected->inspection) {
            open_inspection(*selected);
        } else if (action == opener_) {
            menus.go_back();
        } else if (tab_for(action) != tab_) {
            open_tab(static_cast<std::size_t>(tab_for(action)));
        }
        return true;
    }

    void choose(const InventoryItem& item) { verb_ ? perform(item, *verb_) : open_inspection(item); }

    void open_inspection(const InventoryItem& item) {
        std::vector<MenuRow> item_actions;
        for (const ItemAction& item_action : menus.model().is_watching ? std::vector<ItemAction>() : item.actions) {
            const auto press = [this, item, verb = item_action.command.verb] {
                menus.go_back();
                perform(item, verb);
            };
            const std::string& cost = content::tr(passes_a_turn(item_action.command.verb) ? "inventory.takes_turn"
                                                                                          : "inventory.takes_no_turn");
            item_actions.push_back({.label = name_of_verb(item_action.command.verb),
                                    .widget = Button{press},
                                    .note = item_action.refusal_reason.empty() ? cost : item_action.refusal_reason,
                                    .enabled = item_action.refusal_reason.empty()});
        }
        menus.play(audio::MenuSound::Page);
        menus.open(inspection_page(menus, *item.inspection, item.sketch, std::move(item_actions)));
    }

    void perform(const InventoryItem& item, rules::Verb verb) {
        const ItemAction& item_action = *item.action_with(verb);
        if (menus.model().is_watching || !item_action.refusal_reason.empty()) return open_inspection(item);
        if (verb != rules::Verb::Destroy) return give_command(item_action.command);
        const auto destroy = [this, command = item_action.command] {
            menus.go_back();
            give_command(command);
        };
        menus.open(question_page(menus, content::tr("inventory.destroy.title"),
                                 content::tr("inventory.destroy.warning", {{"item", shortened(item.name, 60)}}),
                                 content::tr("inventory.destroy.no"),
                                 {{content::tr("inventory.destroy.yes"), Button{destroy}}}));
    }

    // What takes a turn is to be watched, so the page closes.
    void give_command(rules::Handle command) {
        menus.request(GiveCommand{command});
        if (verb_ || passes_a_turn(command.verb)) menus.reset_to(nullptr);
    }

    // The page stays open for the next, unless there is something to be watched.
    void make(rules::Craft craft) {
        const bool is_in_danger = game().is_in_danger;
        menus.request(GiveCommand{craft});
        is_in_danger ? menus.reset_to(nullptr) : menus.play(audio::MenuSound::Confirm);
    }

    // The selection follows a defence to the top.
    void promote(rules::Prefer prefer) {
        menus.play(audio::MenuSound::Confirm);
        menus.request(GiveCommand{prefer});
        if (rules::is_defence(game().mode.items[game().mode.item_with_sign(prefer.sign).value()].effect))
            menus.select(0);
    }

    std::string confirm_text_for(const InventoryItem& item) const {
        if (const ItemAction* chosen = verb_ ? item.action_with(*verb_) : nullptr)
            return content::tr(chosen->refusal_reason.empty() ? keys_of(*verb_).prompt : "inventory.do.nothing");
        std::vector<std::string> verbs;
        verbs.reserve(item.actions.size() + 1);
        for (const ItemAction& action : item.actions) verbs.push_back(content::tr(keys_of(action.command.verb).prompt));
        verbs.push_back(content::tr("inventory.do.inspect"));
        return plain_list(verbs);
    }

    std::vector<input::HelpLine> prompts_for(const MenuView& view) const {
        if (!has_tabs() || view.pointer) return {};
        const bool is_on_pad = view.frame_state.prompts.device == settings::InputDevice::Gamepad;
        return {
            {content::tr(is_on_pad ? "inventory.tabs.pad" : "inventory.tabs.keyboard"), content::tr("inventory.tabs")}};
    }

    // Returns the first baseline below them.
    float draw_tabs(Canvas& canvas, Rect page) const {
        if (verb_) return draw_notebook_heading(canvas, page, content::tr(keys_of(*verb_).question));
        const std::size_t underfoot = game().underfoot.size();
        const std::array<std::string, kInventoryTabCount> names{
            content::tr("inventory.tab.carried",
                        {{"used", game().player.inventory.carried.size()}, {"total", rules::kCarrySlots}}),
            content::tr("inventory.tab.worn"),
            content::tr(underfoot == 0 ? "inventory.tab.underfoot" : "inventory.tab.underfoot.count",
                        {{"count", underfoot}})};
        Point at = page.low + Point(0.0F, 22.0F);
        for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
            const bool is_open = static_cast<InventoryTab>(tab) == tab_;
            const std::string& name = names[tab];
            const TextStyle style{
                .face = Face::Roman, .size = 27.0F, .colour = is_open ? kInk : faded(kFadedInk, 0.7F)};
            const float width = text_width(canvas, name, style);
            draw_text(canvas, name, at, style);
            if (is_open) draw_rule(canvas, at + Point(-8.0F, 9.0F), at + Point(width + 8.0F, 9.0F), 3.2F, kBlueInk);
            tabs_[tab] = in_pixels(canvas, {at - Point(14.0F, 34.0F), at + Point(width + 14.0F, 14.0F)});
            at.x += width + 34.0F;
        }
        return draw_notebook_heading(canvas, page, "");
    }

    settings::Action opener_;
    std::optional<rules::Verb> verb_;  // that choosing an item does at once
    InventoryTab tab_;
    mutable std::array<Rect, kInventoryTabCount> tabs_{};  // where they were last drawn, in pixels
};

}  // namespace

void draw_inventory_items(const MenuView& view, Rect room, const std::vector<InventoryItem>& list, int numbered) {
    if (list.empty()) return;
    const std::size_t shown = list.front().heading.empty() ? std::min(list.size(), kMaxItemsShown) : list.size();
    std::size_t lines = shown;
    for (std::size_t i = 0; i < list.size(); ++i) lines += opens_heading(list, i) ? 1 : 0;
    const float height =
        std::min(kMaxItemRowHeight, room.size().y / static_cast<float>(std::max<std::size_t>(lines, 2) - 1));
    const float scale = std::min(1.0F, 1.25F * height / kMaxItemRowHeight);
    scroll_to_selection(view, shown, {{room.high.x + 8.0F, room.low.y - 18.0F}, room.high + Point(30.0F, 4.0F)}, kInk);

    float y = room.low.y;
    for (std::size_t i = view.menu.first_shown; i < view.menu.first_shown + shown; ++i, y += height) {
        if (opens_heading(list, i)) {
            draw_text(view.canvas, list[i].heading, {room.low.x, y + 4.0F},
                      {.face = Face::Roman, .size = 22.0F * scale, .colour = kBlueInk});
            y += height;
        }
        if (static_cast<int>(i) < numbered)
            draw_text(view.canvas, std::to_string(i), {room.low.x - 16.0F, y - 2.0F},
                      {.size = 14.0F, .colour = kFadedInk});
        draw_item_row(view, i, list[i], {{room.low.x, y}, {room.high.x, y + height}});
    }
}

void draw_item_details(const MenuView& view, Rect page, const InventoryItem& item) {
    if (item.inspection)
        return draw_inspection_summary(view.canvas, {page.low, page.high - Point(0.0F, 30.0F)}, *item.inspection,
                                       item.sketch);
    const float top = draw_notebook_heading(view.canvas, page, item.name);
    if (item.craft || !item.is_available) draw_notebook_remark(view.canvas, page, held_text(item.held));
    item.sketch({view.canvas, {page.centre().x, top + 84.0F}, 76.0F, kInk, 3.0F, -5.0F});
    TextStyle prose = kNotebookProse;
    prose.size = 24.0F;
    draw_paragraph(view.canvas, item.description, {page.low.x, top + 226.0F}, page.size().x, prose);
    if (item.craft)
        draw_parts_in_full(view.canvas, item.parts, {{page.low.x, top + 330.0F}, page.high - Point(0.0F, 20.0F)});
    if (!item.confirm_text.empty()) draw_notebook_prompt(view, page, item.confirm_text);
}

float draw_player_stats(Canvas& canvas, Rect page, std::span<const Fact> totals) {
    constexpr float kGutter = 24.0F;
    const std::size_t rows = (totals.size() + 1) / 2;
    const float first = page.high.y - kFactHeight * static_cast<float>(rows - 1);
    const float width = (page.size().x - kGutter) / 2.0F;
    draw_rule(canvas, {page.low.x - 10.0F, first - 24.0F}, {page.high.x + 10.0F, first - 24.0F}, 1.4F, kFadedInk);
    draw_facts(canvas, totals.first(rows), {page.low.x, first}, width);
    draw_facts(canvas, totals.subspan(rows), {page.high.x - width, first}, width);
    return first - 24.0F;
}

// All that the player has, with the selected thing drawn and explained on the facing page.

MenuPagePointer inventory_page(MenuNavigator& menus) { return inventory_page_for(menus, settings::Action::Inventory); }

MenuPagePointer inventory_page_for(MenuNavigator& menus, settings::Action action) {
    return std::make_shared<InventoryPage>(menus, action);
}

}  // namespace shadowlight::ui
