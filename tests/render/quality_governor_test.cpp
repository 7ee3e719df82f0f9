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

// Plays for two minutes with vsync, on a card that takes `full_cost` for Ultra at full size and a third of it for High.
// Returns the last frame's seconds.
float settle_on_card(DynamicResolution& governor, float full_cost, float refresh) {
    float frame = 0.0F;
    for (float seconds = 0.0F; seconds < 120.0F; seconds += frame) {
        const float scale = governor.scale(settings::Quality::Auto, kGovernedHeight);
        const float share = governor.quality(settings::Quality::Auto) == settings::Quality::Ultra ? 1.0F : 0.33F;
        frame = refresh * std::ceil(full_cost * share * scale * scale / refresh);
        governor.record(frame, kGovernedHeight, {refresh});
    }
    return frame;
}

}  // namespace

TEST_CASE("auto is ultra on a graphics card, and never on a software rasteriser, however fast") {
    CHECK(DynamicResolution(false).quality(settings::Quality::Auto) == settings::Quality::Ultra);
    CHECK(DynamicResolution(false).quality(settings::Quality::Low) == settings::Quality::Low);
    DynamicResolution software(true);
    govern_for(software, 30.0F, [](float /*scale*/) { return 0.002F; });
    CHECK(software.quality(settings::Quality::Auto) == settings::Quality::High);
    CHECK(software.quality(settings::Quality::Ultra) == settings::Quality::Ultra);
}

TEST_CASE("auto scales ultra to hold the display's rate") {
    const float refresh = 1.0F / GENERATE(60.0F, 144.0F);
    const float refreshes = GENERATE(0.5F, 1.3F, 2.5F);
    DynamicResolution governor(false);
    CHECK(settle_on_card(governor, refreshes * refresh, refresh) == refresh);
    CHECK(governor.quality(settings::Quality::Auto) == settings::Quality::Ultra);
    CHECK(governor.scale(settings::Quality::Auto, kGovernedHeight) >= std::min(1.0F, 0.75F / std::sqrt(refreshes)));
}

TEST_CASE("a card too slow for ultra serves a fast display at half its rate, and an ordinary one at high") {
    DynamicResolution fast_display(false);
    CHECK(settle_on_card(fast_display, 0.035F, 1.0F / 144.0F) == Approx(1.0F / 72.0F));
    CHECK(fast_display.quality(settings::Quality::Auto) == settings::Quality::Ultra);

    DynamicResolution ordinary_display(false);
    settle_on_card(ordinary_display, 0.09F, 1.0F / 60.0F);
    CHECK(ordinary_display.quality(settings::Quality::Auto) == settings::Quality::High);
}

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
    DynamicResolution governor(true);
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
    const float when_slow = scale_after_a_minute(true, 0.1F);
    CHECK(when_slow > 0.3F);
    CHECK(when_slow < 0.8F);
}

}  // namespace shadowlight::render
