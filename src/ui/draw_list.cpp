#include "ui/draw_list.hpp"

#include <atomic>

namespace shadowlight::ui {

void GreyImage::mark_changed() {
    static std::atomic<std::uint64_t> last_revision = 0;
    revision = ++last_revision;
}

}  // namespace shadowlight::ui
