#include <cmath>

#include "content/svg/svg_file.hpp"
#include "files/file_io.hpp"
#include "files/text.hpp"

namespace shadowlight {
namespace {

// Whatever is read must be safe to draw, and a refusal safe to print.
void try_svg(std::string_view text) {
    try {
        for (const content::SvgShape& shape : content::parse_svg(text, "icon"))
            for (const content::Contour& contour : shape.contours)
                for (const glm::vec2 point : contour.points)
                    if (!std::isfinite(point.x + point.y + shape.stroke_width)) std::abort();
    } catch (const files::FileError& error) {
        if (error.what() != files::sanitised_text(error.what())) std::abort();
    }
}

}  // namespace

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    shadowlight::try_svg({reinterpret_cast<const char*>(data), size});
    return 0;
}
