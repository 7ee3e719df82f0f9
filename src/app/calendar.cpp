#include "app/calendar.hpp"

#include <array>
#include <ctime>

namespace shadowlight {

std::string local_time(const char* format) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 64> text{};
    std::strftime(text.data(), text.size(), format, std::localtime(&now));
    return text.data();
}

std::uint64_t todays_seed() { return std::stoull(local_time("%Y%m%d")); }

}  // namespace shadowlight
