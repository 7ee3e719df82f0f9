#pragma once

#include <optional>
#include <string>

#include "ui/hud/widgets.hpp"

namespace shadowlight::ui {

// Whether the game opens in the dark, and its widgets show only as they are needed.
inline bool has_fading_hud(const rules::Mode& mode, const settings::Settings& settings) {
    return mode.presentation.fading_hud && settings.comfort.fading_hud;
}

// Brings one widget of a fading HUD into first person as it is needed, and takes it away again.
class WidgetFade {
public:
    // How far the game has got. The opening's words may outlast the player's getting up.
    enum class Stage : std::uint8_t { Waking, Reading, Playing };

    explicit WidgetFade(Presence presence);

    void present(const Widget& widget, const HudGame& game, const rules::Events& events);
    // Shows it for a while, needed or not.
    void recall();
    void advance(float seconds, Stage stage);
    void settle();

    float opacity() const;

private:
    bool is_wanted() const;

    Presence presence_;
    Stage stage_ = Stage::Playing;
    std::optional<std::string> status_;
    bool is_needed_ = false;
    float seconds_left_ = 0.0F;
    float shown_;  // 0 to 1, at an even rate
};

}  // namespace shadowlight::ui
