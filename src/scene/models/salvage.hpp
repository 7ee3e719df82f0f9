// What is found and made in a plant. The colours are those of new things: model them `grimy`.
#pragma once

#include "cave/modeller.hpp"

namespace shadowlight {

inline constexpr float kRivetLength = 0.09F;
inline constexpr float kFlareStickLength = 0.26F;
inline constexpr float kFuseLength = 0.22F;

// Each of these runs up the y axis from the origin: the rivet's head and the flare's cap are at the top.
void add_single_rivet(const Modeller& model);
void add_flare_stick(const Modeller& model);
void add_fuse_cartridge(const Modeller& model);

// As they are found, resting on y = 0.
void add_scrap(const Modeller& model);
void add_wire(const Modeller& model);
void add_cell(const Modeller& model);
void add_fuse(const Modeller& model);
void add_battery(const Modeller& model);
void add_rivets(const Modeller& model);
void add_unlit_flare(const Modeller& model);

}  // namespace shadowlight
