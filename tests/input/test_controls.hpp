// A player at the controls of a small game, frame by frame, with no window.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "input/controls.hpp"
#include "support/worlds.hpp"
#include "terrain/space.hpp"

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
        settings.controls.walking = settings::Walking::Tiles;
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
        wind_up_left = std::max(0.0F, wind_up_left - frame_seconds);
        for (const InputEvent& event : std::exchange(pending, {})) controls.handle(event);
        if (sticks) controls.handle(*sticks);
        while (const auto action = controls.take_interface_action()) actions.push_back(*action);
        while (const auto command = controls.take_command(world, wind_up_left)) give(*command);
    }

    void give(const rules::Command& command) {
        const rules::Events events = rules::step(world, command);
        controls.observe(world, events);
        if (on_events) on_events(events);
        commands.push_back(command);
        if (const auto* taken = std::get_if<rules::Step>(&command)) steps.push_back(taken->direction);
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
    float wind_up_left = 0.0F;
    std::vector<InputEvent> pending;
    std::optional<SticksMoved> sticks;
    std::function<void(const rules::Events&)> on_events;

    std::vector<rules::Command> commands;
    std::vector<Direction> steps;
    std::vector<settings::Action> actions;
};

// The same, with the body that is the game's default.
struct FreeControls : TestControls {
    explicit FreeControls(rules::World start) : TestControls(settings::InputContext::FirstPerson, std::move(start)) {
        settings.controls.walking = settings::Walking::Free;
    }
    explicit FreeControls(const levels::Rows& rows = open_hall(), int heading = 0)
        : FreeControls(world_from_ascii(rows, "normal", {.heading = heading})) {}

    glm::vec2 place() const { return controls.body() ? controls.body()->place : terrain::middle_of(world.player.cell); }

    void turn_to(float bearing) {
        pending.emplace_back(MouseTurned{{10.0F * turn_between(controls.gaze().aim(), bearing), 0.0F}});
    }

    // Right over, toward a bearing of the map.
    void push_toward(float bearing) {
        const glm::vec2 push = terrain::toward_bearing(bearing - controls.gaze().yaw());
        sticks = SticksMoved{.left = {push.x, push.y}};
    }
};

template <typename Kind>
int commands_given(const TestControls& desk) {
    return static_cast<int>(std::ranges::count_if(
        desk.commands, [](const rules::Command& command) { return std::holds_alternative<Kind>(command); }));
}

using Directions = std::vector<Direction>;
using Actions = std::vector<settings::Action>;

}  // namespace shadowlight::input
