// The player's own date and time.
#pragma once

#include <cstdint>
#include <ctime>
#include <string>

namespace shadowlight::platform {

// `format` is as for strftime.
std::string local_time(const char* format, std::time_t moment = std::time(nullptr));

// The date as a number, such as 20310409.
std::uint64_t daily_seed();

}  // namespace shadowlight::platform
