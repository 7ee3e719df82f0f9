#pragma once

#include <span>
#include <string_view>

#include "rules/event.hpp"
#include "rules/story.hpp"
#include "scene/pose.hpp"
#include "scene/sound/caption.hpp"
#include "scene/sound/sound_frame.hpp"
#include "settings/settings.hpp"

namespace shadowlight {

enum class SoundStage : std::uint8_t {
    Title,    // the title music over the cave's air; no creatures
    Playing,  // the end screens too
    Paused,   // the cave holds its breath; menus and the journal's tapes are still heard
};

enum class MenuSound : std::uint8_t { Move, Confirm, Back, Page };

// The world as it sounds from moment to moment, as plain data for the mixer to play.
class Soundscape {
public:
    // All three must outlive the soundscape. It starts at SoundStage::Playing.
    Soundscape(const World& world, const Story& story, const Settings& settings);

    void set_stage(SoundStage stage);
    void begin_opening();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    void play(MenuSound sound);
    // From the journal: plays at once, and stops when the stage changes.
    void replay_tape(Relic relic);

    // To be called every frame, at every stage.
    void advance(const Pose& listener, float seconds);

    const SoundFrame& frame() const;
    // Oldest first. These two are empty if the settings have them off.
    std::span<const Caption> captions() const;
    std::string_view subtitle() const;
};

}  // namespace shadowlight
