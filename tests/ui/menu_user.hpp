#pragma once

#include "input/controls.hpp"
#include "support/catch.hpp"
#include "ui/test_game.hpp"

namespace shadowlight::ui {

enum class Hands : std::uint8_t { OnKeys, OnPad, OnMouse };

// Works the menus with one device alone, by the events that it would send.
class MenuUser {
public:
    MenuUser(TestGame& game, Hands hands) : game_(game), hands_(hands) { controls_.handle(input::FocusChanged{true}); }

    void send(const input::InputEvent& event) {
        game_.draw(size);
        if (const std::optional<Requests> taken = game_.ui.intercept(event)) return keep(*taken);
        controls_.set_context(game_.ui.input_context());
        controls_.handle(event);
        if (const auto* moved = std::get_if<input::PointerMoved>(&event))
            keep(game_.ui.point_at({moved->pixel.x, moved->pixel.y}));
        if (const auto* click = std::get_if<input::PointerClicked>(&event))
            keep(game_.ui.click({click->pixel.x, click->pixel.y}));
        while (const std::optional<settings::Action> action = controls_.take_interface_action())
            keep(game_.ui.handle(*action));
    }

    void tap(settings::Control control) {
        send(input::Pressed{control});
        send(input::Released{control});
    }

    void click(Point pixel) {
        send(input::PointerMoved{{pixel.x, pixel.y}});
        send(input::PointerClicked{{pixel.x, pixel.y}});
        send(input::PointerReleased{});
    }

    void choose(const std::string& label) {
        if (hands_ == Hands::OnMouse) return click(spot_of(label).row.centre());
        walk_to(label);
        tap(hands_ == Hands::OnPad ? settings::Control::PadA : settings::Control::Enter);
    }

    void step_down(const std::string& label) {
        if (hands_ == Hands::OnMouse) return click(spot_of(label).decrease.centre());
        walk_to(label);
        tap(hands_ == Hands::OnPad ? settings::Control::PadLeft : settings::Control::Left);
    }

    void go_back() {
        game_.draw(size);
        if (hands_ == Hands::OnMouse) return click(game_.ui.menu().layout.back.centre());
        tap(hands_ == Hands::OnPad ? settings::Control::PadB : settings::Control::Escape);
    }

    // On a typing page, and then leaves it.
    void write(const std::string& text) {
        for (const char letter : text) {
            if (hands_ != Hands::OnKeys) {
                choose({letter});
                continue;
            }
            send(input::Pressed{static_cast<settings::Control>(letter)});
            send(input::Typed{static_cast<char32_t>(letter)});
        }
        hands_ == Hands::OnKeys ? tap(settings::Control::Enter) : choose("Done");
    }

    glm::ivec2 size{1280, 720};
    Requests asked;

private:
    void keep(const Requests& requests) { asked.insert(asked.end(), requests.begin(), requests.end()); }

    std::size_t index_of(const std::string& label) {
        const std::vector<MenuRow>& rows = game_.ui.menu().rows;
        const auto found = std::ranges::find(rows, label, &MenuRow::label);
        CAPTURE(label);
        REQUIRE(found != rows.end());
        return found - rows.begin();
    }

    RowLayout spot_of(const std::string& label) {
        game_.draw(size);
        const RowLayout spot = game_.ui.menu().layout.row_layouts[index_of(label)];
        REQUIRE(Rect{{}, size}.contains(spot.row.centre()));
        return spot;
    }

    void walk_to(const std::string& label) {
        const std::size_t goal = index_of(label);
        const std::vector<MenuRow> rows = game_.ui.menu().rows;
        const auto line_of = [&](std::size_t row) {
            while (rows[row].beside) --row;
            return row;
        };
        for (std::size_t taps = 0; taps < rows.size() && game_.ui.menu().selected != goal; ++taps) {
            if (line_of(game_.ui.menu().selected) == line_of(goal))
                tap(hands_ == Hands::OnPad ? settings::Control::PadRight : settings::Control::Right);
            else
                tap(hands_ == Hands::OnPad ? settings::Control::PadDown : settings::Control::Down);
        }
        REQUIRE(game_.ui.menu().selected == goal);
    }

    TestGame& game_;
    Hands hands_;
    input::Controls controls_{game_.settings};
};

}  // namespace shadowlight::ui
