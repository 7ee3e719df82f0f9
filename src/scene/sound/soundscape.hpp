#pragma once

#include <span>
#include <string_view>

#include "rules/event.hpp"
#include "rules/story.hpp"
#include "scene/pose.hpp"
#include "scene/sound/ambience.hpp"
#include "scene/sound/creature_voices.hpp"
#include "scene/sound/machine_noise.hpp"
#include "scene/sound/narrator.hpp"
#include "scene/sound/nerves.hpp"
#include "scene/sound/score.hpp"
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
    Soundscape(const Soundscape&) = delete;  // its parts refer to each other
    Soundscape& operator=(const Soundscape&) = delete;

    void set_stage(SoundStage stage);
    void begin_opening();
    // To be called after every `step`, with what it returned.
    void present(const Events& events);
    void play(MenuSound sound);
    // From the journal: plays at once, and stops when the state changes.
    void replay_tape(Relic relic);

    // To be called every frame, in every state.
    void advance(const Pose& listener, float seconds);

    const SoundFrame& frame() const { return frame_; }
    // Oldest first. These two are empty if the settings have them off.
    std::span<const Caption> captions() const;
    std::string_view subtitle() const;

private:
    void greet_new_level();
    void play_cave(float seconds);
    void play_ending(float seconds);
    void compose_frame(const Pose& listener, float seconds);
    float gain_of(Bus bus) const;

    const World& world_;
    const Story& story_;
    const Settings& settings_;
    Random random_;
    Acoustics acoustics_;
    SoundField field_;
    Narrator narrator_;
    Score score_;
    Ambience ambience_;
    MachineNoise machines_;
    CreatureVoices creatures_;
    Nerves nerves_;
    int furthest_level_;
    SoundStage stage_ = SoundStage::Playing;
    std::optional<SoundId> opening_;
    float ducking_ = 0.0F;   // 1 while someone speaks
    float daylight_ = 0.0F;  // 1 once the player is out
    SoundFrame frame_;
};

}  // namespace shadowlight
