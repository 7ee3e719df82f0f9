#include "audio/openal/playback.hpp"

#include "audio/measure.hpp"
#include "support/catch.hpp"

namespace shadowlight::audio {
namespace {

Clip second_of(const std::string& sound, int channels, bool headphones) {
    Playback playback(Device::open_loopback(headphones, channels), shipped_sound_files(), Decoding::Immediate);
    Clip heard{.channels = channels, .rate = kLoopbackRate};
    heard.samples.resize(static_cast<std::size_t>(kLoopbackRate) * channels);
    playback.play({.sounds = {{.id = 1, .name = sound, .looped = true, .gain = 0.5F}}, .headphones = headphones});
    playback.device().render(heard.samples);
    return heard;
}

}  // namespace

TEST_CASE("stereo music is heard on a mono device") {
    const bool headphones = GENERATE(true, false);
    const double in_stereo = level_of(second_of("music/chase", 2, headphones));
    REQUIRE(in_stereo > -50);
    CHECK(level_of(second_of("music/chase", 1, headphones)) == Approx(in_stereo).margin(7));
}

TEST_CASE("stereo music is as loud on speakers as on headphones") {
    const int channel = GENERATE(0, 1);
    CHECK(level_of(second_of("music/chase", 2, false), channel) ==
          Approx(level_of(second_of("music/chase", 2, true), channel)).margin(1));
}

}  // namespace shadowlight::audio
