#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "render/program.hpp"
#include "render/target.hpp"
#include "ui/draw_list.hpp"

namespace shadowlight {

// Pictures of the interface's panels. Once a panel has held still for a frame, one rectangle stands in for its
// hundreds of triangles until it changes.
class PanelPictures {
public:
    // Draws a batch into the framebuffer in use, which shows `size` pixels of the screen from `corner`.
    using DrawTriangles = std::function<void(const DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size)>;

    explicit PanelPictures(const std::filesystem::path& shader_folder);

    // For each frame, before `show`. It may change the framebuffer in use.
    void update(const DrawList& list, const DrawTriangles& draw);
    // Blends the batch's picture over the framebuffer. Returns false if it has none.
    bool show(const DrawBatch& batch, glm::ivec2 screen) const;

private:
    struct Panel {
        std::vector<OverlayVertex> vertices;
        std::uint32_t first_index = 0;  // of its batch, in this frame
        glm::ivec2 corner{};
        std::optional<Target> picture;
    };

    static void paint(Panel& panel, const DrawBatch& batch, glm::ivec2 screen, const DrawTriangles& draw);

    Program program_;
    GlVertexArray no_vertices_;
    std::vector<Panel> panels_;
    glm::ivec2 screen_{};
};

}  // namespace shadowlight
