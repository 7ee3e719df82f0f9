// What is known of each pixel before it is lit, and how four textures hold it.
#include "history.glsl"

// Kinds of thing. The last two bring all of their own light, which the rules have a say in.
const float kRock = 0.0;
const float kProp = 1.0;
const float kCreature = 2.0;
const float kHand = 3.0;

struct Texel {
    vec3 own_light;    // exposed and graded
    float beam_share;  // what its own relief lets by; for a creature, what multiplies the light of the air in front
    vec3 albedo;
    float gloss;
    vec3 normal;
    vec3 smooth_normal;  // before its texture, or of the water over it
    float kind;
    float mirror;  // the share of light that water on it turns back
};

// A unit vector, as a point on an unfolded octahedron.
vec2 folded(vec2 point) { return (1.0 - abs(point.yx)) * (2.0 * step(0.0, point) - 1.0); }

vec2 packed_normal(vec3 normal) {
    normal /= abs(normal.x) + abs(normal.y) + abs(normal.z);
    return normal.y >= 0.0 ? normal.xz : folded(normal.xz);
}

vec3 unpacked_normal(vec2 point) {
    float up = 1.0 - abs(point.x) - abs(point.y);
    vec2 across = up >= 0.0 ? point : folded(point);
    return normalize(vec3(across.x, up, across.y));
}

vec3 ray_of_sample(vec2 pixel) { return ray_through_pixel(pixel + jitter); }

// Tilts a normal against the slope of a texture.
vec3 bumped(vec3 normal, vec3 slope) { return normalize(normal * (1.0 + dot(slope, normal)) - slope); }
