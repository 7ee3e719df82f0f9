// A player at the controls of a small game, frame by frame, with no window.
#pragma once

#include <cmath>
#include <vector>

#include "input/controls.hpp"
#include "support/worlds.hpp"

namespace shadowlight::input {

// Open floor all round, with the player at (20, 20).
inline levels::Rows open_hall() {
    levels::Rows rows(41, std::string(41, '.'));
    rows[20][20] = '@';
    return rows;
}

struct TestControls {
    explicit TestControls(const levels::Rows& rows = open_hall(),
                          settings::InputContext context = settings::InputContext::FirstPerson)
        : TestControls(context, world_from_ascii(rows)) {}

    TestControls(settings::InputContext context, rules::World start) : world(std::move(start)) {
        controls.handle(FocusChanged{true});
        controls.begin_game(world);
        controls.set_context(context);
    }

    void press(settings::Control control) { pending.emplace_back(Pressed{control}); }
    void release(settings::Control control) { pending.emplace_back(Released{control}); }
    void tap(settings::Control control) {
        press(control);
        release(control);
    }

    void frame() {
        controls.advance(frame_seconds);
        for (const InputEvent& event : std::exchange(pending, {})) controls.handle(event);
        if (sticks) controls.handle(*sticks);
        while (const auto action = controls.take_interface_action()) actions.push_back(*action);
        while (const auto command = controls.take_command(world)) {
            const rules::Events events = rules::step(world, *command);
            controls.observe(world, events);
            commands.push_back(*command);
            if (const auto* taken = std::get_if<rules::Step>(&*command)) steps.push_back(taken->direction);
        }
    }

    void pass(float seconds) {
        for (long frames = std::lround(seconds / frame_seconds); frames > 0; --frames) frame();
    }

    void hold(settings::Control control, float seconds) {
        press(control);
        pass(seconds);
        release(control);
    }

    settings::Settings settings;
    rules::World world;
    Controls controls{settings};
    float frame_seconds = 0.01F;
    std::vector<InputEvent> pending;
    std::optional<SticksMoved> sticks;

    std::vector<rules::Command> commands;
    std::vector<Direction> steps;
    std::vector<settings::Action> actions;
};

using Directions = std::vector<Direction>;
using Actions = std::vector<settings::Action>;

}  // namespace shadowlight::input
