#pragma once

#include "render/target.hpp"
#include "scene/stage.hpp"

namespace shadowlight {

// What the shaders know of a plant: the light of its lamps and flares, and how each room is lined.
class PlantTextures {
public:
    // Brings them up to date and binds them, if the render list has any use for them.
    void prepare(const Stage& stage);

private:
    void prepare_light(const Stage& stage);
    void prepare_linings(const Stage& stage);

    LightVolume light_;
    GlTexture amounts_;
    GlTexture directions_;
    GlTexture linings_;
    Grid<std::uint8_t> lining_codes_;
};

}  // namespace shadowlight
