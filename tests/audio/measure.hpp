// Measurements of sound, in dB below full scale.
#pragma once

#include <algorithm>
#include <cmath>

#include "audio/openal/clip.hpp"
#include "audio/sound_files.hpp"

namespace shadowlight::audio {

inline const SoundFiles& shipped_sound_files() {
    static const SoundFiles files = list_sound_files({SHADOWLIGHT_DATA_DIR});
    return files;
}

inline double decibels_of(double amplitude) { return 20 * std::log10(amplitude / 32768 + 1e-9); }

inline double peak_of(const Clip& clip) {
    const auto [least, most] = std::ranges::minmax(clip.samples);
    return decibels_of(std::max(-least, +most));
}

// One channel from `from_seconds` on. With `treble`, of the wave's slope.
inline double level_of(const Clip& clip, int channel = 0, bool treble = false, double from_seconds = 0) {
    const int first = 1 + static_cast<int>(from_seconds * clip.rate);
    double power = 0;
    for (int frame = first; frame < clip.frames(); ++frame) {
        const int index = frame * clip.channels + channel;
        power += std::pow(clip.samples[index] - (treble ? clip.samples[index - clip.channels] : 0), 2);
    }
    return decibels_of(std::sqrt(power / (clip.frames() - first)));
}

}  // namespace shadowlight::audio
