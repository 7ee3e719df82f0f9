#include "platform/local_time.hpp"

#include <array>
#include <ctime>

namespace shadowlight::platform {

std::string local_time(const char* format, std::time_t moment) {
    std::array<char, 64> text{};
    std::strftime(text.data(), text.size(), format, std::localtime(&moment));
    return text.data();
}

std::uint64_t daily_seed() { return std::stoull(local_time("%Y%m%d")); }

}  // namespace shadowlight::platform
