#include "scene/sound/caption_board.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace shadowlight {
namespace {

constexpr std::size_t kMostCaptions = 4;
constexpr float kRenewedCaptionAge = 1.0F;  // not 0, or it would fade in again
constexpr float kLouderToDisplace = 1.3F;   // or two that are much alike would take turns

}  // namespace

void CaptionBoard::post(const Cue& cue, float loudness, std::optional<float> bearing) {
    if (cue.sound.meaning == Meaning::Mood) return;
    const auto same_source = std::ranges::find_if(postings_, [&](const Posting& posting) {
        return posting.creature == cue.creature && (cue.creature || posting.sound.name == cue.sound.name);
    });
    if (same_source != postings_.end()) {
        // Of two traps that click at once, it points to the nearer.
        if (!cue.creature && same_source->age == 0.0F && loudness < same_source->loudness) return;
        same_source->bearing = bearing;
        if (same_source->sound.name == cue.sound.name) {
            same_source->sound = cue.sound;
            same_source->loudness = loudness;
            same_source->age = std::min(same_source->age, kRenewedCaptionAge);
            return;
        }
        const bool outranks = cue.sound.meaning == Meaning::News || same_source->sound.is_loop();
        if (!outranks) return;
        postings_.erase(same_source);
    }
    if (make_room_for(cue.sound.meaning, loudness)) postings_.push_back({cue.sound, cue.creature, bearing, loudness});
}

bool CaptionBoard::make_room_for(Meaning meaning, float loudness) {
    if (postings_.size() < kMostCaptions) return true;
    const auto least = std::ranges::min_element(
        postings_, {}, [](const Posting& old) { return std::pair(old.sound.meaning, old.loudness); });
    const bool is_drowned = least->sound.meaning == Meaning::Trace && loudness > kLouderToDisplace * least->loudness;
    if (meaning != Meaning::News && !is_drowned) return false;
    postings_.erase(least);
    return true;
}

void CaptionBoard::advance(float listener_yaw, float seconds) {
    for (Posting& posting : postings_) posting.age += seconds;
    std::erase_if(postings_, [](const Posting& posting) { return posting.age >= kCaptionSeconds; });

    captions_.clear();
    for (const Posting& posting : postings_) {
        Caption caption{.text = std::string(posting.sound.caption), .age = posting.age};
        if (posting.bearing) caption.direction = std::remainder(*posting.bearing - listener_yaw, 360.0F);
        captions_.push_back(std::move(caption));
    }
}

}  // namespace shadowlight
