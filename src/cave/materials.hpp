#pragma once

#include "cave/mesh.hpp"

namespace shadowlight {

inline constexpr Material kTimber{{0.17F, 0.125F, 0.08F}, 0.03F, 0.0F, 1.0F, Surface::Wood};
inline constexpr Material kRustyIron{{0.06F, 0.036F, 0.025F}, 0.12F, 0.0F, 1.0F};
inline constexpr Material kSteel{{0.22F, 0.23F, 0.25F}, 0.6F, 0.0F, 0.25F};
inline constexpr Material kBrass{{0.45F, 0.28F, 0.06F}, 0.4F, 0.0F, 0.25F};
inline constexpr Material kBone{{0.16F, 0.135F, 0.095F}, 0.1F, 0.0F, 1.0F};
inline constexpr Material kAshlar{{0.108F, 0.103F, 0.09F}, 0.08F, 0.0F, 1.5F, Surface::Roof};
inline constexpr Material kPitch{{0.004F, 0.004F, 0.004F}, 0.0F, 0.0F, 0.0F};
inline constexpr Material kFlame{{1.0F, 0.55F, 0.16F}, 0.0F, 4.0F, 0.0F};

}  // namespace shadowlight
