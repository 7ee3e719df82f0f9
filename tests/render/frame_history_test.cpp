#include "render/ultra/frame_history.hpp"

#include "support/catch.hpp"

namespace shadowlight::render {
namespace {

FrameUniforms frame_at(float time, float x = 0.0F, glm::vec3 forward = {0.0F, 0.0F, 1.0F}) {
    return {.eye = {.position = {x, 0.0F, 0.0F}, .forward = forward}, .time = time};
}

}  // namespace

TEST_CASE("a frame builds on the last, but not across a cut") {
    FrameHistory history;
    CHECK(history.advance(frame_at(1.0F)).least_weight == 1.0F);
    const HistoryUniforms next = history.advance(frame_at(1.1F, 0.2F));
    CHECK(next.least_weight == 0.5F);
    CHECK(next.last_eye.position.x == 0.0F);
    CHECK(next.seconds == Approx(0.1F));

    const FrameUniforms cut =
        GENERATE(frame_at(1.2F, 5.0F), frame_at(1.2F, 0.2F, {1.0F, 0.0F, 0.0F}), frame_at(0.0F, 0.2F));
    CHECK(history.advance(cut).least_weight == 1.0F);
}

TEST_CASE("the samples of a still fall in every quarter of a pixel, and about its middle") {
    FrameHistory history;
    glm::vec2 sum{};
    std::array<int, 4> quarters{};
    for (int frame = 0; frame < FrameHistory::kStillFrames; ++frame) {
        const glm::vec2 jitter = history.advance(frame_at(0.0F)).jitter;
        sum += jitter;
        ++quarters.at((jitter.x < 0.0F ? 0 : 1) + (jitter.y < 0.0F ? 0 : 2));
    }
    CHECK(glm::length(sum) / FrameHistory::kStillFrames < 0.1F);
    CHECK(std::ranges::count(quarters, 0) == 0);
}

}  // namespace shadowlight::render
