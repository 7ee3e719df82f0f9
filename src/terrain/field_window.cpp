#include "terrain/field_window.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <numeric>
#include <thread>
#include <utility>

namespace shadowlight::terrain {
namespace {

constexpr int kChunksAcross = FieldWindow::kTiles / FieldWindow::kChunkTiles;
constexpr int kChunkColumns = FieldWindow::kChunkVoxels * FieldWindow::kChunkVoxels;
constexpr int kRebakesPerUpdate = 3;
constexpr int kMostTilesDugAtOnce = 2;
// In tiles from open ground: how far the rock may be worn back, and how far a ray may then overstep.
constexpr int kWornTiles = 1;
constexpr int kReachedTiles = 2;

// With more, chunks would pile up faster than one thread can upload them.
std::size_t baking_threads() {
    static const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return threads;
}

Cell first_tile_of(Cell chunk) { return {chunk.x * FieldWindow::kChunkTiles, chunk.y * FieldWindow::kChunkTiles}; }
Cell last_tile_of(Cell chunk) { return first_tile_of(chunk + Cell{1, 1}) - Cell{1, 1}; }
Cell slot_of(Cell chunk) { return {chunk.x & (kChunksAcross - 1), chunk.y & (kChunksAcross - 1)}; }

Area tiles_of(Cell chunk) { return {first_tile_of(chunk), last_tile_of(chunk)}; }

// How near to the eye a chunk must be baked, and how near it may as well be.
struct BakeRange {
    glm::vec2 eye;
    bool is_square;

    float needed_within() const { return is_square ? kPlantViewDistance + 0.15F : kViewDistance + 0.5F; }
    float wanted_within() const { return is_square ? 0.5F * FieldWindow::kTiles - 1.0F : kViewDistance + 2.0F; }
    float gap_to(Cell chunk) const {
        const glm::vec2 offset = glm::abs(middle_of(chunk) * float{FieldWindow::kChunkTiles} - eye);
        const glm::vec2 gap = glm::max(offset - 0.5F * FieldWindow::kChunkTiles, 0.0F);
        return is_square ? std::max(gap.x, gap.y) : glm::length(gap);
    }
};

// As many chunks as the field holds, round `home`, but slid back from the level's edges so as to hold more of it.
Area chunks_to_fill(const levels::Level& level, Cell home) {
    const auto first = [](int middle, int tiles) {
        const int chunks = (tiles + FieldWindow::kChunkTiles - 1) / FieldWindow::kChunkTiles;
        return std::clamp(middle - kChunksAcross / 2, 0, std::max(chunks - kChunksAcross, 0));
    };
    const Cell corner{first(home.x, level.tiles.width()), first(home.y, level.tiles.height())};
    return {corner, corner + Cell{kChunksAcross - 1, kChunksAcross - 1}};
}

}  // namespace

bool FieldWindow::Source::is_open_within(int margin) const {
    const int skipped = kInfluenceTiles - margin;
    for (int y = skipped; y < kSourceTiles - skipped; ++y)
        for (int x = skipped; x < kSourceTiles - skipped; ++x)
            if (!levels::is_rock(tiles[y * kSourceTiles + x])) return true;
    return false;
}

bool FieldWindow::Source::is_in_same_place_as(const Source& other) const {
    return chunk == other.chunk && scenery == other.scenery && landform == other.landform;
}

bool FieldWindow::Source::is_similar_to(const Source& other) const {
    const int changes =
        std::inner_product(tiles.begin(), tiles.end(), other.tiles.begin(), 0, std::plus(), std::not_equal_to());
    return is_in_same_place_as(other) && changes <= kMostTilesDugAtOnce;
}

bool FieldWindow::Source::looks_same_from(Area area, const std::optional<Source>& baked) const {
    const Area reached_from = tiles_of(chunk).shrunk(-kReachedTiles);
    bool is_reached = false;
    bool agrees = baked && is_in_same_place_as(*baked);
    std::size_t next = 0;
    tiles_of(chunk).shrunk(-kInfluenceTiles).for_each_cell([&](Cell cell) {
        const std::size_t index = next++;
        if (!area.contains(cell)) return;
        is_reached |= reached_from.contains(cell) && !levels::is_rock(tiles[index]);
        agrees = agrees && tiles[index] == baked->tiles[index];
    });
    return !is_reached || agrees;
}

FieldWindow::Source FieldWindow::source_of(const levels::Level& level, const Landform& landform, Cell chunk) {
    Source source{chunk, level.scenery, landform.hash(), landform.hash_of_chambers_near(tiles_of(chunk))};
    std::size_t next = 0;
    tiles_of(chunk).shrunk(-kInfluenceTiles).for_each_cell([&](Cell cell) {
        source.tiles[next] = bare_tile(level, cell);
        source.has_chasm |= source.tiles[next++] == levels::Tile::Chasm;
    });
    return source;
}

void FieldWindow::update(const levels::Level& level, const Landform& landform, glm::vec2 centre, const Upload& upload,
                         std::optional<Area> enclosure) {
    const Cell home = cell_at(centre / float{kChunkTiles});
    const BakeRange bake_range{centre, geology_of(level.scenery).is_lined};
    if (level_ != &level || landform_hash_ != landform.hash()) {
        level_ = &level;
        landform_hash_ = landform.hash();
        std::vector<Source> stale;
        chunks_to_fill(level, home).for_each_cell([&](Cell chunk) {
            const Source source = source_of(level, landform, chunk);
            if (source.is_open_within(kReachedTiles) && baked_[slot_of(chunk)] != source) stale.push_back(source);
        });
        refresh(level, landform, stale, upload);
    }

    std::vector<Source> due;
    std::vector<Source> can_wait;
    Area::around(home, kChunksAcross / 2).for_each_cell([&](Cell chunk) {
        const float gap = bake_range.gap_to(chunk);
        if (gap >= bake_range.wanted_within()) return;
        const Source source = source_of(level, landform, chunk);
        const std::optional<Source>& baked = baked_[slot_of(chunk)];
        // A camera can be put inside rock.
        if (baked == source || (gap > kReachedTiles && !source.is_open_within(kReachedTiles))) return;
        if (gap >= bake_range.needed_within() || (baked && baked->is_similar_to(source)) ||
            (enclosure && source.looks_same_from(*enclosure, baked)))
            can_wait.push_back(source);
        else
            due.push_back(source);
    });

    std::ranges::sort(can_wait, {}, [&](const Source& source) { return bake_range.gap_to(source.chunk); });
    int done = 0;
    for (const Source& source : can_wait) {
        if (done++ >= (bake_range.gap_to(source.chunk) < bake_range.needed_within() ? kRebakesPerUpdate : 1)) break;
        due.push_back(source);
    }
    refresh(level, landform, due, upload);
}

bool FieldWindow::has_chasm() const {
    return std::ranges::any_of(baked_.values(), [](const auto& source) { return source && source->has_chasm; });
}

void FieldWindow::refresh(const levels::Level& level, const Landform& landform, std::span<const Source> sources,
                          const Upload& upload) {
    std::atomic<std::size_t> next = 0;
    std::mutex finishing;
    std::vector<Chunk> finished;
    const auto bake_next = [&] {
        const std::size_t index = next++;
        if (index >= sources.size()) return false;
        Chunk chunk = bake(level, landform, sources[index]);
        const std::lock_guard lock(finishing);
        finished.push_back(std::move(chunk));
        return true;
    };
    const auto take_finished = [&] {
        const std::lock_guard lock(finishing);
        return std::exchange(finished, {});
    };
    const auto upload_finished = [&] {
        for (const Chunk& chunk : take_finished()) {
            find_water_tops(chunk);
            upload(chunk);
        }
    };

    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min(sources.size(), baking_threads()))
        workers.push_back(std::async(std::launch::async, [&] {
            while (bake_next()) {
            }
        }));
    while (bake_next()) upload_finished();
    for (std::future<void>& worker : workers) worker.get();
    upload_finished();
    for (const Source& source : sources) baked_[slot_of(source.chunk)] = source;
}

void FieldWindow::find_water_tops(const Chunk& chunk) {
    const auto tile_of = [&](int column) {
        return Cell{(chunk.voxel.x + column % kChunkVoxels) / kVoxelsPerTile,
                    (chunk.voxel.y + column / kChunkVoxels) / kVoxelsPerTile};
    };
    Area{tile_of(0), tile_of(kChunkColumns - 1)}.for_each_cell([&](Cell tile) { water_tops_[tile].reset(); });
    for (int column = 0; column < kChunkColumns; ++column) {
        const float floor = chunk.ground[column].x;
        const float water_depth = chunk.ground[column].z;
        if (water_depth <= 0.0F) continue;
        std::optional<float>& top = water_tops_[tile_of(column)];
        top = std::max(top.value_or(kFieldBottom), floor);
    }
}

FieldWindow::Chunk FieldWindow::bake(const levels::Level& level, const Landform& landform, const Source& source) {
    constexpr float kToCode = 65535.0F / (kMaxDistance - kMinDistance);
    const Cell chunk = source.chunk;
    Chunk baked{.voxel = slot_of(chunk) * kChunkVoxels,
                .distances = std::vector<std::uint16_t>(std::size_t{kChunkColumns} * kFieldLayers),
                .ground = std::vector<glm::vec4>(kChunkColumns),
                .tints = std::vector<glm::u8vec4>(kChunkColumns)};
    if (!source.is_open_within(kWornTiles)) return baked;

    const DistanceField shape(level, first_tile_of(chunk), last_tile_of(chunk), landform);
    std::array<float, kFieldLayers> distances{};
    auto next = baked.distances.begin();
    std::size_t column = 0;
    for (int z = 0; z < kChunkVoxels; ++z) {
        for (int x = 0; x < kChunkVoxels; ++x, ++column) {
            const GroundSample sample =
                shape.bake_column(chunk.x * kChunkVoxels + x, chunk.y * kChunkVoxels + z, distances);
            for (const float distance : distances)
                *next++ = static_cast<std::uint16_t>((distance - kMinDistance) * kToCode);
            baked.ground[column] = {sample.ground.floor, sample.ground.sag, sample.water_depth, sample.ground.tread};
            baked.tints[column] = glm::u8vec4(glm::vec4(0.5F * sample.tint, sample.damp) * 255.0F + 0.5F);
        }
    }
    return baked;
}

}  // namespace shadowlight::terrain
