#pragma once

#include <filesystem>
#include <optional>
#include <set>

#include "render/overlay_pass.hpp"
#include "render/view_renderer.hpp"
#include "scene/scene.hpp"
#include "ui/draw/plane.hpp"

namespace shadowlight {

// What lies behind the interface.
enum class Backdrop : std::uint8_t {
    Live,    // the view, drawn afresh
    Still,   // the view, drawn once and kept: a menu over it costs next to nothing
    Covered  // nothing that can be seen
};

// Puts the view and the interface together in the output framebuffer.
class Painter {
public:
    explicit Painter(const std::filesystem::path& shader_folder);

    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool paint(Scene& scene, Backdrop backdrop, const ViewOptions& options, const DrawList& overlay);
    // The same for an interface that covers the window, and for one with a still view set into it, at these pixels.
    bool paint_alone(const DrawList& overlay);
    bool paint_with_inset(Scene& scene, Rect place, const ViewOptions& options, const DrawList& overlay);
    // The first time that the scene shows each scenery, draws all that it may come to show, to ready the driver.
    void rehearse(Scene& scene, glm::ivec2 size, const ViewOptions& options);
    glm::ivec2 view_size() const { return view_.view_size(); }
    // Makes the next frame be drawn in full.
    void forget();

private:
    bool is_as_last_time(const DrawList& overlay);
    void keep_still(glm::ivec2 size);

    ViewRenderer view_;
    OverlayPass overlay_pass_;
    std::optional<Target> still_;
    bool is_still_fresh_ = false;
    std::optional<std::size_t> last_overlay_;
    std::set<Scenery> rehearsed_;
};

}  // namespace shadowlight
