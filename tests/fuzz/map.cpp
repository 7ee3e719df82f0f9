// The maps that are text: .cave and Moving AI, in UTF-8 or UTF-16.
#include "fuzz/map_trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    shadowlight::try_map({reinterpret_cast<const char*>(data), size});
    shadowlight::try_room({reinterpret_cast<const char*>(data), size});
    return 0;
}
