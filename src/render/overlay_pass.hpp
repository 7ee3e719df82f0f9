#pragma once

#include <cstdint>
#include <filesystem>

#include "render/gl.hpp"
#include "render/panel_pictures.hpp"
#include "render/program.hpp"
#include "ui/draw_list.hpp"

namespace shadowlight {

// Draws the interface's list into the output framebuffer, over whatever is there.
class OverlayPass {
public:
    explicit OverlayPass(const std::filesystem::path& shader_folder);

    // Sets the viewport to the list's size. Leaves blending, depth testing and culling off.
    void draw(const DrawList& list);
    // Copies a picture into a window of `size`, with its top left at the pixel `corner`.
    static void inset(const Target& picture, glm::ivec2 corner, glm::ivec2 size);

private:
    struct ImageTexture {
        GlTexture texture;
        std::uint64_t revision = 0;
    };

    void draw_batch(const DrawList& list, const DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size);
    void use_image(const GreyImage& image, ImageTexture& copy) const;

    Program program_;
    GlVertexArray vertex_array_;
    GlBuffer vertices_;
    GlBuffer indices_;
    ImageTexture glyphs_;
    ImageTexture paper_;
    PanelPictures panels_;
};

}  // namespace shadowlight
