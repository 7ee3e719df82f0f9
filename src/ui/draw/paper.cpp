#include "ui/draw/paper.hpp"

#include <stb_perlin.h>

#include <algorithm>

namespace shadowlight::ui {
namespace {

constexpr int kGrainSize = 512;
constexpr int kFibreCount = 900;
constexpr float kSheetMesh = 13.0F;
constexpr float kTearDepth = 2.2F;
constexpr float kBrownedMargin = 46.0F;
constexpr float kSheetBlotchSize = 190.0F;
constexpr Colour kDampStain{0.93F, 0.88F, 0.79F, 1.0F};

// Noise with `waves` blotches along each side of the grain, which must be a power of two for it to tile.
float tiling_noise(Cell texel, int waves) {
    const Point at = centre_of_tile(texel) * static_cast<float>(waves) / static_cast<float>(kGrainSize);
    return stb_perlin_noise3(at.x, at.y, 0.37F, waves, waves, 0);
}

void scatter_fibres(Grid<std::uint8_t>& grain) {
    for (int fibre = 0; fibre < kFibreCount; ++fibre) {
        JitterRng rng({fibre, 0});
        Point at = rng.within(kGrainSize);
        float bearing = rng.between(0.0F, 360.0F);
        const float curl = rng.between(-7.0F, 7.0F);
        const auto darkness = static_cast<int>(rng.between(-8.0F, 16.0F));
        for (auto left = static_cast<int>(rng.between(3.0F, 18.0F)); left > 0; --left) {
            const Cell texel = tile_under(at);
            std::uint8_t& value = grain[{texel.x & (kGrainSize - 1), texel.y & (kGrainSize - 1)}];
            value = static_cast<std::uint8_t>(std::clamp(value - darkness, 0, 255));
            at += toward(bearing += curl);
        }
    }
}

}  // namespace

GreyImage make_paper_grain() {
    GreyImage grain{Grid<std::uint8_t>(kGrainSize, kGrainSize)};
    Random speckle;
    grain.texels.for_each_cell([&](Cell texel) {
        const float value = 238.0F + 7.0F * tiling_noise(texel, 16) + 5.0F * tiling_noise(texel, 64);
        grain.texels[texel] = static_cast<std::uint8_t>(static_cast<int>(value) + speckle.between(-4, 4));
    });
    scatter_fibres(grain.texels);
    grain.mark_changed();
    return grain;
}

Colour paper_stain(Point at) {
    const float damp = stb_perlin_fbm_noise3(at.x, at.y, 0.61F, 2.3F, 0.55F, 2);
    return shaded(glm::mix(Colour(1.0F), kDampStain, glm::smoothstep(0.1F, 0.6F, -damp)), 0.96F + 0.05F * damp);
}

void draw_paper_sheet(Canvas& canvas, Rect sheet, Colour colour, int number) {
    const glm::ivec2 cells = glm::max(glm::ivec2(sheet.size() / kSheetMesh), 1);
    Grid<Vertex> mesh(cells.x + 1, cells.y + 1);
    mesh.for_each_cell([&](Cell node) {
        const Point within = sheet.size() * Point(node.x, node.y) / Point(cells);
        const Point margins = glm::min(within, sheet.size() - within);
        const Point on_stains = within / kSheetBlotchSize + 7.3F * static_cast<float>(number);
        const float browning = 1.0F - glm::smoothstep(-kBrownedMargin, kBrownedMargin, std::min(margins.x, margins.y));
        const Colour tone = glm::mix(colour, colour * Colour(0.42F, 0.32F, 0.2F, 1.0F), browning);
        const Point tear =
            JitterRng(node, number).within(kTearDepth) + 30.0F * (paper_stain(on_stains * 2.0F).g - 0.95F);
        mesh[node] = {sheet.low + within + tear, tone * paper_stain(on_stains)};
    });
    for (int y = 0; y < cells.y; ++y)
        for (int x = 0; x < cells.x; ++x)
            canvas.paper_polygon(std::array{mesh[{x, y}], mesh[{x + 1, y}], mesh[{x + 1, y + 1}], mesh[{x, y + 1}]});

    std::vector<Point> rim;
    Cell node;
    for (const Direction side : {Direction::East, Direction::South, Direction::West, Direction::North})
        for (; mesh.contains(node + side); node = node + side) rim.push_back(mesh[node].at);
    rim.push_back(rim.front());
    canvas.stroke(rim, 1.6F, shaded(colour, 0.25F));
}

}  // namespace shadowlight::ui
