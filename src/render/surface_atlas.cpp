#include "render/surface_atlas.hpp"

#include <span>
#include <vector>

namespace shadowlight::render {
namespace {

constexpr int kSurfaceSize = 1024;
constexpr int kSmallestSurface = 8;
constexpr int kFullSizeSurfaces = 3;
constexpr int kAtlasRows = 8192;
constexpr int kAtlasColumns = kSurfaceSize + 16;  // rows a power of two apart would fight for the same lines of cache
constexpr int kHeightRows = 256;                  // drawn at a time: a whole surface's floats would take 16 MB

// Each is half the size of the last.
using MipChain = std::span<const RenderTarget>;

void draw_slopes(const std::string& name, const RenderTarget& heights, const RenderTarget& slopes,
                 ShaderCache& shaders) {
    const int size = slopes.size().x;
    heights.bind(Sampler::Drawn);
    for (int row = 0; row < size; row += kHeightRows) {
        heights.draw_into();
        glViewport(0, 0, size, heights.size().y);
        const ShaderProgram& height = shaders.use_fullscreen("surface_height", {name});
        height.set("size", static_cast<float>(size));
        height.set("first_row", row);
        shaders.draw_fullscreen();

        slopes.draw_into();
        glViewport(0, row, size, kHeightRows);
        const ShaderProgram& slope = shaders.use_fullscreen("surface_slope");
        slope.set("size", size);
        slope.set("first_row", row);
        shaders.draw_fullscreen();
    }
}

// For glGenerateMipmap, llvmpipe would compile a shader on every launch: it caches only ours.
void draw_mipmaps(MipChain mips, ShaderCache& shaders) {
    shaders.use_fullscreen("surface_mipmap");
    for (std::size_t level = 1; level < mips.size(); ++level) {
        mips[level].draw_into();
        mips[level - 1].bind(Sampler::Drawn);
        shaders.draw_fullscreen();
    }
}

// Each band ends with a copy of its first row and column.
void copy_to_bands(MipChain mips, const RenderTarget& atlas, int row) {
    atlas.draw_into();
    for (const RenderTarget& mip : mips) {
        const int size = mip.size().x;
        const auto copy = [&](int x, int y, int width, int height) {
            glBlitFramebuffer(0, 0, width, height, x, y, x + width, y + height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        };
        glBindFramebuffer(GL_READ_FRAMEBUFFER, mip.framebuffer());
        copy(0, row, size, size);
        copy(size, row, 1, size);
        copy(0, row + size, size, 1);
        copy(size, row + size, 1, 1);
        row += size + 1;
    }
}

void draw_changed_surfaces(const SurfaceNames& names, const SurfaceNames& drawn, const RenderTarget& atlas,
                           ShaderCache& shaders) {
    const RenderTarget heights({kSurfaceSize, kHeightRows + 1}, {GL_RGBA32F});  // a slope needs the next row too
    std::vector<RenderTarget> scratch;
    for (int size = kSurfaceSize; size >= kSmallestSurface; size /= 2)
        scratch.emplace_back(glm::ivec2(size), std::vector<GLint>{GL_RGBA8});

    int row = 0;
    for (int surface = 0; surface < terrain::kSurfaceCount; ++surface) {
        const MipChain mips = MipChain(scratch).subspan(surface < kFullSizeSurfaces ? 0 : 1);
        if (names.at(surface) != drawn.at(surface)) {
            draw_slopes(names.at(surface), heights, mips.front(), shaders);
            draw_mipmaps(mips, shaders);
            copy_to_bands(mips, atlas, row);
        }
        row += 2 * mips.front().size().y;
    }
}

}  // namespace

SurfaceNames surfaces_of(const scene::RenderList& render_list) {
    const terrain::MasonryStyle& masonry = render_list.landform->masonry();
    switch (render_list.level->scenery) {
        case levels::Scenery::WetRock: return {"SLATE", "GRAVEL", "GRAIN", "SLATE", "WOOD"};
        case levels::Scenery::Dripstone: return {"FLOWSTONE", "CLAY", "GRAIN", "CORAL", "WOOD"};
        case levels::Scenery::Plant: return {"LININGS", "FLOORINGS", "GRAIN", "SLATE", "WOOD"};
        case levels::Scenery::Crypt: return {masonry.bond, masonry.paving, "GRAIN", "SLATE", "WOOD"};
        case levels::Scenery::OldMine: break;
    }
    return {"SANDSTONE", "GRAVEL", "GRAIN", "SLATE", "WOOD"};
}

SurfaceAtlas::SurfaceAtlas() : atlas_({kAtlasColumns, kAtlasRows}, {GL_RGBA8}) {}

void SurfaceAtlas::prepare(const SurfaceNames& names, ShaderCache& shaders) {
    if (names != names_) {
        draw_changed_surfaces(names, names_, atlas_, shaders);
        names_ = names;
    }
    atlas_.bind(Sampler::Surfaces);
    atlas_.bind(Sampler::SurfaceNearest);
}

}  // namespace shadowlight::render
