#include "cave/field_window.hpp"

#include <array>

#include "grid/random.hpp"

namespace shadowlight {
namespace {

constexpr int kChunksAcross = FieldWindow::kTiles / FieldWindow::kChunkTiles;
constexpr float kNeededWithin = kViewDistance + 0.5F;
constexpr float kWantedWithin = kNeededWithin + 1.5F;
constexpr int kEarlyBakesPerUpdate = 1;
constexpr int kTilesThatShapeRock = 3;  // how far one tile's influence reaches

Cell first_tile_of(Cell chunk) { return {chunk.x * FieldWindow::kChunkTiles, chunk.y * FieldWindow::kChunkTiles}; }
Cell last_tile_of(Cell chunk) { return first_tile_of(chunk + Cell{1, 1}) - Cell{1, 1}; }

}  // namespace

std::uint64_t signature_of_tiles(const Level& level, Cell low, Cell high, int margin) {
    std::uint64_t signature = Random::stream(low.x, low.y).next() + static_cast<std::uint64_t>(level.scenery);
    bool open_nearby = false;
    for (int y = low.y - margin; y <= high.y + margin; ++y) {
        for (int x = low.x - margin; x <= high.x + margin; ++x) {
            const Tile tile = level.tile_at({x, y});
            const Tile shown = tile == Tile::OpenGate ? Tile::Gate : tile;
            signature = signature * 0x100000001b3ULL + static_cast<std::uint64_t>(shown);
            open_nearby |= !is_rock(tile) && x >= low.x - 1 && x <= high.x + 1 && y >= low.y - 1 && y <= high.y + 1;
        }
    }
    return open_nearby ? signature : kSolidRock;
}

void FieldWindow::update(const Level& level, glm::vec2 centre, const Upload& upload) {
    const Cell home = cell_at(centre / float{kChunkTiles});
    int early_bakes = 0;
    for (int y = 1 - kChunksAcross / 2; y < kChunksAcross / 2; ++y) {
        for (int x = 1 - kChunksAcross / 2; x < kChunksAcross / 2; ++x) {
            const Cell chunk = home + Cell{x, y};
            const glm::vec2 offset = glm::abs(middle_of(chunk) * float{kChunkTiles} - centre);
            const float gap = glm::length(glm::max(offset - 0.5F * kChunkTiles, 0.0F));
            if (gap < kNeededWithin)
                refresh(level, chunk, upload);
            else if (gap < kWantedWithin && early_bakes < kEarlyBakesPerUpdate && refresh(level, chunk, upload))
                ++early_bakes;
        }
    }
}

bool FieldWindow::refresh(const Level& level, Cell chunk, const Upload& upload) {
    const Cell place{chunk.x & (kChunksAcross - 1), chunk.y & (kChunksAcross - 1)};
    const auto signature = signature_of_tiles(level, first_tile_of(chunk), last_tile_of(chunk), kTilesThatShapeRock);
    if (slots_[place].signature == signature) return false;
    slots_[place].signature = signature;

    voxels_.assign(std::size_t{kChunkVoxels} * kChunkVoxels * kCaveLayers, 0);
    if (signature != kSolidRock) bake(level, chunk);
    upload({place.x * kChunkVoxels, place.y * kChunkVoxels}, voxels_);
    return signature != kSolidRock;
}

void FieldWindow::bake(const Level& level, Cell chunk) {
    constexpr float kToCode = 65535.0F / (kFarFromRock - kDeepInRock);
    const CaveShape shape(level, first_tile_of(chunk), last_tile_of(chunk));
    std::array<float, kCaveLayers> distances{};
    auto next = voxels_.begin();
    for (int z = 0; z < kChunkVoxels; ++z) {
        for (int x = 0; x < kChunkVoxels; ++x) {
            shape.bake_column(chunk.x * kChunkVoxels + x, chunk.y * kChunkVoxels + z, distances);
            for (const float distance : distances)
                *next++ = static_cast<std::uint16_t>((distance - kDeepInRock) * kToCode);
        }
    }
}

}  // namespace shadowlight
