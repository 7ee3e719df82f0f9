#version 330 core
// Draws one surface as (height, lightness, second tone). Heights are in widths of the texture; the tones are about 0.
// One of the names in main() is defined.
#include "bonds.glsl"
#include "maths.glsl"
#include "noise.glsl"

uniform float size;
uniform int first_row;  // of the surface, at the foot of the target
out vec3 surface;

// Its height and how much of the point it covers.
vec2 pebble(Shard shard, float share) {
    float radius = shard.random.w < share ? 0.2 + 0.3 * shard.random.z : 0.0;
    float inside = min(radius - length(shard.offset * (0.8 + 0.5 * shard.random.xy)), 0.8 * shard.border - 0.04);
    return vec2(sqrt(clamp(inside, 0.0, 0.17)) + 0.5 * max(inside, 0.0), smoothstep(-0.01, 0.02, inside) * step(0.01, radius));
}

vec3 broken_rock(vec2 place, float layering, float cracking) {
    vec4 broad = layered_noise(place, vec2(4.0), 7, 0.56, 1u);
    vec2 bent = place + 0.034 * broad.xy + vec2(0.0, 0.03 * sin(6.2832 * place.x));
    Shard slab = shard_at(bent, vec2(4.0, 7.0), 10u);
    Shard block = shard_at(bent + 0.04 * slab.random.xy, vec2(11.0, 21.0), 11u);
    Shard chip = shard_at(bent + 0.02 * block.random.xy, vec2(33.0, 56.0), 12u);
    vec4 beds = layered_noise(bent + vec2(0.0, 0.02 * slab.random.z), vec2(3.0, 44.0), 3, 0.55, 20u);
    vec4 grit = layered_noise(place, vec2(64.0), 3, 0.7, 30u);

    float cracks = cracking * max(crack(slab, 0.09 * (broad.z + 0.08)), 0.7 * crack(block, 0.18 * (broad.w - 0.1)));
    float height = 0.05 * facets(slab) + 0.024 * facets(block) + 0.011 * facets(chip) + 0.028 * broad.z +
                   0.006 * layering * beds.x + 0.0012 * grit.x - 0.003 * cracks;
    float vein = smoothstep_down(0.0, 0.016, abs(broad.x + 0.5 * beds.z)) * smoothstep(0.1, 0.4, broad.w);
    float lightness = 0.2 * (slab.random.w - 0.5) + 0.2 * (block.random.w - 0.5) + 0.14 * (chip.random.w - 0.5) +
                      0.2 * broad.w + 0.22 * layering * beds.y + 0.16 * grit.y + 0.45 * vein + 3.0 * height;
    return vec3(height, mix(lightness, -0.9, cracks), 0.55 * broad.y + 0.3 * (block.random.z - 0.5) + 0.3 * beds.w);
}

vec3 flowstone(vec2 place) {
    vec4 broad = layered_noise(place, vec2(5.0), 6, 0.52, 1u);
    vec2 bent = place + vec2(0.014, 0.03) * broad.xy;
    // Each tier of rivulets swells downward and ends in a lip.
    vec4 runs = layered_noise(bent, vec2(40.0, 4.0), 3, 0.45, 10u);
    float level = bent.y * 6.0 + 0.55 * runs.x + 1.3 * broad.z;
    float down = 1.0 - fract(level);
    float lip = down * smoothstep_down(0.72, 1.0, down);
    vec4 flutes = layered_noise(bent + vec2(floor(mod(level, 6.0)) * 0.37, 0.0), vec2(38.0, 5.0), 3, 0.36, 15u);
    float ribs = (sqrt(flutes.x * flutes.x + 0.03) - 0.28) * lip;
    vec4 ripples = layered_noise(bent, vec2(48.0, 150.0), 2, 0.6, 20u);
    float knobbly = smoothstep(-0.1, 0.25, broad.w);
    Shard knob = shard_at(bent, vec2(74.0), 12u);
    float knobs = knobbly * (0.3 - dot(knob.offset, knob.offset));

    float height = 0.015 * lip + 0.011 * ribs + 0.002 * runs.y + 0.018 * broad.z + 0.0009 * ripples.x + 0.0052 * knobs;
    float lightness = 0.42 * (lip - 0.45) + 0.7 * ribs + 0.16 * runs.z + 0.14 * ripples.y + 0.5 * knobs + 0.15 * broad.x;
    return vec3(height, lightness, 0.4 * runs.w + 0.4 * broad.y - 0.5 * ribs - 0.3 * knobbly);
}

// Calcite grown in knobs upon knobs.
vec3 cave_coral(vec2 place) {
    vec4 broad = layered_noise(place, vec2(5.0), 7, 0.55, 1u);
    vec3 surface = vec3(0.02 * broad.z, 0.25 * broad.x, 0.6 * broad.y);
    float period = 11.0;
    for (int i = 0; i < 3; ++i, period = floor(period * 2.6)) {
        Shard knob = shard_at(place + 0.02 * broad.xy, vec2(period), 12u + uint(i));
        float dome = (0.25 - dot(knob.offset, knob.offset)) * smoothstep(-0.3, 0.3, i == 1 ? broad.x : broad.w);
        surface += dome * vec3(0.36 / period, 0.55, -0.4);
    }
    return surface;
}

vec3 cave_floor(vec2 place, float stoniness) {
    vec4 broad = layered_noise(place, vec2(4.0), 8, 0.6, 1u);
    vec2 bent = place + 0.01 * broad.xy;
    Shard plate = shard_at(bent + 0.02 * broad.zw, vec2(9.0), 10u);
    float cracks = crack(plate, 0.17 * (-0.08 - broad.w));
    vec3 surface = vec3(0.014 * broad.z + 0.006 * facets(plate) - 0.002 * cracks, 0.3 * broad.x - 0.6 * cracks, 0.5 * broad.y);

    float period = 130.0;
    for (int i = 0; i < 3; ++i, period = floor(period * 0.41)) {
        Shard shard = shard_at(bent, vec2(period), 11u + uint(i));
        vec2 stone = pebble(shard, stoniness * (0.5 - 0.17 * float(i)) * (1.0 + 3.0 * broad.w));
        surface.x += 0.5 * stone.x / period;
        surface.yz = mix(surface.yz, vec2(1.3 * stone.x - 0.6 + 0.7 * shard.random.y + 0.2 * broad.x, shard.random.x - 0.7), stone.y);
    }
    return surface;
}

// In the four that follow, the second tone is where paint peels, or steel rusts.

// Cast against planks, with the holes of the ties that held them. Here and there the face has spalled.
vec3 board_marked_concrete(vec2 place) {
    const vec2 kBoards = vec2(2.0, 20.0);
    vec4 broad = layered_noise(place, vec2(5.0), 7, 0.62, 1u);
    float row = floor(place.y * kBoards.y);
    vec4 board = random_at(vec2(floor(place.x * kBoards.x + random_at(vec2(0.0, row), kBoards, 3u).x), row), kBoards, 4u);
    vec4 fibres = layered_noise(place + vec2(board.x, 0.004 * broad.x), vec2(6.0, 180.0), 3, 0.7, 10u);
    float seam = smoothstep(0.42, 0.5, abs(fract(place.y * kBoards.y) - 0.5)) * (0.6 + broad.y);
    float tie = smoothstep_down(0.005, 0.0075, length(fract(place * 4.0 + vec2(0.0, 0.1)) - 0.5) / 4.0);
    vec4 grit = layered_noise(place, vec2(96.0), 3, 0.7, 30u);
    float pore = smoothstep(0.42, 0.55, grit.z + 0.2 * broad.y);
    float spall = smoothstep(0.4, 0.43, broad.w);
    float cracks = crack(shard_at(place + 0.04 * broad.xy, vec2(3.0), 10u), 0.07 * broad.z);

    float height = mix(0.0022 * board.y + 0.0006 * fibres.x + 0.0006 * seam, 0.003 * grit.x - 0.004, spall) - 0.003 * tie - 0.001 * (pore + cracks);
    float lightness = mix(0.16 * (board.z - 0.5) + 0.14 * fibres.y - 0.3 * seam, 0.6 * grit.y - 0.2, spall) + 0.25 * broad.x;
    return vec3(height, lightness - 0.6 * max(tie, cracks) - 0.3 * pore, 0.7 * broad.w + 0.3 * seam);
}

vec3 brickwork(vec2 place) {
    const vec2 kBricks = vec2(14.0, 40.0);
    vec4 broad = layered_noise(place, vec2(5.0), 7, 0.62, 1u);
    vec2 bond = place * kBricks + vec2(0.5 * floor(place.y * kBricks.y), 0.0);
    vec4 brick = random_at(floor(bond), kBricks, 5u);
    vec2 to_edge = (0.5 - abs(fract(bond) - 0.5)) / kBricks;
    vec4 grit = layered_noise(place, vec2(80.0), 3, 0.7, 30u);
    float face = smoothstep(0.0012, 0.0032, min(to_edge.x, to_edge.y) + 0.0016 * grit.x);
    float blown = step(0.93, brick.w);
    float height = face * (0.002 + 0.0012 * brick.z - 0.004 * blown) + (0.0005 + 0.002 * blown) * grit.z;
    float lightness = 0.5 * (brick.x - 0.4) + 0.2 * grit.y + 0.3 * broad.x - 0.2 * blown;
    return vec3(height, mix(-0.55, lightness, face), 0.7 * broad.w + 0.2 * (brick.y - 0.5) + 0.4 * blown);
}

// To the nearest edge of a tile, in widths of the texture.
float to_joint(vec2 place) {
    vec2 gap = 0.25 - 0.5 * abs(fract(2.0 * place) - 0.5);
    return min(gap.x, gap.y);
}

vec3 concrete_slabs(vec2 place) {
    vec4 broad = layered_noise(place, vec2(5.0), 8, 0.66, 1u);
    vec4 grit = layered_noise(place, vec2(110.0), 3, 0.7, 30u);
    float joint = smoothstep_down(0.0015, 0.004, to_joint(place) - max(0.014 * broad.x, 0.0));
    float cracks = crack(shard_at(place + 0.04 * broad.xy, vec2(5.0), 10u), 0.09 * broad.z);
    float scaled = smoothstep(0.25, 0.32, broad.w);
    float oil = smoothstep(0.25, 0.5, broad.y);
    return vec3(0.002 * broad.z + (0.0003 + 0.0014 * scaled) * grit.x - 0.002 * (joint + cracks) - 0.0012 * scaled,
                0.22 * broad.x + (0.12 + 0.4 * scaled) * grit.y - 0.7 * max(joint, cracks) - 0.3 * oil, 0.6 * broad.w);
}

vec3 tread_plate(vec2 place) {
    const float kTreads = 48.0;
    vec4 broad = layered_noise(place, vec2(5.0), 8, 0.66, 1u);
    vec2 cell = floor(place * kTreads);
    vec2 offset = fract(place * kTreads) - 0.5;
    offset.x *= 1.0 - 2.0 * mod(cell.x + cell.y, 2.0);
    float edge = min(to_joint(place), 0.5 * to_joint(vec2(2.0 * place.x, 0.25)));
    float tread = smoothstep_down(0.5, 1.0, length(vec2(offset.x + offset.y, offset.x - offset.y) / vec2(0.85, 0.24))) * step(0.018, edge);
    float bolt = smoothstep_down(0.004, 0.006, length(vec2(edge - 0.011, (fract(8.0 * (place.x + place.y)) - 0.5) / 8.0)));
    float joint = smoothstep_down(0.0015, 0.0035, edge);
    return vec3(0.0016 * tread + 0.002 * (bolt - joint) + 0.0015 * broad.z, 0.35 * (tread + bolt) + 0.2 * broad.x - 0.8 * joint - 0.08,
                0.7 * broad.w - 0.25 * tread + 0.3 * smoothstep_down(0.0, 0.03, edge));
}

vec3 grain(vec2 place) {
    vec4 rough = 0.85 * layered_noise(place, vec2(10.0), 6, 0.86, 1u);
    Shard chip = shard_at(place + 0.012 * rough.xy, vec2(26.0), 10u);
    vec4 knolls = layered_noise(place, vec2(14.0), 4, 0.5, 40u);
    float pit = smoothstep(0.36, 0.5, knolls.z + 0.3 * rough.y);
    return vec3(0.013 * knolls.x + 0.002 * rough.z + 0.014 * facets(chip) - 0.002 * pit, 0.4 * rough.x + 0.3 * knolls.x - 0.5 * pit,
                1.1 * knolls.y);
}

vec3 wood(vec2 place) {
    vec4 broad = layered_noise(place, vec2(8.0, 4.0), 7, 0.7, 1u);
    vec4 fibres = layered_noise(place + vec2(0.014 * broad.x, 0.0), vec2(64.0, 3.0), 4, 0.85, 10u);
    float split = smoothstep(0.3, 0.55, fibres.z);
    return vec3(0.003 * fibres.x + 0.006 * broad.w - 0.003 * split, 0.4 * fibres.x + 0.75 * broad.y - 0.8 * split, broad.z + 0.3 * fibres.w);
}

void main() {
    vec2 place = fract((gl_FragCoord.xy + vec2(0, first_row)) / size);
#if defined(SLATE)
    surface = broken_rock(place, 0.5, 1.0);
#elif defined(SANDSTONE)
    surface = broken_rock(place, 0.9, 0.9);
#elif defined(FLOWSTONE)
    surface = flowstone(place);
#elif defined(CORAL)
    surface = cave_coral(place);
#elif defined(GRAVEL)
    surface = cave_floor(place, 1.0);
#elif defined(CLAY)
    surface = cave_floor(place, 0.35);
#elif defined(ASHLAR)
    surface = laid(place, coursed(place, vec2(7.0, 14.0), 1.0), kDressed);
#elif defined(FLAGSTONES)
    surface = laid(place, coursed(place, vec2(5.0, 6.0), 1.0), Finish(0.0015, 1.2, 0.0, -0.68));
#elif defined(BRICK)
    surface = laid(place, coursed(place, vec2(15.0, 44.0), 0.2), kPointed);
#elif defined(HERRINGBONE)
    surface = laid(place, herringbone(place), kPointed);
#elif defined(RUBBLE)
    surface = laid(place, polygonal(place, vec2(11.0, 19.0)), kRounded);
#elif defined(COBBLES)
    surface = laid(place, polygonal(place, vec2(26.0)), kRounded);
#elif defined(CYCLOPEAN)
    surface = laid(place, polygonal(place, vec2(4.0, 5.0)), Finish(0.001, 1.0, 0.012, -0.9));
#elif defined(RUSTICATED)
    surface = laid(place, coursed(place, vec2(4.0, 8.0), 0.3), Finish(0.004, 1.6, 0.014, -0.85));
#elif defined(BANDED)
    surface = two_toned(laid(place, coursed(place, vec2(6.0, 12.0), 0.6), kPolished), floor(place.y * 12.0));
#elif defined(CHEQUER)
    surface = two_toned(laid(place, squared(place, 8.0), kPolished), dot(floor(place * 8.0), vec2(1.0)));
#elif defined(DIAMOND)
    surface = laid(place, squared(askew(place), 11.0), Finish(0.003, 0.8, 0.004, 0.3));
#elif defined(PLASTER)
    surface = plastered(place, laid(place, polygonal(place, vec2(11.0, 19.0)), kRounded));
#elif defined(SKULLS)
    surface = stacked_bones(place);
#elif defined(LININGS)
    surface = place.y < 0.5 ? board_marked_concrete(place) : brickwork(place);
#elif defined(FLOORINGS)
    surface = place.y < 0.5 ? concrete_slabs(place) : tread_plate(place);
#elif defined(WOOD)
    surface = wood(place);
#else
    surface = grain(place);
#endif
}
