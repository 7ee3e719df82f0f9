#include "audio/water_sounds.hpp"

#include <utility>

#include "audio/easing.hpp"

namespace shadowlight::audio {
namespace {

constexpr float kShallowestSplash = 0.008F;  // in tiles
constexpr float kShallowestWade = 0.1F;

// Low, so that water hides no creature, and a fall's caption gives way to theirs.
constexpr float kStreamGain = 0.4F;
constexpr float kTrickleGain = 0.2F;
constexpr float kTorrentGain = 0.55F;
constexpr float kTricklePitch = 1.3F;
constexpr float kTorrentPitch = 0.9F;

constexpr float kStreamHeardWithin = 8.0F;  // tiles
constexpr int kFallHeardWithin = 12;

}  // namespace

const Sound* splash_in(float water_depth) {
    if (water_depth < kShallowestSplash) return nullptr;
    return &sound_named(water_depth < kShallowestWade ? "step_in_shallows" : "wade");
}

void WaterSounds::play(SoundField& field) {
    const std::pair here(acoustics_.listener_cell(), survey_.hash());
    if (std::exchange(found_for_, here) != here) find_sources();
    sustain(field, "stream", stream_);
    sustain(field, "waterfall", fall_);
}

void WaterSounds::find_sources() {
    stream_ = fall_ = std::nullopt;
    Area::around(acoustics_.listener_cell(), kFallHeardWithin).for_each_cell([&](Cell cell) {
        const Survey::Tile& tile = survey_.at(cell);
        if (tile.stream) keep_louder(stream_, {*tile.stream, kStreamGain, kStreamHeardWithin});
        if (tile.fall)
            keep_louder(fall_, {tile.fall->foot, std::lerp(kTrickleGain, kTorrentGain, tile.fall->flow),
                                kFallHeardWithin, std::lerp(kTricklePitch, kTorrentPitch, tile.fall->flow)});
    });
}

void WaterSounds::keep_louder(std::optional<Source>& kept, Source source) const {
    const float to_beat = kept ? kept->loudness : 0.0F;
    if (gain_of(source) <= to_beat) return;
    source.loudness = gain_of(source) * acoustics_.arrival_from(source.place).gain;
    if (source.loudness > to_beat) kept = source;
}

float WaterSounds::gain_of(const Source& source) const {
    const float tiles = glm::distance(source.place, acoustics_.listener_place());
    return source.gain * inverse_lerp(tiles, source.reach, 0.4F * source.reach);
}

void WaterSounds::sustain(SoundField& field, std::string_view sound, const std::optional<Source>& source) const {
    if (!source) return;
    field.sustain(
        {.sound = sound_named(sound), .place = source->place, .gain = gain_of(*source), .pitch = source->pitch});
}

}  // namespace shadowlight::audio
