#include "ui/hud/widget_fade.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace shadowlight::ui {
namespace {

constexpr float kWidgetFadeInSeconds = 0.5F;
constexpr float kWidgetHoldSeconds = 5.0F;
constexpr float kWidgetFadeOutSeconds = 1.5F;

}  // namespace

WidgetFade::WidgetFade(Presence presence) : presence_(presence), shown_(presence == Presence::Always ? 1.0F : 0.0F) {
    if (presence == Presence::AtFirstAndAsNeeded) recall();
}

void WidgetFade::present(const Widget& widget, const HudGame& game, const rules::Events& events) {
    if (presence_ == Presence::Always) return;
    if (is_needed_) recall();  // so that it does not come and go with each glance
    is_needed_ = widget.is_needed(game);
    if (status_ && events.empty()) return;  // a look changes nothing, and a status may read every tile
    std::string status = widget.status(game);
    if (status_ && status != *status_) recall();
    status_ = std::move(status);
}

void WidgetFade::recall() { seconds_left_ = kWidgetHoldSeconds; }

void WidgetFade::advance(float seconds, Stage stage) {
    stage_ = stage;
    if (stage == Stage::Playing) seconds_left_ = std::max(seconds_left_ - seconds, 0.0F);
    const float change = is_wanted() ? seconds / kWidgetFadeInSeconds : -seconds / kWidgetFadeOutSeconds;
    shown_ = stage == Stage::Waking ? 0.0F : std::clamp(shown_ + change, 0.0F, 1.0F);
}

void WidgetFade::settle() {
    if (stage_ == Stage::Waking) stage_ = Stage::Reading;
    shown_ = is_wanted() ? 1.0F : 0.0F;
}

float WidgetFade::opacity() const { return glm::smoothstep(0.0F, 1.0F, shown_); }

bool WidgetFade::is_wanted() const {
    return presence_ == Presence::Always || (stage_ == Stage::Playing && (is_needed_ || seconds_left_ > 0.0F));
}

}  // namespace shadowlight::ui
