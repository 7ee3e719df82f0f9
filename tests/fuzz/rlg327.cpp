#include "files/import/rlg327_file.hpp"
#include "fuzz/map_trial.hpp"

namespace shadowlight {
namespace {

// A file states its own size, and a change of length would otherwise get no further than that.
std::string with_true_size(std::string bytes) {
    const bool is_named = bytes.size() > files::kRlg327Marker.size() && bytes[files::kRlg327Marker.size()] == '-';
    const std::size_t end =
        (is_named ? files::kSpring2019.marker : files::kRlg327Marker).size() + files::kRlg327PreambleBytes;
    for (std::size_t place = 0; place < 4 && end <= bytes.size(); ++place)
        bytes[end - 1 - place] = static_cast<char>(bytes.size() >> (8 * place));
    return bytes;
}

}  // namespace

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    if (!shadowlight::files::is_rlg327(bytes)) return 0;
    shadowlight::try_map(bytes);
    shadowlight::try_map(shadowlight::with_true_size(bytes));
    return 0;
}
