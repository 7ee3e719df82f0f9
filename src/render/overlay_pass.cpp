#include "render/overlay_pass.hpp"

#include <cstddef>

namespace shadowlight {
namespace {

void declare_overlay_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(OverlayVertex), buffer_offset(offset));
}

// The grey goes to red, green and blue, and to `alpha` if that is GL_RED, so that one shader serves ink and paper.
void prepare_overlay_texture(const GlTexture& texture, GLint alpha) {
    const std::array<GLint, 4> swizzle{GL_RED, GL_RED, GL_RED, alpha};
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, swizzle.data());
    // Both images are laid texel to pixel.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace

OverlayPass::OverlayPass(const std::filesystem::path& shader_folder)
    : program_(shader_folder / "overlay.vert", shader_folder / "overlay.frag"), panels_(shader_folder) {
    glBindVertexArray(vertex_array_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    declare_overlay_attribute(0, 2, GL_FLOAT, offsetof(OverlayVertex, position));
    declare_overlay_attribute(1, 2, GL_FLOAT, offsetof(OverlayVertex, texel));
    declare_overlay_attribute(2, 3, GL_FLOAT, offsetof(OverlayVertex, edge));
    declare_overlay_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(OverlayVertex, colour));
    glBindVertexArray(0);

    prepare_overlay_texture(glyphs_.texture, GL_RED);
    prepare_overlay_texture(paper_.texture, GL_ONE);
}

void OverlayPass::draw(const DrawList& list) {
    if (list.batches.empty()) return;

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(vertex_array_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, list.vertices, GL_STREAM_DRAW);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, list.indices, GL_STREAM_DRAW);

    panels_.update(list, [&](const DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size) {
        draw_batch(list, batch, corner, size);
    });
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
    glViewport(0, 0, list.size.x, list.size.y);
    for (const DrawBatch& batch : list.batches)
        if (batch.index_count > 0 && !panels_.show(batch, list.size)) draw_batch(list, batch, {}, list.size);

    glDisable(GL_BLEND);
    glBindVertexArray(0);
}

void OverlayPass::inset(const Target& picture, glm::ivec2 corner, glm::ivec2 size) {
    const glm::ivec2 extent = picture.size();
    const int top = size.y - corner.y;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, output_framebuffer());
    glBlitFramebuffer(0, 0, extent.x, extent.y, corner.x, top, corner.x + extent.x, top - extent.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
}

void OverlayPass::draw_batch(const DrawList& list, const DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size) {
    program_.use();
    program_.set("u_screen_corner", glm::vec2(corner));
    program_.set("u_screen_size", glm::vec2(size));
    glActiveTexture(GL_TEXTURE0);
    if (batch.medium == OverlayMedium::Ink) {
        glEnable(GL_BLEND);
        use_image(*list.glyphs, glyphs_);
    } else {
        glDisable(GL_BLEND);
        use_image(*list.paper, paper_);
    }
    glBindVertexArray(vertex_array_.id());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.index_count), GL_UNSIGNED_INT,
                   buffer_offset(batch.first_index * sizeof(std::uint32_t)));
}

void OverlayPass::use_image(const GreyImage& image, ImageTexture& copy) const {
    const int width = image.texels.width();
    const int height = image.texels.height();
    glBindTexture(GL_TEXTURE_2D, copy.texture.id());
    program_.set("u_image_size", glm::vec2(width, height));
    if (copy.revision == image.revision) return;

    // Both images are a power of two wide, which suits any unpack alignment.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, image.texels.values().data());
    copy.revision = image.revision;
}

}  // namespace shadowlight
