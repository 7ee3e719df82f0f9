#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <utility>

#include "render/overlay_pass.hpp"
#include "render/view_renderer.hpp"
#include "scene/scene.hpp"
#include "ui/draw/geometry.hpp"

namespace shadowlight::app {

// What lies behind the interface.
enum class Backdrop : std::uint8_t {
    Live,    // the view, drawn afresh
    Still,   // the view, drawn once and kept: a menu over it costs next to nothing
    Covered  // nothing that can be seen
};

// Puts the view and the interface together in the output framebuffer.
class Compositor {
public:
    explicit Compositor(const std::filesystem::path& shader_folder);

    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool draw(scene::Scene& scene, Backdrop backdrop, const render::ViewOptions& options, const ui::DrawList& overlay);
    // The same for an interface that covers the window, and for one with a still view set into it, at these pixels.
    bool draw_overlay_only(const ui::DrawList& overlay);
    bool draw_with_inset(scene::Scene& scene, ui::Rect place, const render::ViewOptions& options,
                         const ui::DrawList& overlay);
    // The first time that the scene shows each scenery at each quality, draws all that it may come to show, to ready
    // the driver.
    void warm_up(scene::Scene& scene, glm::ivec2 size, const render::ViewOptions& options);
    glm::ivec2 view_size() const { return view_.view_size(); }
    // Makes the next frame be drawn in full.
    void invalidate();

private:
    bool is_unchanged(const ui::DrawList& overlay);
    void draw_still(scene::Scene& scene, glm::ivec2 size, render::ViewOptions options);

    render::ViewRenderer view_;
    render::OverlayPass overlay_pass_;
    std::optional<render::RenderTarget> still_;
    bool is_still_fresh_ = false;
    std::optional<std::size_t> last_overlay_;
    std::set<std::pair<levels::Scenery, settings::Quality>> warmed_up_;
};

}  // namespace shadowlight::app
