#include "app/painter.hpp"

#include <functional>
#include <string_view>

#include "scene/rehearsal.hpp"

namespace shadowlight {
namespace {

std::size_t fingerprint_of(const DrawList& list) {
    constexpr std::size_t kMixer = 1000003;
    const std::string_view bytes(reinterpret_cast<const char*>(list.vertices.data()),
                                 list.vertices.size() * sizeof(OverlayVertex));
    const std::size_t vertices = std::hash<std::string_view>{}(bytes);
    return (vertices * kMixer + list.size.x) * kMixer + list.size.y;
}

const Stage& stage_for(Scene& scene, glm::ivec2 size) {
    return scene.stage(static_cast<float>(size.x) / static_cast<float>(size.y));
}

}  // namespace

Painter::Painter(const std::filesystem::path& shader_folder) : view_(shader_folder), overlay_pass_(shader_folder) {}

bool Painter::paint(Scene& scene, Backdrop backdrop, const ViewOptions& options, const DrawList& overlay) {
    if (backdrop != Backdrop::Still) is_still_fresh_ = false;
    if (backdrop == Backdrop::Live) {
        last_overlay_.reset();
        view_.draw(stage_for(scene, overlay.size), overlay.size, options);
    } else if (is_as_last_time(overlay)) {
        return false;
    } else if (is_still_fresh_ && still_->size() == overlay.size) {
        still_->copy_to(output_framebuffer(), overlay.size);
    } else if (backdrop == Backdrop::Still) {
        view_.draw(stage_for(scene, overlay.size), overlay.size, options);
        keep_still(overlay.size);
    }
    overlay_pass_.draw(overlay);
    return true;
}

bool Painter::paint_alone(const DrawList& overlay) {
    if (is_as_last_time(overlay)) return false;
    overlay_pass_.draw(overlay);
    return true;
}

// The view is drawn in the window's corner, taken from there, and then covered by the interface.
bool Painter::paint_with_inset(Scene& scene, Rect place, const ViewOptions& options, const DrawList& overlay) {
    if (is_as_last_time(overlay)) return false;
    const glm::ivec2 size = glm::max(glm::ivec2(place.size()), 1);
    if (!is_still_fresh_ || still_->size() != size) {
        view_.draw(stage_for(scene, size), size, options);
        keep_still(size);
    }
    overlay_pass_.draw(overlay);
    OverlayPass::inset(*still_, place.low, overlay.size);
    return true;
}

void Painter::rehearse(Scene& scene, glm::ivec2 size, const ViewOptions& options) {
    if (!rehearsed_.insert(scene.shown_level().scenery).second) return;
    for (const Stage& stage : rehearsals_of(stage_for(scene, size))) view_.draw(stage, size, options);
}

void Painter::forget() {
    is_still_fresh_ = false;
    last_overlay_.reset();
}

bool Painter::is_as_last_time(const DrawList& overlay) {
    const std::size_t fingerprint = fingerprint_of(overlay);
    return std::exchange(last_overlay_, fingerprint) == fingerprint;
}

void Painter::keep_still(glm::ivec2 size) {
    if (!still_ || still_->size() != size) still_.emplace(size, std::vector<GLint>{kWindowFormat});
    still_->copy_from_window();
    is_still_fresh_ = true;
}

}  // namespace shadowlight
