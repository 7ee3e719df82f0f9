// Noises that repeat across the unit square, for drawing textures.

uint hash_at(vec2 cell, vec2 period, uint salt) {
    uvec2 wrapped = uvec2(ivec2(mod(cell, period) + 0.5));  // a processor converts to signed faster
    uint bits = wrapped.x * 1597334677u ^ wrapped.y * 3812015801u ^ salt * 2654435769u;
    bits = (bits ^ (bits >> 15u)) * 2246822519u;
    bits = (bits ^ (bits >> 13u)) * 3266489917u;
    return bits ^ (bits >> 16u);
}

// Three of the four are left unshifted, since one multiplication by kPerByte can follow any amount of mixing.
vec4 bytes_of(uint bits) { return vec4(ivec4(uvec4(bits, bits, bits, bits >> 24u) & uvec4(0xFFu, 0xFF00u, 0xFF0000u, 0xFFu))); }
const vec4 kPerByte = 1.0 / vec4(0xFF, 0xFF00, 0xFF0000, 0xFF);

vec4 random_at(vec2 cell, vec2 period, uint salt) { return bytes_of(hash_at(cell, period, salt)) * kPerByte; }

// Four noises at once, each about -0.5 to 0.5.
vec4 noise(vec2 place, vec2 period, uint salt) {
    vec2 cell = floor(place * period);
    vec2 part = fract(place * period);
    part = part * part * (3.0 - 2.0 * part);
    vec4 below = mix(bytes_of(hash_at(cell, period, salt)), bytes_of(hash_at(cell + vec2(1, 0), period, salt)), part.x);
    vec4 above = mix(bytes_of(hash_at(cell + vec2(0, 1), period, salt)), bytes_of(hash_at(cell + vec2(1, 1), period, salt)), part.x);
    return mix(below, above, part.y) * kPerByte - 0.5;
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
    vec2 nearest = vec2(0.0);
    float first = 99.0;
    float second = 99.0;
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(scaled) + vec2(i % 3 - 1, i / 3 - 1);
        vec2 offset = scaled - cell - random_at(cell, period, salt).xy;
        float gap = dot(offset, offset);
        second = min(second, max(first, gap));
        if (gap < first) nearest = cell;
        first = min(first, gap);
    }
    vec4 random = random_at(nearest, period, salt);
    return Shard(scaled - nearest - random.xy, sqrt(second) - sqrt(first), fract(random * vec4(7.0, 13.0, 1.0, 1.0)));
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
