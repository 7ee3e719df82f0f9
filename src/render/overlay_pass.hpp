#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "render/gl.hpp"
#include "render/render_target.hpp"
#include "render/shaders.hpp"
#include "ui/draw_list.hpp"

namespace shadowlight::render {

// Pictures of the interface's panels. Once a panel has held still for a frame, one rectangle stands in for its
// hundreds of triangles until it changes.
class PanelCache {
public:
    // Draws a batch into the framebuffer in use, which shows `size` pixels of the screen from `corner`.
    using DrawTriangles = std::function<void(const ui::DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size)>;

    explicit PanelCache(const std::filesystem::path& shader_folder);

    // For each frame, before `show`. It may change the framebuffer in use.
    void update(const ui::DrawList& list, const DrawTriangles& draw);
    // Blends the batch's picture over the framebuffer. Returns false if it has none.
    bool show(const ui::DrawBatch& batch, glm::ivec2 screen) const;

private:
    struct Panel {
        std::vector<ui::OverlayVertex> vertices;
        std::uint32_t first_index = 0;  // of its batch, in this frame
        glm::ivec2 corner{};
        std::optional<RenderTarget> picture;
    };

    static void paint(Panel& panel, const ui::DrawBatch& batch, glm::ivec2 screen, const DrawTriangles& draw);

    ShaderProgram program_;
    GlVertexArray no_vertices_;
    std::vector<Panel> panels_;
    glm::ivec2 screen_{};
};

// Draws the interface's list into the output framebuffer, over whatever is there.
class OverlayPass {
public:
    explicit OverlayPass(const std::filesystem::path& shader_folder);

    // Sets the viewport to the list's size. Leaves blending, depth testing and culling off.
    void draw(const ui::DrawList& list);
    // Copies a picture into a window of `size`, with its top left at the pixel `corner`.
    static void inset(const RenderTarget& picture, glm::ivec2 corner, glm::ivec2 size);

private:
    struct ImageTexture {
        GlTexture texture;
        std::uint64_t revision = 0;
    };

    void draw_batch(const ui::DrawList& list, const ui::DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size);
    void use_image(const ui::GreyImage& image, ImageTexture& copy) const;

    ShaderProgram program_;
    GlVertexArray vertex_array_;
    GlBuffer vertices_;
    GlBuffer indices_;
    ImageTexture glyphs_;
    ImageTexture paper_;
    PanelCache panels_;
};

}  // namespace shadowlight::render
