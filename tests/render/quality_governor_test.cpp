#include "render/dynamic_resolution.hpp"

#include <cmath>
#include <functional>

#include "support/catch.hpp"

namespace shadowlight::render {
namespace {

constexpr int kGovernedHeight = 1080;

// Plays for `seconds` on a machine whose frames take `cost(scale)`, and counts the changes of scale.
int govern_for(DynamicResolution& governor, float seconds, const std::function<float(float)>& cost) {
    int changes = 0;
    while (seconds > 0.0F) {
        const float scale = governor.scale(settings::Quality::Auto, kGovernedHeight);
        const float frame = cost(scale);
        governor.record(frame, kGovernedHeight);
        changes += governor.scale(settings::Quality::Auto, kGovernedHeight) != scale ? 1 : 0;
        seconds -= frame;
    }
    return changes;
}

}  // namespace

TEST_CASE("auto starts low on a software rasteriser, and leaves other qualities alone") {
    CHECK(DynamicResolution(true).scale(settings::Quality::Auto, kGovernedHeight) == 0.5F);
    CHECK(DynamicResolution(true).scale(settings::Quality::High, kGovernedHeight) == 1.0F);
    CHECK(DynamicResolution(false).scale(settings::Quality::Auto, kGovernedHeight) == 1.0F);
}

TEST_CASE("auto settles at full resolution where there is room") {
    DynamicResolution governor(GENERATE(false, true));
    govern_for(governor, 30.0F, [](float /*scale*/) { return 1.0F / 60.0F; });
    CHECK(governor.scale(settings::Quality::Auto, kGovernedHeight) == 1.0F);
}

TEST_CASE("auto takes the last small step to full resolution") {
    DynamicResolution governor(true);
    govern_for(governor, 30.0F, [](float scale) { return 0.005F + 0.023F * scale * scale; });
    CHECK(governor.scale(settings::Quality::Auto, kGovernedHeight) == 1.0F);
}

TEST_CASE("auto finds 30 frames a second and then keeps still") {
    DynamicResolution governor(GENERATE(false, true));
    const float full_cost = GENERATE(0.04F, 0.1F, 0.4F);
    int frame = 0;
    const auto cost = [&](float scale) {
        const float stall = ++frame % 40 == 0 ? 0.2F : 0.0F;
        return (0.005F + full_cost * scale * scale) * (1.0F + 0.1F * std::sin(static_cast<float>(frame))) + stall;
    };
    govern_for(governor, 20.0F, cost);
    CHECK(govern_for(governor, 300.0F, cost) <= 1);
    const float scale = governor.scale(settings::Quality::Auto, kGovernedHeight);
    CHECK(0.005F + full_cost * scale * scale == Approx(0.030F).margin(0.007));
}

TEST_CASE("auto soon gives up rises that keep failing") {
    DynamicResolution governor(true);
    const auto cliff = [](float scale) { return scale > 0.5F ? 0.05F : 1.0F / 60.0F; };
    govern_for(governor, 120.0F, cliff);
    CHECK(govern_for(governor, 300.0F, cliff) <= 4);
    CHECK(governor.scale(settings::Quality::Auto, kGovernedHeight) <= 0.5F);
}

TEST_CASE("auto never makes the view too coarse to read") {
    DynamicResolution governor(false);
    govern_for(governor, 60.0F, [](float /*scale*/) { return 0.5F; });
    CHECK(governor.scale(settings::Quality::Auto, kGovernedHeight) == 0.2F);
}

TEST_CASE("auto does not take the wait for a slow display for work") {
    const float refresh = 1.0F / GENERATE(24.0F, 25.0F, 30.0F, 60.0F);
    const auto scale_after_a_minute = [&](bool is_software, float full_cost) {
        DynamicResolution governor(is_software);
        for (float seconds = 0.0F; seconds < 60.0F;) {
            const float scale = governor.scale(settings::Quality::Auto, kGovernedHeight);
            const float frame = refresh * std::ceil(full_cost * scale * scale / refresh);
            governor.record(frame, kGovernedHeight, {refresh});
            seconds += frame;
        }
        return governor.scale(settings::Quality::Auto, kGovernedHeight);
    };
    CAPTURE(refresh);
    CHECK(scale_after_a_minute(GENERATE(false, true), 0.005F) == 1.0F);
    const float when_slow = scale_after_a_minute(false, 0.1F);
    CHECK(when_slow > 0.3F);
    CHECK(when_slow < 0.8F);
}

}  // namespace shadowlight::render
