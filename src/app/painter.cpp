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

void copy_framebuffer(GLuint from, GLuint to, glm::ivec2 size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace

Painter::Painter(const std::filesystem::path& shader_folder) : view_(shader_folder), overlay_pass_(shader_folder) {}

bool Painter::paint(Scene& scene, Backdrop backdrop, const ViewOptions& options, const DrawList& overlay) {
    if (backdrop != Backdrop::Still) still_size_.reset();
    if (backdrop == Backdrop::Live) {
        last_overlay_.reset();
        view_.draw(stage_for(scene, overlay.size), overlay.size, options);
    } else if (const std::size_t fingerprint = fingerprint_of(overlay);
               std::exchange(last_overlay_, fingerprint) == fingerprint) {
        return false;
    } else if (still_size_ == overlay.size) {
        copy_framebuffer(still_framebuffer_.id(), 0, overlay.size);
    } else if (backdrop == Backdrop::Still) {
        view_.draw(stage_for(scene, overlay.size), overlay.size, options);
        keep_still(overlay.size);
    }
    overlay_pass_.draw(overlay);
    return true;
}

void Painter::rehearse(Scene& scene, glm::ivec2 size, const ViewOptions& options) {
    if (!rehearsed_.insert(scene.shown_level().scenery).second) return;
    for (const Stage& stage : rehearsals_of(stage_for(scene, size))) view_.draw(stage, size, options);
}

void Painter::forget() {
    still_size_.reset();
    last_overlay_.reset();
}

void Painter::keep_still(glm::ivec2 size) {
    glBindTexture(GL_TEXTURE_2D, still_texture_.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, still_framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, still_texture_.id(), 0);
    copy_framebuffer(0, still_framebuffer_.id(), size);
    still_size_ = size;
}

}  // namespace shadowlight
