#include "audio/openal/clip.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <sstream>
#include <stdexcept>

#define STB_VORBIS_HEADER_ONLY
#include STB_VORBIS_FILE  // its name differs between systems: see third_party/Libraries.cmake

namespace shadowlight::audio {
namespace {

void append_little_endian(std::string& bytes, std::size_t value, int width) {
    for (int byte = 0; byte < width; ++byte) bytes += static_cast<char>(value >> (8 * byte));
}

}  // namespace

Clip decode_clip(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    const std::string bytes = std::move(contents).str();

    Clip clip;
    short* decoded = nullptr;
    const int frames = stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                                static_cast<int>(bytes.size()), &clip.channels, &clip.rate, &decoded);
    const std::unique_ptr<short, void (*)(void*)> owner(decoded, std::free);
    if (frames <= 0 || clip.channels > 2)
        throw std::runtime_error(file.string() + ": not a mono or stereo Ogg Vorbis file; reinstall the game");
    clip.samples.assign(decoded, decoded + static_cast<std::ptrdiff_t>(frames) * clip.channels);
    return clip;
}

void close_loop(Clip& clip) {
    constexpr int kSmoothedFrames = 256;
    if (clip.frames() < 2 * kSmoothedFrames) return;
    const int last = clip.frames() - 1;
    for (int channel = 0; channel < clip.channels; ++channel) {
        const auto at = [&](int frame) -> std::int16_t& { return clip.samples[frame * clip.channels + channel]; };
        const int slope = (at(last) - at(last - 1) + at(1) - at(0)) / 2;
        const int step = at(0) - (at(last) + slope);
        for (int frame = 0; frame < kSmoothedFrames; ++frame) {
            const int smoothed = at(frame) - step * (kSmoothedFrames - frame) / kSmoothedFrames;
            at(frame) = static_cast<std::int16_t>(std::clamp(smoothed, INT16_MIN, INT16_MAX));
        }
    }
}

std::string wav_bytes(const Clip& clip) {
    constexpr std::size_t kSampleBytes = sizeof(std::int16_t);
    constexpr std::size_t kFormatBytes = 16;
    constexpr std::size_t kHeaderBytesAfterSize = 36;
    constexpr std::size_t kIntegerPcm = 1;
    const std::size_t frame_bytes = kSampleBytes * clip.channels;
    const std::size_t data_bytes = kSampleBytes * clip.samples.size();

    std::string bytes = "RIFF";
    append_little_endian(bytes, kHeaderBytesAfterSize + data_bytes, 4);
    bytes += "WAVEfmt ";
    append_little_endian(bytes, kFormatBytes, 4);
    append_little_endian(bytes, kIntegerPcm, 2);
    append_little_endian(bytes, clip.channels, 2);
    append_little_endian(bytes, clip.rate, 4);
    append_little_endian(bytes, frame_bytes * clip.rate, 4);
    append_little_endian(bytes, frame_bytes, 2);
    append_little_endian(bytes, 8 * kSampleBytes, 2);
    bytes += "data";
    append_little_endian(bytes, data_bytes, 4);
    for (const std::int16_t sample : clip.samples) append_little_endian(bytes, static_cast<std::uint16_t>(sample), 2);
    return bytes;
}

}  // namespace shadowlight::audio
