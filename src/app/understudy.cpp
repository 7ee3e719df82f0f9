#include "app/understudy.hpp"

#include <cmath>

#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kUnderstudyDegreesPerSecond = 240.0F;
constexpr float kEndShownSeconds = 5.0F;
constexpr int kMostCommandsInFrame = 8;

}  // namespace

Understudy::Understudy(BotKind bot, const World& world)
    : seat_(make_bot(bot, world.mode, world.seed)), seconds_to_next_(kOpeningSeconds) {
    gaze_.reset(world.player.heading);
}

void Understudy::perform(Theatre& theatre, float seconds, float step_seconds) {
    const World& world = theatre.world();
    if (theatre.scene().has_ended()) seconds_since_end_ += seconds;
    if (seconds_since_end_ >= kEndShownSeconds) stand_down(world);
    if (world.over || theatre.ui().screen() != Screen::Play) return;

    if (theatre.scene().is_climbing()) {
        if (!theatre.is_leaving_level()) gaze_.reset(world.player.heading);
        return;
    }
    const float most = kUnderstudyDegreesPerSecond * seconds;
    const float turned = std::clamp(degrees_to_turn_, -most, most);
    degrees_to_turn_ -= turned;
    gaze_.turn(turned);
    gaze_.advance(seconds);

    seconds_to_next_ = std::max(0.0F, seconds_to_next_) - seconds;
    for (int given = 0; given < kMostCommandsInFrame && seconds_to_next_ <= 0.0F && !world.over; ++given)
        give_command(theatre, step_seconds);
}

void Understudy::give_command(Theatre& theatre, float step_seconds) {
    const World& world = theatre.world();
    const int turn = world.turn;
    const Command command = seat_.next_command(world);
    const Events events = theatre.apply(command);
    seat_.witness(events);
    for (const Event& event : events) {
        const auto* dug = std::get_if<RockDug>(&event);
        if (dug != nullptr && is_within(dug->rock, world.player.cell, static_cast<int>(kViewDistance))) ++digs_;
    }

    if (world.turn != turn) seconds_to_next_ += step_seconds;
    if (const Look* look = std::get_if<Look>(&command)) {
        degrees_to_turn_ += static_cast<float>(look->degrees);
        seconds_to_next_ += std::abs(degrees_to_turn_) / kUnderstudyDegreesPerSecond;
    } else if (const Step* stride = std::get_if<Step>(&command)) {
        degrees_to_turn_ = 0.0F;
        gaze_.follow_step(stride->heading);
    }
}

}  // namespace shadowlight
