#include "render/panel_pictures.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace shadowlight {
namespace {

// A batch begins with its first vertex, and ends with its last.
std::span<const OverlayVertex> vertices_of(const DrawList& list, const DrawBatch& batch) {
    const std::uint32_t first = list.indices[batch.first_index];
    const std::uint32_t last = list.indices[batch.first_index + batch.index_count - 1];
    return std::span(list.vertices).subspan(first, last + 1 - first);
}

}  // namespace

PanelPictures::PanelPictures(const std::filesystem::path& shader_folder)
    : program_(shader_folder / "panel.vert", shader_folder / "panel.frag") {}

void PanelPictures::update(const DrawList& list, const DrawTriangles& draw) {
    std::vector<Panel> last_frame = std::exchange(panels_, {});
    if (std::exchange(screen_, list.size) != list.size) last_frame.clear();
    for (const DrawBatch& batch : list.batches) {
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

void PanelPictures::paint(Panel& panel, const DrawBatch& batch, glm::ivec2 screen, const DrawTriangles& draw) {
    glm::vec2 low(screen);
    glm::vec2 high(0.0F);
    for (const OverlayVertex& vertex : panel.vertices) {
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

bool PanelPictures::show(const DrawBatch& batch, glm::ivec2 screen) const {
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

}  // namespace shadowlight
