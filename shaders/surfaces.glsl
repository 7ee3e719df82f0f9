// Every surface's texture, at every size, in one image. A software rasteriser reads that in half the time that it
// takes over an array with mipmaps. Each size is a band of rows, with a copy of its first row and column after its
// last, so that it wraps. src/render/surface_atlas.cpp lays the bands out.

uniform sampler2D surfaces;         // xy: slope; z: lightness; w: a second tone
uniform sampler2D surface_nearest;  // the same image, unfiltered

const float kSurfaceSize = 1024.0;
const vec2 kAtlasSize = vec2(1040.0, 8192.0);
const float kMostShrunk = 128.0;

// The row of each Surface's full size. The last two begin at half size, so theirs lies before their first band.
const float kWallRow = 0.0;
const float kGroundRow = 2048.0;
const float kGrainRow = 4096.0;
const float kRoofRow = 6144.0 - 1025.0;
const float kWoodRow = 7168.0 - 1025.0;

// `footprint` is the share of the texture that one pixel covers.
vec2 in_atlas(vec2 place, float row, float footprint) {
    float shrunk = clamp(footprint * (1.41 * kSurfaceSize), row > kGrainRow ? 2.0 : 1.0, kMostShrunk);
    int level = (floatBitsToInt(shrunk) >> 23) - 127;
    float size = intBitsToFloat((137 - level) << 23);
    vec2 corner = vec2(0.5, row + float(level) + 2048.5 - 2.0 * size);
    return fract(place) * (size * (1.0 / kAtlasSize)) + corner * (1.0 / kAtlasSize);
}

vec4 surface_at(vec2 place, float row, float footprint) { return textureLod(surfaces, in_atlas(place, row, footprint), 0.0) - 0.5; }

// At half the cost, for a texture that is never magnified and has no lines to break.
vec4 texel_at(vec2 place, float row, float footprint) { return textureLod(surface_nearest, in_atlas(place, row, footprint), 0.0) - 0.5; }

// From Surface, in src/terrain/mesh.hpp.
float row_of_surface(float surface) {
    return surface < 2.5 ? surface * kGroundRow : surface < 3.5 ? kRoofRow : kWoodRow;
}
