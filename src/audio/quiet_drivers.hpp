#pragma once

namespace shadowlight {

// Keeps OpenAL and the system's sound libraries from filling standard error when there is no device.
// To be called before OpenAL is first used. Setting ALSOFT_LOGLEVEL brings their messages back.
void quieten_sound_drivers();

}  // namespace shadowlight
