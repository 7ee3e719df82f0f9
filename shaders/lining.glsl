// How a plant's halls are lined: concrete or brick under a painted dado, and a floor of slabs or of steel plate.
// A `lining` is the code that src/terrain/room_style.cpp gives a room.
#include "frame.glsl"
#include "surfaces.glsl"

const float kLiningTop = 2.3;  // as in src/terrain/architecture.hpp
const float kDadoTop = 0.66;

bool is_brick(uint lining) { return (lining & 1u) != 0u; }
bool is_plated(uint lining) { return (lining & 2u) != 0u; }
bool is_limewashed(uint lining) { return (lining & 4u) != 0u; }

vec3 dado_colour(uint lining) {
    bool second = (lining & 8u) != 0u;
    return (lining & 16u) == 0u ? (second ? vec3(0.26, 0.42, 0.6) : vec3(0.26, 0.5, 0.36))
                                : (second ? vec3(0.85, 0.62, 0.22) : vec3(0.62, 0.22, 0.16));
}

// A far floor is found only roughly, and must not be taken for the side of a chasm.
bool is_bare_rock(vec3 point, bool level) { return point.y > kLiningTop || point.y < (level ? -0.3 : -0.03); }

// About -1 to 1, in patches a tile or two across. Where it is high, paint has peeled and water stands.
float damp_at(vec2 place) {
    vec2 bend = wave(place.x * vec2(0.23, -0.41) + place.y * vec2(0.37, 0.17));
    vec2 bent = wave(place.x * vec2(0.13, 0.53) + place.y * vec2(-0.29, 0.61) + 0.27 * bend.yx);
    return 0.3 * (bend.x + bent.x) + 0.2 * (bend.y + bent.y);
}

float puddle_of(float damp) { return smoothstep(0.36, 0.46, damp); }

// The walls' texture and the floor's each hold two surfaces, two tiles long and one high, the one above the other.
// Each row of tiles is shifted along, to hide that they repeat.
// Gives the place in the texture, its row, and how often it repeats in a tile.
vec4 lining_place_of(vec3 point, vec2 place, bool level, uint lining) {
    bool is_second = level ? is_plated(lining) : is_brick(lining);
    float shift = floor(place.y) * (level ? 0.5 : 0.375);
    vec2 in_half = 0.5 * vec2(place.x, fract(place.y) + float(is_second)) + vec2(shift, 0.0);
    bool is_bare = is_bare_rock(point, level);
    return vec4(is_bare ? 0.437 * place : in_half, is_bare ? kRoofRow : level ? kGroundRow : kWallRow, 0.5);
}

// What multiplies the colour of the concrete. `surface` is flattened where paint or water covers it.
vec3 finish_at(vec3 point, vec2 place, bool level, uint lining, float pixel, inout vec4 surface, inout vec4 grain) {
    float damp = damp_at(place);
    float peeled = saturate(14.0 * (0.42 * damp + surface.w + 0.5 * grain.z - 0.1));
    vec3 brick = mix(vec3(0.95, 0.6, 0.46), vec3(0.75, 0.7, 0.62), saturate(-9.0 * surface.z - 1.0));
    vec3 bare = is_brick(lining) ? brick : vec3(0.9, 0.88, 0.82);
    vec3 above = is_limewashed(lining) ? vec3(1.35, 1.3, 1.08) : bare;
    float over_dado = (point.y - kDadoTop + 0.012 * surface.w) / pixel;
    vec3 paint = mix(mix(dado_colour(lining), vec3(0.14), saturate(over_dado + 0.035 / pixel)), above, saturate(over_dado));
    float mould = saturate(2.2 * (0.55 * damp + surface.w + grain.z) - 0.45);
    vec3 wall = mix(paint, bare, peeled) * (1.0 - mould * vec3(0.7, 0.62, 0.66));

    float slab = 0.86 + 0.28 * fract(7.3 * square(fract(dot(floor(place), vec2(0.7549, 0.5698)))));
    vec3 plate = mix(vec3(0.52, 0.52, 0.53), vec3(0.55, 0.33, 0.21), saturate(3.5 * surface.w + 0.9 * damp + 0.3));
    float puddle = puddle_of(damp - 0.35 * surface.z + 0.15 * surface.w);
    vec3 paving = (is_plated(lining) ? plate : vec3(1.0)) * (slab - 0.4 * puddle);

    bool is_bare = is_bare_rock(point, level);
    float kept = is_bare ? 1.0 : level ? 0.75 - 0.62 * puddle : 0.55 + 0.35 * peeled;
    surface *= vec4(kept, kept, 0.35 + 0.65 * kept, is_bare ? 1.0 : 0.3);
    grain *= kept;
    return is_bare ? vec3(0.75, 0.72, 0.68) * (point.y > 0.0 ? 0.5 : 1.0) : level ? paving : wall;
}
