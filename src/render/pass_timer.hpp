#pragma once

#include <chrono>
#include <string_view>
#include <vector>

namespace shadowlight::render {

// Adds up the time that each pass of a frame takes. It waits for the driver after each, which slows the whole.
class PassTimer {
public:
    struct Pass {
        std::string_view name;
        double seconds = 0.0;
    };

    void start_frame();
    // All since the last call belongs to the pass `name`, a literal.
    void lap(std::string_view name);

    // In the order first seen.
    const std::vector<Pass>& passes() const { return passes_; }

private:
    std::chrono::steady_clock::time_point last_;
    std::vector<Pass> passes_;
};

}  // namespace shadowlight::render
