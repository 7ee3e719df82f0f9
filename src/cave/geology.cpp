#include "cave/geology.hpp"

#include <array>

namespace shadowlight {

const Geology& geology_of(Scenery scenery) {
    static constexpr std::array<Geology, kSceneryCount> kByScenery{{
        {.roof = 1.38F,
         .vaulting = 0.55F,
         .arch = 0.26F,
         .meander = 0.17F,
         .blocks = 0.145F,
         .beds = 0.03F,
         .flutes = 0.0F,
         .lumps = 0.04F,
         .pools = 0.42F,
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
         .pools = 0.0F,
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
         .pools = 0.0F,
         .stone = {0.215F, 0.135F, 0.09F},
         .stain = {0.19F, 0.165F, 0.135F},
         .ground = {0.21F, 0.155F, 0.11F},
         .wetness = 0.1F},
        {.blocks = 0.15F,
         .beds = 0.03F,
         .flutes = 0.0F,
         .lumps = 0.04F,
         .pools = 0.0F,
         .stone = {0.2F, 0.195F, 0.17F},
         .stain = {0.115F, 0.125F, 0.095F},
         .ground = {0.16F, 0.15F, 0.13F},
         .wetness = 0.25F,
         .is_built = true},
    }};
    return kByScenery.at(static_cast<std::size_t>(scenery));
}

}  // namespace shadowlight
