#include "scene/handiwork.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "scene/easing.hpp"
#include "scene/models/gear.hpp"
#include "scene/models/hand.hpp"
#include "scene/models/salvage.hpp"
#include "scene/timing.hpp"

namespace shadowlight {
namespace {

constexpr float kHitStopSeconds = 0.08F;

// Where the fist is, and how it is turned.
struct Grasp {
    glm::vec3 place{};
    float roll = 0.0F;
    float tip = 0.0F;

    Grasp toward(const Grasp& other, float share) const {
        return {glm::mix(place, other.place, share), glm::mix(roll, other.roll, share),
                glm::mix(tip, other.tip, share)};
    }

    // Adds the fist, its wrist bent so that the arm stays with the body. Returns the frame of what it holds.
    Modeller add_to(const Modeller& view) const {
        constexpr glm::vec3 kElbow{-0.34F, -0.4F, -0.12F};
        const glm::mat3 unturned(glm::rotate(glm::rotate(glm::mat4(1.0F), glm::radians(-tip), {1.0F, 0.0F, 0.0F}),
                                             glm::radians(roll), {0.0F, 0.0F, 1.0F}));
        const Modeller grip = view.at(place).rolled(roll).tipped(tip);
        add_left_fist(grip, unturned * glm::normalize(kElbow - place));
        return grip;
    }
};

// Gathers speed all the way, as a blow does.
float hurled(float from, float to, float seconds) {
    const float share = glm::clamp((seconds - from) / (to - from), 0.0F, 1.0F);
    return share * share;
}

}  // namespace

void swing_spanner(const Modeller& view, float seconds, bool connects) {
    constexpr Grasp kReady{{-0.21F, -0.19F, -0.37F}, 4.0F, -22.0F};
    constexpr Grasp kDrawnBack{{-0.27F, -0.06F, -0.33F}, -12.0F, 8.0F};
    constexpr Grasp kLanding{{-0.13F, -0.15F, -0.4F}, 48.0F, -42.0F};
    constexpr Grasp kCarriedThrough{{0.02F, -0.29F, -0.36F}, 100.0F, -48.0F};
    const float after = seconds - kSecondsToSmite;
    Grasp grasp =
        kReady.toward(kDrawnBack, ramp(0.0F, 0.05F, seconds)).toward(kLanding, hurled(0.05F, kSecondsToSmite, seconds));
    if (!connects) grasp = grasp.toward(kCarriedThrough, 1.0F - std::exp(-13.0F * std::max(after, 0.0F)));
    grasp = grasp.toward(kReady, ramp(kHitStopSeconds, connects ? 0.28F : 0.4F, after));
    if (connects && after > 0.0F) grasp.tip += 2.5F * std::exp(-12.0F * after) * std::sin(90.0F * after);
    add_spanner(grasp.add_to(view).grimy().turned(-55.0F));
}

void throw_by_hand(const Modeller& view, float seconds, bool is_flare) {
    constexpr Grasp kDrawnBack{{-0.23F, -0.03F, -0.3F}, -8.0F, 22.0F};
    constexpr Grasp kLetGo{{-0.11F, -0.03F, -0.46F}, 14.0F, -28.0F};
    constexpr Grasp kSpent{{-0.05F, -0.42F, -0.36F}, 40.0F, -50.0F};
    const Modeller grip = kDrawnBack.toward(kLetGo, hurled(0.08F, kSecondsToThrow, seconds))
                              .toward(kSpent, ramp(kSecondsToThrow - 0.04F, 0.5F, seconds))
                              .add_to(view);
    if (seconds >= kSecondsToThrow) return;
    if (is_flare) return add_lit_flare(grip.at({0.0F, -0.04F, 0.0F}).scaled(0.6F));
    for (const float fanned : {-16.0F, 2.0F, 19.0F})
        add_single_rivet(grip.grimy().rolled(fanned).at({0.0F, 0.012F, 0.0F}).scaled(0.55F));
}

void push_fuse(const Modeller& view, float seconds, bool goes_in) {
    constexpr Grasp kDrawnIn{{-0.17F, -0.16F, -0.33F}, 10.0F, -15.0F};
    constexpr Grasp kReaching{{-0.06F, -0.12F, -0.5F}, 16.0F, -45.0F};
    const Modeller grip = kDrawnIn.toward(kReaching, swell(kSecondsToFit, 0.6F, seconds)).add_to(view);
    if ((seconds < kSecondsToFit) == goes_in) add_fuse_cartridge(grip.grimy().scaled(0.45F));
}

// It is wrenched together low down, and then turned to the light.
void work_on(const Modeller& view, float seconds, std::string_view shape) {
    constexpr Grasp kWorking{{-0.05F, -0.2F, -0.36F}, 24.0F, -10.0F};
    constexpr Grasp kTwisted{kWorking.place, 33.0F, -14.0F};
    constexpr Grasp kShowing{{-0.1F, -0.14F, -0.35F}, 8.0F, 10.0F};
    const float done = ramp(0.5F, 0.75F, seconds);
    const float twist = (1.0F - done) * std::sin(26.0F * seconds);
    const Modeller grip = kWorking.toward(kShowing, done).toward(kTwisted, twist).add_to(view);
    add_gear(grip.grimy().at({0.0F, 0.02F, 0.0F}).turned(25.0F * twist + 30.0F * done).scaled(0.4F), shape);
}

}  // namespace shadowlight
