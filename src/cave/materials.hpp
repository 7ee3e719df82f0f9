#pragma once

#include "cave/mesh.hpp"

namespace shadowlight {

inline constexpr Material kTimber{{0.27F, 0.19F, 0.115F}, 0.05F, 0.0F, 1.0F, Surface::Wood};
inline constexpr Material kRustyIron{{0.17F, 0.095F, 0.06F}, 0.35F, 0.0F, 1.0F};
inline constexpr Material kSteel{{0.32F, 0.33F, 0.35F}, 1.0F, 0.0F, 0.25F};
inline constexpr Material kBrass{{0.62F, 0.42F, 0.12F}, 1.0F, 0.0F, 0.25F};
inline constexpr Material kBone{{0.56F, 0.50F, 0.38F}, 0.15F, 0.0F, 0.7F};
inline constexpr Material kPitch{{0.004F, 0.004F, 0.004F}, 0.0F, 0.0F, 0.0F};
inline constexpr Material kFlame{{1.0F, 0.55F, 0.16F}, 0.0F, 4.0F, 0.0F};

}  // namespace shadowlight
