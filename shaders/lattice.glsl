// The lattice keeps all that is known of the rock at a point in one texel, so that it takes one fetch.
// An unpacked value keeps the fields below it as noise in its last bits, which is cheaper than masking them.
#include "detail.glsl"

uniform usampler2D lattice;

uint pair_of(float high, float low) { return (floatBitsToUint(high) & 0xFFFF0000u) | (floatBitsToUint(low) + 0x8000u) >> 16; }
uint field_of(float value, int bits) { return uint(int(round(clamp(value, -1.0, 1.0) * float((1 << bits - 1) - 1)))) & (1u << bits) - 1u; }
float field_at(uint word, int bits_above) { return float(int(word << bits_above)) * (1.0 / 2147483648.0); }

uvec4 packed_rock(Rock rock) {
    uint shape = field_of(rock.slant, 11) << 21 | field_of(rock.lean.x, 7) << 14 | field_of(rock.lean.y, 7) << 7 |
                 field_of(0.8 * sqrt(rock.lit.shine) - 1.0, 7);
    uint depth = floatBitsToUint(rock.depth) & ~31u | rock.lining;
    return uvec4(depth, pair_of(rock.lit.diffuse.r, rock.lit.diffuse.g),
                 pair_of(rock.lit.diffuse.b, rock.lit.inscatter), shape);
}

// Rock's fields in vectors, so that they can be blended.
struct Corner {
    vec4 shape;  // depth, slant, lean
    vec4 light;  // diffuse, inscatter
    float shine;
    uint lining;
};

// Unlike `mix`, it lets several blends of one pair share their differences.
Corner blended(Corner a, Corner b, float share) {
    return Corner(a.shape + (b.shape - a.shape) * share, a.light + (b.light - a.light) * share, a.shine + (b.shine - a.shine) * share,
                  share > 0.5 ? b.lining : a.lining);
}

Corner corner_at(vec2 point) {
    uvec4 texel = textureLod(lattice, (point + 0.5) * lattice_texel, 0.0);
    return Corner(vec4(uintBitsToFloat(texel.x), field_at(texel.w, 0), field_at(texel.w, 11), field_at(texel.w, 18)),
                  uintBitsToFloat(uvec4(texel.y, texel.y << 16, texel.z, texel.z << 16)), field_at(texel.w, 25), texel.x);
}

// The square of pixels between four lattice points.
struct Cell {
    Corner top_left, top_right, bottom_left, bottom_right;
};

Cell cell_round(vec2 pixel) {
    vec4 points = floor(pixel / kCellPixels).xyxy + vec4(0.0, 0.0, 1.0, 1.0);
    return Cell(corner_at(points.xy), corner_at(points.zy), corner_at(points.xw), corner_at(points.zw));
}

// Down and then across, so that the pixels of a row share the first step.
Corner blended(Cell cell, vec2 share) {
    return blended(blended(cell.top_left, cell.bottom_left, share.y), blended(cell.top_right, cell.bottom_right, share.y), share.x);
}

Rock rock_of(Corner corner) {
    return Rock(corner.shape.x, corner.shape.y, corner.shape.zw,
                Lit(corner.light.rgb, square(1.25 * corner.shine + 1.25), corner.light.a), corner.lining);
}
