// Every surface's texture, at every size, in one image. A software rasteriser reads that in half the time that it
// takes over an array with mipmaps. Each size is a band of rows, repeated across the whole width so that x wraps by
// itself, and followed by a copy of its first row. src/render/cave_textures.cpp lays the bands out.

uniform sampler2D surfaces;  // xy: slope; z: lightness; w: a second tone

const vec2 kAtlasSize = vec2(1024.0, 8192.0);
const float kMostShrunk = 128.0;

// The row of each Surface's full size. The last two begin at half size, so theirs lies before their first band.
const float kWallRow = 0.0;
const float kGroundRow = 2048.0;
const float kGrainRow = 4096.0;
const float kRoofRow = 6144.0 - 1025.0;
const float kWoodRow = 7168.0 - 1025.0;

// `footprint` is the share of the texture that one pixel covers.
vec4 surface_at(vec2 place, float row, float footprint) {
    float shrunk = clamp(footprint * (1.41 * kAtlasSize.x), row > kGrainRow ? 2.0 : 1.0, kMostShrunk);
    int level = (floatBitsToInt(shrunk) >> 23) - 127;
    float scale = intBitsToFloat((127 - level) << 23);
    float y = row + float(level) + 2048.5 + (fract(place.y) - 2.0) * (scale * kAtlasSize.x);
    return textureLod(surfaces, vec2(place.x * scale, y / kAtlasSize.y), 0.0) - 0.5;
}

// From Surface, in src/cave/mesh.hpp.
float row_of_surface(float surface) {
    return surface < 2.5 ? surface * kGroundRow : surface < 3.5 ? kRoofRow : kWoodRow;
}
