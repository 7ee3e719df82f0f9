// What a prop is made of, at every quality. `finish` is a vertex's gloss, glow and roughness.
#include "frame.glsl"

const float kPropRepeats = 1.6;  // of its texture, in a tile
const float kPropRelief = 2.6;

// Where a thing meets the ground, little light gets in.
vec3 prop_colour(vec3 colour, float height) { return colour * (0.45 + 0.55 * smoothstep(-0.02, 0.07, height)); }
float prop_lightness(vec4 detail) { return max(1.0 + 1.9 * detail.z - 1.2 * detail.y, 0.1); }

// A face that the beam only grazes is lit by the floor round it, or it would look like a hole.
float prop_slant(float cosine) { return saturate(0.2 + 0.8 * cosine); }

// Where the lamp is the only light, what would glow only gleams in its beam.
float glow_of(vec3 finish) { return finish.y * (1.0 - lamp_alone); }
float gleam_of(vec3 finish) { return 1.0 + 2.0 * finish.y * lamp_alone; }
