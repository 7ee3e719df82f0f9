// All that the player has, under headings, with the selected thing drawn and explained on the facing leaf.
#include <fmt/core.h>

#include "settings/bindings.hpp"
#include "ui/draw/chamber_sketches.hpp"
#include "ui/draw/icons.hpp"
#include "ui/draw/utf8.hpp"
#include "ui/gear_words.hpp"
#include "ui/menus/notebook.hpp"
#include "ui/menus/pages.hpp"

namespace shadowlight {
namespace {

constexpr float kTallestBelonging = 40.0F;

struct Belonging {
    std::string_view heading;  // that it is listed under
    std::string name;
    std::function<void(const Pen&)> sketch;
    std::string amount;
    std::string words;
    bool is_in_hand = true;
    std::optional<Prefer> promotion;  // for a defence that is not the first
};

Belonging belonging_of(std::string_view heading, const GearKind& gear, std::string amount) {
    return {heading, capitalised(gear.name), [&gear](const Pen& pen) { sketch_gear(pen, gear); }, std::move(amount),
            use_of(gear)};
}

std::string how_many(int count) { return count > 0 ? std::to_string(count) : "none"; }

void list_defences(const GameInHand& game, std::vector<Belonging>& list) {
    bool is_first = true;
    bool is_answered = false;
    for (const Stack& stack : game.player.pack) {
        const GearKind& gear = game.mode.gear[stack.gear];
        if (!is_defence(gear.effect)) continue;
        Belonging defence = belonging_of("Defences, in the order used", gear, how_many(stack.count));
        defence.is_in_hand = stack.count > 0;
        if (!std::exchange(is_first, false)) defence.promotion = Prefer{gear.sign};
        if (defence.is_in_hand)
            defence.words += std::exchange(is_answered, true) ? "\n\nThis waits until those above it are spent."
                                                              : "\n\nThis will answer the next blow, by itself.";
        if (gear.effect != Effect::Block && game.mode.scoring == Scoring::Evasion)
            defence.words += "\n\nWhat it kills scores nothing.";
        list.push_back(std::move(defence));
    }
}

void list_carried(const GameInHand& game, std::vector<Belonging>& list) {
    constexpr std::string_view kHeading = "Carried";
    const Player& player = game.player;
    for (const Stack& stack : player.pack) {
        const GearKind& gear = game.mode.gear[stack.gear];
        if (is_defence(gear.effect)) continue;
        list.push_back(belonging_of(kHeading, gear, how_many(stack.count)));
        list.back().is_in_hand = stack.count > 0;
    }
    if (player.keys > 0)
        list.push_back({kHeading, "Key", sketch_key, how_many(player.keys),
                        game.contents.chests ? "Walk into the chest, and this opens it." : "It opens one gate."});
    if (player.amulets > 0)
        list.push_back(
            {kHeading, "Amulet", sketch_amulet, how_many(player.amulets), "Walk into the door, and this opens it."});
    if (player.batteries > 0)
        list.push_back({kHeading, "Battery", sketch_battery, how_many(player.batteries),
                        "It goes in by itself when the light dies."});
}

std::vector<Belonging> belongings_in(const GameInHand& game) {
    std::vector<Belonging> list;
    list_defences(game, list);
    list_carried(game, list);
    for (const Boon& boon : game.player.boons)
        list.push_back(belonging_of("At work", game.mode.gear[boon.gear],
                                    boon.turns_left ? counted(*boon.turns_left, "turn") : "to the exit"));
    return list;
}

bool opens_heading(const std::vector<Belonging>& list, std::size_t index) {
    return index == 0 || list[index].heading != list[index - 1].heading;
}

void draw_belongings(const MenuView& view, Rect leaf, const std::vector<Belonging>& list) {
    Canvas& canvas = view.canvas;
    float y = draw_leaf_heading(canvas, leaf, "Inventory");
    std::size_t lines = list.size();
    for (std::size_t i = 0; i < list.size(); ++i) lines += opens_heading(list, i) ? 1 : 0;
    const float height =
        std::min(kTallestBelonging, (leaf.high.y - y) / static_cast<float>(std::max<std::size_t>(lines, 2) - 1));
    const float scale = std::min(1.0F, 1.25F * height / kTallestBelonging);

    for (std::size_t i = 0; i < list.size(); ++i, y += height) {
        if (opens_heading(list, i)) {
            write(canvas, list[i].heading, {leaf.low.x, y + 4.0F},
                  {.face = Face::Roman, .size = 22.0F * scale, .colour = kBlueInk});
            y += height;
        }
        const Colour ink = list[i].is_in_hand ? kInk : faded(kFadedInk, 0.7F);
        list[i].sketch({canvas, {leaf.low.x + 18.0F, y - 7.0F * scale}, 14.0F * scale, ink, 1.7F});
        MenuStyle style = kLeafMenu;
        style.text.size *= scale;
        style.text.leading = height / style.text.size;
        style.text.colour = ink;
        style.width = leaf.size().x - 70.0F;
        draw_one_row(view, i, {leaf.low.x + 66.0F, y}, style);
        write(canvas, list[i].amount, {leaf.high.x, y}, {.size = 17.0F * scale, .colour = ink, .align = Align::Right});
    }
}

void draw_belonging(const MenuView& view, Rect leaf, const Belonging& belonging) {
    const float top = draw_leaf_heading(view.canvas, leaf, belonging.name);
    if (!belonging.is_in_hand) draw_leaf_remark(view.canvas, leaf, "you have none");
    belonging.sketch({view.canvas, {leaf.centre().x, top + 84.0F}, 76.0F, kInk, 3.0F, -5.0F});
    TextStyle prose = kLeafProse;
    prose.size = 24.0F;
    write_paragraph(view.canvas, belonging.words, {leaf.low.x, top + 226.0F}, leaf.size().x, prose);
    if (belonging.promotion) draw_leaf_prompt(view, leaf, "use this first");
}

class InventoryPage : public MenuPage {
public:
    using MenuPage::MenuPage;
    Screen screen() const override { return Screen::Inventory; }

    std::vector<MenuRow> rows() override {
        std::vector<MenuRow> rows;
        for (const Belonging& belonging : belongings_in(menus.lobby().game)) {
            Button button;
            if (belonging.promotion && !menus.lobby().is_watching)
                button.press = [this, prefer = *belonging.promotion] { promote(prefer); };
            rows.push_back({belonging.name, button});
        }
        return rows;
    }

    // The key that opened it closes it, unless the menus have a use for that key.
    bool intercept(const InputEvent& event) override {
        const auto* pressed = std::get_if<Pressed>(&event);
        const ControlSettings& controls = menus.lobby().settings.controls;
        if (pressed == nullptr || bound_action(controls, InputContext::Menu, pressed->control) ||
            bound_action(controls, InputContext::FirstPerson, pressed->control) != Action::Inventory)
            return false;
        menus.go_back();
        return true;
    }

    void draw(const MenuView& view) const override {
        const std::vector<Belonging> list = belongings_in(menus.lobby().game);
        const std::array<Rect, 2> leaves = lay_out_leaves(view.canvas);
        draw_belongings(view, leaves[0], list);
        draw_menu_prompts(view, leaves[0].low.x, {});
        if (list.empty()) return draw_blank_leaf(view.canvas, leaves[1], sketch_open_chest, "Your pockets are empty.");
        draw_belonging(view, leaves[1], list[view.menu.selected]);
    }

private:
    // The selection follows it to the top.
    void promote(Prefer prefer) {
        menus.play(MenuSound::Confirm);
        menus.request(GiveCommand{prefer});
        menus.select(0);
    }
};

}  // namespace

MenuPagePointer inventory_page(MenuNavigator& menus) { return std::make_shared<InventoryPage>(menus); }

}  // namespace shadowlight
