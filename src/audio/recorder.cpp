#include "audio/recorder.hpp"

#include <cmath>
#include <stdexcept>

#include "audio/playback.hpp"
#include "audio/quiet_drivers.hpp"

namespace shadowlight {

Recorder::Recorder(const std::filesystem::path& sounds) : recording_{.channels = 2, .rate = kLoopbackRate} {
    quieten_sound_drivers();
    std::unique_ptr<Device> device = Device::open_loopback(true);
    if (!device) throw std::runtime_error("OpenAL gave no loopback device: install OpenAL Soft 1.19 or newer");
    playback_ = std::make_unique<Playback>(std::move(device), sounds, Decoding::Immediate);
}

Recorder::~Recorder() = default;

void Recorder::record(const SoundFrame& frame) {
    playback_->play(frame);
    if (playback_->fault()) throw std::runtime_error(*playback_->fault());

    seconds_ += frame.seconds;
    const std::size_t recorded = recording_.samples.size();
    recording_.samples.resize(static_cast<std::size_t>(std::llround(seconds_ * recording_.rate)) * recording_.channels);
    playback_->device().render(std::span(recording_.samples).subspan(recorded));
}

}  // namespace shadowlight
