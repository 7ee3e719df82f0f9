#include "audio/openal/device.hpp"

#include <atomic>

namespace shadowlight::audio {
namespace {

std::atomic<bool> have_devices_changed = false;  // set on a thread of OpenAL's

// The functions are looked up, since the library may be older than its headers.
bool subscribe_to_device_changes() {
#ifdef ALC_SOFT_system_events
    if (alcIsExtensionPresent(nullptr, "ALC_SOFT_system_events") == ALC_FALSE) return false;
    const auto control = reinterpret_cast<LPALCEVENTCONTROLSOFT>(alcGetProcAddress(nullptr, "alcEventControlSOFT"));
    const auto call_back = reinterpret_cast<LPALCEVENTCALLBACKSOFT>(alcGetProcAddress(nullptr, "alcEventCallbackSOFT"));
    call_back(
        [](ALCenum, ALCenum, ALCdevice*, ALCsizei, const ALCchar*, void*) noexcept { have_devices_changed = true; },
        nullptr);
    for (const ALCenum event : {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT, ALC_EVENT_TYPE_DEVICE_ADDED_SOFT,
                                ALC_EVENT_TYPE_DEVICE_REMOVED_SOFT})
        control(1, &event, ALC_TRUE);
    return true;
#else
    return false;
#endif
}

}  // namespace

std::unique_ptr<Device> Device::open(const std::string& name, bool headphones) {
    return adopt(alcOpenDevice(name.empty() ? nullptr : name.c_str()), 0, headphones);
}

std::unique_ptr<Device> Device::open_loopback(bool headphones, int channels) {
    return adopt(alcLoopbackOpenDeviceSOFT(nullptr), channels, headphones);
}

DeviceList Device::list() {
    [[maybe_unused]] static const bool is_subscribed = subscribe_to_device_changes();
    DeviceList list;
    // Asking for them all makes OpenAL look again. They come end to end, and an empty one closes the list.
    const ALCchar* name = alcGetString(nullptr, ALC_ALL_DEVICES_SPECIFIER);
    while (name != nullptr && *name != '\0') name += list.names.emplace_back(name).size() + 1;
    name = alcGetString(nullptr, ALC_DEFAULT_ALL_DEVICES_SPECIFIER);
    list.default_name = name != nullptr ? name : "";
    return list;
}

bool Device::take_change() { return have_devices_changed.exchange(false); }

std::unique_ptr<Device> Device::adopt(ALCdevice* device, int loopback_channels, bool headphones) {
    if (device == nullptr) return nullptr;
    std::unique_ptr<Device> opened(new Device(device, loopback_channels, headphones));
    return opened->context_ != nullptr ? std::move(opened) : nullptr;
}

Device::Device(ALCdevice* device, int loopback_channels, bool headphones)
    : device_(device),
      loopback_channels_(loopback_channels),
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
    if (loopback_channels_ > 0)
        list.insert(list.end(), {ALC_FORMAT_CHANNELS_SOFT, loopback_channels_ == 1 ? ALC_MONO_SOFT : ALC_STEREO_SOFT,
                                 ALC_FORMAT_TYPE_SOFT, ALC_SHORT_SOFT, ALC_FREQUENCY, kLoopbackRate});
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

bool Device::uses_hrtf() const {
    ALCint uses = ALC_FALSE;
    alcGetIntegerv(device_, ALC_HRTF_SOFT, 1, &uses);
    return uses == ALC_TRUE;
}

void Device::set_paused(bool paused) {
    if (loopback_channels_ == 0) (paused ? alcDevicePauseSOFT : alcDeviceResumeSOFT)(device_);
}

void Device::render(std::span<std::int16_t> samples) {
    alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size()) / loopback_channels_);
}

}  // namespace shadowlight::audio
