#include "app/pacer.hpp"

#include <algorithm>
#include <cmath>

#include "grid/arc.hpp"
#include "input/pilot.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kPacedDegreesPerSecond = 240.0F;
constexpr int kMostCommandsInFrame = 32;

bool is_at_liberty(Theatre& theatre) {
    return !theatre.world().over && theatre.ui().screen() == Screen::Play && !theatre.scene().is_in_transit();
}

std::optional<int> heading_after(const Command& command) {
    if (const auto* stride = std::get_if<Step>(&command)) return stride->heading;
    if (const auto* leap = std::get_if<Leap>(&command)) return leap->heading;
    if (const auto* sprint = std::get_if<Sprint>(&command)) return sprint->heading;
    return std::nullopt;
}

}  // namespace

Pacer::Pacer(const World& world) : seconds_to_next_(kOpeningSeconds) { gaze_.reset(world.player.heading); }

void Pacer::advance(Theatre& theatre, float seconds) {
    given_in_frame_ = 0;
    if (must_face_arrival_ && !theatre.is_leaving_level()) {
        gaze_.reset(theatre.world().player.heading);
        must_face_arrival_ = false;
    }
    if (!is_at_liberty(theatre)) return;

    const float most = kPacedDegreesPerSecond * seconds;
    const float turned = std::clamp(degrees_to_turn_, -most, most);
    degrees_to_turn_ -= turned;
    gaze_.turn(turned);
    gaze_.advance(seconds);
    seconds_to_next_ = std::max(0.0F, seconds_to_next_) - seconds;
}

bool Pacer::is_due(Theatre& theatre) const {
    return seconds_to_next_ <= 0.0F && given_in_frame_ < kMostCommandsInFrame && !must_face_arrival_ &&
           is_at_liberty(theatre);
}

Events Pacer::give(Theatre& theatre, const Command& command, float step_seconds) {
    const int turn = theatre.world().turn;
    Events events = theatre.apply(command);
    given_in_frame_ += 1;
    must_face_arrival_ = theatre.is_leaving_level();

    if (theatre.world().turn != turn) seconds_to_next_ += step_seconds * steps_in(events);
    if (const Look* look = std::get_if<Look>(&command)) {
        const auto degrees = static_cast<float>(look->degrees % 360);
        degrees_to_turn_ += degrees;
        seconds_to_next_ += std::abs(degrees) / kPacedDegreesPerSecond;
    } else if (const std::optional<int> heading = heading_after(command)) {
        degrees_to_turn_ = 0.0F;
        gaze_.follow_step(wrap_heading(*heading));
    }
    return events;
}

}  // namespace shadowlight
