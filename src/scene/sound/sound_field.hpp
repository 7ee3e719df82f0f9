#pragma once

#include <map>
#include <string>
#include <vector>

#include "scene/sound/acoustics.hpp"
#include "scene/sound/caption_board.hpp"
#include "scene/sound/cue.hpp"

namespace shadowlight {

using SoundId = std::uint32_t;

// All the sounds that are in the air: it ages them, carries them to the listener and captions those that are heard.
class SoundField {
public:
    // Both must outlive the field.
    SoundField(const World& world, const Acoustics& acoustics);

    // Plays it once, in the next of its variants.
    SoundId start(const Cue& cue);
    // The same, unless its source has only just made that sound: one throat cannot cry twice at once.
    void start_unless_fresh(const Cue& cue);
    // Plays a loop for as long as this is called before every `advance`.
    void sustain(const Cue& cue);
    void stop(SoundId id);
    // Cuts short what the creature was crying out on earlier turns.
    void interrupt(CreatureId creature);
    // Leaves the creature's cries where they are, since it has been whisked away.
    void detach(CreatureId creature);
    // The sounds of this level fade, and those of the next wait until the listener is there.
    void leave_level(float seconds);
    bool is_between_levels() const { return travel_left_ > 0.0F; }
    // Holds each sound where it is, but for those cued to play through a pause.
    void set_paused(bool paused) { paused_ = paused; }

    void advance(float listener_yaw, float seconds);

    // What can be heard, before any volume setting.
    std::vector<PlayingSound> heard() const;
    std::span<const Caption> captions() const { return captions_.captions(); }

private:
    struct Emitter {
        Cue cue;
        SoundId id = 0;
        std::string name;
        std::uint32_t variant = 0;
        bool wanted = true;  // if not, it is fading out
        bool begun = false;
        bool left_behind = false;
        float age = 0.0F;
        float fade = 1.0F;
        Arrival arrival{.gain = 1.0F};
    };

    Emitter& add(const Cue& cue);
    bool is_held(const Emitter& emitter) const { return paused_ && !emitter.cue.through_pause; }
    void update(Emitter& emitter, float seconds);
    void carry(Emitter& emitter, float seconds) const;
    void post_caption(const Emitter& emitter);

    const World& world_;
    const Acoustics& acoustics_;
    Random random_;
    std::vector<Emitter> emitters_;
    std::map<std::string, std::uint32_t> variants_;  // the last used of each name
    CaptionBoard captions_;
    SoundId last_id_ = 0;
    float travel_left_ = 0.0F;
    bool paused_ = false;
};

}  // namespace shadowlight
