#include "input/walk_axes.hpp"

#include <algorithm>

namespace shadowlight::input {

// A tap may begin and end within one frame.
bool WalkAxes::Key::counts(double now) const {
    constexpr double kShortestPressSeconds = 0.1;
    return is_down || now - pressed_at < kShortestPressSeconds;
}

void WalkAxes::press(settings::Control control, settings::Action step, double now) {
    std::erase_if(keys_, [&](const Key& key) { return key.control == control || !key.counts(now); });
    keys_.push_back({control, step, now});
}

void WalkAxes::release(settings::Control control) {
    const auto key = std::ranges::find(keys_, control, &Key::control);
    if (key != keys_.end()) key->is_down = false;
}

InputVector WalkAxes::push(double now) const {
    const auto axis_of = [&](settings::Action step) {
        return std::ranges::any_of(keys_, [&](const Key& key) { return key.step == step && key.counts(now); }) ? 1.0F
                                                                                                               : 0.0F;
    };
    using enum settings::Action;
    const InputVector keys{axis_of(StepRight) - axis_of(StepLeft), axis_of(Back) - axis_of(Forward)};
    const float length = keys.length();
    return length > 0.0F ? InputVector{keys.x / length, keys.y / length} : stick_;
}

}  // namespace shadowlight::input
