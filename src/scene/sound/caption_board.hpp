#pragma once

#include <span>
#include <vector>

#include "scene/sound/caption.hpp"
#include "scene/sound/cue.hpp"

namespace shadowlight {

// The few captions on show. A creature has one at a time, so that a crowd cannot bury the news,
// and the nearest come first, so that far ones cannot hide a sleeper underfoot.
class CaptionBoard {
public:
    // `bearing` is in degrees clockwise from north. Posting again keeps a caption up, and its direction true.
    void post(const Cue& cue, float loudness, std::optional<float> bearing);
    void advance(float listener_yaw, float seconds);

    std::span<const Caption> captions() const { return captions_; }

private:
    struct Posting {
        Sound sound;
        std::optional<CreatureId> creature;
        std::optional<float> bearing;
        float loudness = 0.0F;
        float age = 0.0F;
    };

    bool make_room_for(Meaning meaning, float loudness);

    std::vector<Posting> postings_;
    std::vector<Caption> captions_;
};

}  // namespace shadowlight
