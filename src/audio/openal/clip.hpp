#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace shadowlight::audio {

// Sound as 16-bit samples, with the channels interleaved.
struct Clip {
    int channels = 1;
    int rate = 0;
    std::vector<std::int16_t> samples;

    int frames() const { return static_cast<int>(samples.size()) / channels; }
    float seconds() const { return static_cast<float>(frames()) / static_cast<float>(rate); }
};

// Reads a mono or stereo Ogg Vorbis file. Throws std::runtime_error, naming the file.
Clip decode_clip(const std::filesystem::path& file);

// Lossy coding leaves a small step between a loop's end and its start, which would tick. This smooths it away.
void close_loop(Clip& clip);

// The bytes of a WAV file.
std::string wav_bytes(const Clip& clip);

}  // namespace shadowlight::audio
