// Noises that repeat across the unit square, for drawing textures.

vec4 random_at(vec2 cell, vec2 period, uint salt) {
    uvec2 wrapped = uvec2(ivec2(mod(cell, period) + 0.5));  // a processor converts to signed faster
    uint bits = wrapped.x * 1597334677u ^ wrapped.y * 3812015801u ^ salt * 2654435769u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    bits ^= bits >> 16u;
    return vec4(ivec4(uvec4(bits, bits >> 8u, bits >> 16u, bits >> 24u) & 255u)) / 255.0;
}

// Four noises at once, each about -0.5 to 0.5.
vec4 noise(vec2 place, vec2 period, uint salt) {
    vec2 cell = floor(place * period);
    vec2 part = fract(place * period);
    part = part * part * (3.0 - 2.0 * part);
    return mix(mix(random_at(cell, period, salt), random_at(cell + vec2(1, 0), period, salt), part.x),
               mix(random_at(cell + vec2(0, 1), period, salt), random_at(cell + vec2(1, 1), period, salt), part.x), part.y) - 0.5;
}

vec4 layered_noise(vec2 place, vec2 period, int octaves, float falloff, uint salt) {
    vec4 sum = vec4(0.0);
    float weight = 1.0;
    for (int i = 0; i < octaves; ++i) {
        sum += weight * noise(place, period, salt + uint(i));
        place += vec2(0.137, 0.291);
        period *= 2.0;
        weight *= falloff;
    }
    return sum;
}

struct Shard {
    vec2 offset;   // from its middle, in cells
    float border;  // about the distance to the next one, in cells
    vec4 random;
};

Shard shard_at(vec2 place, vec2 period, uint salt) {
    vec2 scaled = place * period;
    Shard nearest = Shard(vec2(9.0), 0.0, vec4(0.0));
    float first = 99.0;
    float second = 99.0;
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(scaled) + vec2(i % 3 - 1, i / 3 - 1);
        vec4 random = random_at(cell, period, salt);
        vec2 offset = scaled - cell - random.xy;
        float gap = dot(offset, offset);
        second = min(second, max(first, gap));
        if (gap < first) nearest = Shard(offset, 0.0, fract(random * vec4(7.0, 13.0, 1.0, 1.0)));
        first = min(first, gap);
    }
    nearest.border = sqrt(second) - sqrt(first);
    return nearest;
}

// Flat faces that meet at slight steps, as rock has where it has broken.
float facets(Shard shard) {
    float face = dot(shard.offset, shard.random.xy - 0.5) + 0.45 * (shard.random.z - 0.5);
    return face * smoothstep(0.0, 0.24, shard.border);
}

// One that is finer than a texel grows faint, or it would break up into dots.
float crack(Shard shard, float width) {
    return (1.0 - smoothstep(0.0, max(width, 0.035), shard.border)) * smoothstep(0.0, 0.035, width);
}
