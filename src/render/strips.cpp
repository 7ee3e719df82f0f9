#include "render/strips.hpp"

#include <algorithm>

namespace shadowlight {
namespace {

constexpr glm::ivec2 kStripPixels{4, 2};
constexpr int kStripsInBand = 16;  // few enough to stay in the cache between reading and writing

// Attachments, as in rock_strips.frag.
constexpr int kFirstColours = 0;
constexpr int kFirstDepths = kStripPixels.y;

}  // namespace

Strips::Strips(glm::ivec2 view_size)
    : target_((view_size + kStripPixels - 1) / kStripPixels,
              std::vector<GLint>(kFirstDepths + kStripPixels.y, GL_RGBA32UI)),
      band_(static_cast<std::size_t>(target_.size().x) * kStripPixels.x * kStripPixels.y * kStripsInBand) {}

void Strips::lay_out_in(const Target& view) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
    glPixelStorei(GL_PACK_ROW_LENGTH, target_.size().x * kStripPixels.y);  // which leaves room for the other rows
    glPixelStorei(GL_UNPACK_ROW_LENGTH, target_.size().x * kStripPixels.x);
    for (int strip = 0; strip < target_.size().y; strip += kStripsInBand) {
        const int strips = std::min(kStripsInBand, target_.size().y - strip);
        const int first_row = strip * kStripPixels.y;
        const int rows = std::min(strips * kStripPixels.y, view.size().y - first_row);
        read_band(kFirstColours, strip, strips);
        view.write_colours(first_row, rows, band_.data());
        read_band(kFirstDepths, strip, strips);
        view.write_depths(first_row, rows, band_.data());
    }
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Strips::read_band(int first_attachment, int first_strip, int strips) {
    const std::size_t row_length = static_cast<std::size_t>(target_.size().x) * kStripPixels.x;
    for (int row = 0; row < kStripPixels.y; ++row) {
        glReadBuffer(GL_COLOR_ATTACHMENT0 + first_attachment + row);
        glReadPixels(0, first_strip, target_.size().x, strips, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                     &band_[row * row_length]);
    }
}

}  // namespace shadowlight
