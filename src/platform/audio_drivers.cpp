#include "platform/audio_drivers.hpp"

#ifdef __linux__
#include <dlfcn.h>

#include <cstdlib>
#endif

namespace shadowlight::platform {

#ifdef __linux__

namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

void silence_audio_driver_logs() {
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    setenv("PIPEWIRE_DEBUG", "0", 0);

    // OpenAL loads ALSA by name, so we do too. It is never closed: that would unload the handler's setting with it.
    using Handler = decltype(&ignore_alsa_error);
    void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (alsa == nullptr) return;
    const auto set_handler = reinterpret_cast<int (*)(Handler)>(dlsym(alsa, "snd_lib_error_set_handler"));
    if (set_handler != nullptr) set_handler(ignore_alsa_error);
}

#else

void silence_audio_driver_logs() {}

#endif

}  // namespace shadowlight::platform
