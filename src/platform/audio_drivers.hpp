#pragma once

namespace shadowlight::platform {

// Keeps OpenAL and the system's sound libraries from filling standard error when there is no device.
// To be called before OpenAL is first used. Setting ALSOFT_LOGLEVEL brings their messages back.
void silence_audio_driver_logs();

}  // namespace shadowlight::platform
