#include "render/overlay_pass.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <utility>

namespace shadowlight::render {
namespace {

// A batch begins with its first vertex, and ends with its last.
std::span<const ui::OverlayVertex> vertices_of(const ui::DrawList& list, const ui::DrawBatch& batch) {
    const std::uint32_t first = list.indices[batch.first_index];
    const std::uint32_t last = list.indices[batch.first_index + batch.index_count - 1];
    return std::span(list.vertices).subspan(first, last + 1 - first);
}

void declare_overlay_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type != GL_FLOAT, sizeof(ui::OverlayVertex), buffer_offset(offset));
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

PanelCache::PanelCache(const std::filesystem::path& shader_folder)
    : program_(shader_folder / "panel.vert", shader_folder / "panel.frag") {}

void PanelCache::update(const ui::DrawList& list, const DrawTriangles& draw) {
    std::vector<Panel> last_frame = std::exchange(panels_, {});
    if (std::exchange(screen_, list.size) != list.size) last_frame.clear();
    for (const ui::DrawBatch& batch : list.batches) {
        if (!batch.is_panel || batch.index_count == 0) continue;
        const auto vertices = vertices_of(list, batch);
        const auto same = std::ranges::find_if(
            last_frame, [&](const Panel& panel) { return std::ranges::equal(panel.vertices, vertices); });
        if (same == last_frame.end()) {
            panels_.push_back({.vertices = {vertices.begin(), vertices.end()}});
            continue;
        }
        Panel& panel = panels_.emplace_back(std::move(*same));
        panel.first_index = batch.first_index;
        if (!panel.picture) paint(panel, batch, list.size, draw);
    }
}

void PanelCache::paint(Panel& panel, const ui::DrawBatch& batch, glm::ivec2 screen, const DrawTriangles& draw) {
    glm::vec2 low(screen);
    glm::vec2 high(0.0F);
    for (const ui::OverlayVertex& vertex : panel.vertices) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    panel.corner = glm::floor(glm::max(low, 0.0F));
    glm::ivec2 size = glm::ivec2(glm::ceil(glm::min(high, glm::vec2(screen)))) - panel.corner;
    if (size.x <= 0 || size.y <= 0) return;
    // A software rasteriser would stop to compile another shader for a side that is a power of two.
    for (int* side : {&size.x, &size.y})
        while (std::has_single_bit(static_cast<unsigned>(*side))) ++*side;

    panel.picture.emplace(size, std::vector{kWindowFormat}).draw_into();
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClear(GL_COLOR_BUFFER_BIT);
    draw(batch, panel.corner, size);
    panel.picture->bind(Sampler::Scratch);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

bool PanelCache::show(const ui::DrawBatch& batch, glm::ivec2 screen) const {
    for (const Panel& panel : panels_) {
        if (!panel.picture || panel.first_index != batch.first_index) continue;
        const auto in_clip_space = [&](glm::vec2 pixel) {
            return (2.0F * pixel / glm::vec2(screen) - 1.0F) * glm::vec2(1.0F, -1.0F);
        };
        const glm::vec2 low = in_clip_space(panel.corner);
        const glm::vec2 high = in_clip_space(panel.corner + panel.picture->size());
        program_.use();
        program_.set("u_bounds", glm::vec4(low.x, high.y, high.x, low.y));
        program_.set("u_picture", static_cast<int>(Sampler::Scratch));
        panel.picture->bind(Sampler::Scratch);
        glEnable(GL_BLEND);
        glBindVertexArray(no_vertices_.id());
        glDrawArrays(GL_TRIANGLES, 0, 6);
        return true;
    }
    return false;
}

OverlayPass::OverlayPass(const std::filesystem::path& shader_folder)
    : program_(shader_folder / "overlay.vert", shader_folder / "overlay.frag"), panels_(shader_folder) {
    glBindVertexArray(vertex_array_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    declare_overlay_attribute(0, 2, GL_FLOAT, offsetof(ui::OverlayVertex, position));
    declare_overlay_attribute(1, 2, GL_FLOAT, offsetof(ui::OverlayVertex, texel));
    declare_overlay_attribute(2, 3, GL_FLOAT, offsetof(ui::OverlayVertex, edge));
    declare_overlay_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(ui::OverlayVertex, colour));
    glBindVertexArray(0);

    prepare_overlay_texture(glyphs_.texture, GL_RED);
    prepare_overlay_texture(paper_.texture, GL_ONE);
}

void OverlayPass::draw(const ui::DrawList& list) {
    if (list.batches.empty()) return;

    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(vertex_array_.id());
    fill_buffer(GL_ARRAY_BUFFER, vertices_, list.vertices, GL_STREAM_DRAW);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices_, list.indices, GL_STREAM_DRAW);

    panels_.update(list, [&](const ui::DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size) {
        draw_batch(list, batch, corner, size);
    });
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
    glViewport(0, 0, list.size.x, list.size.y);
    for (const ui::DrawBatch& batch : list.batches)
        if (batch.index_count > 0 && !panels_.show(batch, list.size)) draw_batch(list, batch, {}, list.size);

    glDisable(GL_BLEND);
    glBindVertexArray(0);
}

void OverlayPass::inset(const RenderTarget& picture, glm::ivec2 corner, glm::ivec2 size) {
    const glm::ivec2 extent = picture.size();
    const int top = size.y - corner.y;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, output_framebuffer());
    glBlitFramebuffer(0, 0, extent.x, extent.y, corner.x, top, corner.x + extent.x, top - extent.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
}

void OverlayPass::draw_batch(const ui::DrawList& list, const ui::DrawBatch& batch, glm::ivec2 corner, glm::ivec2 size) {
    program_.use();
    program_.set("u_screen_corner", glm::vec2(corner));
    program_.set("u_screen_size", glm::vec2(size));
    glActiveTexture(GL_TEXTURE0);
    if (batch.material == ui::OverlayMaterial::Ink) {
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

void OverlayPass::use_image(const ui::GreyImage& image, ImageTexture& copy) const {
    const int width = image.texels.width();
    const int height = image.texels.height();
    glBindTexture(GL_TEXTURE_2D, copy.texture.id());
    program_.set("u_image_size", glm::vec2(width, height));
    if (copy.revision == image.revision) return;

    // Both images are a power of two wide, which suits any unpack alignment.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, width, height, 0, GL_RED, GL_UNSIGNED_BYTE, image.texels.values().data());
    copy.revision = image.revision;
}

}  // namespace shadowlight::render
