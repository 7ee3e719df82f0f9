#include "render/pass_timer.hpp"

#include <algorithm>
#include <utility>

#include "render/gl.hpp"

namespace shadowlight::render {

void PassTimer::start_frame() {
    glFinish();
    last_ = std::chrono::steady_clock::now();
}

void PassTimer::lap(std::string_view name) {
    glFinish();
    const auto now = std::chrono::steady_clock::now();
    auto pass = std::ranges::find(passes_, name, &Pass::name);
    if (pass == passes_.end()) pass = passes_.insert(pass, {name});
    pass->seconds += std::chrono::duration<double>(now - std::exchange(last_, now)).count();
}

}  // namespace shadowlight::render
