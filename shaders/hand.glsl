// The hand is behind the lens, so it has only what the cave gives back: from ahead, and a little from all round.
#include "light.glsl"

const float kHandRepeats = 2.2;  // of its texture, in a tile

vec4 project_hand(vec3 position) {
    vec4 projected = project(eye, position);
    projected.z = mix(-projected.w, projected.z, kHandDepthRange);
    return projected;
}

vec3 way_to_returned_light() { return normalize(eye.forward * 0.45 - eye.down * 0.75 - eye.right * 0.5); }
vec3 returned_light() { return 1.6 * glow_colour(0) + 0.06 * lamp_light + 0.002; }
vec3 light_round_hand(vec3 position, vec3 normal) { return 0.25 * ambient_at(position, normal) + 0.8 * lamplight_on(position, normal); }

// And in alpha, its sheen.
vec4 light_on_hand(vec3 position, vec3 normal, vec3 colour, vec3 finish, vec2 ndc) {
    vec3 back = way_to_returned_light();
    vec3 returned = returned_light();
    vec3 all_round = light_round_hand(position, normal) + 0.25 * finish.y;
    float mirror = saturate(dot(normal, normalize(back + normalize(eye.position - position))));
    float gain = gain_at(0.6 * ndc);
    return vec4(graded(colour * (all_round + returned * (0.1 + saturate(dot(normal, back)))) * gain, ndc),
                luminance(returned) * finish.x * gain * 0.004 / square(1.15 - mirror * mirror));
}

vec3 textured_hand(vec4 light, vec4 detail) {
    float lightness = max(1.0 + 2.2 * detail.z - 2.5 * detail.y, 0.0);
    return (light.rgb + light.a * lightness * vec3(1.1, 1.0, 0.8)) * lightness;
}
