#include "app/window/frame_clock.hpp"

#include "support/catch.hpp"

namespace shadowlight::app {

TEST_CASE("no frame is shorter than its share of the cap") {
    FrameClock clock;
    for (const int cap : {50, 200, 1000}) {
        clock.limit_rate(cap);
        CHECK(clock.tick() >= 0.999F / static_cast<float>(cap));
    }
}

}  // namespace shadowlight::app
