#include "render/render_target.hpp"

namespace shadowlight::render {
namespace {

GLuint offscreen_framebuffer = 0;

void attach_texture(const GlTexture& texture, glm::ivec2 size, GLint format, GLenum attachment) {
    bind_texture(Sampler::Scratch, GL_TEXTURE_2D, texture);
    if (attachment == GL_DEPTH_ATTACHMENT)
        glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    else if (format == GL_RGBA32UI)
        glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, nullptr);
    else
        glTexImage2D(GL_TEXTURE_2D, 0, format, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
    set_sampling(GL_TEXTURE_2D, format == GL_RGBA32UI ? GL_NEAREST : GL_LINEAR, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id(), 0);
}

}  // namespace

void bind_texture(Sampler sampler, GLenum kind, const GlTexture& texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
    glBindTexture(kind, texture.id());
}

void set_sampling(GLenum kind, GLint filter, GLint wrap) {
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(kind, axis, wrap);
}

NearestSampler::NearestSampler(Sampler sampler) {
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glSamplerParameteri(settings_.id(), filter, GL_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glSamplerParameteri(settings_.id(), axis, GL_CLAMP_TO_EDGE);
    glBindSampler(static_cast<GLuint>(sampler), settings_.id());
}

RenderTarget::RenderTarget(glm::ivec2 size, const std::vector<GLint>& colour_formats, GLint depth_format)
    : size_(size), colours_(colour_formats.size()) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    std::vector<GLenum> attachments;
    for (std::size_t index = 0; index < colours_.size(); ++index) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + index);
        attach_texture(colours_[index], size, colour_formats[index], attachments.back());
    }
    if (depth_format != GL_NONE) {
        attach_texture(depth_, size, depth_format, GL_DEPTH_ATTACHMENT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
    if (attachments.empty()) attachments.push_back(GL_NONE);
    glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
    glReadBuffer(attachments.front());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw GraphicsError("the graphics driver cannot draw into a texture this large; try a smaller --size");
}

void RenderTarget::draw_into() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::clear() const {
    draw_into();
    glClearColor(0.0F, 0.0F, 0.0F, 0.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void RenderTarget::write_colours(int first_row, int rows, const std::uint32_t* pixels) const {
    bind(Sampler::Scratch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, size_.x, rows, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
}

void RenderTarget::write_depths(int first_row, int rows, const std::uint32_t* depths) const {
    bind_depth(Sampler::Scratch);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first_row, size_.x, rows, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, depths);
}

void RenderTarget::copy_from_window() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, output_framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, size_.y, size_.x, 0, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, output_framebuffer());
}

void RenderTarget::copy_to(GLuint framebuffer, glm::ivec2 size) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const int first_row = framebuffer == output_framebuffer() ? size.y : 0;
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, first_row, size.x, size.y - first_row, GL_COLOR_BUFFER_BIT,
                      size == size_ ? GL_NEAREST : GL_LINEAR);
    glViewport(0, 0, size.x, size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

GLuint output_framebuffer() { return offscreen_framebuffer; }

OffscreenFrame::OffscreenFrame(glm::ivec2 size) : target_(size, {kWindowFormat}) {
    offscreen_framebuffer = target_.framebuffer();
    target_.draw_into();
    glClearColor(0.0F, 0.0F, 0.0F, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT);
}

OffscreenFrame::~OffscreenFrame() { offscreen_framebuffer = 0; }

}  // namespace shadowlight::render
