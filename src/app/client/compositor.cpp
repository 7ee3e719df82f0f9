#include "app/client/compositor.hpp"

#include <functional>
#include <string_view>

#include "scene/render_list.hpp"

namespace shadowlight::app {
namespace {

std::size_t hash_of_draw_list(const ui::DrawList& list) {
    constexpr std::size_t kMultiplier = 1000003;
    const std::string_view bytes(reinterpret_cast<const char*>(list.vertices.data()),
                                 list.vertices.size() * sizeof(ui::OverlayVertex));
    const std::size_t vertices = std::hash<std::string_view>{}(bytes);
    return (vertices * kMultiplier + list.size.x) * kMultiplier + list.size.y;
}

const scene::RenderList& render_list_for(scene::Scene& scene, glm::ivec2 size) {
    return scene.render_list(static_cast<float>(size.x) / static_cast<float>(size.y));
}

}  // namespace

Compositor::Compositor(const std::filesystem::path& shader_folder)
    : view_(shader_folder), overlay_pass_(shader_folder) {}

bool Compositor::draw(scene::Scene& scene, Backdrop backdrop, const render::ViewOptions& options,
                      const ui::DrawList& overlay) {
    if (backdrop != Backdrop::Still) is_still_fresh_ = false;
    if (backdrop == Backdrop::Live) {
        last_overlay_.reset();
        view_.draw(render_list_for(scene, overlay.size), overlay.size, options);
    } else if (is_unchanged(overlay)) {
        return false;
    } else if (is_still_fresh_ && still_->size() == overlay.size) {
        still_->copy_to(render::output_framebuffer(), overlay.size);
    } else if (backdrop == Backdrop::Still) {
        draw_still(scene, overlay.size, options);
    }
    overlay_pass_.draw(overlay);
    return true;
}

bool Compositor::draw_overlay_only(const ui::DrawList& overlay) {
    if (is_unchanged(overlay)) return false;
    overlay_pass_.draw(overlay);
    return true;
}

// The view is drawn in the window's corner, taken from there, and then covered by the interface.
bool Compositor::draw_with_inset(scene::Scene& scene, ui::Rect place, const render::ViewOptions& options,
                                 const ui::DrawList& overlay) {
    if (is_unchanged(overlay)) return false;
    const glm::ivec2 size = glm::max(glm::ivec2(place.size()), 1);
    if (!is_still_fresh_ || still_->size() != size) draw_still(scene, size, options);
    overlay_pass_.draw(overlay);
    render::OverlayPass::inset(*still_, place.low, overlay.size);
    return true;
}

void Compositor::warm_up(scene::Scene& scene, glm::ivec2 size, const render::ViewOptions& options) {
    if (!warmed_up_.emplace(scene.shown_level().scenery, options.quality).second) return;
    for (const scene::RenderList& render_list : scene::warm_up_variants_of(render_list_for(scene, size)))
        view_.draw(render_list, size, options);
}

void Compositor::invalidate() {
    is_still_fresh_ = false;
    last_overlay_.reset();
}

bool Compositor::is_unchanged(const ui::DrawList& overlay) {
    const std::size_t hash = hash_of_draw_list(overlay);
    return std::exchange(last_overlay_, hash) == hash;
}

void Compositor::draw_still(scene::Scene& scene, glm::ivec2 size, render::ViewOptions options) {
    options.is_still = true;
    view_.draw(render_list_for(scene, size), size, options);
    if (!still_ || still_->size() != size) still_.emplace(size, std::vector<GLint>{render::kWindowFormat});
    still_->copy_from_window();
    is_still_fresh_ = true;
}

}  // namespace shadowlight::app
