#include "terrain/geology.hpp"

#include <array>
#include <mutex>

#include "terrain/noise.hpp"

namespace shadowlight::terrain {
namespace {

constexpr int kReliefMask = Relief::kSide - 1;

// Rock parted along joints: each block stands proud or sunk, with a tilted face and a groove round it.
class JointedBlocks {
public:
    JointedBlocks() {
        VisualRng rng(7);
        for (Block& block : blocks_)
            block = {0.5F + rng.spread(glm::vec3(0.42F)), rng.spread(glm::vec3(0.9F)), rng.spread(0.8F)};
    }

    // `unit` runs from 0 to 1 across the volume.
    float at(glm::vec3 unit) const {
        const glm::vec3 point = unit * glm::vec3(kCount);
        const glm::ivec3 first(glm::floor(point - 0.5F));
        glm::vec2 nearest(9.0F, 0.0F);  // squared distance, and height
        glm::vec2 second = nearest;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::ivec3 cell = first + glm::ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
            const glm::ivec3 wrapped = (cell + kCount) % kCount;
            const Block& block = blocks_[(wrapped.z * kCount.y + wrapped.y) * kCount.x + wrapped.x];
            const glm::vec3 offset = point - glm::vec3(cell) - block.middle;
            const glm::vec2 candidate(glm::dot(offset, offset), block.height + glm::dot(offset, block.tilt));
            if (candidate.x < second.x) second = candidate;
            if (second.x < nearest.x) std::swap(nearest, second);
        }
        const float joint = 1.0F - glm::smoothstep(0.0F, 0.22F, second.x - nearest.x);
        return glm::mix(nearest.y, second.y, 0.5F * joint) + 0.22F * joint;
    }

private:
    struct Block {
        glm::vec3 middle;
        glm::vec3 tilt;
        float height;
    };
    static constexpr glm::ivec3 kCount{6, 10, 6};
    std::array<Block, std::size_t{6} * 10 * 6> blocks_{};
};

float relief_wave(glm::vec3 unit, glm::ivec3 waves, int salt) {
    return tiling_noise(unit * glm::vec3(waves), waves, salt);
}

float relief_offset(const Geology& geology, const JointedBlocks& blocks, glm::vec3 unit) {
    const float lumps = relief_wave(unit, {8, 8, 8}, 1);
    const float beds = glm::clamp(3.5F * relief_wave(unit, {2, 16, 2}, 2), -1.0F, 1.0F);
    float offset = geology.lumps * lumps + geology.beds * beds + geology.blocks * blocks.at(unit);
    if (geology.flutes > 0.0F) {
        // Folds hang in tiers, as flowstone does from each ledge.
        const float fold = 0.6F - 2.4F * std::abs(relief_wave(unit, {16, 2, 16}, 3));
        offset += geology.flutes * fold * (0.6F - 0.4F * beds);
    }
    return offset;
}

}  // namespace

const Geology& geology_of(levels::Scenery scenery) {
    static constexpr std::array<Geology, levels::kSceneryCount> kByScenery{{
        {.roof = 1.38F,
         .vaulting = 0.55F,
         .arch = 0.26F,
         .meander = 0.17F,
         .blocks = 0.145F,
         .beds = 0.03F,
         .flutes = 0.0F,
         .lumps = 0.04F,
         .stone = {0.095F, 0.11F, 0.13F},
         .stain = {0.15F, 0.155F, 0.135F},
         .ground = {0.13F, 0.13F, 0.125F},
         .wetness = 0.9F},
        {.roof = 1.5F,
         .vaulting = 0.62F,
         .arch = 0.3F,
         .meander = 0.18F,
         .blocks = 0.025F,
         .beds = 0.03F,
         .flutes = 0.085F,
         .lumps = 0.07F,
         .stone = {0.50F, 0.46F, 0.38F},
         .stain = {0.33F, 0.24F, 0.15F},
         .ground = {0.33F, 0.27F, 0.19F},
         .wetness = 0.5F},
        {.roof = 1.36F,
         .vaulting = 0.3F,
         .arch = 0.1F,
         .meander = 0.07F,
         .blocks = 0.095F,
         .beds = 0.05F,
         .flutes = 0.0F,
         .lumps = 0.035F,
         .stone = {0.215F, 0.135F, 0.09F},
         .stain = {0.19F, 0.165F, 0.135F},
         .ground = {0.21F, 0.155F, 0.11F},
         .wetness = 0.1F},
        {.blocks = 0.15F,
         .beds = 0.03F,
         .flutes = 0.0F,
         .lumps = 0.04F,
         .stone = {0.2F, 0.195F, 0.17F},
         .stain = {0.115F, 0.125F, 0.095F},
         .ground = {0.16F, 0.15F, 0.13F},
         .wetness = 0.25F,
         .is_built = true},
        {.blocks = 0.13F,
         .beds = 0.02F,
         .flutes = 0.0F,
         .lumps = 0.04F,
         .stone = {0.2F, 0.198F, 0.185F},
         .stain = {0.085F, 0.075F, 0.055F},
         .ground = {0.155F, 0.152F, 0.145F},
         .wetness = 0.35F,
         .is_lined = true},
    }};
    return kByScenery.at(static_cast<std::size_t>(scenery));
}

Relief::Relief(const Geology& geology) {
    const JointedBlocks blocks;
    offsets_.reserve(std::size_t{kSide} * kSide * kSide);
    for (int z = 0; z < kSide; ++z)
        for (int x = 0; x < kSide; ++x)
            for (int y = 0; y < kSide; ++y)
                offsets_.push_back(relief_offset(geology, blocks, glm::vec3(x, y, z) / float{kSide}));
}

const Relief& Relief::of(levels::Scenery scenery) {
    static std::array<std::optional<Relief>, levels::kSceneryCount> made;
    static std::mutex making;
    const std::lock_guard lock(making);
    std::optional<Relief>& relief = made.at(static_cast<std::size_t>(scenery));
    if (!relief) relief = Relief(geology_of(scenery));
    return *relief;
}

std::span<const float, Relief::kSide> Relief::column(int voxel_x, int voxel_z) const {
    const std::size_t index = (voxel_z & kReliefMask) * kSide + (voxel_x & kReliefMask);
    return std::span<const float, kSide>(&offsets_[index * kSide], kSide);
}

float Relief::at(glm::vec3 voxel) const {
    const glm::ivec3 low(glm::floor(voxel));
    const glm::vec3 part = voxel - glm::vec3(low);
    const auto upright = [&](int east, int south) {
        const auto line = column(low.x + east, low.z + south);
        return glm::mix(line[low.y & kReliefMask], line[(low.y + 1) & kReliefMask], part.y);
    };
    return glm::mix(glm::mix(upright(0, 0), upright(1, 0), part.x), glm::mix(upright(0, 1), upright(1, 1), part.x),
                    part.z);
}

}  // namespace shadowlight::terrain
