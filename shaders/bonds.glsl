// The ways in which a crypt's stones are laid, for surface_height.frag. Lengths are in widths of the texture.
#include "maths.glsl"
#include "noise.glsl"

// The stone that a point is on.
struct Block {
    vec2 offset;   // from its middle
    vec2 to_edge;  // across, and up or down
    vec4 random;
};

// In rows, `count` of them each way. Each upright joint is moved, by `uneven`, so that no two are of one length.
Block coursed(vec2 place, vec2 count, float uneven) {
    float row = floor(place.y * count.y);
    float along = place.x * count.x + 0.5 * row + 0.3 * uneven * random_at(vec2(0.0, row), count, 3u).x;
    vec2 cell = vec2(floor(along), row);
    float joint_at = cell.x + 0.5 + 0.4 * uneven * (random_at(cell, count, 4u).x - 0.5);
    cell.x -= step(along, joint_at);
    vec2 offset = vec2(along - cell.x - 1.0, fract(place.y * count.y) - 0.5);
    return Block(offset / count, vec2(abs(along - joint_at), 0.5 - abs(offset.y)) / count, random_at(cell, count, 5u));
}

Block squared(vec2 place, float count) {
    vec2 offset = fract(place * count) - 0.5;
    return Block(offset / count, (0.5 - abs(offset)) / count, random_at(floor(place * count), vec2(count), 5u));
}

// Turned by half a right angle, and still repeating.
vec2 askew(vec2 place) { return vec2(place.x + place.y, place.x - place.y); }

Block herringbone(vec2 place) {
    const float kCount = 24.0;
    const float kLength = 4.0;
    vec2 turned = askew(place) * kCount;
    vec2 cell = floor(turned);
    float phase = mod(cell.x - cell.y + 0.5, 2.0 * kLength) - 0.5;
    bool lies = phase < kLength - 0.5;
    vec2 first = cell - (lies ? vec2(phase, 0.0) : vec2(0.0, 2.0 * kLength - 1.0 - phase));
    vec2 half_size = 0.5 * (lies ? vec2(kLength, 1.0) : vec2(1.0, kLength));
    vec2 offset = turned - first - half_size;
    return Block(offset / kCount, 0.8 * (half_size - abs(offset)) / kCount, random_at(first + kCount, vec2(kCount), 5u));
}

Block polygonal(vec2 place, vec2 count) {
    Shard shard = shard_at(place + 0.05 / count * noise(place, 2.0 * count, 6u).xy, count, 7u);
    return Block(shard.offset / count, vec2(0.5 * shard.border / count.y, 1.0), shard.random);
}

struct Finish {
    float joint;   // half its width
    float decay;   // how far the edges have crumbled
    float bulge;   // of the face
    float mortar;  // its lightness
};
const Finish kDressed = Finish(0.001, 1.0, 0.0, -0.68);
const Finish kPolished = Finish(0.0003, 0.45, 0.0, -0.6);
const Finish kPointed = Finish(0.0006, 0.45, 0.0, 0.25);
const Finish kRounded = Finish(0.001, 0.5, 0.007, -0.75);

vec3 laid(vec2 place, Block block, Finish finish) {
    vec4 random = block.random;
    vec4 broad = layered_noise(place, vec2(6.0), 7, 0.62, 1u);
    vec4 grit = layered_noise(place, vec2(48.0), 4, 0.7, 30u);
    float corner = 0.004 * finish.decay * smoothstep_down(0.0, 0.022, length(block.to_edge));
    float crumbled = finish.decay * max(0.004 * grit.x + 0.006 * broad.x, -0.001);
    float inside = min(block.to_edge.x, block.to_edge.y) - finish.joint - corner - crumbled;
    float face = smoothstep(-0.001, 0.004, inside);
    Shard chip = shard_at(place + 0.01 * broad.xy, vec2(30.0), 12u);
    float cracks = crack(shard_at(place + 0.03 * broad.zw + random.xy, vec2(7.0), 10u), 0.2 * (random.w - 0.7));

    float swell = finish.bulge * (1.0 - exp(-max(inside, 0.0) / (1.2 * finish.bulge + 1e-4)));
    float height = face * (0.003 + 0.002 * random.z + dot(block.offset, 0.12 * (random.xy - 0.5))) + swell + 0.006 * broad.z +
                   0.009 * finish.decay * random.w * facets(chip) + 0.0009 * grit.z - 0.002 * cracks;
    float lightness = 0.08 + 0.42 * (random.x - 0.5) + 0.3 * broad.w + 0.14 * grit.y - 0.25 * smoothstep_down(0.0, 0.016, inside);
    float tone = 0.5 * (random.y - 0.5) + 0.4 * broad.y - 0.9 * step(0.0, finish.mortar) * (1.0 - face);  // lime is grey
    return vec3(height, mix(mix(finish.mortar + 0.5 * broad.y, lightness, face), -0.68, cracks), tone);
}

// Pale where `index` is even, and dark where it is odd.
vec3 two_toned(vec3 surface, float index) {
    float dark = step(0.75, mod(index + 0.25, 2.0));
    return vec3(surface.x, (1.0 + surface.y) * mix(1.25, 0.52, dark) - 1.0, surface.z - 0.2 * dark);
}

// Limewash, which has come away in patches from the stone beneath.
vec3 plastered(vec2 place, vec3 stone) {
    vec4 broad = layered_noise(place, vec2(3.0), 8, 0.6, 40u);
    float kept = smoothstep_down(0.13, 0.145, broad.x);
    float cracks = crack(shard_at(place + 0.04 * broad.yz, vec2(6.0), 50u), 0.1 * broad.w);
    vec3 plaster = vec3(0.016 + 0.008 * broad.y - 0.001 * cracks, 0.2 + 0.3 * broad.z - 0.6 * cracks, 0.5 * broad.w);
    return mix(vec3(stone.x, 0.55 * stone.y - 0.45, stone.z + 0.4), plaster, kept);
}

// How far a skull stands out, and how much of the point is bone. `at` is from its middle, in its own widths.
vec2 skull(vec2 at, vec4 random) {
    at += 0.7 * (random.z - 0.5) * vec2(at.y, -at.x);
    vec2 on_cranium = at * vec2(1.0 + 0.4 * smoothstep_down(-0.45, -0.15, at.y), 0.92);
    float dome = sqrt(saturate(1.0 - 3.6 * dot(on_cranium, on_cranium)));
    at += vec2(0.4, 0.2) * (random.yx - 0.5) * dome + vec2(0.0, step(0.75, random.w));  // some are turned away
    vec2 in_socket = vec2(abs(at.x) - 0.19, 1.15 * at.y + 0.1 + 0.25 * abs(at.x));
    float sockets = smoothstep_down(0.06, 0.18, 0.5 * (length(in_socket) + max(abs(in_socket.x), abs(in_socket.y))));
    float nose = smoothstep_down(0.0, 0.06, max(abs(at.x) + 0.35 * (at.y + 0.26), -0.37 - at.y));
    float temples = smoothstep_down(0.0, 0.16, length(vec2(abs(at.x) - 0.42, 0.6 * at.y)));
    float bone = dome * (1.0 - 0.93 * max(max(sockets, nose), 0.6 * temples));
    return vec2(0.4 * dome + 0.6 * bone, bone);
}

// Rows of skulls, set among the knuckled ends of long bones.
vec3 stacked_bones(vec2 place) {
    const vec2 kSkulls = vec2(26.0, 24.0);
    vec4 broad = layered_noise(place, vec2(6.0), 8, 0.72, 1u);
    vec4 grit = layered_noise(place, vec2(90.0), 3, 0.7, 30u);
    Shard end = shard_at(place + 0.006 * grit.xy, vec2(58.0, 76.0), 12u);
    float knuckle = sqrt(saturate(1.0 - 2.6 * dot(end.offset, end.offset))) * smoothstep(0.0, 0.3, end.border);
    vec2 bone = knuckle * (0.3 + 0.7 * end.random.z) * vec2(0.45, 0.85);

    vec2 scaled = (place + vec2(0.0, 0.012 * noise(place, vec2(5.0), 2u).x)) * kSkulls + 0.05 * grit.zw;
    vec4 random = random_at(floor(scaled), kSkulls, 5u);
    float is_skull = step(mod(floor(scaled.y) + 0.5, 3.0), 1.0) * step(0.08, random.w);
    bone = mix(bone, skull(fract(scaled) - 0.5, random) * vec2(1.0, 0.75 + 0.5 * random.x), is_skull);
    float lightness = bone.y * (1.35 + 0.8 * broad.w + 0.5 * grit.y);
    return vec3(0.014 * bone.x + 0.0006 * grit.x, lightness - 0.9, 0.6 * broad.y + 0.5 * (0.6 - bone.y));
}
