#include "scene/set_piece.hpp"

#include "scene/easing.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kFallToFloor = -0.62F;
constexpr float kSurfaces = 0.55F;  // the share of an escape that is underground

// A climb is pull, pause, pull.
float by_rungs(float share, float rungs) { return share - std::sin(share * rungs * 6.2832F) / (rungs * 9.0F); }

// The eyes open on the floor, close again, and open; the light catches; the player gets up.
Staging stage_opening(float share) {
    const float lying = ramp(0.95F, 0.5F, share);
    return {.rise = kFallToFloor * lying,
            .roll = 68.0F * ramp(0.78F, 0.42F, share),
            .pitch = 9.0F - 26.0F * swell(0.2F, 0.45F, share - 0.5F),
            .hold = ramp(1.0F, 0.8F, share),
            .lamp = 0.3F * ramp(0.2F, 0.24F, share) + 0.7F * ramp(0.34F, 0.4F, share),
            .hand = ramp(0.5F, 0.85F, share),
            .curtain = glm::max(ramp(0.14F, 0.0F, share), 0.85F * swell(0.06F, 0.14F, share - 0.16F))};
}

Staging stage_climb(float share, float upward) {
    const float dark = ramp(0.22F, 0.46F, share) * ramp(0.8F, 0.54F, share);
    const float busy = swell(0.2F, 1.0F, share);
    const float leaving = by_rungs(ramp(0.1F, 0.6F, share), 2.0F);
    const float arriving = ramp(1.0F, 0.5F, share);
    const float rise = upward > 0.0F ? (share < 0.5F ? 0.8F * leaving : -0.55F * arriving)
                                     : (share < 0.5F ? -0.55F * leaving : 0.25F * arriving);
    return {.rise = rise,
            .pitch = share < 0.5F ? 42.0F * upward : -10.0F,
            .hold = busy,
            .winding = upward * (share < 0.5F ? 120.0F * ramp(0.05F, 0.7F, share) : -70.0F * arriving),
            .hand = 1.0F - busy,
            .curtain = dark};
}

// The head is wrenched round to the catcher and dragged down; then black; then the player comes to on the floor, and
// gets up.
Staging stage_caught(float seconds) {
    constexpr float kPutBack = 0.5F * kClimbSeconds;
    if (seconds < kPutBack) {
        const float thrown = ramp(0.3F, 0.62F, seconds);
        return {.rise = 0.45F * kFallToFloor * thrown,
                .roll = -16.0F * thrown,
                .hold = ramp(0.0F, 0.2F, seconds),
                .turn = ramp(0.0F, 0.22F, seconds),
                .hand = ramp(0.6F, 0.3F, seconds),
                .curtain = ramp(0.95F, 1.15F, seconds)};
    }
    const float share = (seconds - kPutBack) / (kCaughtSeconds - kPutBack);
    return {.rise = kFallToFloor * ramp(1.0F, 0.5F, share),
            .roll = 50.0F * ramp(0.9F, 0.4F, share),
            .pitch = 4.0F,
            .hold = ramp(1.0F, 0.8F, share),
            .hand = ramp(0.55F, 0.95F, share),
            .curtain = ramp(0.55F, 0.22F, share)};
}

Staging stage_death(float share) {
    const float fallen = ramp(0.05F, 0.36F, share);
    return {.rise = kFallToFloor * fallen * fallen,
            .roll = -34.0F * fallen,
            .pitch = 34.0F * ramp(0.15F, 0.55F, share),
            .hold = fallen,
            .lamp = 1.0F - 0.92F * ramp(0.4F, 0.85F, share),
            .hand = 1.0F - fallen,
            .curtain = ramp(0.8F, 1.0F, share)};
}

Staging stage_escape(float share) {
    if (share >= kSurfaces) {
        return {.pitch = 5.0F + 30.0F * ramp(1.0F, kSurfaces, share),
                .hold = 1.0F,
                .curtain = ramp(0.95F, kSurfaces, share),
                .curtain_shade = 1.0F,
                .outside = true};
    }
    return {.rise = 1.35F * by_rungs(ramp(0.08F, 0.7F, share), 4.0F),
            .pitch = 66.0F,
            .hold = ramp(0.0F, 0.22F, share),
            .lamp = ramp(0.3F, 0.1F, share),
            .hand = ramp(0.12F, 0.0F, share),
            .curtain = ramp(0.32F, kSurfaces, share),
            .curtain_shade = 1.0F};
}

// The player watches the boss fall; the light dies; their eyes follow the souls up into a whiteness, which is the day.
Staging stage_triumph(float seconds) {
    constexpr float kWhiteOut = 6.0F;
    if (seconds >= kWhiteOut)
        return stage_escape(kSurfaces + (1.0F - kSurfaces) * (seconds - kWhiteOut) / (kTriumphSeconds - kWhiteOut));
    return {.rise = -0.2F * ramp(1.5F, 3.5F, seconds),
            .pitch = glm::mix(-22.0F, 34.0F, ramp(1.6F, 5.6F, seconds)),
            .hold = ramp(0.3F, 1.3F, seconds),
            .turn = ramp(0.0F, 0.8F, seconds),
            .quake = 1.2F * ramp(1.5F, 5.0F, seconds),
            .lamp = ramp(2.2F, 1.2F, seconds),
            .hand = ramp(2.6F, 1.6F, seconds),
            .curtain = ramp(4.6F, kWhiteOut, seconds),
            .curtain_shade = 1.0F};
}

// The gates shut, and the cage jerks and gathers speed. The player watches the floor drop away, and then looks up.
Staging stage_ride(float seconds) {
    constexpr float kMovesOff = 1.2F;
    constexpr float kWhiteOut = 5.0F;
    if (seconds >= kWhiteOut)
        return stage_escape(kSurfaces + (1.0F - kSurfaces) * (seconds - kWhiteOut) / (kRideSeconds - kWhiteOut));
    const float ridden = glm::max(seconds - kMovesOff, 0.0F) / (kWhiteOut - kMovesOff);
    return {.rise = 1.9F * ridden * ridden + 0.05F * ramp(0.0F, 0.05F, ridden),
            .pitch = glm::mix(-16.0F, 58.0F, ramp(2.8F, kWhiteOut, seconds)),
            .hold = ramp(0.6F, 2.2F, seconds),
            .quake = 2.5F * swell(0.05F, 0.6F, seconds - kMovesOff) + 0.5F * ramp(0.0F, 0.3F, ridden),
            .lamp = ramp(3.8F, 2.8F, seconds),
            .hand = ramp(3.4F, 2.4F, seconds),
            .curtain = ramp(3.5F, kWhiteOut, seconds),
            .curtain_shade = 1.0F};
}

}  // namespace

float seconds_of(SetPiece piece) {
    switch (piece) {
        case SetPiece::Opening: return kOpeningSeconds;
        case SetPiece::ClimbUp:
        case SetPiece::ClimbDown: return kClimbSeconds;
        case SetPiece::Caught: return kCaughtSeconds;
        case SetPiece::Death: return kDeathSeconds;
        case SetPiece::Escape: return kEscapeSeconds;
        case SetPiece::Triumph: return kTriumphSeconds;
        case SetPiece::Lift: return kRideSeconds;
        case SetPiece::None: break;
    }
    return 0.0F;
}

Staging staging_of(SetPiece piece, float seconds) {
    if (piece == SetPiece::None) return {};
    const float share = glm::min(seconds / seconds_of(piece), 1.0F);
    switch (piece) {
        case SetPiece::Opening: return stage_opening(share);
        case SetPiece::ClimbUp: return stage_climb(share, 1.0F);
        case SetPiece::ClimbDown: return stage_climb(share, -1.0F);
        case SetPiece::Caught: return stage_caught(share * kCaughtSeconds);
        case SetPiece::Death: return stage_death(share);
        case SetPiece::Triumph: return stage_triumph(share * kTriumphSeconds);
        case SetPiece::Lift: return stage_ride(share * kRideSeconds);
        default: return stage_escape(share);
    }
}

}  // namespace shadowlight
