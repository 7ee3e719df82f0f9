#include "render/water_line.hpp"

#include "support/catch.hpp"
#include "support/caves.hpp"

namespace shadowlight::render {

TEST_CASE("the water line lies just above the farthest water, and at the foot of a dry view") {
    const levels::Level level = levels::level_from_rows({".....", ".....", ".....", ".....", ".....", "..@.."});
    const CameraUniforms eye{.position = {2.5F, 0.8F, 5.5F},
                             .right = {1, 0, 0},
                             .down = {0, -1, 0},
                             .half_height = 0.6F,
                             .forward = {0, 0, -1}};
    const auto share_with = [&](float pools) {
        terrain::FieldWindow window;
        window.update(level, {1, 1, 0.0F, {{.pools = pools}}, {}}, {2.5F, 5.5F}, [](const auto& /*chunk*/) {});
        return share_above_water(eye, hollow_tiles(level), window);
    };
    CHECK(share_with(0.0F) == 1.0F);
    CHECK(share_with(1.0F) == Approx(0.5 + 0.5 * 0.8 / (6.5 * 0.6)).margin(0.02));
}

}  // namespace shadowlight::render
