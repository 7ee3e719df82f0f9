#include "audio/device.hpp"

namespace shadowlight {

std::unique_ptr<Device> Device::open(const std::string& name, bool headphones) {
    return adopt(alcOpenDevice(name.empty() ? nullptr : name.c_str()), false, headphones);
}

std::unique_ptr<Device> Device::open_loopback(bool headphones) {
    return adopt(alcLoopbackOpenDeviceSOFT(nullptr), true, headphones);
}

DeviceList Device::list() {
    DeviceList list;
    // Asking for them all makes OpenAL look again. They come end to end, and an empty one closes the list.
    const ALCchar* name = alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);
    while (name != nullptr && *name != '\0') name += list.names.emplace_back(name).size() + 1;
    name = alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    list.default_name = name != nullptr ? name : "";
    return list;
}

std::unique_ptr<Device> Device::adopt(ALCdevice* device, bool is_loopback, bool headphones) {
    if (device == nullptr) return nullptr;
    std::unique_ptr<Device> opened(new Device(device, is_loopback, headphones));
    return opened->context_ != nullptr ? std::move(opened) : nullptr;
}

Device::Device(ALCdevice* device, bool is_loopback, bool headphones)
    : device_(device),
      is_loopback_(is_loopback),
      headphones_(headphones),
      context_(alcCreateContext(device, attributes().data())) {}

Device::~Device() {
    if (context_ != nullptr) {
        if (alcGetCurrentContext() == context_) alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
    }
    alcCloseDevice(device_);
}

std::vector<ALCint> Device::attributes() const {
    std::vector<ALCint> list{ALC_HRTF_SOFT, headphones_ ? ALC_TRUE : ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
    if (is_loopback_)
        list.insert(list.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_SHORT_SOFT,
                                 ALC_FREQUENCY, kLoopbackRate});
    list.push_back(0);
    return list;
}

void Device::make_current() const {
    if (alcGetCurrentContext() != context_) alcMakeContextCurrent(context_);
}

bool Device::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

void Device::set_headphones(bool headphones) {
    if (std::exchange(headphones_, headphones) != headphones) alcResetDeviceSOFT(device_, attributes().data());
}

void Device::set_paused(bool paused) {
    if (!is_loopback_) (paused ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device_);
}

void Device::render(std::span<std::int16_t> samples) {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

}  // namespace shadowlight
